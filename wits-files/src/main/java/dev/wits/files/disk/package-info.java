/**
 * File system access. {@link dev.wits.files.disk.SandboxedFiles} keeps editing and watching inside one file or folder, and
 * {@link dev.wits.files.disk.AtomicFiles} writes all or nothing.
 */
@NullMarked
package dev.wits.files.disk;

import org.jspecify.annotations.NullMarked;

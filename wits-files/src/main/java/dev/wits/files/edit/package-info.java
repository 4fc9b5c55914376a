/** Changes files in place, for tools. Start with {@link dev.wits.files.edit.DomainEditor} or {@link dev.wits.files.edit.TreeEditor}. */
@NullMarked
package dev.wits.files.edit;

import org.jspecify.annotations.NullMarked;

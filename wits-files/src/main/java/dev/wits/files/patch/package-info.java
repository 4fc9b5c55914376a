/**
 * Changes values in YAML text and leaves every other character. {@link dev.wits.files.patch.Patcher} compares the text
 * with a {@link dev.wits.files.patch.Shape}, mends the first difference, and parses again, until none is left. So the
 * parser, and not the code that writes, has the last word on what the text means. {@link
 * dev.wits.files.patch.YamlText} moves, renames and removes by path, and checks each step likewise.
 */
@NullMarked
package dev.wits.files.patch;

import org.jspecify.annotations.NullMarked;

/** The lexical rules that the loaders and the editor share: scalars, numbers, keywords and limits. */
@NullMarked
package dev.wits.files.syntax;

import org.jspecify.annotations.NullMarked;

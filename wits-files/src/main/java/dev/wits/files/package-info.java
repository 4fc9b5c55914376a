/**
 * Loads domains and trees from streams of YAML. Start with {@link dev.wits.files.DomainFiles} or {@link
 * dev.wits.files.TreeFiles}.
 *
 * <p>{@code YamlReader} turns a file into nodes with positions. {@code DomainReader} and {@code TreeReader} feed those
 * to the core's builders. All note what is wrong in one {@code ProblemCollector} and go on, so that a user sees
 * everything at once. The readers are here because they use this package's public types, which call them.
 */
@NullMarked
package dev.wits.files;

import org.jspecify.annotations.NullMarked;

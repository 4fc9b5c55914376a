/** How a tree's definition holds game code. It stands apart because both the definitions and the engine depend on it. */
@NullMarked
package dev.wits.internal.factory;

import org.jspecify.annotations.NullMarked;

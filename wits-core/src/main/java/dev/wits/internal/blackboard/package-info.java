/** What the conditions of a running tree need of a blackboard: change detection. */
@NullMarked
package dev.wits.internal.blackboard;

import org.jspecify.annotations.NullMarked;

/** What the conditions of a running tree need of a blackboard: a fast test of clauses, and change detection. */
@NullMarked
package dev.wits.internal.blackboard;

import org.jspecify.annotations.NullMarked;

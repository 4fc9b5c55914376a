package dev.wits.internal.planner.pdb;

import dev.wits.internal.planner.task.Operator;

/**
 * A <em>move</em>: an operator as a pattern sees it, on a box of entries where its cost and its change of entry are constant.
 *
 * @param operator what it stands for
 * @param bounds for each field of the pattern, the lowest and the highest cell <em>after</em> the move
 * @param offset the entry after the move, less the entry before
 * @param cost the least that the operator costs in this box
 */
@SuppressWarnings("ArrayRecordComponent") // Moves are never compared.
record AbstractOperator(Operator operator, int[] bounds, int offset, int cost) {}

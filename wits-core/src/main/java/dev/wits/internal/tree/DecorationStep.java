package dev.wits.internal.tree;

import dev.wits.behaviour.Arguments;
import dev.wits.tree.Decoration;

/** A step that stands for one of a node's decorators, a condition or not. */
abstract class DecorationStep extends Step {
    final Decoration<?> decoration;

    DecorationStep(StepLayout layout, Decoration<?> decoration) {
        super(layout);
        this.decoration = decoration;
    }

    @Override
    final String where() {
        return node.path() + ", decorator '" + decoration.label() + "'";
    }

    @Override
    final String name() {
        return decoration.name();
    }

    @Override
    final Arguments arguments() {
        return decoration.arguments();
    }
}

package dev.wits.internal.tree;

import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import dev.wits.tree.Decoration;
import dev.wits.tree.Kind;
import dev.wits.tree.Node;
import dev.wits.tree.ServiceCall;
import dev.wits.tree.Tree;
import dev.wits.tree.TreeNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The names in one node of a tree and below it. A save holds a tree's outline once, and its instances refer to steps by their places
 * in that, so that {@link StepMatch} can find them in a tree that has been patched since.
 */
final class Outline {
    /**
     * One step.
     *
     * @param word what must be the same for its state to fit
     * @param label what tells it from others of that word, and may change
     */
    record Part(String word, String label) {}

    final int firstStep;

    /** Its decorators and services, and then the node itself. */
    final List<Part> parts = new ArrayList<>();

    final List<Outline> children = new ArrayList<>();

    /** One past its last step, and those of its children. */
    int end;

    /** The same for outlines with the same names, wherever they stand. */
    long hash;

    private Outline(int firstStep) {
        this.firstStep = firstStep;
    }

    static Outline of(TreeNode node, int firstStep) {
        Outline outline = new Outline(firstStep);
        Node<?> definition = node.definition();
        for (Decoration<?> decoration : definition.decorations())
            outline.parts.add(new Part(wordOf(decoration), decoration.label()));
        for (ServiceCall<?> call : definition.services())
            outline.parts.add(new Part("service " + call.name(), call.label()));
        outline.parts.add(new Part(wordOf(definition.kind()), definition.label()));
        outline.beginChildren();
        for (TreeNode child : node.children()) outline.add(of(child, outline.end));
        return outline;
    }

    private static String wordOf(Decoration<?> decoration) {
        if (decoration.rule() instanceof Decoration.Gated) return "check " + decoration.name();
        if (!(decoration.rule() instanceof Decoration.Wrapped)) return decoration.name();
        // A built-in one's name ends in its setting, as "loop 3" does.
        return "decorator " + decoration.name().replaceFirst("^(loop|retry|time_limit) .*", "$1");
    }

    private static String wordOf(Kind kind) {
        if (kind instanceof Kind.Action action) return "action " + action.name();
        return kind instanceof Kind.Picker ? "composite " + kind.word() : kind.word();
    }

    private void beginChildren() {
        end = firstStep + parts.size();
        hash = parts.hashCode();
    }

    private void add(Outline child) {
        children.add(child);
        end = child.end;
        hash = (hash ^ hash >>> 29) * 0x9E3779B97F4A7C15L + child.hash;
    }

    Part body() {
        return parts.get(parts.size() - 1);
    }

    int bodyStep() {
        return firstStep + parts.size() - 1;
    }

    /** Adds the words of the tasks at and below it. */
    Set<String> addTasksTo(Set<String> words) {
        if (children.isEmpty()) words.add(body().word);
        for (Outline child : children) child.addTasksTo(words);
        return words;
    }

    void write(SaveWriter out) {
        out.writeInt(parts.size() - 1);
        for (Part part : parts) {
            out.writeText(part.word);
            out.writeText(part.label);
        }
        out.writeInt(children.size());
        for (Outline child : children) child.write(out);
    }

    static Outline read(SaveReader in, int firstStep, int depth) {
        if (depth > Tree.MAX_DEPTH || firstStep > Tree.MAX_SIZE)
            throw new IllegalArgumentException("its tree is past the limits");
        Outline outline = new Outline(firstStep);
        for (int left = in.readIndex(2 * Tree.MAX_ATTACHED + 1); left >= 0; left--)
            outline.parts.add(new Part(in.readText(), in.readText()));
        outline.beginChildren();
        for (int left = in.readInt(); left > 0; left--) outline.add(read(in, outline.end, depth + 1));
        return outline;
    }
}

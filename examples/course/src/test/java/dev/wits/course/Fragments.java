package dev.wits.course;

import dev.wits.course.Page.Block;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes one program of a page's fragments of Java and YAML. They are the body of one method, inside a {@link Game}, and each
 * stands on the line that it has in the page, so that errors and stack traces point there.
 */
record Fragments(Page page, List<Block> blocks) {
    /** {@link Release} reads this field by its name. */
    private static final String IMPORTS = Stream.of(
                            "",
                            ".agent",
                            ".behaviour",
                            ".blackboard",
                            ".domain",
                            ".files",
                            ".files.edit",
                            ".files.reload",
                            ".files.tree",
                            ".planner",
                            ".planner.explain",
                            ".save",
                            ".time",
                            ".tree",
                            ".workbench")
                    .map(name -> "import dev.wits" + name + ".*; ")
                    .collect(Collectors.joining())
            + "import static dev.wits.tree.Nodes.*; import java.nio.file.Path; import java.util.*; import dev.wits.course.Game;";

    /** Without these, a constant or a class can be declared in a method. */
    private static final Pattern MODIFIERS = Pattern.compile("(?m)^(public |private |static )+");

    private static final Pattern PRINTED = Pattern.compile("(?m)println\\(.*\\); +// (.*)$");

    String source() {
        return source(IMPORTS);
    }

    String source(String imports) {
        String name = page.toString().replaceAll("\\W", "_");
        StringBuilder source = new StringBuilder(imports + "\npublic class " + name + " extends Game {")
                .append(" public static void main(String[] args) throws Exception {")
                .append(" try (var game = new " + name + "()) { game.fragments(); } }")
                .append(" void fragments() throws Exception {");
        for (Block block : blocks) {
            source.append("\n"
                    .repeat(block.line()
                            - (int) source.chars().filter(c -> c == '\n').count()
                            - 1));
            String java = MODIFIERS.matcher(block.code()).replaceAll("");
            // A page that declares its own 'code' hides the game's, and so its trees can have its own kinds of node.
            if (block.is("yaml"))
                source.append("load(\"\"\"\n" + block.code().replace("\\", "\\\\") + "\"\"\", code);");
            else if (block.is("compile-only")) source.append("if (false) {\n" + java + "}");
            else source.append("\n" + java);
        }
        return source.append("} }").toString();
    }

    /** Returns the lines that the page says are printed: in a comment after a println, or in a text block. */
    List<String> promisedLines() {
        return blocks.stream()
                .filter(block -> block.is("java") && !block.is("compile-only"))
                .flatMap(block -> Stream.concat(
                        PRINTED.matcher(block.code()).results().map(found -> found.group(1)),
                        block.output().orElse("").lines()))
                .toList();
    }

    @Override
    public String toString() {
        return page.toString();
    }
}

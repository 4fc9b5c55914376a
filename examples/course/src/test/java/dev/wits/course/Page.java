package dev.wits.course;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/** One page of the manual. */
record Page(Path file, Node document) {
    static final Path README = Programs.ROOT.resolve("README.md");

    /** A block of code, with the line of its opening fence and the text block right after it, if there is one. */
    record Block(Path file, int line, List<String> info, String code, Optional<String> output) {
        boolean is(String word) {
            return info.contains(word);
        }

        boolean isProgram() {
            return is("java") && code.contains("static void main(");
        }

        @Override
        public String toString() {
            return file.getFileName() + ":" + line;
        }
    }

    static Page at(Path file) throws IOException {
        Parser parser =
                Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();
        return new Page(file, parser.parse(Files.readString(file)));
    }

    List<Block> blocks() {
        return nodes(FencedCodeBlock.class)
                .map(block -> new Block(
                        file,
                        block.getSourceSpans().get(0).getLineIndex() + 1,
                        List.of(block.getInfo().split(" ", -1)),
                        block.getLiteral(),
                        block.getNext() instanceof FencedCodeBlock next
                                        && next.getInfo().equals("text")
                                ? Optional.of(next.getLiteral())
                                : Optional.empty()))
                .toList();
    }

    List<URI> relativeLinks() {
        return Stream.concat(
                        nodes(Link.class).map(Link::getDestination),
                        nodes(Image.class).map(Image::getDestination))
                .map(URI::create)
                .filter(link -> !link.isAbsolute())
                .toList();
    }

    /** Spells each heading as GitHub does in an address. */
    List<String> anchors() {
        return nodes(Heading.class)
                .map(heading -> TextContentRenderer.builder().build().render(heading))
                .map(text -> text.strip().toLowerCase(Locale.ROOT))
                .map(text -> text.replaceAll("[^\\p{L}\\p{N} _-]", "").replace(' ', '-'))
                .toList();
    }

    private <T> Stream<T> nodes(Class<T> kind) {
        return within(document).filter(kind::isInstance).map(kind::cast);
    }

    private static Stream<Node> within(Node node) {
        Stream<Node> children = Stream.iterate(node.getFirstChild(), child -> child != null, Node::getNext);
        return Stream.concat(Stream.of(node), children.flatMap(Page::within));
    }

    @Override
    public String toString() {
        return file.getFileName().toString();
    }
}

package dev.wits.files.edit;

import dev.wits.files.patch.UnsafePatchException;
import dev.wits.files.patch.YamlText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.function.Consumer;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** A file's text, with the byte-order mark and the encoding that turn it into bytes again. */
final class EncodedText {
    final String text;

    private final Charset charset;
    private final byte[] mark;

    /** Takes bytes that have loaded. */
    EncodedText(byte[] bytes) {
        StringWriter decoded = new StringWriter();
        try (YamlUnicodeReader reader = new YamlUnicodeReader(new ByteArrayInputStream(bytes))) {
            reader.transferTo(decoded);
            charset = reader.getEncoding();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        text = decoded.toString();
        mark = Arrays.copyOf(bytes, bytes.length - text.getBytes(charset).length);
    }

    /** Returns the bytes after an edit to the text. */
    byte[] edited(String file, Consumer<YamlText> edit) {
        try {
            YamlText yaml = new YamlText(text);
            edit.accept(yaml);
            return with(yaml.source());
        } catch (UnsafePatchException e) {
            throw new EditException(EditException.Reason.UNSAFE, file + ":" + e.line() + ": " + e.getMessage());
        }
    }

    private byte[] with(String newText) {
        byte[] body = newText.getBytes(charset);
        return ByteBuffer.allocate(mark.length + body.length)
                .put(mark)
                .put(body)
                .array();
    }
}

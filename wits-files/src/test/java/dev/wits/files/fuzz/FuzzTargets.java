package dev.wits.files.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.domain.Domain;
import dev.wits.files.Assets;
import dev.wits.files.Clauses;
import dev.wits.files.DomainFiles;
import dev.wits.files.LoadException;
import dev.wits.files.TreeFiles;
import dev.wits.files.tree.TreeSource;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** What Jazzer calls. Anything that escapes from here is a finding. */
public final class FuzzTargets {
    private FuzzTargets() {}

    private static Assets holding(byte[] bytes) {
        return path -> new ByteArrayInputStream(bytes);
    }

    private static void allowLoadErrors(Supplier<?> load) {
        try {
            var unused = load.get();
        } catch (LoadException e) {
            if (e.problems().isEmpty() || e.getCause() != null) throw e;
        }
    }

    /** The loader of domains. */
    public static final class Domains {
        public static void fuzzerTestOneInput(byte[] bytes) {
            allowLoadErrors(DomainFiles.from(holding(bytes), "d.yaml")::load);
        }
    }

    /** The loader of trees and of their dry runs. */
    public static final class Trees {
        public static void fuzzerTestOneInput(byte[] bytes) {
            TreeSource source = TreeFiles.from(holding(bytes), "t.yaml");
            allowLoadErrors(() -> TreeFiles.warnings(source, List.of()));
        }
    }

    /** The conditions and effects of both formats. */
    public static final class BothClauses {
        private static final Domain DOMAIN = DomainFiles.from(
                        holding("facts: {f: true, n: {min: -5, max: 5}, o: {one_of: [a, b]}}".getBytes(UTF_8)),
                        "d.yaml")
                .load();

        public static void fuzzerTestOneInput(byte[] bytes) {
            String clause = new String(bytes, UTF_8);
            allowRefusal(() -> Clauses.condition(clause, DOMAIN));
            allowRefusal(() -> Clauses.effect(clause, DOMAIN));
            String quoted = clause.chars()
                    .mapToObj(
                            unit -> "\\u" + Integer.toHexString(0x10000 | unit).substring(1))
                    .collect(Collectors.joining("", "\"", "\""));
            Trees.fuzzerTestOneInput(("keys: {f: flag, n: number, o: object}\ntree: {set: " + quoted
                            + ", decorators: [{when: " + quoted + "}]}")
                    .getBytes(UTF_8));
        }

        /** A subclass, such as a {@link NumberFormatException}, would be a library's message and not ours. */
        private static void allowRefusal(Supplier<?> parse) {
            try {
                var unused = parse.get();
            } catch (IllegalArgumentException e) {
                if (e.getClass() != IllegalArgumentException.class) throw e;
            }
        }
    }
}

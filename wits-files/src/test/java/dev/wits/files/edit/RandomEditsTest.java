package dev.wits.files.edit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.Strictness;
import dev.wits.domain.Action;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.files.DomainFiles;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class RandomEditsTest {
    private static final List<Charset> CHARSETS =
            List.of(UTF_8, UTF_8, UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE);

    /** An edit, and the key that it may touch. The expected domain has been changed to match. */
    private record Step(Edit edit, List<String> path) {}

    @Test
    void anEditGivesTheIntendedDomainAndKeepsEveryOtherByte() throws IOException {
        try (FileSystem disk = Jimfs.newFileSystem(Configuration.unix())) {
            for (int seed = 0; seed < Integer.getInteger("wits.seeds", 500); seed++) {
                Random random = new Random(seed * 7919L);
                PlainDomain expected = new PlainDomain(random);
                RandomStyleWriter styled = new RandomStyleWriter(random, expected.whole(), random.nextInt(6) == 0);
                Charset charset = expected.pick(CHARSETS);
                String mark = !charset.equals(UTF_8) || random.nextBoolean() ? "\uFEFF" : "";
                String before = styled.text.toString();
                Path file = Files.writeString(disk.getPath("/domain.yaml"), mark + before, charset);
                DomainEditor editor = new DomainEditor(DomainFiles.at(file));
                try {
                    Step step = step(expected, random);
                    editor.apply(step.edit(), editor.read().stampForAdding());
                    assertThat(Files.readString(file, charset)).startsWith(mark);
                    assertKept(styled, Files.readString(file, charset).substring(mark.length()), step.path());
                    assertThat(describe(DomainFiles.load(file))).isEqualTo(intended(expected, disk));
                    // Later edits work on what earlier ones wrote.
                    for (int i = 0; i < 3; i++)
                        editor.apply(
                                step(expected, random).edit(), editor.read().stampForAdding());
                    assertThat(describe(DomainFiles.load(file))).isEqualTo(intended(expected, disk));
                    assertThat(comments(Files.readString(file, charset)))
                            .doesNotHaveDuplicates()
                            .isSubsetOf(comments(before));
                } catch (RuntimeException | AssertionError e) {
                    throw new AssertionError(
                            "seed " + seed + ":\n" + before + "\nbecame\n" + Files.readString(file, charset), e);
                }
            }
        }
    }

    private static void assertKept(RandomStyleWriter styled, String after, List<String> path) {
        String before = styled.text.toString();

        if (before.contains("\r\n")) assertThat(after.replace("\r\n", "")).doesNotContain("\n", "\r");
        if (styled.json) {
            Gson strict = new GsonBuilder().setStrictness(Strictness.STRICT).create();
            assertThat(strict.fromJson(after, JsonElement.class).isJsonObject()).isTrue();
        }
        RandomStyleWriter.Extent old = styled.extents.get(path);
        if (old == null) {
            assertOnlyAdded(before, after);
            return;
        }
        // Comments go only with what is removed: those in it, beside it and directly above it.
        String outside = before.substring(0, old.start()).replaceFirst("(?m)(^[ \\t]*#.*\\R)*[ \\t]*\\z", "") + "\n"
                + before.substring(old.end()).replaceFirst(".*", "");
        assertThat(comments(after).stream().filter(comments(outside)::contains))
                .containsExactlyElementsOf(comments(outside));
        // A removed entry takes its separator along, and a replaced one leaves its comments after the new value.
        String head = before.substring(0, old.start()).stripTrailing();
        String tail = before.substring(old.end());
        if (after.startsWith(before.substring(0, old.start())) && after.endsWith(tail)) return;
        assertThat(withoutLayout(after)).startsWith(withoutLayout(head)).endsWith(withoutLayout(tail));
        List<String> farAbove =
                head.lines().limit(Math.max(0, head.lines().count() - 4)).toList();
        assertThat(after.lines().limit(farAbove.size()).toList()).isEqualTo(farAbove);
        assertThat(after).endsWith(tail.replaceFirst("^[^\n]*\n?", ""));
    }

    private static String withoutLayout(String text) {
        return text.replaceAll("# note.*", "").replaceAll("[\\s,]", "");
    }

    private static void assertOnlyAdded(String before, String after) {
        int kept = 0;
        for (int i = 0; i < after.length() && kept < before.length(); i++) {
            if (after.charAt(i) == before.charAt(kept)) kept++;
        }
        assertThat(before.substring(kept)).as("what was lost").isEmpty();
    }

    private static List<String> comments(String text) {
        return Pattern.compile("# note \\d+.*")
                .matcher(text)
                .results()
                .map(match -> match.group())
                .toList();
    }

    private static Step step(PlainDomain expected, Random random) {
        int kind = random.nextInt(14);
        if (kind < 7 && !expected.actions.isEmpty())
            return onAction(kind, expected.pick(expected.actions.keySet()), expected);
        if (kind >= 7 && kind < 10 && !expected.goals.isEmpty())
            return onGoal(kind, expected.pick(expected.goals.keySet()), expected);
        if (kind == 10 && !expected.models.isEmpty()) {
            String model = expected.pick(expected.models.keySet());
            List<Edit.Case> cases = expected.cases();
            expected.models.put(model, PlainDomain.written(cases));
            return new Step(Edit.costModel(model, cases), List.of("cost_models", model));
        }
        String name = expected.pick(PlainDomain.NAMES);
        if (kind % 3 == 0 && expected.actions.putIfAbsent(name, new LinkedHashMap<>()) == null) {
            return new Step(Edit.addAction(name), List.of("actions", name));
        }
        if (kind % 3 == 1
                && expected.goals.putIfAbsent(name, new LinkedHashMap<>(Map.of("wants", List.of(), "priority", 0.0)))
                        == null) {
            return new Step(Edit.addGoal(name), List.of("goals", name));
        }
        String fact = expected.pick(List.of("n", "-", "a:", "1.", "ж")) + expected.facts.size();
        expected.facts.put(fact, Map.of("min", -2.0, "max", 5.0, "clamp", true));
        return new Step(Edit.addCounter(fact, -2, 5, -2, true), List.of("facts", fact));
    }

    private static Step onAction(int kind, String name, PlainDomain expected) {
        Map<String, Object> action = expected.actions.get(name);
        switch (kind) {
            case 0 -> {
                return set(action, "actions", name, "cost", expected.number(), Edit::cost);
            }
            case 1 -> {
                return set(action, "actions", name, "preconditions", expected.conditions(), Edit::preconditions);
            }
            case 2 -> {
                return set(action, "actions", name, "effects", expected.effects(), Edit::effects);
            }
            case 3 -> {
                return set(
                        action,
                        "actions",
                        name,
                        "with",
                        expected.arguments(),
                        (it, with) -> Edit.behaviour(it, it, with));
            }
            case 4 -> {
                action.remove("cost_model");
                return new Step(Edit.detachCostModel(name), List.of("actions", name, "cost_model"));
            }
            default -> {
                if (!expected.models.isEmpty() && (kind == 5 || action.containsKey("cost_model"))) {
                    return set(
                            action,
                            "actions",
                            name,
                            "cost_model",
                            expected.pick(expected.models.keySet()),
                            Edit::attachCostModel);
                }
                String model = expected.pick(PlainDomain.NAMES) + expected.models.size();
                List<Edit.Case> cases = expected.cases();
                expected.models.put(model, PlainDomain.written(cases));
                action.put("cost_model", model);
                return new Step(Edit.addCostModel(name, model, cases), List.of("cost_models", model));
            }
        }
    }

    private static Step onGoal(int kind, String name, PlainDomain expected) {
        Map<String, Object> goal = expected.goals.get(name);
        if (kind == 7) return set(goal, "goals", name, "wants", expected.conditions(), Edit::wants);
        if (kind == 8) return set(goal, "goals", name, "when", expected.conditions(), Edit::when);
        List<Edit.Case> cases =
                expected.pick(List.of(expected.cases(), List.of(new Edit.Case(List.of(), expected.number()))));
        goal.put("priority", PlainDomain.written(cases));
        return new Step(Edit.priority(name, cases), List.of("goals", name, "priority"));
    }

    private static <T> Step set(
            Map<String, Object> body,
            String section,
            String name,
            String key,
            T value,
            BiFunction<String, T, Edit> edit) {
        body.put(key, value);
        return new Step(edit.apply(name, value), List.of(section, name, key));
    }

    private static String intended(PlainDomain expected, FileSystem disk) throws IOException {
        return describe(DomainFiles.load(
                Files.writeString(disk.getPath("/intended.json"), new Gson().toJson(expected.whole()))));
    }

    private static String describe(Domain domain) {
        List<Object> parts = new ArrayList<>();
        domain.facts()
                .forEach(it -> parts.add(List.of(
                        it,
                        it.kind(),
                        it.min(),
                        it.max(),
                        it.startCode(),
                        it instanceof Counter counter && counter.clamps())));
        domain.costModels().forEach(it -> parts.add(List.of(it, it.cases())));
        domain.goals().forEach(it -> parts.add(List.of(it, it.wants(), it.when(), it.priority())));
        for (Action it : domain.actions()) {
            parts.add(List.of(
                    it,
                    it.cost(),
                    it.costModel(),
                    it.preconditions(),
                    it.effects(),
                    it.behaviour(),
                    new TreeMap<>(it.arguments())));
        }
        return parts.stream().map(Object::toString).collect(Collectors.joining("\n"));
    }
}

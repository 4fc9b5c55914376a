package dev.wits.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.Wits;
import dev.wits.agent.Agent;
import dev.wits.agent.Brain;
import dev.wits.domain.Domain;
import dev.wits.internal.save.SaveFile;
import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import dev.wits.tree.TreeInstance;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

class SaveFormatTest {
    private static final int LENGTH_AT = 8;
    private static final int BODY_AT = 12;

    private final Sentry.Game game = new Sentry.Game(Sentry.runtime());

    private static byte[] kept(String name) throws IOException {
        try (InputStream in = SaveFormatTest.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }

    /** These files were written by the first release of each format, and are never written again. */
    @Test
    void savesOfFormatOneStillOpen() throws IOException {
        game.begin();
        List<String> expected = game.playOn();

        Sentry.Game whole = new Sentry.Game(Sentry.runtime());
        assertThat(whole.mapping.restore(whole.wits, kept("runtime-1.save")).dropped())
                .isEmpty();
        assertThat(whole.playOn()).isEqualTo(expected);

        Sentry.Game alone = new Sentry.Game(Sentry.runtime());
        assertThat(alone.mapping.restore(alone.wits, kept("tree-1.save")).dropped())
                .isEmpty();
        assertThat(firstSentryOf(alone.playOn()))
                .isEqualTo(firstSentryOf(expected))
                .anyMatch(line -> line.contains("start Grenade"));
    }

    @Test
    void soDoesOneWithScoresAndClaims() throws IOException {
        Sentry.Duel unsaved = new Sentry.Duel();
        unsaved.begin();
        Sentry.Duel loaded = new Sentry.Duel();
        assertThat(loaded.mapping.restore(loaded.wits, kept("duel-1.save")).dropped())
                .isEmpty();
        assertThat(loaded.wits.agents().claims().holders("hero")).containsExactly("rival", loaded.sentry);
        assertThat(loaded.playOn()).isEqualTo(unsaved.playOn()).startsWith("success Leap", "start Shout");
    }

    private static List<String> firstSentryOf(List<String> ticks) {
        return ticks.stream()
                .map(line -> line.replaceAll("] .*|bell, |(, )?bell", ""))
                .toList();
    }

    @Test
    void everyValueComesBackExactly() throws IOException {
        List<Object> values = new ArrayList<>(
                Arrays.asList(null, true, false, "", "Ünï 🐺".repeat(999), game.wolf, 0, Integer.MIN_VALUE));
        values.addAll(List.of(0.0, -0.0, -3.0, 0.1, 3e9, Double.NaN, Double.NEGATIVE_INFINITY));
        for (int shift = 0; shift < Long.SIZE; shift++)
            values.addAll(List.of(1L << shift, -(1L << shift), (1L << shift) - 1));
        for (int copies : new int[] {1, 3, 400}) {
            SaveWriter out = new SaveWriter(game.mapping::idOf, 0);
            int group = out.beginGroup();
            for (int i = 0; i < copies; i++) values.forEach(out::writeObject);
            out.endGroup(group);
            out.writeInt(7);
            SaveReader in = SaveFile.read(new ByteArrayInputStream(bytesOf(out)), game.mapping::objectOf);
            SaveReader inner = in.readGroup();
            List<Object> read = new ArrayList<>();
            while (inner.hasMore()) read.add(inner.readObject());
            assertThat(read)
                    .isEqualTo(Collections.nCopies(copies, values).stream()
                            .flatMap(List::stream)
                            .toList());
            assertThat(in.readInt()).isEqualTo(7);
        }
    }

    private static byte[] bytesOf(SaveWriter out) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (ByteBuffer part : out.finish()) bytes.write(part.array(), part.arrayOffset(), part.limit());
        return bytes.toByteArray();
    }

    @Test
    void eachIdIsWrittenOnceAndAskedForOnce() throws IOException {
        Random random = new Random(1);
        // "Aa" and "BB" have one hash.
        List<String> stems = List.of("Aa", "BB", "é", "🐺", "long".repeat(31));
        List<String> ids = Stream.generate(() -> stems.get(random.nextInt(stems.size())) + random.nextInt(20_000))
                .limit(50_000)
                .toList();
        SaveWriter out = new SaveWriter(Object::toString, 0);
        ids.forEach(id -> out.writeObject(CharBuffer.wrap(id)));
        byte[] save = bytesOf(out);

        List<String> asked = new ArrayList<>();
        SaveReader in = SaveFile.read(new ByteArrayInputStream(save), id -> asked.add(id) ? id : null);
        for (String id : ids) assertThat(in.readObject()).isEqualTo(id);
        assertThat(asked)
                .isEqualTo(ids.stream().distinct().toList())
                .hasSize(ByteBuffer.wrap(save).getInt(BODY_AT));
    }

    @Test
    void aPlanThatClaimsMoreStepsThanTheSaveCouldHoldIsDropped() throws IOException {
        double cost = 1.234;
        Domain.Builder domain = Domain.builder();
        domain.action("Walk").cost(cost);
        domain.goal("Patrol").does("Walk");
        Brain<String> brain = Brain.<String>of(domain.build())
                .named("walker")
                .behaviour("Walk", run -> run.succeedAfter(9))
                .build();
        NameMapping mapping = new NameMapping().with(brain);
        Wits wits = Smithy.settings().workers(0).build();
        Agent<String> agent = wits.spawn(brain, "Al");
        for (int i = 0; i < 5; i++) wits.tick(0.1);
        ByteBuffer save = ByteBuffer.wrap(mapping.takeOut(wits, agent));

        // The length, the position, the step's name and the tag of its cost take a byte each.
        int costAt = 0;
        while (save.getDouble(costAt) != cost) costAt++;
        byte[] aBillion = {-128, -128, -128, -128, 64};
        save.put(costAt - 4, aBillion);

        Restored restored = mapping.restore(wits, sealed(save.array()));
        assertThat(restored.dropped()).singleElement().asString().contains("its plan", "a number from 0 to");
        for (int i = 0; i < 5; i++) wits.tick(0.1);
        assertThat(restored.agents().get(0).currentPlan()).isPresent();
    }

    @Test
    void noCountPassesTwoMillionHoweverLargeTheSave() throws IOException {
        SaveWriter out = new SaveWriter(Object::toString, 0);
        out.writeInt(2_000_000);
        out.writeInt(2_000_001);
        for (int i = 0; i < 2_000_001; i++) out.writeNull();
        SaveReader in = SaveFile.read(new ByteArrayInputStream(bytesOf(out)), id -> id);
        assertThat(in.readCount()).isEqualTo(2_000_000);
        assertThatThrownBy(in::readCount).hasMessageContaining("a number from 0 to 2000000");
    }

    @Test
    void aBadSaveIsRefusedWithItsCauseAndChangesNothing() throws IOException {
        game.begin();
        byte[] save = game.mapping.save(game.wits);
        for (int length = 0; length < save.length; length++) assertRefused(Arrays.copyOf(save, length), "cut short");
        for (int at = 0; at < save.length; at++) {
            byte[] flipped = save.clone();
            flipped[at] ^= (byte) (1 << at % 8);
            assertRefused(flipped, at < 4 ? "not a save" : at < BODY_AT ? "the save is" : "its checksum is wrong");
        }
        assertRefused(ByteBuffer.wrap(save.clone()).putInt(4, 2).array(), "of format 2, from a newer Wits");
        assertRefused(
                ByteBuffer.wrap(save.clone()).putInt(LENGTH_AT, Saves.MAX_BYTES).array(),
                "larger than the limit of 64 MiB");
        assertRefused(
                ByteBuffer.wrap(save.clone())
                        .putInt(LENGTH_AT, Saves.MAX_BYTES - 16)
                        .array(),
                "cut short");
        assertRefused(
                sealed(ByteBuffer.wrap(save.clone())
                        .putInt(BODY_AT, Integer.MAX_VALUE)
                        .array()),
                "table of texts");
        assertThat(game.mapping.save(game.wits)).isEqualTo(save);
        assertThat(game.first.take()).isEmpty();
    }

    private void assertRefused(byte[] save, String cause) {
        assertThatThrownBy(() -> game.mapping.restore(game.wits, save))
                .isInstanceOf(SaveException.class)
                .hasMessageContaining(cause);
    }

    private static byte[] sealed(byte[] save) {
        CRC32 checksum = new CRC32();
        checksum.update(save, 0, save.length - 4);
        return ByteBuffer.wrap(save)
                .putInt(save.length - 4, (int) checksum.getValue())
                .array();
    }

    /** The checksum is made right again, so that the damage reaches what lies behind it. */
    @Test
    void noBytesBreakTheReaderOrTheRuntime() throws IOException {
        TreeInstance<Sentry> fighter = game.begin();
        List<byte[]> saves =
                List.of(game.mapping.save(game.wits), game.mapping.save(game.wits, fighter), kept("duel-1.save"));
        Random random = new Random(1);
        int refused = 0;
        int runs = Integer.getInteger("wits.fuzzRuns", 2_000);
        for (int run = 0; run < runs; run++) {
            byte[] save = saves.get(run % saves.size()).clone();
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                int at = BODY_AT + random.nextInt(save.length - BODY_AT);
                save[at] = (byte) (random.nextBoolean() ? random.nextInt() : save[at] ^ 8 << random.nextInt(4));
            }
            if (!survives(sealed(save))) refused++;
        }
        assertThat(refused).isBetween(runs / 10, runs * 9 / 10);
    }

    /** Returns whether it was restored. Either way the game plays on, and leaves no timer of a tree's behind. */
    private static boolean survives(byte[] save) throws IOException {
        // Damage can give a tree another object as its actor, which only the game's code can notice.
        Sentry.Game target = new Sentry.Game(Wits.builder()
                .onError((where, thrown) -> assertThat(thrown).as(where).isInstanceOf(ClassCastException.class))
                .build());
        target.mapping.with(new Sentry.Duel().tree).with("sentry", new Sentry());
        target.begin();
        byte[] before = target.mapping.save(target.wits);
        try {
            target.mapping.restore(target.wits, save);
        } catch (SaveException refusal) {
            assertThat(target.mapping.save(target.wits)).isEqualTo(before);
            return false;
        }
        target.playOn();
        target.wits.close();
        assertThat(target.wits.trees().count() + target.wits.timers().count()).isZero();
        return true;
    }
}

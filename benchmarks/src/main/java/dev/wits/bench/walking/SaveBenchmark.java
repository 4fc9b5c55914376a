package dev.wits.bench.walking;

import dev.wits.Wits;
import dev.wits.save.Restored;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Saving a walking crowd, and restoring it. */
public class SaveBenchmark {
    private static final int INTS_AN_AGENT = 75;

    /** The empty runtime that the crowd is restored into. Making and closing that is not timed. */
    @State(Scope.Thread)
    public static class Destination {
        Wits wits = WitsCountryside.newRuntime();

        /** Has a new runtime ready for the next call. */
        @TearDown(Level.Invocation)
        public void renew() {
            wits.close();
            wits = WitsCountryside.newRuntime();
        }
    }

    /** The peer's side. */
    @State(Scope.Thread)
    public static class Numbers {
        final int[] ints = new SplittableRandom(1)
                .ints(INTS_AN_AGENT * WalkingBenchmark.SIZE)
                .toArray();
    }

    /** Saves and restores the agents. */
    @Benchmark
    public Restored wits(WalkingBenchmark.WitsSide crowd, Destination destination) throws IOException {
        return restore(save(crowd.land), destination.wits, crowd.land);
    }

    /** Writes and reads the numbers. */
    @Benchmark
    public int[] peer(Numbers numbers) throws IOException {
        return writeAndRead(numbers.ints);
    }

    static byte[] save(WitsCountryside land) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        land.wits.saves(new CountrysideNames(land)).save(bytes);
        return bytes.toByteArray();
    }

    static Restored restore(byte[] bytes, Wits into, WitsCountryside land) throws IOException {
        return into.saves(new CountrysideNames(land)).restore(new ByteArrayInputStream(bytes));
    }

    static int[] writeAndRead(int[] ints) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        for (int each : ints) out.writeInt(each);
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
        int[] read = new int[ints.length];
        for (int i = 0; i < read.length; i++) read[i] = in.readInt();
        return read;
    }
}

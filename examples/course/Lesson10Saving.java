import dev.wits.Wits;
import dev.wits.agent.Brain;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Saveable;
import dev.wits.behaviour.StateReader;
import dev.wits.behaviour.StateWriter;
import dev.wits.behaviour.Status;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import dev.wits.save.Restored;
import dev.wits.save.SaveMapping;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** A smith is saved twice in the middle of a step, and each time goes on from there in a new runtime. */
public class Lesson10Saving {
    record Smith(String name) {}

    /** It has a field of its own, so it says how to save that. Otherwise its step would start again. */
    static class Hammer implements Behaviour<Smith>, Saveable {
        int blows;

        @Override
        public Status start(Run<Smith> run) {
            blows = 0;
            return Status.RUNNING;
        }

        @Override
        public Status perform(Run<Smith> run, double deltaSeconds) {
            System.out.println(run.actor().name() + " strikes blow " + ++blows);
            return blows == 4 ? Status.SUCCESS : Status.RUNNING;
        }

        @Override
        public void save(StateWriter out) {
            out.writeInt(blows);
        }

        @Override
        public void restore(StateReader in) {
            blows = in.readInt();
        }
    }

    /** A save holds ids and names. The game says what they stand for. */
    record Names(Brain<Smith> smiths) implements SaveMapping {
        @Override
        public String idOf(Object thing) {
            return ((Smith) thing).name();
        }

        @Override
        public Object objectOf(String id) {
            return new Smith(id);
        }

        @Override
        public Brain<?> brain(String name) {
            return name.equals("smith") ? smiths : null;
        }
    }

    public static void main(String[] args) throws IOException {
        Domain.Builder forge = Domain.builder();
        Flag hot = forge.flag("hot");
        Flag sword = forge.flag("sword");
        forge.action("Heat").effects(hot.set());
        forge.action("Hammer").requires(hot.isTrue()).effects(sword.set());
        forge.goal("Arm").wants(sword.isTrue());

        Brain<Smith> brain = Brain.<Smith>of(forge.build())
                .named("smith")
                // Waiting on a timer needs no code: the time that is left is saved.
                .behaviour("Heat", run -> run.succeedAfter(7))
                .behaviour("Hammer", Hammer::new)
                .onGoalMet((agent, goal) -> System.out.println("The sword is done"))
                .build();
        Names names = new Names(brain);

        // These bytes would go into the game's own save.
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        for (int session = 1; session <= 3; session++) {
            try (Wits wits = Wits.builder().deterministic().build()) {
                if (session == 1) {
                    wits.spawn(brain, new Smith("Ada"));
                } else {
                    Restored restored = wits.saves(names).restore(new ByteArrayInputStream(save.toByteArray()));
                    System.out.println(
                            "Loaded " + restored.agents().get(0).currentPlan().orElseThrow());
                }
                for (int second = 0; second < 6; second++) wits.tick(1);
                save.reset();
                wits.saves(names).save(save);
            }
        }
    }
}

/* Output:
Loaded Arm: [Heat], Hammer
Ada strikes blow 1
Ada strikes blow 2
Loaded Arm: Heat, [Hammer]
Ada strikes blow 3
Ada strikes blow 4
The sword is done
*/

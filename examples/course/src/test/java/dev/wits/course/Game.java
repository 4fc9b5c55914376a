package dev.wits.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.Wits;
import dev.wits.agent.Agent;
import dev.wits.agent.Brain;
import dev.wits.agent.BrainBuilder;
import dev.wits.agent.Target;
import dev.wits.blackboard.FlagKey;
import dev.wits.blackboard.Key;
import dev.wits.blackboard.ObjectKey;
import dev.wits.domain.Choice;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import dev.wits.files.Assets;
import dev.wits.files.DomainFiles;
import dev.wits.files.TreeFiles;
import dev.wits.files.tree.Bindings;
import dev.wits.files.tree.TreeSource;
import dev.wits.tree.Nodes;
import dev.wits.tree.Tree;
import dev.wits.tree.TreeInstance;
import dev.wits.workbench.Workbench;
import java.io.ByteArrayInputStream;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;

/** What the manual's {@link Fragments} take for granted: a running game, with the types of the {@link Cast}. */
public class Game implements Cast, AutoCloseable {
    protected static final FlagKey DANGER = Key.flag("danger");
    protected static final FlagKey NIGHT = Key.flag("night");
    protected static final ObjectKey<Entity> ENEMY = Key.object("enemy", Entity.class);
    protected static final String WOOD = "wood";

    protected final Wits wits = Wits.builder()
            .deterministic()
            .onError((where, thrown) -> {
                throw new AssertionError(where, thrown);
            })
            .build();
    protected final double delta = 1.0 / 60;
    protected final Path path = Path.of("village.yaml");
    protected Workbench workbench;

    protected final World world = dummy(World.class);
    protected final World sky = world;
    protected final World market = world;
    protected final World site = world;
    protected final World pathfinder = world;
    protected final Entity bomb = dummy(Entity.class);
    protected final Entity hero = bomb;
    protected final Wall wall = dummy(Wall.class);
    protected final List<Guard> guards = List.of(dummy(Guard.class));

    private final Domain.Builder village = Domain.builder();
    protected final Flag hungry = village.flag("hungry");
    protected final Flag threatened = village.flag("threatened", true);
    protected final Flag seesEnemy = village.flag("sees_enemy");
    protected final Flag huntable = village.flag("huntable");
    protected final Flag night = village.flag("night");
    protected final Flag wallBuilt = village.flag("wall_built");
    protected final Counter wood = village.counter("wood", 0, 10);
    protected final Choice<Spot> place = village.choice("place", Spot.values(), Spot.CAMP);
    protected final Domain domain = withGoalThatHasNoPlan();

    protected final BrainBuilder<Villager> brain = Brain.of(domain);
    protected final BrainBuilder<Hauler> haulers = Brain.of(domain);
    protected final Brain<Villager> worker = Brain.<Villager>of(domain).build();
    protected final Agent<Villager> agent = wits.spawn(worker, dummy(Villager.class));
    protected final Target<Deer, Entity> grass = Target.of(ask -> bomb);
    protected final Target<Deer, Entity> shade = grass;

    protected final Bindings<Guard> code = new Bindings<>();
    protected final Tree<Villager> fight = Tree.of(Nodes.waitForever());
    protected final Tree<Guard> watch = Tree.of(Nodes.waitForever());
    protected final TreeInstance<Guard> instance =
            wits.start(watch.withKeys(ENEMY, Key.number("health")), guards.get(0));

    /** Plays for a second, so that the agent has a report. */
    public Game() {
        for (int frame = 0; frame < 60; frame++) wits.tick(delta);
    }

    private Domain withGoalThatHasNoPlan() {
        village.goal("Defend").wants(threatened.isFalse());
        return village.build();
    }

    /** Returns an object whose methods all answer with false, 0 or null. */
    static <T> T dummy(Class<T> type) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, arguments) ->
                        MethodHandles.zero(method.getReturnType()).invoke()));
    }

    /** Loads a block of YAML, as a tree that may have these kinds of node, or as a domain. */
    protected static void load(String yaml, Bindings<?> kinds) {
        Assets block = unused -> new ByteArrayInputStream(yaml.getBytes(UTF_8));
        TreeSource tree = TreeFiles.from(block, "block");
        if (tree.isTree()) tree.check(List.of(kinds));
        else DomainFiles.from(block, "block").load();
    }

    /** Plays one more tick, for whatever the fragments have started. */
    @Override
    public void close() {
        wits.tick(delta);
        wits.close();
    }
}

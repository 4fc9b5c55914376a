package dev.wits.agent;

import dev.wits.Wits;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.domain.Action;
import dev.wits.domain.Condition;
import dev.wits.domain.CostModel;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;

/**
 * A seeded world on a line. Its characters have up to three needs, each with up to three ways to meet it, and each way has its own
 * sites. Most sites are in some way no good, but every need has one that is. Priorities and costs drift, and a fact never rests.
 */
final class RandomWorld {
    private static final double DELTA = 0.25;
    private static final double SPEED = 4;
    private static final double LENGTH = 60;
    private static final double LONGEST_WORK = 20;

    /** A walk across the world, and the work or the mover's wait at its end. */
    private static final double LONGEST_TRY = LENGTH / SPEED + LONGEST_WORK;

    private enum Flaw {
        NONE,
        UNREACHABLE,
        FAILS,
        THROWS,
        /** It fails the first two who try, and is good after that. */
        FAILS_TWICE,
        /** It is gone as soon as somebody is near. */
        VANISHES,
        /** The game holds it for ever. */
        CLAIMED,
        /** Whoever comes near runs home. */
        FRIGHTENS,
        /** The work succeeds, and meets no need. */
        USELESS
    }

    private static final class PlantedFailure extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private static final class Site {
        double at;
        Flaw flaw;
        int tries;
        boolean gone;

        @Override
        public String toString() {
            return flaw + "@" + Math.round(at);
        }
    }

    private static final class Walker {
        final boolean[] met = new boolean[3];
        double at;
        boolean afraid;
        double waited;
    }

    private final Random random;
    private final Wits wits;
    private final List<Agent<Walker>> agents = new ArrayList<>();
    private final List<Site> sites = new ArrayList<>();
    private final List<Claims.Claim> gamesClaims = new ArrayList<>();
    private final List<Consumer<BrainBuilder<Walker>>> bindings = new ArrayList<>();
    private final Domain.Builder domain = Domain.builder();
    private final Counter hour = domain.counter("hour", 1, 24);
    private final List<Flag> tools = new ArrayList<>();
    private final List<Action.Builder> takes = new ArrayList<>();
    private final int needs;

    RandomWorld(int seed, Wits wits) {
        this.wits = wits;
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        needs = 1 + random.nextInt(3);
        double scale = Math.pow(10, random.nextInt(7) - 3);
        for (int need = 0; need < needs; need++) addNeed(need, scale);
        Flag afraid = domain.flag("afraid");
        domain.action("Hide").effects(afraid.clear());
        domain.goal("Safe").wants(afraid.isFalse()).priority(100 * scale);
        BrainBuilder<Walker> brain = Brain.<Walker>of(domain.build())
                .sense(hour, who -> 1 + (int) wits.clock().seconds() % 24)
                .sense(afraid, who -> who.afraid)
                .mover(new Walk(2 + random.nextDouble() * (LONGEST_WORK - 2)))
                .behaviour("Hide", Behaviour.instant(who -> {
                    who.afraid = false;
                    who.at = 0;
                }));
        bindings.forEach(binding -> binding.accept(brain));
        Brain<Walker> built = brain.build();
        for (int count = 1 + random.nextInt(4); count > 0; count--) agents.add(wits.spawn(built, new Walker()));
    }

    static void failUnlessPlanted(String where, Throwable thrown) {
        if (!(thrown instanceof PlantedFailure)) throw new AssertionError(where, thrown);
    }

    private void addNeed(int need, double scale) {
        Flag met = domain.flag("met_" + need);
        String goal = "Need" + need;
        domain.goal(goal).wants(met.isTrue());
        DoubleSupplier priority = drifting(10 * scale);
        bindings.add(brain -> brain.sense(met, who -> who.met[need]).priority(goal, ask -> priority.getAsDouble()));
        boolean bySubject = random.nextInt(4) == 0;
        int ways = bySubject ? 1 : 1 + random.nextInt(3);
        int good = random.nextInt(ways);
        for (int way = 0; way < ways; way++) {
            String name = "Way" + need + "_" + way;
            Action.Builder action = domain.action(name)
                    .costModel(CostModel.fromGame(name))
                    .requires(hour.atLeast(1), hour.atMost(24))
                    .effects(met.set());
            if (random.nextBoolean()) action.requires(addTool(name));
            Target<Walker, Site> target = targetAmong(newSites(way == good));
            DoubleSupplier cost = drifting(5 + random.nextInt(20));
            Behaviour<Walker> work = new Work(need, 1 + random.nextDouble() * (LONGEST_WORK - 1));
            bindings.add(brain -> {
                if (bySubject) brain.subject(goal, target);
                brain.target(name, (bySubject ? Target.<Walker, Site>subject(Site.class) : target).within(1))
                        .cost(name, ask -> cost.getAsDouble())
                        .behaviour(name, work);
            });
        }
    }

    /** Adds a step that a way needs first. The tool of one way is put down for that of another. */
    private Condition addTool(String way) {
        Flag has = domain.flag("tool_" + way);
        Action.Builder take = domain.action("Take" + way).effects(has.set());
        for (Flag other : tools) take.effects(other.clear());
        takes.forEach(earlier -> earlier.effects(has.clear()));
        tools.add(has);
        takes.add(take);
        double seconds = 1 + random.nextInt(5);
        bindings.add(brain -> brain.behaviour("Take" + way, run -> run.succeedAfter(seconds)));
        return has.isTrue();
    }

    private List<Site> newSites(boolean oneIsGood) {
        List<Site> own = new ArrayList<>();
        for (int count = random.nextInt(5) + (oneIsGood ? 1 : 0); count > 0; count--) {
            Site site = new Site();
            site.at = (random.nextDouble() - 0.5) * LENGTH;
            Flaw[] flaws = Flaw.values();
            site.flaw = oneIsGood && count == 1
                    ? random.nextBoolean() ? Flaw.NONE : Flaw.FAILS_TWICE
                    : flaws[random.nextInt(flaws.length)];
            if (site.flaw == Flaw.CLAIMED)
                gamesClaims.add(wits.agents().claims().claim(site, "the game").orElseThrow());
            own.add(site);
        }
        sites.addAll(own);
        return own;
    }

    private Target<Walker, Site> targetAmong(List<Site> own) {
        Target<Walker, Site> target = Target.<Walker, Site>nearest(
                        ask -> own, (who, site) -> Math.abs(site.at - who.at))
                .lostWhen(site -> site.gone);
        return random.nextInt(3) == 0 ? target.reserved() : target.claimed();
    }

    /** Returns a number that swings about a mean, by up to 60% of it. */
    private DoubleSupplier drifting(double mean) {
        double swing = 0.6 * random.nextDouble();
        double period = 3 + random.nextInt(120);
        double phase = random.nextDouble();
        return () ->
                mean * (1 + swing * StrictMath.sin(2 * Math.PI * (wits.clock().seconds() / period + phase)));
    }

    private record Walk(double patience) implements Behaviour<Walker> {
        @Override
        public Status start(Run<Walker> run) {
            run.actor().waited = 0;
            return Status.RUNNING;
        }

        @Override
        public Status perform(Run<Walker> run, double delta) {
            Walker who = run.actor();
            Site site = run.target(Site.class);
            double gap = site.at - who.at;
            if (Math.abs(gap) > run.range()) {
                who.at += Math.signum(gap) * SPEED * delta;
                return Status.RUNNING;
            }
            who.afraid |= site.flaw == Flaw.FRIGHTENS;
            site.gone |= site.flaw == Flaw.VANISHES;
            if (who.afraid || site.gone) return Status.RUNNING;
            who.waited += delta;
            return site.flaw != Flaw.UNREACHABLE
                    ? Status.SUCCESS
                    : who.waited < patience ? Status.RUNNING : Status.FAILURE;
        }
    }

    private record Work(int need, double seconds) implements Behaviour<Walker> {
        @Override
        public Status start(Run<Walker> run) {
            run.actor().waited = 0;
            return Status.RUNNING;
        }

        @Override
        public Status perform(Run<Walker> run, double delta) {
            run.actor().waited += delta;
            if (run.actor().waited < seconds) return Status.RUNNING;
            Site site = run.target(Site.class);
            if (site.flaw == Flaw.THROWS) throw new PlantedFailure();
            if (site.flaw == Flaw.FAILS || (site.flaw == Flaw.FAILS_TWICE && site.tries++ < 2)) return Status.FAILURE;
            run.actor().met[need] |= site.flaw != Flaw.USELESS;
            return Status.SUCCESS;
        }
    }

    /** The bound: twice as long as it takes each character in turn to make three rounds of the sites, with the longest tries. */
    double boundSeconds() {
        // A loop takes 128 tries to notice if they succeed and 3 if they are dropped, and half as many when it comes
        // again.
        int tries = sites.stream()
                .mapToInt(
                        site -> site.flaw == Flaw.USELESS ? 128 + 2 * 64 : site.flaw == Flaw.FRIGHTENS ? 3 + 2 * 2 : 3)
                .sum();
        return 2 * LONGEST_TRY * tries * agents.size();
    }

    void tick() {
        wits.tick(DELTA);
        if (isDone()) gamesClaims.forEach(Claims.Claim::release);
    }

    boolean isDone() {
        return agents.stream().allMatch(agent -> IntStream.range(0, needs).allMatch(need -> agent.actor().met[need]));
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(sites.toString());
        for (Agent<Walker> agent : agents) {
            if (agent.currentGoal().isEmpty()
                    && agent.domain().goalsToTry(agent).isEmpty()) continue;
            text.append("\n").append(agent.explain());
            agent.history().forEach(entry -> text.append("\n  ").append(entry));
        }
        return text.toString();
    }
}

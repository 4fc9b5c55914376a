package dev.wits.survival.world;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everything that exists, and the time. All its chance comes from one seed. {@link Layout} makes one. */
public final class World {
    private static final double ROT_SECONDS = 60;
    private static final double MIN_SEPARATION = 1.2;
    private static final Comparator<Event> IN_ORDER =
            Comparator.comparingDouble(Event::time).thenComparingInt(Event::order);

    /** Hears of things as they come and go. */
    public interface Listener {
        void added(Thing thing);

        void removed(Thing thing);
    }

    private final double width;
    private final double height;
    private final Chance random;
    private final Tally tally = new Tally();
    private final Set<Thing> things = new LinkedHashSet<>();
    private final Set<Creature> creatures = new LinkedHashSet<>();
    private final List<Camp> camps = new ArrayList<>();
    private final Grid<Thing> resources;
    private final Grid<Thing> obstacles;
    private final Grid<Villager> villagers;
    private final Grid<Monster> monsters;
    private final List<Listener> listeners = new ArrayList<>();
    private final Queue<Event> events = new PriorityQueue<>(IN_ORDER);
    private double time;
    private int lastId;

    World(double width, double height, long seed) {
        this.width = width;
        this.height = height;
        random = new Chance(seed);
        resources = new Grid<>(width, height);
        obstacles = new Grid<>(width, height);
        villagers = new Grid<>(width, height);
        monsters = new Grid<>(width, height);
    }

    /** Tells a listener of every change from now on. */
    public void listen(Listener listener) {
        listeners.add(listener);
    }

    /** Notes where every creature is as a step begins, so that a view can draw the movement smoothly. */
    public void rememberPlaces() {
        for (Creature creature : creatures) creature.rememberPlace();
    }

    /** Lets time pass: needs grow, fires burn down, and what was due happens. */
    public void step(double seconds) {
        time += seconds;
        while (!events.isEmpty() && events.element().time() <= time)
            events.remove().happen();
        for (Creature creature : List.copyOf(creatures)) {
            if (creature instanceof Monster) makeRoom(creature, monsters, 2 * MIN_SEPARATION, seconds);
            if (creature instanceof Villager villager) {
                boolean standing = !villager.isWalking() && villager.pose() != Villager.Pose.SITTING;
                if (standing) makeRoom(villager, villagers, MIN_SEPARATION, seconds);
                villager.step(seconds);
            }
        }
        for (Camp camp : camps) camp.step(seconds);
    }

    /** Nudges a creature away from another of its kind that it overlaps, so that a crowd spreads out. */
    private void makeRoom(Creature creature, Grid<?> kind, double room, double seconds) {
        Thing other = kind.nearest(creature, room, near -> near.distanceTo(creature) > 0);
        if (other == null) return;
        double push = 1.6 * seconds / creature.distanceTo(other);
        move(creature, creature.x + (creature.x - other.x) * push, creature.y + (creature.y - other.y) * push);
    }

    public double time() {
        return time;
    }

    public double width() {
        return width;
    }

    public double height() {
        return height;
    }

    public Tally tally() {
        return tally;
    }

    /** Returns everything in the world, oldest first. */
    public Collection<Thing> things() {
        return Collections.unmodifiableSet(things);
    }

    /** Returns the things of one class, oldest first. It goes through the whole world: to look around, use a grid. */
    public <T> List<T> all(Class<T> kind) {
        return things.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** Returns the index of what villagers look for: sources, springs and items. */
    public Grid<Thing> resources() {
        return resources;
    }

    public Grid<Villager> villagers() {
        return villagers;
    }

    public Grid<Monster> monsters() {
        return monsters;
    }

    /** Puts an item on the ground beside a thing. It rots if nobody picks it up. */
    public Item drop(Good good, Thing beside) {
        Item item = add(new Item(good, spotNear(beside, 0.5, 0.9)));
        later(ROT_SECONDS, Event.Kind.ITEM_ROTS, item);
        return item;
    }

    List<Item> dropHarvest(Resource resource, Thing beside) {
        return Stream.generate(() -> drop(resource.drops(), beside))
                .limit(resource.count())
                .toList();
    }

    /** Lets a monster loose in a camp's valley. */
    public Monster addMonster(Camp camp, Spot at) {
        return add(new Monster(camp, at));
    }

    /** Returns a place, moved inside the world if it is not. */
    public Spot spot(double x, double y) {
        return new Spot(this, x, y);
    }

    /** Returns a random place at a distance from a centre. */
    public Spot spotNear(Thing centre, double least, double most) {
        return spotAround(centre, between(0, 1), between(least, most));
    }

    /** StrictMath gives the same bits on every machine, so a seed is the same game everywhere. */
    Spot spotAround(Thing centre, double turns, double distance) {
        double angle = 2 * Math.PI * turns;
        return spot(centre.x + StrictMath.cos(angle) * distance, centre.y + StrictMath.sin(angle) * distance);
    }

    /** Returns a digest of the place and the state of everything. */
    public String stateHash() {
        String state = things.stream()
                .map(thing -> thing + " " + thing.id() + " " + thing.x + " " + thing.y + " " + thing.state())
                .collect(Collectors.joining("\n"));
        return UUID.nameUUIDFromBytes(state.getBytes(UTF_8)).toString().replace("-", "");
    }

    <T extends Thing> T add(T thing) {
        things.add(thing);
        if (thing instanceof Creature creature) creatures.add(creature);
        if (thing instanceof Camp camp) camps.add(camp);
        if (thing instanceof Camp || thing instanceof Spring) obstacles.add(thing);
        if (thing instanceof Source || thing instanceof Spring || thing instanceof Item) resources.add(thing);
        if (thing instanceof Villager villager) villagers.add(villager);
        if (thing instanceof Monster monster) monsters.add(monster);
        for (Listener listener : listeners) listener.added(thing);
        return thing;
    }

    void remove(Thing thing) {
        if (!things.remove(thing)) return;
        thing.gone = true;
        if (thing instanceof Creature creature) creatures.remove(creature);
        if (thing instanceof Villager villager) villagers.remove(villager);
        else if (thing instanceof Monster monster) monsters.remove(monster);
        else resources.remove(thing);
        if (thing instanceof Monster monster) camps.forEach(camp -> camp.forget(monster));
        for (Listener listener : listeners) listener.removed(thing);
    }

    void move(Creature creature, double x, double y) {
        if (creature.gone) return;
        if (creature instanceof Villager villager) villagers.move(villager, x, y);
        else if (creature instanceof Monster monster) monsters.move(monster, x, y);
        else resources.move(creature, x, y);
        creature.x = x;
        creature.y = y;
    }

    /** Returns what a walker would bump into if it went on in this direction, or null. */
    @Nullable
    Thing obstacleAhead(Creature walker, double dx, double dy) {
        return obstacles.nearest(
                walker,
                Camp.RADIUS + 1,
                obstacle -> walker.distanceTo(obstacle) < obstacle.clearanceFor(walker)
                        && (obstacle.x - walker.x) * dx + (obstacle.y - walker.y) * dy > 0);
    }

    void later(double seconds, Event.Kind kind, Thing subject) {
        events.add(new Event(time + seconds, nextId(), kind, subject));
    }

    double between(double least, double most) {
        return least + random.nextDouble() * (most - least);
    }

    Chance random() {
        return random;
    }

    int nextId() {
        return ++lastId;
    }

    /** Has the next thing get an id that it had when it was saved. */
    void giveNext(int id) {
        lastId = id - 1;
    }

    void save(WorldWriter out) throws IOException {
        out.writeDouble(time);
        out.writeInt(lastId);
        out.writeLong(random.state);
        tally.save(out);
        out.writeThings(things);
        resources.save(out);
        villagers.save(out);
        monsters.save(out);
        List<Event> due = events.stream()
                .filter(event -> !event.subject().gone)
                .sorted(IN_ORDER)
                .toList();
        out.writeInt(due.size());
        for (Event event : due) {
            out.writeDouble(event.time());
            out.writeInt(event.order());
            out.writeName(event.kind());
            out.writeThing(event.subject());
        }
    }

    void load(WorldReader in) throws IOException {
        time = in.readDouble();
        lastId = in.readInt();
        random.state = in.readLong();
        tally.load(in);
        in.readThings(Thing.class).forEach(this::add);
        resources.load(in, Thing.class);
        villagers.load(in, Villager.class);
        monsters.load(in, Monster.class);
        for (int left = in.readInt(); left > 0; left--) {
            double due = in.readDouble();
            int order = in.readInt();
            Event.Kind kind = in.readName(Event.Kind.class);
            Thing subject = kind == Event.Kind.ITEM_ROTS ? in.readThing(Item.class) : in.readThing(Camp.class);
            events.add(new Event(due, order, kind, subject));
        }
    }
}

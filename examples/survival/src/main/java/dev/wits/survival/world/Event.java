package dev.wits.survival.world;

/**
 * Something that is due at a time. It is data and not a callback, so that it can be saved.
 *
 * @param order breaks a tie of times
 * @param subject the item that rots, or else the camp in whose valley it happens
 */
record Event(double time, int order, Kind kind, Thing subject) {
    enum Kind {
        ITEM_ROTS,
        DEER_RETURNS,
        MONSTER_COMES
    }

    void happen() {
        World world = subject.world;
        if (kind == Kind.ITEM_ROTS) {
            world.remove(subject);
            return;
        }
        Camp camp = (Camp) subject;
        if (kind == Kind.DEER_RETURNS) {
            world.add(new Deer(camp, camp.spotOnTheEdge()));
            return;
        }
        boolean valleyIsQuiet = world.monsters().nearest(camp, Camp.VALLEY_WIDTH / 2, any -> true) == null;
        if (valleyIsQuiet) world.addMonster(camp, camp.spotOnTheEdge());
        world.later(world.between(35, 60), Kind.MONSTER_COMES, camp);
    }
}

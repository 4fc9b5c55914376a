package dev.wits.survival.world;

/** Marks where a villager died. */
public final class Grave extends Thing {
    private final String name;

    Grave(String name, Thing at) {
        super(at.world, at.x, at.y);
        this.name = name;
    }

    public String name() {
        return name;
    }
}

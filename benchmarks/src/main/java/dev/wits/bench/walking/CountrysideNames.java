package dev.wits.bench.walking;

import dev.wits.agent.Brain;
import dev.wits.save.SaveMapping;

/** The ids of workers and sites: a letter and a number, made and parsed on each call as a game would. */
record CountrysideNames(WitsCountryside land) implements SaveMapping {
    @Override
    public String idOf(Object thing) {
        return thing instanceof Worker worker ? "w" + worker.id : "s" + ((Site) thing).id;
    }

    @Override
    public Object objectOf(String id) {
        int number = Integer.parseInt(id, 1, id.length(), 10);
        return id.charAt(0) == 'w' ? land.workers.get(number) : land.sites.get(number);
    }

    @Override
    public Brain<?> brain(String name) {
        return land.brain;
    }
}

package dev.wits.survival.launcher;

import com.google.gson.Gson;
import dev.wits.survival.Game;
import dev.wits.survival.world.Grave;
import dev.wits.survival.world.Tally.Statistic;
import dev.wits.survival.world.Villager;
import dev.wits.survival.world.World;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** How a game has gone so far, by the names that {@code --json} uses. */
record Summary(Map<String, Object> figures) {
    static Summary of(Game game) {
        World world = game.world();
        int alive = world.all(Villager.class).size();
        Map<String, Object> figures = new LinkedHashMap<>();
        figures.put("seconds", Math.round(world.time()));
        figures.put("agents", alive + world.all(Grave.class).size());
        figures.put("alive", alive);
        for (Statistic statistic : Statistic.values()) {
            figures.put(statistic.name().toLowerCase(Locale.ROOT), world.tally().of(statistic));
        }
        figures.put("plans", game.searches());
        figures.put("errors", game.errors());
        figures.put("state_hash", world.stateHash());
        return new Summary(figures);
    }

    String asJson() {
        return new Gson().toJson(figures);
    }

    String asTable() {
        return figures.entrySet().stream()
                .map(figure -> "%-16s %s".formatted(figure.getKey().replace('_', ' '), figure.getValue()))
                .collect(Collectors.joining("\n"));
    }

    String inOneLine() {
        return "%s s: %s of %s alive, %s cooked meals, %s drinks, %s monsters killed"
                .formatted(
                        figures.get("seconds"),
                        figures.get("alive"),
                        figures.get("agents"),
                        figures.get("cooked_meals"),
                        figures.get("drinks"),
                        figures.get("monsters_killed"));
    }
}

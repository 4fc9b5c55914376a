package dev.wits.workbench.live;

import dev.wits.workbench.server.HttpException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one page is looking at. Nothing else is copied for it.
 *
 * @param client the number of its stream
 * @param selected an agent's or tree's number, or 0
 * @param showing the ids of the tabs that are in front
 * @param rows the numbers in the visible part of the list
 * @param mapView the visible part of the map, once the user has panned or zoomed
 */
record ViewRequest(
        long client,
        long selected,
        boolean marker,
        boolean allMarkers,
        List<String> showing,
        List<Long> rows,
        MapDrawing.@Nullable Box mapView) {
    private static final int MOST_LISTED = 200;
    static final ViewRequest NOTHING = new ViewRequest(0, 0, false, false, List.of(), List.of(), null);

    /** Returns this without the nulls and repeats that JSON allows, or throws if a list is too long. */
    ViewRequest checked() {
        return new ViewRequest(client, selected, marker, allMarkers, checked(showing), checked(rows), mapView);
    }

    private static <T> List<T> checked(@Nullable List<T> list) {
        if (list == null) return List.of();
        if (list.size() > MOST_LISTED)
            throw new HttpException(400, "A page can look at " + MOST_LISTED + " things at most.");
        return list.stream().filter(Objects::nonNull).distinct().toList();
    }
}

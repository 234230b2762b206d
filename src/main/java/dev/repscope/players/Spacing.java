package dev.repscope.players;

import dev.repscope.event.EventSink;
import dev.repscope.event.Vector;
import dev.repscope.event.View;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Measures how far players keep from each other, by one camera's nearest neighbour in each tick. */
final class Spacing {
    private final class Camera {
        long target = EventSink.NONE;

        @Nullable
        Vector ownPosition;

        @Nullable
        Vector position() {
            return ownPosition != null ? ownPosition : positionsByActor.get(target);
        }
    }

    private final Long2ObjectMap<Vector> positionsByActor = new Long2ObjectOpenHashMap<>();
    private final Long2ObjectMap<Camera> camerasByConnection = new Long2ObjectLinkedOpenHashMap<>();
    private final DoubleArrayList nearestCm = new DoubleArrayList();

    void view(long connection, View view) {
        Camera camera = camerasByConnection.computeIfAbsent(connection, none -> new Camera());
        camera.target = Objects.requireNonNullElse(view.target(), camera.target);
        if (view.position() != null) {
            camera.ownPosition = view.position();
        }
    }

    void disconnect(long connection) {
        camerasByConnection.remove(connection);
    }

    void move(long actor, double x, double y, double z) {
        positionsByActor.put(actor, new Vector(x, y, z));
    }

    /** Returns where it was, if anywhere. */
    @Nullable
    Vector destroy(long actor) {
        return positionsByActor.remove(actor);
    }

    void sample() {
        List<Vector> cameras = camerasByConnection.values().stream()
                .map(Camera::position)
                .filter(Objects::nonNull)
                .toList();
        if (cameras.size() < 2) {
            return;
        }
        int chosen = nearestCm.size() % cameras.size();
        double nearest = Double.POSITIVE_INFINITY;
        for (int other = 0; other < cameras.size(); other++) {
            if (other != chosen) {
                nearest = Math.min(nearest, cameras.get(chosen).distanceTo(cameras.get(other)));
            }
        }
        nearestCm.add(nearest);
    }

    /** NaN without a sample. */
    double medianCm() {
        return nearestCm
                .doubleStream()
                .sorted()
                .skip(nearestCm.size() / 2)
                .findFirst()
                .orElse(Double.NaN);
    }
}

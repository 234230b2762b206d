package dev.repscope.analysis;

import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import dev.repscope.world.Viewer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells a respawn or a teleport from travel, which in a sparse capture comes in long steps too. */
public final class CameraJumps {
    /** An actor, a client or a respawn newer than this is expected to bring actors, so their appearing is no pop-in. */
    public static final double SETTLING_SECONDS = 2;

    private static final double SHORTEST_CM = 2000;
    private static final double TIMES_PREVIOUS_STEP = 10;

    /** Where one camera was last seen. */
    private static final class Trail {
        private double x = Double.NaN;
        private double y;
        private double z;
        private @Nullable Actor viewTarget;
        private double stepCm = Double.POSITIVE_INFINITY;

        double jumpCm(Viewer camera) {
            double movedCm = Double.isNaN(x) ? 0 : Math.sqrt(camera.distanceSquaredTo(x, y, z));
            boolean jumped = movedCm > SHORTEST_CM
                    && (camera.viewTarget() != viewTarget || movedCm > TIMES_PREVIOUS_STEP * stepCm);
            x = camera.x();
            y = camera.y();
            z = camera.z();
            viewTarget = camera.viewTarget();
            stepCm = jumped || movedCm == 0 ? stepCm : movedCm;
            return jumped ? movedCm : 0;
        }
    }

    private final List<Trail> trails = new ArrayList<>();

    /** The farthest that one of the client's cameras has jumped since the last call; 0 if they only travelled. */
    public double jumpCm(Client client) {
        double farthestCm = 0;
        for (int number = 0; number < client.viewers().size(); number++) {
            if (number == trails.size()) {
                trails.add(new Trail());
            }
            farthestCm = Math.max(
                    farthestCm, trails.get(number).jumpCm(client.viewers().get(number)));
        }
        return farthestCm;
    }
}

package dev.repscope.replication.index;

import dev.repscope.replication.link.NetConnection;
import dev.repscope.world.Viewer;
import java.util.Arrays;
import java.util.List;

/** Adds up, tick by tick, the farthest that any camera moved. No camera has closed in on anything by more than that. */
final class CameraTravel {
    private final double maxStepCm;
    private Viewer[] viewers = {};
    private double[] lastPositions = {};
    private double totalCm;

    /** A jump, or a new camera, counts as {@code maxStepCm}: the caller must look no farther ahead than that. */
    CameraTravel(double maxStepCm) {
        this.maxStepCm = maxStepCm;
    }

    double totalCm() {
        return totalCm;
    }

    void advance(List<NetConnection> ready) {
        double longestSquared = 0;
        int number = 0;
        for (NetConnection connection : ready) {
            for (Viewer viewer : connection.viewers()) {
                longestSquared = Math.max(longestSquared, follow(viewer, number++));
            }
        }
        // A camera that sits out a tick comes back as a new one.
        Arrays.fill(viewers, number, viewers.length, null);
        totalCm += Math.min(maxStepCm, Math.sqrt(longestSquared));
    }

    /** Returns the square of its step. */
    private double follow(Viewer viewer, int number) {
        if (number == viewers.length) {
            viewers = Arrays.copyOf(viewers, 2 * number + 1);
            lastPositions = Arrays.copyOf(lastPositions, 3 * viewers.length);
        }
        int at = 3 * number;
        double stepSquared = viewer.distanceSquaredTo(lastPositions[at], lastPositions[at + 1], lastPositions[at + 2]);
        lastPositions[at] = viewer.x();
        lastPositions[at + 1] = viewer.y();
        lastPositions[at + 2] = viewer.z();
        if (viewers[number] == viewer) {
            return stepSquared;
        }
        viewers[number] = viewer;
        return Double.POSITIVE_INFINITY;
    }
}

package dev.repscope.settings;

/**
 * The settings of Iris (I33, I34).
 *
 * @param spatialFilter whether a class with no filter of its own gets the grid
 * @param hysteresisFrames 0 when scope hysteresis is off
 * @param pollsWhenDirty whether a change causes a poll at once, and does not wait for the period (I9)
 * @param deltaValueScale the share of a value's bits that a delta-compressed class sends (I38)
 */
public record IrisSettings(
        boolean spatialFilter,
        double defaultCullDistanceCm,
        int framesBeforeCulling,
        int hysteresisFrames,
        Sphere sphere,
        int maxPacketsPerTick,
        int maxDestroysPerTick,
        int unreliableRpcQueueSize,
        int reliableRpcQueueSize,
        boolean frequencyBasedPolling,
        boolean dormancyStopsPolling,
        boolean pollsWhenDirty,
        boolean deltaCompression,
        double deltaValueScale) {

    /** The sphere prioritizer (I18). */
    public record Sphere(
            double innerRadiusCm,
            double outerRadiusCm,
            double innerPriority,
            double outerPriority,
            double outsidePriority) {}

    static IrisSettings of(ServerValues values) {
        return new IrisSettings(
                !IrisFilter.NONE.equals(values.get(Key.IRIS_SPATIAL_FILTER).value()),
                values.number(Key.IRIS_CULL_DISTANCE),
                values.integer(Key.IRIS_FRAMES_BEFORE_CULLING),
                values.flag(Key.IRIS_HYSTERESIS) ? values.integer(Key.IRIS_HYSTERESIS_FRAMES) : 0,
                new Sphere(
                        values.number(Key.IRIS_INNER_RADIUS),
                        values.number(Key.IRIS_OUTER_RADIUS),
                        values.number(Key.IRIS_INNER_PRIORITY),
                        values.number(Key.IRIS_OUTER_PRIORITY),
                        values.number(Key.IRIS_OUTSIDE_PRIORITY)),
                values.integer(Key.IRIS_MAX_PACKETS),
                values.integer(Key.IRIS_MAX_DESTROYS),
                values.integer(Key.IRIS_UNRELIABLE_QUEUE),
                values.integer(Key.IRIS_RELIABLE_QUEUE),
                values.flag(Key.IRIS_FREQUENCY_POLLING),
                values.flag(Key.IRIS_DORMANCY_POLLING),
                values.flag(Key.IRIS_POLL_WHEN_DIRTY) && pushModelCanPoll(values),
                values.flag(Key.IRIS_DELTA_COMPRESSION),
                values.number(Key.IRIS_DELTA_SCALE));
    }

    static boolean pushModelCanPoll(ServerValues values) {
        return values.flag(Key.PUSH_MODEL)
                && values.integer(Key.IRIS_PUSH_MODE) > 0
                && !values.flag(Key.IRIS_FORCE_NET_UPDATE);
    }
}

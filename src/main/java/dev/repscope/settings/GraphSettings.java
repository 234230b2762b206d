package dev.repscope.settings;

/**
 * The settings of Replication Graph (Y45, Y46).
 *
 * @param destructInfoMaxDistanceCm how near a viewer must come to be told of a destroyed actor (Y36)
 * @param outOfRangeCheckRatio the share of that distance that a viewer moves before the test is repeated (Y37)
 */
public record GraphSettings(
        GraphRouting routing,
        double cellSizeCm,
        double spatialBiasXCm,
        double spatialBiasYCm,
        int frequencyBuckets,
        double destructInfoMaxDistanceCm,
        boolean trickleDormantActors,
        boolean destroyDormantDynamicActors,
        int dormantCellsTtlFrames,
        double outOfRangeCheckRatio) {

    static GraphSettings of(ServerValues values) {
        return new GraphSettings(
                (GraphRouting) values.get(Key.GRAPH_ROUTING).value(),
                values.number(Key.GRAPH_CELL_SIZE),
                values.number(Key.GRAPH_BIAS_X),
                values.number(Key.GRAPH_BIAS_Y),
                values.integer(Key.GRAPH_BUCKETS),
                values.number(Key.GRAPH_DESTRUCT_DISTANCE),
                values.flag(Key.GRAPH_TRICKLE),
                values.flag(Key.GRAPH_DESTROY_DORMANT),
                values.integer(Key.GRAPH_CELL_TTL),
                values.number(Key.GRAPH_RECHECK_RATIO));
    }
}

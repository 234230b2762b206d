package dev.repscope.analysis;

import dev.repscope.text.Units;
import dev.repscope.traffic.Hazard;
import java.util.Comparator;
import java.util.List;

/** What one class would suffer under the replication system in force, and would not under the default driver. */
public record MigrationHazard(Hazard kind, String className, long count) {
    /** In the order of their kinds, and then the commonest first. */
    static List<MigrationHazard> of(List<ClassStats> classes) {
        return classes.stream()
                .flatMap(stats -> stats.hazards().entrySet().stream()
                        .map(each -> new MigrationHazard(each.getKey(), stats.name(), each.getValue())))
                .sorted(Comparator.comparing(MigrationHazard::kind).thenComparingLong(hazard -> -hazard.count()))
                .toList();
    }

    public String title() {
        String actors = Units.count(count, "actor") + " of " + className;
        String calls =
                Units.count(count, kind == Hazard.RELIABLE_RPC_LOST ? "reliable call" : "call") + " on " + className;
        return switch (kind) {
            case NOT_ROUTED -> "Stock routing would never send " + actors;
            case SENT_TO_EVERYONE ->
                className + " reached a client that the default driver keeps it from, " + Units.times(count);
            case OVERRIDE_IGNORED -> "The game's own relevancy, priority or pause is never asked for " + actors;
            case TIE_IGNORED -> "Distance culls " + actors + " that an owner, instigator or parent made relevant";
            case ACTOR_SETTING_IGNORED -> "The class's frequency and cull distance replace those set on " + actors;
            case TEMPORARY_IGNORED ->
                "bNetTemporary is not modelled under Iris, so updates and destroys are counted for " + actors;
            case RELIABLE_RPC_LOST -> calls + " would be lost";
            case RPC_DELAYED -> calls + " would wait for the object's turn, and not leave at once";
            case GHOST -> "A client kept a destroyed " + className + " for a second or more, " + Units.times(count);
            case DORMANT_DESTROYED ->
                "A client destroyed a dormant " + className + " out of scope, " + Units.times(count);
        };
    }

    /** What the game must do about it. */
    public String remedy() {
        return switch (kind) {
            case NOT_ROUTED -> "Route it in code: as a dependent of its owner, or on a list of its connection.";
            case SENT_TO_EVERYONE ->
                "Give it a node or filter of its own or, if it has an owner, make it a dependent of that.";
            case OVERRIDE_IGNORED -> "Move that logic into a node, filter or prioritiser.";
            case TIE_IGNORED -> "Make it a dependent of its owner, or add it to the node of that connection.";
            case ACTOR_SETTING_IGNORED -> "Set the graph's replication info for the actor too, or make a subclass.";
            case TEMPORARY_IGNORED ->
                "Check what your engine release does with it. An actor that goes dormant at once is sent only once too.";
            case RELIABLE_RPC_LOST -> "Keep lasting state in a property, or keep the actor on the client for longer.";
            case RPC_DELAYED ->
                "A fixed priority of 1 ends the waits that distance causes. Those for bandwidth, or for a creation to be acknowledged, remain.";
            case GHOST -> "Raise DestructInfoMaxDistance to the distance from which it can be seen.";
            case DORMANT_DESTROYED -> "Expect BeginPlay again on return, or take the class out of the spatial filter.";
        };
    }
}

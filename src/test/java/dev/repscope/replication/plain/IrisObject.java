package dev.repscope.replication.plain;

import dev.repscope.event.ActorField;
import dev.repscope.event.Dormancy;
import dev.repscope.event.EngineClass;
import dev.repscope.event.Role;
import dev.repscope.settings.IrisFilter;
import dev.repscope.settings.IrisPrioritizer;
import dev.repscope.settings.IrisSettings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What Iris makes of one actor, whatever the connection: the table of I12, and its polls. */
final class IrisObject {
    final Actor actor;

    /** The size of each value that a poll has found changed. */
    final Map<Property, Integer> polledBits = new HashMap<>();

    /** How often a poll has found each value changed. */
    final Map<Property, Integer> versions = new HashMap<>();

    private final Run run;
    private final IrisSettings settings;

    IrisObject(Run run, Actor actor) {
        this.run = run;
        this.actor = actor;
        this.settings = run.settings.iris();
    }

    boolean isUnknownToIris() {
        return actor.placed && actor.dormancy == Dormancy.INITIAL;
    }

    boolean isEligible(Connection connection) {
        return actor.remoteRole() != Role.NONE && !isUnknownToIris() && !actor.tornOff && connection.hasLevelOf(actor);
    }

    IrisFilter filter() {
        return actor.classSettings
                .irisFilter()
                .orElse(isOrdinary() && settings.spatialFilter() ? IrisFilter.SPATIAL : IrisFilter.NONE);
    }

    boolean isInTheGrid() {
        return filter() == IrisFilter.SPATIAL
                && actor.remoteRole() != Role.NONE
                && !isUnknownToIris()
                && !actor.tornOff;
    }

    boolean passes(Connection connection) {
        double cullSquared = actor.number(ActorField.NET_CULL_DISTANCE_SQUARED);
        boolean ownerOnly = actor.is(ActorField.ONLY_RELEVANT_TO_OWNER) && !actor.is(ActorField.ALWAYS_RELEVANT);
        return isEligible(connection)
                && switch (filter()) {
                    case NOT_ROUTED -> false;
                    case NONE -> !ownerOnly || run.owningConnection(actor) == connection;
                    case SPATIAL ->
                        distanceSquared(connection)
                                <= (cullSquared > 0 ? cullSquared : Math.pow(settings.defaultCullDistanceCm(), 2));
                };
    }

    /** Null if the count limiter decides. */
    Float priority(Connection connection) {
        if (connection.hasController(actor)
                || connection.players.values().stream().anyMatch(viewer -> viewer.viewTarget() == actor)) {
            return 1e7f;
        }
        IrisPrioritizer stock = isA(EngineClass.PLAYER_STATE)
                ? IrisPrioritizer.COUNT_LIMITER
                : isOrdinary() ? IrisPrioritizer.SPHERE : IrisPrioritizer.FIXED;
        return switch (actor.classSettings.irisPrioritizer().orElse(stock)) {
            case FIXED -> hasOwnPriority() ? (float) actor.number(ActorField.NET_PRIORITY) : 1f;
            case SPHERE -> (float) sphere(Math.sqrt(distanceSquared(connection)));
            case COUNT_LIMITER -> run.owningConnection(actor) == connection ? Float.valueOf(1) : null;
        };
    }

    boolean isDeltaCompressed() {
        return settings.deltaCompression()
                && actor.classSettings.irisDeltaCompression().orElse(actor.isPawn() || isA(EngineClass.PLAYER_STATE));
    }

    boolean isDormant() {
        return actor.dormancy.isDormantState() && settings.dormancyStopsPolling() && run.settings.dormancyEnabled();
    }

    /** For an object that is in some scope. */
    boolean isDue() {
        boolean pushed =
                settings.pollsWhenDirty() && actor.properties().stream().anyMatch(Property::differsFromSnapshot);
        return actor.pollRequested || (!isDormant() && (pushed || (run.tick + actor.id % period()) % period() == 0));
    }

    /** Returns the properties that have changed since the last poll. */
    List<Property> copyChanges() {
        List<Property> changed = actor.properties().stream()
                .filter(Property::differsFromSnapshot)
                .toList();
        for (Property property : changed) {
            property.refreshSnapshot();
            polledBits.put(property, property.bits);
            versions.merge(property, 1, Integer::sum);
        }
        return changed;
    }

    private long period() {
        double hertz = actor.classSettings.irisPollFrequencyHz().orElse(actor.number(ActorField.NET_UPDATE_FREQUENCY));
        boolean everyTick =
                hertz == 0 && actor.classSettings.irisPollFrequencyHz().isPresent();
        double ticks = settings.frequencyBasedPolling() && !everyTick
                ? Math.floor(run.settings.tickRateHz() / hertz + 1e-9)
                : 1;
        return actor.classSettings.replicationPeriodFrame().orElse((int) Math.min(256, Math.max(1, ticks)));
    }

    private double sphere(double distance) {
        IrisSettings.Sphere sphere = settings.sphere();
        if (distance > sphere.outerRadiusCm() || distance <= sphere.innerRadiusCm()) {
            return distance > sphere.outerRadiusCm() ? sphere.outsidePriority() : sphere.innerPriority();
        }
        double along = (distance - sphere.innerRadiusCm()) / (sphere.outerRadiusCm() - sphere.innerRadiusCm());
        return sphere.innerPriority() - along * (sphere.innerPriority() - sphere.outerPriority());
    }

    private double distanceSquared(Connection connection) {
        return actor.place().unknown()
                ? 0
                : connection.players.values().stream()
                        .map(viewer -> actor.place().seenFrom(viewer.location()))
                        .mapToDouble(offset -> Place.dot(offset, offset))
                        .min()
                        .orElseThrow();
    }

    private boolean hasOwnPriority() {
        return actor.is(ActorField.ALWAYS_RELEVANT) || actor.is(ActorField.ONLY_RELEVANT_TO_OWNER);
    }

    private boolean isOrdinary() {
        return !hasOwnPriority() && !actor.is(ActorField.USE_OWNER_RELEVANCY) && !isA(EngineClass.INFO);
    }

    private boolean isA(EngineClass base) {
        return actor.classSettings.engineClass().isA(base);
    }
}

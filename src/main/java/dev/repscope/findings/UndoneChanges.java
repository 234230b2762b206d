package dev.repscope.findings;

import static java.util.Objects.requireNonNull;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ByClass;
import dev.repscope.analysis.Sighting;
import dev.repscope.event.ActorField;
import dev.repscope.text.Units;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.Cures;
import dev.repscope.traffic.PropertyState;
import dev.repscope.traffic.Time;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** Values that a watching client never saw, because the property went back before its actor's next update (L4). */
final class UndoneChanges implements ProblemCheck {
    /** Below this share of its values, a property only now and then happens to return. */
    private static final double HABITUAL_SHARE = 0.2;

    /** The schedule's random delay, and the wait for the next tick. */
    private static final int TICKS_OF_DELAY = 2;

    private record Undone(Sighting set, double heldSeconds, Cures.SlowTurn turn) {}

    private final Cases<Member, Undone> undone = new Cases<>(Comparator.comparingDouble(each -> -each.heldSeconds()));
    private final ByClass<IntArrayList> valuesByProperty = new ByClass<>(type -> new IntArrayList());
    private final Scene scene;

    UndoneChanges(Scene scene) {
        this.scene = scene;
    }

    @Override
    public Map<Problem, Fact> needs() {
        return Map.of(Problem.LOST_CHANGE, Fact.EVERY_CHANGE);
    }

    @Override
    public void changed(Actor actor, PropertyState property) {
        if (scene.ageSeconds(actor) > 0) {
            countValue(actor, property, 1);
        }
    }

    @Override
    public void undone(Actor actor, PropertyState property, double heldSeconds) {
        // The change that follows only restores the old value.
        countValue(actor, property, scene.ageSeconds(actor) > 0 ? -1 : 0);
        boolean refuted = scene.isReplay() && !Phrases.isForced(actor.type(), ActorField.NET_UPDATE_FREQUENCY);
        if (heldSeconds > 0 && scene.isCounting() && !refuted) {
            double since = scene.seconds() - heldSeconds;
            scene.connections().stream()
                    .filter(connection -> awaitsSchedule(connection, actor, property, since))
                    .findFirst()
                    .ifPresent(connection -> undone.add(
                            Member.of(actor, property),
                            new Undone(
                                    new Sighting(actor, connection.client(), since),
                                    heldSeconds,
                                    turnOf(connection, actor, heldSeconds))));
        }
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        undone.forEach((property, count, briefest) -> found.add(draft(property, count, briefest)));
    }

    private void countValue(Actor actor, PropertyState property, int values) {
        if (scene.isCounting()) {
            IntArrayList counts = valuesByProperty.of(actor.type());
            int index = property.property().index();
            counts.size(Math.max(counts.size(), index + 1));
            counts.set(index, counts.getInt(index) + values);
        }
    }

    /** Dormancy, saturation and the game's pauses have findings of their own. */
    private boolean awaitsSchedule(Connection connection, Actor actor, PropertyState property, double sinceSeconds) {
        Channel channel = connection.channelOf(actor);
        return channel != null
                && channel.dormancyStage() != Channel.DormancyStage.DORMANT
                && channel.lastDeferredSeconds() <= sinceSeconds
                && !scene.rules().isPaused(actor, connection)
                && property.barrierFor(connection.client(), false) == null
                && Copies.isWatching(connection, actor, scene.rules());
    }

    /** Its assignments give an update within the time for which the value was held, if a tick is short enough for that. */
    private Cures.SlowTurn turnOf(Connection connection, Actor actor, double heldSeconds) {
        double periodSeconds = heldSeconds - TICKS_OF_DELAY * scene.tickSeconds();
        long wantedHz = Time.exceeds(periodSeconds, 0) ? Phrases.roundUp(1 / periodSeconds) : 0;
        return scene.rules().cures().forSlowTurn(requireNonNull(connection.channelOf(actor)), heldSeconds, wantedHz);
    }

    private Draft draft(Member property, long count, Undone briefest) {
        ActorType type = property.type();
        Sighting set = briefest.set();
        long values = Math.max(
                count,
                valuesByProperty.of(type).getInt(type.property(property.name()).index()));
        Draft draft = new Draft(
                        Problem.LOST_CHANGE,
                        count >= HABITUAL_SHARE * values ? Severity.WARNING : Severity.NOTE,
                        type,
                        Units.count(count) + " of " + Units.count(values, "value") + " of " + property
                                + " went back before an update")
                .harm((double) count)
                .evidence("The briefest was set on " + set.actor() + " at " + Units.moment(set.seconds())
                        + " and undone " + Units.seconds(briefest.heldSeconds()) + " later, so " + set.client()
                        + " never saw it and no OnRep ran. "
                        + StringUtils.capitalize(briefest.turn().cause()) + ".")
                .advice("Only the value at the time of an update is sent. "
                        + (briefest.turn().endedByForcing()
                                ? "Call ForceNetUpdate after the change, or replicate"
                                : "Replicate")
                        + " a counter or a call where each one matters.")
                .suggest(briefest.turn().assignments());
        return draft.why(set.actor(), set.client()).assuming(scene.isReplay(), "the game's forced updates");
    }
}

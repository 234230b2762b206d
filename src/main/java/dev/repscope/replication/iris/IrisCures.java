package dev.repscope.replication.iris;

import dev.repscope.settings.IrisPrioritizer;
import dev.repscope.text.Units;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Cures;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import java.util.ArrayList;
import java.util.List;

/** Which of Iris's settings would end a harm. */
record IrisCures(NetObjects objects) implements Cures {
    /** A change waits for a poll (I4), and then for its priority to add up (I22). */
    @Override
    public SlowTurn forSlowTurn(Channel channel, double waitedSeconds, long wantedHz) {
        ObjectRoute route = objects.routes().of(channel.actor());
        int period = route.pollPeriodTicks();
        double ticks = Prioritization.ticksToSchedule(channel, objects);
        String cause = "it is polled " + (period == 1 ? "in every tick" : "every " + period + " ticks")
                + (ticks > 1 ? ", and its priority then takes " + Units.number(ticks) + " ticks to reach 1" : "");
        List<String> assignments = new ArrayList<>();
        if (wantedHz > 0) {
            int wantedTicks = (int) Math.max(1, objects.settings().tickRateHz() / wantedHz);
            if (period > wantedTicks) {
                assignments.add(channel.type() + ":ReplicationPeriodFrame=" + wantedTicks);
            }
            if (ticks > 1 && Math.min(period, wantedTicks) + ticks - 1 > wantedTicks) {
                addFullPriority(channel.type(), route, assignments);
            }
        }
        return new SlowTurn(cause, ticks == 1 || 2 * ticks <= period, assignments);
    }

    /** I16: only the grid has hysteresis. */
    @Override
    public List<String> forAbsence(Actor actor, double absenceSeconds) {
        if (objects.routes().of(actor).filter() != ObjectRoute.Filter.SPATIAL) {
            return List.of();
        }
        String frames = "DefaultHysteresisFrameCount=" + (long) Math.ceil(absenceSeconds / objects.tickSeconds());
        return objects.settings().iris().hysteresisFrames() > 0
                ? List.of(frames)
                : List.of(frames, "bEnableObjectScopeHysteresis=true");
    }

    @Override
    public List<String> forCullingByDistance(ActorType type) {
        return List.of(type + ":IrisFilter=Spatial");
    }

    private static void addFullPriority(ActorType type, ObjectRoute route, List<String> assignments) {
        if (route.prioritizer() != IrisPrioritizer.FIXED) {
            assignments.add(type + ":IrisPrioritizer=Fixed");
        }
        if (route.fixedPriority() < Prioritization.SCHEDULING_THRESHOLD) {
            assignments.add(type + ":NetPriority=1");
        }
    }
}

package dev.repscope.replication.graph;

import dev.repscope.replication.link.ByConnection;
import dev.repscope.text.Units;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Cures;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Which of the graph's settings would end a harm. */
record GraphCures(Graph graph, ByConnection<GraphConnection> connections) implements Cures {
    /** The engine keeps ActorChannelFrameTimeout in a byte. */
    private static final int MAX_TIMEOUT_FRAMES = 255;

    @Override
    public SlowTurn forSlowTurn(Channel channel, double waitedSeconds, long wantedHz) {
        Actor actor = channel.actor();
        PairSchedule schedule = new PairSchedule(graph, connections.of(channel.connection()), channel.connection());
        PairSchedule.Offers offers = schedule.offersOf(actor);
        Set<String> assignments = new LinkedHashSet<>();
        if (wantedHz > 0) {
            shorten(actor, schedule, (int) Math.max(1, graph.settings().tickRateHz() / wantedHz), assignments);
        }
        String cause = "its class has a period of " + Units.count(offers.periodFrames(), "frame")
                + (offers.stride() > 1 ? ", and " + offers.by() + " offers it in one frame of " + offers.stride() : "");
        return new SlowTurn(
                cause, offers.stride() == 1 || 2 * offers.stride() <= offers.periodFrames(), List.copyOf(assignments));
    }

    @Override
    public List<String> forAbsence(Actor actor, double absenceSeconds) {
        long frames = (long) Math.ceil(absenceSeconds / graph.time().frameSeconds());
        return frames > MAX_TIMEOUT_FRAMES ? List.of() : List.of(actor.type() + ":ActorChannelFrameTimeout=" + frames);
    }

    @Override
    public List<String> forCullingByDistance(ActorType type) {
        return List.of(type + ":GraphNode=Spatialize_Dormancy");
    }

    /** Y13: the period is rounded up to the frames in which the actor is offered, so both may have to fall. */
    private void shorten(Actor actor, PairSchedule schedule, int frames, Set<String> assignments) {
        PairSchedule.Offers offers = schedule.offersOf(actor);
        int periodFrames = frames / offers.stride() * offers.stride();
        if (offers.stride() > frames) {
            Node node = graph.infos().of(actor).node();
            Actor owner = actor.owner();
            periodFrames = frames;
            if (node == Node.DEPENDENT && owner != null) {
                shorten(owner, schedule, frames, assignments);
                periodFrames = 1;
            } else if (node == Node.PLAYER_STATE_LIMITER) {
                assignments.add(actor.type() + ":GraphNode=RelevantAllConnections");
            } else {
                assignments.add("Graph.FrequencyBuckets=" + frames);
            }
        }
        if (offers.periodFrames() > periodFrames) {
            assignments.add(actor.type() + ":ReplicationPeriodFrame=" + periodFrames);
        }
    }
}

package dev.repscope.explain;

import static dev.repscope.explain.Remedy.advice;
import static java.util.Objects.requireNonNull;

import dev.repscope.explain.facts.Snapshot;
import dev.repscope.settings.ReplicationKind;
import dev.repscope.settings.Settings;
import dev.repscope.text.Units;
import dev.repscope.traffic.Decision;
import dev.repscope.traffic.Explanations.Pace;
import dev.repscope.traffic.RelevancyRule;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Remedies for an actor that only waits for its turn. One that comes round within the wait so far must have had it. */
record Pacing(Snapshot now, double waitingSinceSeconds, long waitingSinceTick, Settings settings) {
    private static final Set<RelevancyRule> UNBUCKETED =
            Set.of(RelevancyRule.ROUTED_TO_ALL, RelevancyRule.ON_CONNECTION_LIST);

    List<Remedy> inOrder() {
        return switch (settings.replication()) {
            case DEFAULT -> List.of(underDriver());
            case GRAPH -> underGraph();
            case IRIS -> underIris();
        };
    }

    /** C5. */
    private Remedy underDriver() {
        long hertz = (long) Math.ceil(1 / (now.seconds() - waitingSinceSeconds) - 1e-6);
        if (hertz < 1 || hertz > settings.tickRateHz()) {
            return advice("It has only just begun to wait. ForceNetUpdate would send it in the same tick.");
        }
        if (hertz > now.server().traits().updateFrequencyHz()) {
            return new Remedy(
                    "Call ForceNetUpdate with the change, or raise NetUpdateFrequency to " + hertz + ".",
                    type() + ":NetUpdateFrequency=" + hertz);
        }
        return settings.adaptiveFrequency()
                ? new Remedy(
                        "Adaptive frequency slowed it while it was idle: call ForceNetUpdate with the change, or turn that off.",
                        "net.UseAdaptiveNetUpdateFrequency=0")
                : advice("Call ForceNetUpdate with the change.");
    }

    /** Y13: the period is rounded up to the frames in which it is offered. */
    private List<Remedy> underGraph() {
        Pace pace = now.server().pace();
        int fitting = waitedTicks() / pace.strideTicks() * pace.strideTicks();
        List<Remedy> remedies = new ArrayList<>();
        if (now.server().traits().temporary()) {
            // Y22: each turn closes its channel, and the next must wait for the ack of that.
            remedies.add(Remedy.lasting(type()));
        }
        if (fitting > 0 && pace.periodTicks() > fitting) {
            remedies.add(period(type(), fitting));
        }
        Actor decider = now.relevancy().decider();
        RelevancyRule rule = now.relevancy().rule();
        boolean dependent = decider != now.actor();
        if (pace.strideTicks() > 1 && rule == RelevancyRule.ROUTED_TO_ALL && !dependent) {
            remedies.add(Remedy.toAll(type()));
        } else if (pace.strideTicks() > 1
                && !UNBUCKETED.contains(rule)
                && settings.graph().frequencyBuckets() > 1) {
            int buckets = fitting > 0 || dependent ? 1 : waitedTicks();
            remedies.add(new Remedy(
                    "Use " + Units.count(buckets, "frequency bucket")
                            + ", for every dynamic actor. ForceNetUpdate does not get round them.",
                    "Graph.FrequencyBuckets=" + buckets));
        }
        if (dependent) {
            if (pace.strideTicks() > 1) {
                remedies.add(period(decider.type(), waitedTicks()));
            }
            remedies.add(Remedy.dynamic(type()));
        }
        remedies.add(pace.periodTicks() > 1 ? period(type(), 1) : advice("It goes when its node next offers it."));
        return remedies;
    }

    /** A change waits for a poll (I4), then for priority (I22), and after a creation for its ack (I28). */
    private List<Remedy> underIris() {
        if (now.decision() == Decision.AWAITING_ACK) {
            return List.of(
                    advice(
                            "No setting shortens that round trip: set what the client needs at once before the actor first replicates."));
        }
        if (now.decision() == Decision.ACCUMULATING) {
            return List.of(
                    Double.isNaN(requireNonNull(now.consideration().ranking())
                                    .terms()
                                    .netPriority())
                            ? new Remedy(
                                    "Give " + type()
                                            + " a fixed priority in PrioritizerConfigs. ForceNetUpdate adds none.",
                                    type() + ":IrisPrioritizer=Fixed")
                            : new Remedy(
                                    "Raise the NetPriority of " + type() + " to 1, which schedules it at once.",
                                    type() + ":NetPriority=1"));
        }
        int period = now.server().pace().periodTicks();
        return period == 1
                ? List.of(advice("It goes after its next poll."))
                : List.of(period(type(), period > waitedTicks() ? waitedTicks() : 1), period(type(), 1));
    }

    private Remedy period(ActorType type, int ticks) {
        String frequency = "NetUpdateFrequency " + (long) Math.ceil(settings.tickRateHz() / ticks);
        String advice = settings.replication() == ReplicationKind.GRAPH
                ? "Give " + type + " a period of " + Units.count(ticks, "frame") + " (" + frequency
                        + " in the class's defaults, unless the graph sets the period)."
                : "Call ForceNetUpdate with the change, or poll " + type + " at a period of "
                        + Units.count(ticks, "tick") + " (" + frequency + ", unless PollConfigs names it).";
        return new Remedy(advice, type + ":ReplicationPeriodFrame=" + ticks);
    }

    /** Both its first tick and this one count. */
    private int waitedTicks() {
        return 1 + (int) (now.tick() - waitingSinceTick);
    }

    private ActorType type() {
        return now.actor().type();
    }
}

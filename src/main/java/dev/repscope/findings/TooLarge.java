package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.MissedRpc;
import dev.repscope.analysis.Rows;
import dev.repscope.analysis.Sighting;
import dev.repscope.text.Units;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.Decision;
import dev.repscope.traffic.Miss;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Updates and calls that exceed the largest bunch, and so are never sent (W9, M15). */
final class TooLarge implements ProblemCheck, Rows {
    static final String LIMIT_KEY = "net.MaxConstructedPartialBunchSizeBytes";

    /** Room for the framing around a value or a call. */
    private static final double HEADROOM = 1.05;

    /** Unreliable multicasts that are this close together may be queued for one update, and share its bunch (N7). */
    private static final double ONE_UPDATE_SECONDS = 1;

    /** One class's holdups: the longest for a client that had the actor, and for one that had not. */
    private static final class Frozen {
        final Cases<Boolean, Holdups.Holdup> byHadCopy =
                new Cases<>(Comparator.comparingDouble(Holdups.Holdup::seconds));
        long largestBits;
    }

    private final Map<ActorType, Frozen> frozen = new LinkedHashMap<>();
    private final Cases<Member, MissedRpc> calls =
            new Cases<>(Comparator.comparingInt(miss -> miss.call().bits()));
    private final Map<Actor, Call> latestQueued = new HashMap<>();
    private final Set<Member> sharingBunches = new HashSet<>();
    private final Scene scene;

    TooLarge(Scene scene) {
        this.scene = scene;
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        return new Holdups(scene, Decision.TOO_LARGE, this::largestValue, holdup -> {
            Frozen ofClass = frozen.computeIfAbsent(holdup.start().actor().type(), type -> new Frozen());
            ofClass.byHadCopy.add(holdup.hadCopy(), holdup);
            ofClass.largestBits = Math.max(ofClass.largestBits, holdup.largestBits());
        });
    }

    @Override
    public void missed(MissedRpc miss) {
        if (miss.reason() == Miss.TOO_LARGE) {
            Call call = miss.call();
            calls.add(Member.of(call), miss);
            Call before = call.rpc().isUnreliableMulticast() ? latestQueued.put(call.actor(), call) : null;
            if (before != null
                    && before.number() != call.number()
                    && call.seconds() - before.seconds() < ONE_UPDATE_SECONDS) {
                sharingBunches.add(Member.of(call));
            }
        }
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        frozen.forEach((type, ofClass) -> found.add(ofUpdates(analysis, type, ofClass)));
        calls.forEach((function, count, largest) -> {
            if (!isLostWithItsActor(analysis, largest)) {
                found.add(ofCalls(analysis, function, count, largest));
            }
        });
    }

    /** A small call is missed too when it needs an initial bunch that is too large. */
    private boolean isLostWithItsActor(Analysis analysis, MissedRpc miss) {
        return frozen.containsKey(miss.call().actor().type())
                && HEADROOM * miss.call().bits() / Byte.SIZE
                        < analysis.settings().maxBunchBytes();
    }

    private Holdups.@Nullable Cause largestValue(Channel channel) {
        Actor actor = channel.actor();
        return scene.server().propertiesOf(actor).stream()
                .max(Comparator.comparingInt(state -> Math.max(state.valueBits(), actor.totalBits(state.property()))))
                .map(state -> new Holdups.Cause(state.property().name(), state.lastChangeSeconds()))
                .orElse(null);
    }

    private Draft ofUpdates(Analysis analysis, ActorType type, Frozen ofClass) {
        Draft draft = draft(analysis, type, type.name(), ofClass.largestBits, 1)
                .advice(
                        "A bunch over the limit is dropped whole, with every other change in it. Split the value among several actors, or send it in paced calls. A fast array does not help a client that joins: its initial bunch holds the whole array.");
        ofClass.byHadCopy.forEach((hadCopy, count, holdup) -> {
            Sighting start = holdup.start();
            Holdups.Cause cause = holdup.cause();
            draft.evidence(start.client() + (hadCopy ? " was left with a stale " : " never got ") + start.actor()
                            + " for " + Units.seconds(Math.max(holdup.seconds(), scene.tickSeconds())) + ", from "
                            + Units.moment(start.seconds())
                            + (count > 1 ? " (the longest of " + Units.count(count) + ")." : ".")
                            + (cause == null ? "" : " Its largest value was " + cause.property() + "."))
                    .why(start.actor(), start.client());
        });
        calls.forEach((function, count, miss) -> {
            if (function.type() == type && isLostWithItsActor(analysis, miss)) {
                draft.evidence(function + " was missed " + Units.times(count) + " for want of the initial bunch.");
            }
        });
        return draft;
    }

    private Draft ofCalls(Analysis analysis, Member function, long count, MissedRpc largest) {
        Call call = largest.call();
        int together =
                sharingBunches.contains(function) ? analysis.system().calls().queuedMulticasts() : 1;
        return draft(analysis, function.type(), function.toString(), call.bits(), Math.max(1, together))
                .evidence("It was dropped " + Units.times(count) + ". The largest call was on " + call.actor() + " at "
                        + Units.moment(call.seconds()) + ", for " + largest.client() + ".")
                .advice(
                        "A call over the limit is dropped, reliable or not. Send the data in pieces, over several ticks.")
                .why(call.actor(), largest.client());
    }

    private static Draft draft(Analysis analysis, ActorType type, String subject, long bits, long inOneBunch) {
        double bytes = Math.ceil(bits / 8.0);
        Draft draft = new Draft(
                        Problem.TOO_LARGE,
                        Severity.ERROR,
                        type,
                        subject + " was too large to send: " + Units.number(bytes) + " B against a limit of "
                                + Units.count(analysis.settings().maxBunchBytes()) + " B")
                .harm(bytes);
        long enough = Phrases.roundUp(HEADROOM * bytes * inOneBunch);
        // A higher limit only trades this for an overflow if the pieces crowd the reliable buffer.
        boolean fits = 2 * enough / analysis.system().costs().pieceBytes()
                < analysis.settings().reliableBuffer();
        return fits ? draft.suggest(LIMIT_KEY + "=" + enough) : draft;
    }
}

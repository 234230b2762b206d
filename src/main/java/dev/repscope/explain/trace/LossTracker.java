package dev.repscope.explain.trace;

import dev.repscope.explain.facts.Cause;
import dev.repscope.explain.facts.Cause.Lost.Ending;
import dev.repscope.explain.facts.Cause.Lost.What;
import dev.repscope.explain.facts.History;
import dev.repscope.explain.facts.PairEvent;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.LossEvent;
import dev.repscope.traffic.LossEvent.Setback;
import dev.repscope.traffic.ServerView;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Follows each thing of the actor's that packet loss keeps from one client, from its sending to its arrival. */
final class LossTracker {
    private record BunchKey(Bunch.Kind kind, double sentSeconds) {}

    private record ValueKey(ActorType.Property property, double sentSeconds) {}

    /** {@code version} is that of a value which only a later update can make good, and otherwise negative. */
    private record Pending(What what, List<String> names, Setback setback, double sentSeconds, int version) {}

    private final Actor actor;
    private final Connection connection;
    private final ServerView server;
    private final Clock clock;
    private final @Nullable String focus;
    private final History history;
    private final CopyTracker copy;

    /** By {@link BunchKey}, {@link ValueKey} or {@link Call}, oldest first. */
    private final Map<Object, Pending> underWay = new LinkedHashMap<>();

    /** The values that a copy which the client keeps will never get. */
    private final List<PairEvent> beyondRepair = new ArrayList<>();

    private LossEvent.@Nullable BunchSetBack latestBunch;

    LossTracker(
            Actor actor,
            Connection connection,
            ServerView server,
            @Nullable String focus,
            History history,
            CopyTracker copy) {
        this.actor = actor;
        this.connection = connection;
        this.server = server;
        this.clock = server.clock();
        this.focus = focus;
        this.history = history;
        this.copy = copy;
    }

    void lossEvent(LossEvent event) {
        if (event instanceof LossEvent.BunchSetBack bunch && isTraced(bunch.actor())) {
            setBack(bunch);
        } else if (event instanceof LossEvent.BunchRanLate late && isTraced(late.actor())) {
            end(new BunchKey(late.kind(), late.sentSeconds()), Ending.RESENT);
            copy.ranLate(late.kind(), late.sentSeconds());
        } else if (event instanceof LossEvent.ValueLost lost && isTraced(lost.actor())) {
            lose(lost.property());
        } else if (event instanceof LossEvent.ValueArrivedLate late && isTraced(late.actor())) {
            repair(late.property(), late.sentSeconds());
        } else if (event instanceof LossEvent.ValueNeverRepaired never && isTraced(never.actor())) {
            giveUp(never);
        } else if (event instanceof LossEvent.CallSetBack call
                && isTraced(call.call().actor())) {
            List<String> names = List.of(call.call().rpc().name());
            underWay.put(call.call(), new Pending(What.CALL, names, call.setback(), clock.seconds(), -1));
        } else if (event instanceof LossEvent.CallHeldUp late) {
            end(late.call(), Ending.RESENT);
        }
    }

    /** What became of a call that is missed, or null if no loss had a part in that. */
    Cause.@Nullable Lost missed(Call call) {
        Pending pending = underWay.remove(call);
        return pending == null ? null : causeOf(pending, call.rpc().reliable() ? Ending.UNDER_WAY : Ending.NEVER);
    }

    /** A new channel begins with every value. */
    void reopened() {
        beyondRepair.clear();
    }

    /** What the client still lacks through loss. */
    List<PairEvent> outstanding() {
        List<PairEvent> all = new ArrayList<>(beyondRepair);
        underWay.values().forEach(pending -> all.add(eventOf(pending, Ending.UNDER_WAY)));
        return all;
    }

    boolean isWaitingFromBefore(double seconds) {
        return connection.isOpen() && underWay.values().stream().anyMatch(pending -> pending.sentSeconds < seconds);
    }

    /** Nothing more will arrive. A call is left to be told as missed. */
    void finish() {
        List.copyOf(underWay.keySet()).stream()
                .filter(key -> !(key instanceof Call))
                .forEach(key -> end(key, Ending.UNDER_WAY));
    }

    private void setBack(LossEvent.BunchSetBack bunch) {
        latestBunch = bunch;
        copy.setBack(bunch.kind());
        What what = switch (bunch.kind()) {
            case INITIAL -> What.OPENING;
            case CLOSE, DESTRUCTION_INFO -> What.CLOSE;
            case UPDATE, RPC -> null;
        };
        if (what != null) {
            underWay.put(
                    new BunchKey(bunch.kind(), clock.seconds()),
                    new Pending(what, List.of(), bunch.setback(), clock.seconds(), -1));
        }
    }

    /** A value that is lost in an opening gets no event of its own, since the lost opening has one. */
    private void lose(ActorType.Property property) {
        copy.valueLost(property, clock.seconds());
        LossEvent.BunchSetBack bunch = latestBunch;
        boolean inFocus = focus == null || focus.equals(property.name());
        if (bunch != null && bunch.kind() != Bunch.Kind.INITIAL && inFocus) {
            int version = bunch.reliable() ? -1 : versionOf(property);
            underWay.put(
                    new ValueKey(property, clock.seconds()),
                    new Pending(What.VALUE, List.of(property.name()), bunch.setback(), clock.seconds(), version));
        }
    }

    private void repair(ActorType.Property property, double sentSeconds) {
        copy.valueArrivedLate(property, sentSeconds);
        ValueKey key = new ValueKey(property, sentSeconds);
        Pending pending = underWay.get(key);
        boolean replaced = pending != null && pending.version >= 0 && pending.version != versionOf(property);
        end(key, replaced ? Ending.REPLACED : Ending.RESENT);
    }

    private void giveUp(LossEvent.ValueNeverRepaired never) {
        copy.valueNeverArrives(never.property(), never.sentSeconds());
        PairEvent ended = end(new ValueKey(never.property(), never.sentSeconds()), Ending.NEVER);
        if (ended != null && never.reason().clientKeepsActor()) {
            beyondRepair.add(ended);
        }
    }

    private @Nullable PairEvent end(Object key, Ending ending) {
        Pending pending = underWay.remove(key);
        if (pending == null) {
            return null;
        }
        PairEvent event = eventOf(pending, ending);
        history.add(event);
        return event;
    }

    private PairEvent eventOf(Pending pending, Ending ending) {
        Cause.Lost cause = causeOf(pending, ending);
        double lastedSeconds = ending.arrives() ? cause.arrivedSeconds() - pending.sentSeconds : 0;
        return new PairEvent(PairEvent.Kind.PACKET_LOSS, pending.sentSeconds, lastedSeconds, pending.names, cause);
    }

    private Cause.Lost causeOf(Pending pending, Ending ending) {
        double resentSeconds = ending.arrives() ? clock.seconds() : Double.NaN;
        return new Cause.Lost(
                pending.what,
                pending.setback,
                ending,
                pending.sentSeconds,
                resentSeconds,
                resentSeconds + connection.transitSeconds());
    }

    private int versionOf(ActorType.Property property) {
        return server.propertiesOf(actor).stream()
                .filter(state -> state.property().equals(property))
                .findFirst()
                .orElseThrow()
                .version();
    }

    private boolean isTraced(Actor other) {
        return other.id() == actor.id();
    }
}

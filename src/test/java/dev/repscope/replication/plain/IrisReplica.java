package dev.repscope.replication.plain;

import dev.repscope.replication.Entry;
import dev.repscope.traffic.Miss;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The client's side of one pair, until the server gives up on it: its values, and its reliable calls in order (K25). */
final class IrisReplica {
    /** One call, however often it is sent. */
    static final class SentCall {
        final Call call;
        final long firstTick;
        boolean arrived;
        boolean ran;

        SentCall(Call call, long firstTick) {
            this.call = call;
            this.firstTick = firstTick;
        }
    }

    /** Null while the server still repairs it. */
    Long abandonedTick;

    private final Connection connection;
    private final Actor actor;
    private final Map<Property, Integer> versions = new HashMap<>();
    private final List<SentCall> calls = new ArrayList<>();

    IrisReplica(Connection connection, Actor actor) {
        this.connection = connection;
        this.actor = actor;
    }

    SentCall expect(Call call, long tick) {
        calls.add(new SentCall(call, tick));
        return calls.get(calls.size() - 1);
    }

    int placeOf(SentCall call) {
        return calls.indexOf(call);
    }

    void receive(Map<Property, Integer> values, boolean creation, long writtenTick) {
        if (creation) {
            versions.clear();
        }
        values.forEach((property, version) -> {
            if (!version.equals(versions.put(property, version)) && connection.wire != null) {
                connection.logAt(writtenTick, Entry.Kind.ARRIVED, actor, property.name, "", 0);
            }
        });
    }

    void runCalls(long writtenTick) {
        boolean inOrder = true;
        for (SentCall each : calls) {
            inOrder &= each.arrived || !each.call.reliable();
            if (each.arrived && !each.ran && (inOrder || !each.call.reliable())) {
                each.ran = true;
                each.call.deliverAt(writtenTick, connection);
            }
        }
    }

    /** Nothing more is on its way. */
    void missTheRest(Run run, Miss ifStillExpected) {
        for (SentCall each : calls) {
            if (each.ran) {
                continue;
            }
            if (!each.call.reliable()) {
                each.call.loseAt(each.firstTick, connection);
            } else if (abandonedTick != null) {
                each.call.loseAt(abandonedTick, connection);
            } else {
                each.call.miss(run, connection, ifStillExpected);
            }
        }
    }
}

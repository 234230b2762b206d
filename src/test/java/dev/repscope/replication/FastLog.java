package dev.repscope.replication;

import dev.repscope.event.EventSource;
import dev.repscope.event.Session;
import dev.repscope.replication.Entry.Kind;
import dev.repscope.settings.SettingLayers;
import dev.repscope.traffic.Batch;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.ConsideredActors;
import dev.repscope.traffic.LossEvent;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.Miss;
import dev.repscope.traffic.Ranking;
import dev.repscope.traffic.SentProperty;
import dev.repscope.world.Actor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes down what the fast pipeline tells its observers. */
final class FastLog implements MatchObserver {
    private final boolean traced;
    private final List<Entry> shared = new ArrayList<>();
    private final List<ConnectionLog> logs = new ArrayList<>();
    private Clock clock;

    private FastLog(boolean traced) {
        this.traced = traced;
    }

    /** Only a {@code traced} run has entries of the kind {@code RANKED}. */
    static List<Entry> of(
            EventSource match, Session session, SettingLayers layers, long seed, int threads, boolean traced) {
        FastLog log = new FastLog(traced);
        try (Server server = new Server(session, layers.resolve(session), seed, threads, log)) {
            log.clock = server.clock();
            match.playInto(server);
        }
        List<Entry> entries = new ArrayList<>(log.shared);
        log.logs.forEach(one -> entries.addAll(one.entries));
        return entries;
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        ConnectionLog log = new ConnectionLog(connection);
        logs.add(log);
        return log;
    }

    @Override
    public boolean traces(Actor actor) {
        return traced;
    }

    @Override
    public void considered(ConsideredActors actors) {
        for (int place = 0; place < actors.size(); place++) {
            shared.add(new Entry(
                    clock.tick(), -1, Kind.CONSIDERED, actors.actorAt(place).id(), "", "", 0));
        }
    }

    @Override
    public void missedWithoutConnection(Call call, Miss reason) {
        shared.add(new Entry(
                clock.tick(), -1, Kind.MISSED, call.actor().id(), call.rpc().name(), reason.id(), 0));
    }

    @Override
    public void tickEnded() {
        for (ConnectionLog log : logs) {
            if (log.connection.isOpen()) {
                log.add(Kind.DEBT, null, "", "", log.connection.queuedBits());
            }
        }
    }

    private final class ConnectionLog implements ConnectionObserver {
        final Connection connection;
        final List<Entry> entries = new ArrayList<>();

        /** By actor and property. */
        private final Map<Actor, Map<String, Integer>> sentVersions = new HashMap<>();

        ConnectionLog(Connection connection) {
            this.connection = connection;
        }

        @Override
        public void packetSent(int bytes) {
            add(Kind.PACKET, null, "", "", bytes);
        }

        @Override
        public void sent(Batch batch) {
            Set<Actor> senders = new HashSet<>();
            Bunch last = batch.bunchCount() == 0 ? null : batch.bunch(batch.bunchCount() - 1);
            if (last != null && last.kind() == Bunch.Kind.INITIAL) {
                sentVersions.remove(last.actor());
            }
            for (int number = 0; number < batch.propertyCount(); number++) {
                SentProperty sent = batch.property(number);
                add(Kind.PROPERTY, sent.bunch().actor(), sent.property().name(), "", sent.bits());
                if (isNews(sent)
                        && connection.isImpaired()
                        && !batch.property(number).isDelayedByLoss()) {
                    add(Kind.ARRIVED, sent.bunch().actor(), sent.property().name(), "", 0);
                }
            }
            for (int number = 0; number < batch.bunchCount(); number++) {
                Bunch bunch = batch.bunch(number);
                add(bunch);
                if (bunch.isFromEvaluation()) {
                    senders.add(bunch.actor());
                }
            }
            for (int number = 0; number < batch.evaluationCount(); number++) {
                Actor actor = batch.evaluatedActor(number);
                add(Kind.EVALUATED, actor, senders.contains(actor) ? "sent" : "empty", "", 0);
            }
        }

        private boolean isNews(SentProperty sent) {
            int version = sent.state().version();
            Integer before = sentVersions
                    .computeIfAbsent(sent.bunch().actor(), any -> new HashMap<>())
                    .put(sent.property().name(), version);
            return before == null || before != version;
        }

        @Override
        public void lossEvent(LossEvent event) {
            if (event instanceof LossEvent.PacketLost lost) {
                add(Kind.LOST, null, "", "", lost.bytes());
            } else if (event instanceof LossEvent.PacketRefused) {
                add(Kind.REFUSED, null, "", "", 0);
            } else if (event instanceof LossEvent.BunchResent resent) {
                add(Kind.RESENT, resent.actor(), resent.kind().name(), "", resent.bits());
            } else if (event instanceof LossEvent.ValuesResent resent) {
                add(Kind.RESENT, resent.actor(), "values", "", resent.bits());
            } else if (event instanceof LossEvent.ValueArrivedLate late) {
                add(Kind.ARRIVED, late.actor(), late.property().name(), "", 0);
            } else if (event instanceof LossEvent.TimedOut) {
                add(Kind.TIMED_OUT, null, "", "", 0);
            }
        }

        private void add(Bunch bunch) {
            String parts = Entry.parts(
                    bunch.isReliable(),
                    bunch.headerBits(),
                    bunch.spawnBits(),
                    bunch.exportBits(),
                    bunch.propertyBits(),
                    bunch.rpcBits());
            add(Kind.BUNCH, bunch.actor(), bunch.kind().name(), parts, bunch.totalBits());
        }

        @Override
        public void opened(Channel channel, boolean forced) {
            add(Kind.OPENED, channel.actor(), forced ? "forced" : "scheduled", "", 0);
        }

        @Override
        public void closed(Channel channel, CloseReason reason) {
            add(Kind.CLOSED, channel.actor(), reason.id(), "", 0);
        }

        @Override
        public void nearMiss(Channel channel) {
            add(Kind.NEAR_MISS, channel.actor(), "", "", 0);
        }

        @Override
        public void saturated(int deferred, long cutOffPriority) {
            add(Kind.SATURATED, null, "", "", deferred);
        }

        @Override
        public void rpcDelivered(Call call, int bits) {
            add(Kind.DELIVERED, call.actor(), call.rpc().name(), "", clock.tick() - call.tick());
        }

        @Override
        public void rpcMissed(Call call, Miss reason) {
            add(Kind.MISSED, call.actor(), call.rpc().name(), reason.id(), clock.tick() - call.tick());
        }

        @Override
        public void overflowed(Channel channel, Call cause) {
            add(Kind.OVERFLOWED, channel.actor(), "", "", 0);
        }

        @Override
        public void ranked(Actor actor, Ranking ranking) {
            add(Kind.RANKED, actor, "", "", ranking.priority());
        }

        void add(Kind kind, Actor actor, String name, String detail, long amount) {
            long actorId = actor == null ? -1 : actor.id();
            entries.add(new Entry(clock.tick(), connection.id(), kind, actorId, name, detail, amount));
        }
    }
}

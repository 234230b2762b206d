package dev.repscope.replication;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.testing.Match;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.Decision;
import dev.repscope.traffic.LossEvent;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.Miss;
import dev.repscope.traffic.PropertyState;
import dev.repscope.traffic.ServerView;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterProperty;

/** What the engine promises on any link, checked in worlds whose changes and losses stop well before their end. */
class LossPromisesTest {
    /** Every answer has come by then, so a channel that is evaluated in this last stretch has nothing left to repair. */
    private static final double SETTLED_SECONDS = 5;

    private record Value(Actor actor, ActorType.Property property) {}

    private boolean iris;
    private boolean failed;
    private int callsHeldUp;
    private int repairedValuesChecked;

    @Property(tries = 150)
    void reliableCallsRunOnceAndInOrderAndClientsConverge(@ForAll(supplier = Worlds.Healing.class) RandomWorld world) {
        // A channel that sleeps in the tick of its last evaluation gives no condition the time to change.
        audit(world.match().with("net.DormancyHysteresis=0", "MaxNetTickRate=0"), world.seed());
    }

    @Property(tries = 100)
    void theyDoUnderIrisToo(@ForAll(supplier = Worlds.HealingUnderIris.class) RandomWorld world) {
        iris = true;
        audit(world.match().with("MaxNetTickRate=0"), world.seed());
    }

    private void audit(Match match, long seed) {
        failed = true;
        try (Server server =
                new Server(match.session(), match.layers().resolve(match.session()), seed, 1, new Auditor())) {
            match.playInto(server);
        }
        failed = false;
    }

    /** A failure here would hide that of the property. */
    @AfterProperty
    void theWorldsPutThePromisesToTheTest() {
        if (failed) {
            return;
        }
        assertThat(callsHeldUp).isGreaterThan(100);
        assertThat(repairedValuesChecked).isGreaterThan(100);
    }

    private final class Auditor implements MatchObserver {
        private final List<Client> clients = new ArrayList<>();
        private ServerView server;

        @Override
        public void started(ServerView started) {
            server = started;
        }

        @Override
        public ConnectionObserver connected(Connection connection) {
            clients.add(new Client(server, connection));
            return clients.get(clients.size() - 1);
        }

        @Override
        public void ending() {
            clients.stream().filter(client -> client.connection.isOpen()).forEach(Client::checkThatNothingIsMissing);
        }
    }

    private final class Client implements ConnectionObserver {
        private final ServerView server;
        private final Connection connection;
        private final Set<Long> settledCalls = new HashSet<>();
        private final List<Call> reliableCallsLost = new ArrayList<>();
        private final Map<Actor, Double> withheldSeconds = new HashMap<>();
        private final Set<Actor> uncreated = new HashSet<>();
        private final Map<Value, Integer> lacking = new HashMap<>();

        /** For each actor, the reliable calls that have yet to run on its latest channel, in the order made. */
        private final Map<Actor, List<Call>> waitingOnLatest = new HashMap<>();

        private final Map<Call, List<Call>> queueOfCall = new HashMap<>();

        private double saturatedSeconds = Double.NEGATIVE_INFINITY;

        Client(ServerView server, Connection connection) {
            this.server = server;
            this.connection = connection;
        }

        @Override
        public void opened(Channel channel, boolean forced) {
            waitingOnLatest.put(channel.actor(), new ArrayList<>());
        }

        @Override
        public void withheld(Channel channel, Decision decision, long payloadBits) {
            withheldSeconds.put(channel.actor(), server.clock().seconds());
        }

        @Override
        public void lossEvent(LossEvent event) {
            if (event instanceof LossEvent.CallSetBack setBack
                    && setBack.call().rpc().reliable()) {
                List<Call> queue = waitingOnLatest.get(setBack.call().actor());
                queue.add(setBack.call());
                queueOfCall.put(setBack.call(), queue);
                callsHeldUp++;
            } else if (event instanceof LossEvent.BunchSetBack setBack && setBack.kind() == Bunch.Kind.INITIAL) {
                uncreated.add(setBack.actor());
            } else if (event instanceof LossEvent.BunchRanLate late && late.kind() == Bunch.Kind.INITIAL) {
                uncreated.remove(late.actor());
            } else if (event instanceof LossEvent.ValueLost lost) {
                lacking.merge(new Value(lost.actor(), lost.property()), 1, Integer::sum);
            } else if (event instanceof LossEvent.ValueArrivedLate late) {
                settle(new Value(late.actor(), late.property()));
            } else if (event instanceof LossEvent.ValueNeverRepaired never) {
                settle(new Value(never.actor(), never.property()));
                if (never.reason() == CloseReason.DORMANCY) {
                    assertThat(server.propertiesOf(never.actor()))
                            .as("dormancy loses only what a condition bars")
                            .anyMatch(state -> state.property().equals(never.property()) && !isOwed(state));
                }
            }
        }

        @Override
        public void rpcDelivered(Call call, int bits) {
            assertThat(settledCalls.add(call.number())).as("%s runs once", call).isTrue();
            List<Call> queue = queueOfCall.remove(call);
            if (queue != null) {
                assertThat(queue.remove(0)).as("the first in its channel").isEqualTo(call);
            } else if (call.rpc().reliable()) {
                assertThat(waitingOnLatest.get(call.actor()))
                        .as("ahead of %s", call)
                        .isEmpty();
            }
        }

        @Override
        public void rpcMissed(Call call, Miss reason) {
            assertThat(settledCalls.add(call.number()))
                    .as("%s has one outcome", call)
                    .isTrue();
            if (reason == Miss.PACKET_LOST && call.rpc().reliable()) {
                // Iris gives up on an object that the client has unloaded, or never got.
                if (iris
                        && (uncreated.contains(call.actor())
                                || !connection.client().hasLevelOf(call.actor()))) {
                    queueOfCall.remove(call).remove(call);
                } else {
                    reliableCallsLost.add(call);
                }
            }
        }

        @Override
        public void saturated(int deferred, long cutOffPriority) {
            saturatedSeconds = server.clock().seconds();
        }

        void checkThatNothingIsMissing() {
            assertThat(reliableCallsLost)
                    .as("lost on a connection that is still open")
                    .isEmpty();
            // Under Iris even a resend waits for budget (K24), which the slowest links never have.
            if (iris && (!connection.isReady() || server.clock().since(saturatedSeconds) < SETTLED_SECONDS)) {
                return;
            }
            assertThat(queueOfCall).as("reliable calls that never ran").isEmpty();
            for (Actor actor : server.actors()) {
                Channel channel = connection.channelOf(actor);
                if (channel != null && isKeptUpToDate(channel)) {
                    server.propertiesOf(actor).stream()
                            .filter(this::isOwed)
                            .forEach(state -> checkHeld(channel, state));
                }
            }
        }

        private boolean isKeptUpToDate(Channel channel) {
            if (iris) {
                // A priority of 0, or the longest polling period, outlasts the quiet stretch (I4, I22).
                return channel.isOpen()
                        && !channel.isAbsent()
                        && server.explanations().longestPeriodSeconds(channel) < 4 * SETTLED_SECONDS;
            }
            return channel.isOpen()
                    && server.clock().since(channel.lastUpdateSeconds()) < SETTLED_SECONDS
                    && withheldSeconds.getOrDefault(channel.actor(), Double.NEGATIVE_INFINITY)
                            < server.clock().seconds() - SETTLED_SECONDS;
        }

        private void checkHeld(Channel channel, PropertyState state) {
            Integer lost = lacking.get(new Value(channel.actor(), state.property()));
            // Iris does not poll a dormant actor, so only what it has sent must have arrived.
            if (!iris || !channel.actor().dormancy().isDormantState()) {
                assertThat(channel.staleSinceSeconds(state))
                        .as("%s of %s", state.property(), channel.actor())
                        .isNaN();
            }
            if (lost != null) {
                assertThat(lost)
                        .as("losses of %s of %s", state.property(), channel.actor())
                        .isZero();
                repairedValuesChecked++;
            }
        }

        private boolean isOwed(PropertyState state) {
            return state.barrierFor(connection.client(), false) == null;
        }

        private void settle(Value value) {
            assertThat(lacking.merge(value, -1, Integer::sum)).as("%s", value).isNotNegative();
        }
    }
}

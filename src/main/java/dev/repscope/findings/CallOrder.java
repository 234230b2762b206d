package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Sighting;
import dev.repscope.event.RpcKind;
import dev.repscope.text.Units;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.PropertyState;
import dev.repscope.world.Actor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Calls that reach a client before an actor that they name, or before a change that was made ahead of them (N5). */
final class CallOrder implements ProblemCheck {
    /** A call whose parameter the client could not resolve. */
    private static final class Unmapped {
        final Sighting call;
        final Actor named;

        /** False if a multicast names an actor that this client has no business with. */
        final boolean needed;

        double arrivedSeconds = Double.NaN;

        Unmapped(Sighting call, Actor named, boolean needed) {
            this.call = call;
            this.named = named;
            this.needed = needed;
        }
    }

    private record Example(Member function, boolean needed) {}

    private record Overtaken(Sighting call, String property) {}

    private final Cases<Member, Unmapped> unmapped = new Cases<>(Comparator.comparing(each -> each.needed));
    private final Cases<Member, Overtaken> overtaken = new Cases<>();
    private final List<Unmapped> followed = new ArrayList<>();
    private final Scene scene;

    /** What changed on its actor earlier in the tick of the call that is being routed. */
    private List<PropertyState> changedBeforeCall = List.of();

    CallOrder(Scene scene) {
        this.scene = scene;
    }

    @Override
    public Map<Problem, Fact> needs() {
        return Map.of(Problem.ARRIVAL_ORDER, Fact.EVERY_CHANGE);
    }

    @Override
    public void called(Call call) {
        boolean leavesAtOnce = call.rpc().reliable() || call.rpc().kind() == RpcKind.CLIENT;
        changedBeforeCall = !leavesAtOnce || call.actor().isDestroyed()
                ? List.of()
                : scene.server().propertiesOf(call.actor()).stream()
                        .filter(property -> property.lastChangeSeconds() == call.seconds()
                                && !Copies.isMovement(call.actor(), property))
                        .toList();
    }

    @Override
    public void replicating() {
        changedBeforeCall = List.of();
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        return scene.isReplay() ? ConnectionObserver.NONE : new OnConnection(connection);
    }

    @Override
    public boolean awaitsReplication() {
        return followed.stream().anyMatch(call -> Double.isNaN(call.arrivedSeconds) && !call.named.isDestroyed());
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        unmapped.forEach((function, count, first) -> found.add(new Draft(
                        Problem.ARRIVAL_ORDER,
                        first.needed ? Severity.WARNING : Severity.NOTE,
                        function.type(),
                        function + " named an actor that the client did not have, " + Units.times(count))
                .harm((double) count)
                .evidence("The call of " + Units.moment(first.call.seconds()) + " left for " + first.call.client()
                        + " before " + first.named + ", which " + arrival(first) + ". The parameter arrives as null.")
                .advice(
                        "Put the reference in a replicated property, whose OnRep runs again when the actor arrives, or call once the client has it. net.DelayUnmappedRPCs makes the client hold a reliable call until then.")
                .why(first.call.actor(), first.call.client())));
        overtaken.forEach((function, count, first) -> found.add(new Draft(
                        Problem.ARRIVAL_ORDER,
                        Severity.NOTE,
                        function.type(),
                        function + " overtook a change of " + first.property() + ", " + Units.times(count))
                .harm((double) count)
                .evidence(first.property() + " of " + first.call().actor() + " changed just before the call of "
                        + Units.moment(first.call().seconds()) + ". The call left for "
                        + first.call().client() + " at once, and the value waited for the next update.")
                .advice(
                        "If the handler reads that property, it sees the old value. Pass the value as a parameter, or do the work in its OnRep.")
                .why(first.call().actor(), first.call().client())));
    }

    private static String arrival(Unmapped call) {
        double laterSeconds = call.arrivedSeconds - call.call.seconds();
        if (Double.isNaN(laterSeconds)) {
            return "did not follow";
        }
        return laterSeconds == 0 ? "followed later in that tick" : "followed " + Units.seconds(laterSeconds) + " later";
    }

    private final class OnConnection implements ConnectionObserver {
        private final Connection connection;

        /** Only a call that may become a finding's example is followed until the actor that it names arrives. */
        private final Set<Example> examples = new HashSet<>();

        private final List<Unmapped> awaited = new ArrayList<>();

        OnConnection(Connection connection) {
            this.connection = connection;
        }

        @Override
        public void rpcDelivered(Call call, int bits) {
            if ((!call.refs().isEmpty() || !changedBeforeCall.isEmpty()) && scene.counts(call.seconds())) {
                Sighting where = new Sighting(call.actor(), connection.client(), call.seconds());
                call.refs().stream()
                        .filter(named -> !named.isDestroyed() && !connection.holds(named))
                        .findFirst()
                        .ifPresent(named -> unresolved(call, where, named));
                changedBeforeCall.stream()
                        .filter(property -> !Double.isNaN(Copies.staleSinceSeconds(call.actor(), property, connection)))
                        .findFirst()
                        .map(property ->
                                new Overtaken(where, property.property().name()))
                        .ifPresent(first -> scene.afterTurns(connection, () -> overtaken.add(Member.of(call), first)));
            }
        }

        @Override
        public void opened(Channel channel, boolean forced) {
            for (Unmapped call : awaited) {
                if (call.named == channel.actor() && Double.isNaN(call.arrivedSeconds)) {
                    call.arrivedSeconds = scene.seconds();
                }
            }
        }

        private void unresolved(Call call, Sighting where, Actor named) {
            Unmapped miss = new Unmapped(
                    where,
                    named,
                    call.rpc().kind() == RpcKind.CLIENT
                            || !named.isReplicated()
                            || scene.rules().isRelevant(named, connection));
            scene.afterTurns(connection, () -> unmapped.add(Member.of(call), miss));
            if (examples.add(new Example(Member.of(call), miss.needed))) {
                awaited.add(miss);
                scene.afterTurns(connection, () -> followed.add(miss));
            }
        }
    }
}

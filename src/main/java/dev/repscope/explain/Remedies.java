package dev.repscope.explain;

import static dev.repscope.explain.Remedy.advice;
import static dev.repscope.explain.wording.Words.metres;
import static dev.repscope.text.Units.precise;
import static java.util.Objects.requireNonNull;

import dev.repscope.event.Condition;
import dev.repscope.event.EngineClass;
import dev.repscope.explain.facts.Cause;
import dev.repscope.explain.facts.Consideration;
import dev.repscope.explain.facts.Consideration.Bandwidth;
import dev.repscope.explain.facts.Consideration.Spender;
import dev.repscope.explain.facts.RelevancyCheck;
import dev.repscope.explain.facts.Snapshot;
import dev.repscope.explain.facts.State;
import dev.repscope.explain.wording.Reasons;
import dev.repscope.settings.ReplicationKind;
import dev.repscope.text.Decimals;
import dev.repscope.text.Units;
import dev.repscope.traffic.Decision;
import dev.repscope.traffic.PropertyState;
import dev.repscope.traffic.Ranking;
import dev.repscope.world.ActorType;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;

/** What would help a client that lacks something, under the system in use. */
record Remedies(Snapshot now, Reasons reasons) {
    /** A replay that falls short is followed by one that asks for at least this much more. */
    private static final double STEP = 1.25;

    /** A later one is for when a replay shows that the earlier ones are not enough. */
    List<Remedy> inOrder() {
        if (!now.copy().lostWithDestroy().isEmpty()) {
            String when = reasons.is(ReplicationKind.DEFAULT) ? "a tick later" : "once that update has gone";
            return List.of(advice("Call ForceNetUpdate with the change and destroy the actor " + when
                    + ", or send the news as a reliable multicast."));
        }
        if (now.barred().isPresent()) {
            return List.of(permitted(requireNonNull(now.barred().get().barrier())));
        }
        List<Remedy> forLoss = now.lossOfState()
                .map(loss -> new LossRemedies(now, (Cause.Lost) loss.cause(), reasons.settings()).inOrder())
                .orElse(List.of());
        if (!forLoss.isEmpty()) {
            return forLoss;
        }
        boolean unreached = now.latest() != null && now.consideration().decision() == Decision.UNREACHED_AND_IRRELEVANT;
        if (now.state() == State.AWAITING_TURN) {
            return new Pacing(now, now.sinceSeconds(), now.sinceTick(), reasons.settings()).inOrder();
        }
        if (now.state().isUpdating() && !unreached) {
            return new Pacing(
                            now,
                            now.copy().staleSinceSeconds(),
                            now.copy().staleSinceTick().orElse(now.tick()),
                            reasons.settings())
                    .inOrder();
        }
        // The graph measures from where a static actor first stood (Y12), which may be farther than it is now.
        return now.isCulled() && reasons.is(ReplicationKind.GRAPH)
                ? List.of(ofState(), Remedy.dynamic(now.relevancy().decider().type()))
                : List.of(ofState());
    }

    /** Asks for a rate, of which the first two digits are kept. */
    Remedy rate(double bytesPerSecond) {
        Spender spender = now.consideration().bandwidth().spender();
        String rate = roundedUp(Math.min(2e9, bytesPerSecond));
        String less = spender == null ? "Send less" : "Send fewer " + reasons.spending(spender);
        return new Remedy(
                less + ", or raise the connection's rate to " + Units.bytesPerSecond(Double.parseDouble(rate)) + ".",
                "NetSpeed=" + rate);
    }

    private Remedy ofState() {
        String type = now.actor().type().name();

        return switch (now.state()) {
            case REPLICATING, GRACE, AWAITING_TURN, NOT_RELEVANT -> relevant();
            case NOT_NET_OWNER ->
                new Remedy(
                        "Make the controller or its pawn the direct owner, or clear bOnlyRelevantToOwner.",
                        type + ":bOnlyRelevantToOwner=false");
            case STARVED -> unsaturated();
            case DORMANT, INITIALLY_DORMANT ->
                now.copy().exists() ? awake(type) : advice("The client gets it when it loads the actor's level.");
            case NOT_REPLICATED -> new Remedy("Call SetReplicates(true).", type + ":RemoteRole=SimulatedProxy");
            case TEMPORARY -> Remedy.lasting(now.actor().type());
            case LEVEL_NOT_LOADED -> advice("Load the level on the client, or move the actor to the persistent level.");
            case TORN_OFF -> advice("Call TearOff later, once every client has what it needs.");
            case PAUSED ->
                advice("Return false from IsReplicationPausedForConnection while this client needs the actor.");
            case BLOCKED -> unblocked(now.consideration());
            case NOT_READY -> advice("Nothing replicates until the client has a view target and is heard from.");
            case DESTROYED, DISCONNECTED -> throw new IllegalArgumentException("nothing is lacking once it is over");
        };
    }

    private Remedy awake(String type) {
        return reasons.settings().dormancyEnabled()
                ? new Remedy("Call FlushNetDormancy before each change.", type + ":FlushOnChange=true")
                : new Remedy("Keep " + type + " awake.", type + ":NetDormancy=DORM_Awake");
    }

    private Remedy permitted(PropertyState.Barrier barrier) {
        Condition condition = barrier.condition();
        String member = barrier.member();
        return condition == null
                ? advice("Switch " + member + " back on (DOREPLIFETIME_ACTIVE_OVERRIDE).")
                : new Remedy(
                        "If this client needs " + member + ", replicate it without " + condition.engineName() + ".",
                        now.actor().type() + "." + member + ":Condition=COND_None");
    }

    private static Remedy unblocked(Consideration latest) {
        return switch (latest.decision()) {
            case TOO_LARGE ->
                new Remedy(
                        "Spread the data over several actors, or raise the limit on the server and on every client.",
                        "net.MaxConstructedPartialBunchSizeBytes=" + roundedUp(latest.bits() / 8.0 + 1));
            case NO_FREE_CHANNEL -> advice("Keep fewer channels open: cull more actors, or make them dormant.");
            case CHANNEL_CLOSING ->
                advice(
                        "It goes once the close is acknowledged. To spare it that round trip, keep its channel open: keep it awake, or raise its ActorChannelFrameTimeout.");
            default -> advice("Send less at once on this actor: split large arrays, and pace reliable RPCs.");
        };
    }

    private Remedy relevant() {
        RelevancyCheck check = now.relevancy();
        ActorType type = check.decider().type();
        String noDistance = " A larger cull distance would change nothing.";
        String always = type + ":bAlwaysRelevant=true";
        return switch (check.rule()) {
            case BEYOND_CULL_DISTANCE -> farther(check);
            case HIDDEN_WITHOUT_COLLISION ->
                check.hasRoot()
                        ? new Remedy(
                                "Enable collision on its root, or hide the mesh and not the actor." + noDistance,
                                type + ":collision=true")
                        : new Remedy("Set bAlwaysRelevant, or give it an owner." + noDistance, always);
            case NO_ROOT_COMPONENT ->
                new Remedy("Give it a root component, or set bAlwaysRelevant." + noDistance, always);
            case ONLY_RELEVANT_TO_OWNER ->
                type.engineClass() == EngineClass.PLAYER_CONTROLLER
                        ? advice(
                                "A PlayerController goes to its own player alone; put what others need on the PlayerState.")
                        : new Remedy(
                                "If it is this player's, call SetOwner on the server"
                                        + (reasons.is(ReplicationKind.GRAPH)
                                                ? " and list it in that connection's node"
                                                : "")
                                        + "; else clear bOnlyRelevantToOwner." + noDistance,
                                type + ":bOnlyRelevantToOwner=false");
            case NOT_ROUTED ->
                reasons.is(ReplicationKind.IRIS)
                        ? new Remedy(
                                "Give " + type + " the Spatial filter in FilterConfigs.", type + ":IrisFilter=Spatial")
                        : check.hasRoot() ? Remedy.dynamic(type) : Remedy.toAll(type);
            case OUTSIDE_VIEWERS_CELL -> Remedy.toAll(type);
            case OLD_PLACE_OUT_OF_RANGE -> Remedy.dynamic(type);
            case OVERRIDDEN_IRRELEVANT -> advice("Change the game's own IsNetRelevantFor." + noDistance);
            default -> advice("Break the loop of owners and attachments.");
        };
    }

    /** It must be in range both now and when it was last considered. */
    private Remedy farther(RelevancyCheck check) {
        Consideration latest = now.latest();
        RelevancyCheck then = latest != null && latest.relevancy().rule() == check.rule() ? latest.relevancy() : check;
        double cullCm = (Math.floor(Math.max(check.distanceCm(), then.distanceCm()) / 100) + 1) * 100;
        ActorType type = check.decider().type();
        return new Remedy(
                "Raise the cull distance of " + type + " to " + metres(cullCm) + " (NetCullDistanceSquared "
                        + precise(cullCm * cullCm)
                        + (reasons.is(ReplicationKind.GRAPH) ? ", in the class's defaults)." : ")."),
                type + ":NetCullDistance=" + Decimals.spell(cullCm));
    }

    /** Priority helps only against other classes, and only while some budget is left to compete for. */
    private Remedy unsaturated() {
        Ranking ranking = requireNonNull(now.consideration().ranking());
        Bandwidth budget = now.consideration().bandwidth();
        Spender spender = budget.spender();
        ActorType type = ranking.terms().scoredAs().type();
        double netPriority = ranking.terms().netPriority();
        boolean againstOthers = spender != null && !spender.type().declared().isA(type.declared());
        if (ranking.reached() > 0 && ranking.priority() > 0 && againstOthers && !Double.isNaN(netPriority)) {
            String priority =
                    roundedUp(netPriority * Math.max(STEP, 1.01 * ranking.cutOffPriority() / ranking.priority()));
            return new Remedy(
                    "Raise the NetPriority of " + type + " to " + priority + ", at the cost of what now goes first.",
                    type + ":NetPriority=" + priority);
        }
        double unserved = ranking.reached() > 0 ? (double) ranking.rank() / ranking.reached() : 0;
        if (budget.packetLimit() > 0) {
            int packets = (int) Math.ceil(budget.packetLimit() * Math.max(STEP, unserved));
            return new Remedy(
                    "Send less in one tick, or let Iris write " + packets + " packets in each.",
                    "net.Iris.ReplicationWriterMaxAllowedPacketsIfNotHugeObject=" + packets);
        }
        double saturatedSeconds = now.seconds() - budget.saturatedSinceSeconds();
        double indebted =
                1 + (saturatedSeconds > 0 ? budget.debtBytes() / saturatedSeconds / budget.bytesPerSecond() : 1);
        // The graph sends its first entry even in debt (Y27).
        boolean stalled = ranking.reached() <= (reasons.is(ReplicationKind.GRAPH) ? 1 : 0);
        return rate(budget.bytesPerSecond() * Math.max(STEP, Math.max(unserved, stalled ? indebted : 0)));
    }

    /** To two digits. */
    private static String roundedUp(double value) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(2, RoundingMode.CEILING))
                .stripTrailingZeros()
                .toPlainString();
    }
}

package dev.repscope.explain;

import dev.repscope.event.Condition;
import dev.repscope.event.EngineClass;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Decision;
import dev.repscope.traffic.PropertyState;
import dev.repscope.traffic.Ranking;
import dev.repscope.traffic.RelevancyRule;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The smallest change that takes one obstacle away.
 *
 * @param advice what to do in the game
 * @param setting the same as a {@code --set}, if it can be given as one
 */
record Remedy(String advice, @Nullable String setting) {
    /** A replay that falls short is followed by one that asks for at least this much more. */
    private static final double STEP = 1.25;

    /** For a client that lacks something. */
    static Remedy of(Standing standing, Settings settings) {
        HeldValue barred = standing.barred();
        if (barred != null) {
            return permitted(standing.actor(), Objects.requireNonNull(barred.barrier()));
        }
        String type = standing.actor().type().name();
        return switch (standing.state()) {
            case REPLICATING, GRACE -> whileFlowing(standing, settings);
            case AWAITING_TURN -> sooner(standing, standing.sinceSeconds(), settings);
            case NOT_RELEVANT -> relevant(standing);
            case NOT_NET_OWNER ->
                new Remedy(
                        "Make the controller or its pawn the direct owner, or clear bOnlyRelevantToOwner.",
                        type + ":bOnlyRelevantToOwner=false");
            case STARVED -> unsaturated(standing);
            case DORMANT, INITIALLY_DORMANT ->
                standing.holding().hasActor()
                        ? new Remedy("Call FlushNetDormancy before each change.", type + ":FlushOnChange=true")
                        : advice("The client gets it when it loads the actor's level.");
            case NOT_REPLICATED -> new Remedy("Call SetReplicates(true).", type + ":RemoteRole=SimulatedProxy");
            case TEMPORARY -> new Remedy("Clear bNetTemporary.", type + ":bNetTemporary=false");
            case LEVEL_NOT_LOADED -> advice("Load the level on the client, or move the actor to the persistent level.");
            case TORN_OFF -> advice("Call TearOff later, once every client has what it needs.");
            case BLOCKED -> advice("Send less at once on this actor: split large arrays, and pace reliable RPCs.");
            case NOT_READY -> advice("Nothing replicates until the client has a view target and is heard from.");
            case DESTROYED, DISCONNECTED -> throw new IllegalArgumentException("nothing is wanted once it is over");
        };
    }

    private static Remedy permitted(Actor actor, PropertyState.Barrier barrier) {
        Condition condition = barrier.condition();
        return condition == null
                ? advice("Switch " + barrier.member() + " back on (DOREPLIFETIME_ACTIVE_OVERRIDE).")
                : new Remedy(
                        "If this client needs " + barrier.member() + ", replicate it without " + condition.engineName()
                                + ".",
                        actor.type() + "." + barrier.member() + ":Condition=COND_None");
    }

    private static Remedy whileFlowing(Standing standing, Settings settings) {
        Consideration latest = standing.latest();
        boolean unreached = latest != null && latest.decision() == Decision.UNREACHED_AND_IRRELEVANT;
        return unreached
                ? relevant(standing)
                : sooner(standing, standing.holding().staleSinceSeconds(), settings);
    }

    /** With a period no longer than the wait so far, a consideration must have fallen within it (C5). */
    private static Remedy sooner(Standing standing, double waitingSinceSeconds, Settings settings) {
        double frequencyHz = Math.ceil(1 / (standing.seconds() - waitingSinceSeconds) - 1e-6);
        if (!(frequencyHz <= settings.tickRateHz())) {
            return advice("It has only just begun to wait. ForceNetUpdate would send it in the same tick.");
        }
        if (frequencyHz > standing.server().traits().updateFrequencyHz()) {
            return new Remedy(
                    "Call ForceNetUpdate with the change, or raise NetUpdateFrequency to " + plain(frequencyHz) + ".",
                    standing.actor().type() + ":NetUpdateFrequency=" + plain(frequencyHz));
        }
        return settings.adaptiveFrequency()
                ? new Remedy(
                        "Adaptive frequency slowed it while it was idle: call ForceNetUpdate with the change, or turn that off.",
                        "net.UseAdaptiveNetUpdateFrequency=0")
                : advice("Call ForceNetUpdate with the change.");
    }

    private static Remedy relevant(Standing standing) {
        RelevancyCheck check = standing.relevancy();
        String type = check.decider().type().name();
        String noDistance = " A larger cull distance would change nothing.";
        return switch (check.rule()) {
            case BEYOND_CULL_DISTANCE -> farther(standing);
            case HIDDEN_WITHOUT_COLLISION ->
                check.hasRoot()
                        ? new Remedy(
                                "Enable collision on its root, or hide the mesh and not the actor." + noDistance,
                                type + ":collision=true")
                        : new Remedy(
                                "Set bAlwaysRelevant, or give it an owner." + noDistance,
                                type + ":bAlwaysRelevant=true");
            case NO_ROOT_COMPONENT ->
                new Remedy(
                        "Give it a root component, or set bAlwaysRelevant." + noDistance,
                        type + ":bAlwaysRelevant=true");
            case ONLY_RELEVANT_TO_OWNER ->
                check.decider().type().engineClass() == EngineClass.PLAYER_CONTROLLER
                        ? advice(
                                "A PlayerController goes to its own player alone; put what others need on the PlayerState.")
                        : new Remedy(
                                "If it is this player's, call SetOwner on the server; else clear bOnlyRelevantToOwner."
                                        + noDistance,
                                type + ":bOnlyRelevantToOwner=false");
            case OVERRIDDEN_IRRELEVANT -> advice("Change the game's own IsNetRelevantFor." + noDistance);
            default -> advice("Break the loop of owners and attachments.");
        };
    }

    /** It must be in range both now and when it was last considered. */
    private static Remedy farther(Standing standing) {
        RelevancyCheck check = standing.relevancy();
        Consideration latest = standing.latest();
        double distanceCm = latest != null && latest.relevancy().rule() == RelevancyRule.BEYOND_CULL_DISTANCE
                ? Math.max(check.distanceCm(), latest.relevancy().distanceCm())
                : check.distanceCm();
        double cullCm = (Math.floor(distanceCm / 100) + 1) * 100;
        return new Remedy(
                "Raise the cull distance of " + check.decider().type() + " to " + Words.metres(cullCm)
                        + " (NetCullDistanceSquared " + Words.number(cullCm * cullCm) + ").",
                check.decider().type() + ":NetCullDistance=" + plain(cullCm));
    }

    /** Priority helps only against other classes, and only while some budget is left to compete for. */
    private static Remedy unsaturated(Standing standing) {
        Score score = standing.score();
        Ranking ranking = score.ranking();
        Budget budget = Objects.requireNonNull(standing.latest()).budget();
        Budget.Spender spender = budget.spender();
        ActorType type = ranking.terms().scoredAs().type();
        boolean againstOthers = spender != null && !spender.type().declared().isA(type.declared());
        if (ranking.reached() > 0
                && ranking.priority() > 0
                && againstOthers
                && !Double.isNaN(ranking.terms().netPriority())) {
            double shortfall = (double) ranking.cutOffPriority() / ranking.priority();
            String priority = roundedUp(ranking.terms().netPriority() * Math.max(STEP, shortfall * 1.01));
            return new Remedy(
                    "Raise the NetPriority of " + type + " to " + priority + ", at the cost of what now goes first.",
                    type + ":NetPriority=" + priority);
        }
        double saturatedSeconds = standing.seconds() - budget.saturatedSinceSeconds();
        double shortfall = ranking.reached() > 0
                ? (double) ranking.rank() / ranking.reached()
                : 1 + (saturatedSeconds > 0 ? budget.debtBytes() / saturatedSeconds / budget.bytesPerSecond() : 1);
        String rate = roundedUp(Math.min(2e9, budget.bytesPerSecond() * Math.max(STEP, shortfall)));
        String less = spender == null ? "Send less" : "Send fewer " + spender.what();
        return new Remedy(
                less + ", or raise the connection's rate to " + Words.bytes(Double.parseDouble(rate)) + "/s.",
                "NetSpeed=" + rate);
    }

    private static Remedy advice(String advice) {
        return new Remedy(advice, null);
    }

    /** To two digits. */
    private static String roundedUp(double value) {
        return plain(BigDecimal.valueOf(value)
                .round(new MathContext(2, RoundingMode.CEILING))
                .doubleValue());
    }

    private static String plain(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }
}

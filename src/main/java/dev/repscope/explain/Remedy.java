package dev.repscope.explain;

import static dev.repscope.explain.wording.Words.metres;
import static dev.repscope.text.Units.precise;
import static java.util.Objects.requireNonNull;

import dev.repscope.event.Condition;
import dev.repscope.event.EngineClass;
import dev.repscope.explain.facts.Consideration;
import dev.repscope.explain.facts.Consideration.Bandwidth;
import dev.repscope.explain.facts.Consideration.Spender;
import dev.repscope.explain.facts.RelevancyCheck;
import dev.repscope.explain.facts.Snapshot;
import dev.repscope.explain.wording.Words;
import dev.repscope.settings.Settings;
import dev.repscope.text.Units;
import dev.repscope.traffic.Decision;
import dev.repscope.traffic.PropertyState;
import dev.repscope.traffic.Ranking;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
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
    static Remedy of(Snapshot now, Settings settings) {
        if (!now.copy().lostWithDestroy().isEmpty()) {
            return advice(
                    "Call ForceNetUpdate with the change and destroy the actor a tick later, or send the news as a reliable multicast.");
        }
        return now.barred()
                .map(value -> permitted(now.actor(), requireNonNull(value.barrier())))
                .orElseGet(() -> ofState(now, settings));
    }

    /** Asks for a rate, of which the first two digits are kept. */
    static Remedy rate(Snapshot starved, double bytesPerSecond) {
        Spender spender = starved.consideration().bandwidth().spender();
        String rate = roundedUp(Math.min(2e9, bytesPerSecond));
        String less = spender == null ? "Send less" : "Send fewer " + Words.spending(spender);
        return new Remedy(
                less + ", or raise the connection's rate to " + Units.bytesPerSecond(Double.parseDouble(rate)) + ".",
                "NetSpeed=" + rate);
    }

    /** What it sets; empty for advice alone. */
    String key() {
        return setting == null ? "" : setting.substring(0, setting.lastIndexOf('='));
    }

    private static Remedy ofState(Snapshot now, Settings settings) {
        String type = now.actor().type().name();
        Decision decision = now.latest() == null ? null : now.consideration().decision();
        return switch (now.state()) {
            case REPLICATING, GRACE ->
                decision == Decision.UNREACHED_AND_IRRELEVANT
                        ? relevant(now)
                        : sooner(now, now.copy().staleSinceSeconds(), settings);
            case AWAITING_TURN -> sooner(now, now.sinceSeconds(), settings);
            case NOT_RELEVANT -> relevant(now);
            case NOT_NET_OWNER ->
                new Remedy(
                        "Make the controller or its pawn the direct owner, or clear bOnlyRelevantToOwner.",
                        type + ":bOnlyRelevantToOwner=false");
            case STARVED -> unsaturated(now);
            case DORMANT, INITIALLY_DORMANT ->
                now.copy().exists()
                        ? new Remedy("Call FlushNetDormancy before each change.", type + ":FlushOnChange=true")
                        : advice("The client gets it when it loads the actor's level.");
            case NOT_REPLICATED -> new Remedy("Call SetReplicates(true).", type + ":RemoteRole=SimulatedProxy");
            case TEMPORARY -> new Remedy("Clear bNetTemporary.", type + ":bNetTemporary=false");
            case LEVEL_NOT_LOADED -> advice("Load the level on the client, or move the actor to the persistent level.");
            case TORN_OFF -> advice("Call TearOff later, once every client has what it needs.");
            case PAUSED ->
                advice("Return false from IsReplicationPausedForConnection while this client needs the actor.");
            case BLOCKED ->
                decision == Decision.TOO_LARGE
                        ? larger(now.consideration().bits() / 8.0)
                        : advice(
                                decision == Decision.NO_FREE_CHANNEL
                                        ? "Keep fewer channels open: cull more actors, or make them dormant."
                                        : "Send less at once on this actor: split large arrays, and pace reliable RPCs.");
            case NOT_READY -> advice("Nothing replicates until the client has a view target and is heard from.");
            case DESTROYED, DISCONNECTED -> throw new IllegalArgumentException("nothing is lacking once it is over");
        };
    }

    private static Remedy permitted(Actor actor, PropertyState.Barrier barrier) {
        Condition condition = barrier.condition();
        String member = barrier.member();
        return condition == null
                ? advice("Switch " + member + " back on (DOREPLIFETIME_ACTIVE_OVERRIDE).")
                : new Remedy(
                        "If this client needs " + member + ", replicate it without " + condition.engineName() + ".",
                        actor.type() + "." + member + ":Condition=COND_None");
    }

    private static Remedy larger(double bytes) {
        return new Remedy(
                "Spread the data over several actors, or raise the limit on the server and on every client.",
                "net.MaxConstructedPartialBunchSizeBytes=" + roundedUp(bytes + 1));
    }

    /** With a period no longer than the wait so far, a consideration must have fallen within it (C5). */
    private static Remedy sooner(Snapshot now, double waitingSinceSeconds, Settings settings) {
        double hertz = Math.ceil(1 / (now.seconds() - waitingSinceSeconds) - 1e-6);
        if (!(hertz <= settings.tickRateHz())) {
            return advice("It has only just begun to wait. ForceNetUpdate would send it in the same tick.");
        }
        if (hertz > now.server().traits().updateFrequencyHz()) {
            return new Remedy(
                    "Call ForceNetUpdate with the change, or raise NetUpdateFrequency to " + plain(hertz) + ".",
                    now.actor().type() + ":NetUpdateFrequency=" + plain(hertz));
        }
        return settings.adaptiveFrequency()
                ? new Remedy(
                        "Adaptive frequency slowed it while it was idle: call ForceNetUpdate with the change, or turn that off.",
                        "net.UseAdaptiveNetUpdateFrequency=0")
                : advice("Call ForceNetUpdate with the change.");
    }

    private static Remedy relevant(Snapshot now) {
        RelevancyCheck check = now.relevancy();
        ActorType type = check.decider().type();
        String noDistance = " A larger cull distance would change nothing.";
        String always = type + ":bAlwaysRelevant=true";
        return switch (check.rule()) {
            case BEYOND_CULL_DISTANCE -> farther(check, now.latest());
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
                                "If it is this player's, call SetOwner on the server; else clear bOnlyRelevantToOwner."
                                        + noDistance,
                                type + ":bOnlyRelevantToOwner=false");
            case OVERRIDDEN_IRRELEVANT -> advice("Change the game's own IsNetRelevantFor." + noDistance);
            default -> advice("Break the loop of owners and attachments.");
        };
    }

    /** It must be in range both now and when it was last considered. */
    private static Remedy farther(RelevancyCheck check, @Nullable Consideration latest) {
        RelevancyCheck then = latest != null && latest.relevancy().rule() == check.rule() ? latest.relevancy() : check;
        double cullCm = (Math.floor(Math.max(check.distanceCm(), then.distanceCm()) / 100) + 1) * 100;
        ActorType type = check.decider().type();
        return new Remedy(
                "Raise the cull distance of " + type + " to " + metres(cullCm) + " (NetCullDistanceSquared "
                        + precise(cullCm * cullCm) + ").",
                type + ":NetCullDistance=" + plain(cullCm));
    }

    /** Priority helps only against other classes, and only while some budget is left to compete for. */
    private static Remedy unsaturated(Snapshot now) {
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
        double saturatedSeconds = now.seconds() - budget.saturatedSinceSeconds();
        double shortfall = ranking.reached() > 0
                ? (double) ranking.rank() / ranking.reached()
                : 1 + (saturatedSeconds > 0 ? budget.debtBytes() / saturatedSeconds / budget.bytesPerSecond() : 1);
        return rate(now, budget.bytesPerSecond() * Math.max(STEP, shortfall));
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

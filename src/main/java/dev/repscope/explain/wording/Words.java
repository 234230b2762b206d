package dev.repscope.explain.wording;

import static dev.repscope.text.Units.moment;
import static dev.repscope.text.Units.precise;

import dev.repscope.explain.facts.ClientCopy;
import dev.repscope.explain.facts.Snapshot;
import dev.repscope.explain.facts.State;
import dev.repscope.explain.facts.Subject;
import dev.repscope.explain.facts.Subject.Entity;
import dev.repscope.settings.Settings;
import java.util.Objects;

/** The few spellings that {@link Units} does not have. */
public final class Words {
    /** Half of the last digit of a printed time. */
    public static final double ROUNDING_SECONDS = 0.005;

    private Words() {}

    /** A time copied from an answer is rounded, and must still name its own tick: the one in progress at this time. */
    public static double endOfRounding(double seconds, Settings settings) {
        return seconds + Math.min(ROUNDING_SECONDS, 0.5 / settings.tickRateHz());
    }

    /** Rounded down, so that what is just inside a cull distance never reads as on it. */
    public static String metres(double centimetres) {
        return precise(Math.floor(centimetres / 10 + 1e-6) / 10) + " m";
    }

    /** In full, so that it can be held against a limit. */
    public static String bytes(double bytes) {
        return precise(Math.rint(bytes)) + " B";
    }

    /** Such as "Gate (Door 7)" or "connection 2". */
    public static String label(Entity entity) {
        String numbered = Objects.requireNonNullElse(entity.className(), "connection") + " " + entity.id();
        return entity.name() == null ? numbered : entity.name() + " (" + numbered + ")";
    }

    /** Such as "from 1.00 s to 2.00 s"; {@code open} stands for an end that never came. */
    public static String stay(Entity entity, String open) {
        return "from " + moment(entity.fromSeconds())
                + (Double.isInfinite(entity.untilSeconds()) ? open : " to " + moment(entity.untilSeconds()));
    }

    /** One word for the client's copy. */
    public static String copy(Snapshot now) {
        ClientCopy copy = now.copy();
        return now.state() == State.DISCONNECTED
                ? "gone"
                : !copy.exists() ? "absent" : copy.isCurrent() ? "current" : "stale";
    }

    public static String title(Subject subject) {
        Entity connection = subject.connection();
        return (subject.property() == null ? "" : subject.property() + " of ") + label(subject.actor()) + " on "
                + (connection == null ? "each connection" : label(connection));
    }

    static String tick(double seconds, long tick) {
        return " at " + moment(seconds) + " (tick " + tick + ")";
    }

    static String sentence(String clause) {
        return Character.toUpperCase(clause.charAt(0)) + clause.substring(1) + ".";
    }
}

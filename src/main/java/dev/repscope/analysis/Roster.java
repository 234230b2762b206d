package dev.repscope.analysis;

import static java.util.Objects.requireNonNull;

import dev.repscope.event.EventSource;
import dev.repscope.event.IgnoringSink;
import dev.repscope.event.InputException;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Names;
import dev.repscope.event.Session;
import dev.repscope.text.Units;
import dev.repscope.traffic.Time;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A match's connections, from a reading that replicates nothing. It finds the one that a user means. */
public class Roster extends IgnoringSink {
    private static final int LISTED = 8;

    /** {@code untilSeconds} is infinite for a connection that stayed to the end. */
    public record Stay(long id, @Nullable String name, double fromSeconds, double untilSeconds) {
        boolean overlaps(Window window) {
            return !Time.exceeds(fromSeconds, window.toSeconds()) && Time.reaches(untilSeconds, window.fromSeconds());
        }

        private String label() {
            return name == null ? "connection " + id : name + " (connection " + id + ")";
        }

        private String asCandidate() {
            return id + " (" + name + ", from " + Units.moment(fromSeconds)
                    + (Double.isInfinite(untilSeconds) ? "" : " to " + Units.moment(untilSeconds)) + ")";
        }
    }

    private final Map<Long, Stay> stays = new LinkedHashMap<>();
    private @Nullable Session session;
    private double originSeconds = Double.NaN;
    private double seconds;
    private @Nullable String cutShort;
    private boolean scaled;

    /** Reads the match with as many players as the run wants. */
    public final void read(EventSource match, Run run) {
        run.scaled(match).playInto(this);
        scaled = run.recorded() != null && run.scaling(session()).isPresent();
    }

    @Override
    public boolean needsMoves() {
        return false;
    }

    @Override
    public void session(Session given) {
        session = given;
    }

    public Session session() {
        return requireNonNull(session);
    }

    @Override
    public void tickNumber(long number) {
        seconds = number / session().tickRateHz();
    }

    @Override
    public void tickAt(double realSeconds) {
        originSeconds = Double.isNaN(originSeconds) ? realSeconds : originSeconds;
        seconds = realSeconds - originSeconds;
    }

    @Override
    public void connect(long connection, @Nullable String name, long controller, LinkFields link) {
        stays.put(connection, new Stay(connection, name, seconds, Double.POSITIVE_INFINITY));
    }

    @Override
    public void disconnect(long connection, @Nullable String reason) {
        stays.computeIfPresent(connection, (id, stay) -> new Stay(id, stay.name, stay.fromSeconds, seconds));
    }

    @Override
    public void end(boolean complete, @Nullable String reason) {
        cutShort = complete ? null : Objects.requireNonNullElse(reason, "no reason was given");
    }

    /** The time of the latest tick. */
    public double seconds() {
        return seconds;
    }

    /** Why the recording stops early, or null if it is whole. */
    public @Nullable String cutShort() {
        return cutShort;
    }

    /** By connection id, for how long each was connected within the window. Those that never were are left out. */
    Map<Long, Double> secondsWithin(Window window) {
        double endSeconds = Math.min(window.toSeconds(), seconds + 1 / session().tickRateHz());
        Map<Long, Double> within = new LinkedHashMap<>();
        for (Stay stay : stays.values()) {
            double fromSeconds = Math.max(stay.fromSeconds, window.fromSeconds());
            double untilSeconds = Math.min(stay.untilSeconds, endSeconds);
            if (Time.exceeds(untilSeconds, fromSeconds)) {
                within.put(stay.id, untilSeconds - fromSeconds);
            }
        }
        return within;
    }

    public Stay stayOf(long connection) {
        return requireNonNull(stays.get(connection));
    }

    /** An id beats a name. Of several with one name, it takes the only one that was connected in the window. */
    public Stay find(String idOrName, Window window) {
        String wanted = idOrName.strip();
        List<Stay> found = where(stay -> wanted.equals(Long.toString(stay.id)));
        if (found.isEmpty()) {
            found = where(stay -> stay.name != null && wanted.equalsIgnoreCase(stay.name.strip()));
        }
        if (found.isEmpty()) {
            // As the outputs call one that has no name, or shares it.
            found = where(stay -> wanted.equalsIgnoreCase(stay.label()));
        }
        if (found.isEmpty()) {
            throw refusal("the recording has no connection \"" + idOrName + "\"" + suggestion(wanted));
        }
        List<Stay> present =
                found.stream().filter(stay -> stay.overlaps(window)).toList();
        List<Stay> left = present.isEmpty() ? found : present;
        if (left.size() > 1) {
            throw new InputException("\"" + idOrName + "\" matches " + Units.count(left.size(), "connection")
                    + "; give one of these ids: "
                    + Units.list(left.stream().map(Stay::asCandidate).toList(), LISTED));
        }
        return left.get(0);
    }

    /** Leaves out all but those that {@link #find} takes these to mean. */
    public CountedConnections only(List<String> idsOrNames, Window window) {
        Set<Long> leftOut = new HashSet<>(stays.keySet());
        idsOrNames.forEach(wanted -> leftOut.remove(find(wanted, window).id));
        return new CountedConnections(Set.copyOf(leftOut));
    }

    /** A refusal that may be due to the Players setting, or to the missing end of the recording, says so. */
    public InputException refusal(String message) {
        return new InputException(message
                + (scaled ? " (the Players setting changes who is in the match)" : "")
                + (cutShort == null ? "" : " (the recording is cut short: " + cutShort + ")"));
    }

    private List<Stay> where(Predicate<Stay> wanted) {
        return stays.values().stream().filter(wanted).toList();
    }

    private String suggestion(String wanted) {
        List<String> names = stays.values().stream()
                .map(Stay::name)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        if (!wanted.matches("-?\\d+") && !names.isEmpty()) {
            return Names.suggestion(wanted, names);
        }
        List<String> all = stays.values().stream().map(Stay::label).toList();
        return all.isEmpty() ? ", nor any other" : "; it has " + Units.list(all, LISTED);
    }
}

package dev.repscope.cli;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.repscope.event.IgnoringSink;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Spawn;
import dev.repscope.recording.Recording;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a recording holds, from one pass that also verifies each tick. */
final class Contents extends IgnoringSink {
    /**
     * The life of an actor or a connection.
     *
     * @param className null for a connection
     * @param toSeconds null if it lasts to the end
     * @param reason why a connection left, if the match says
     */
    record Lifespan(
            long id,
            @Nullable String name,

            @JsonProperty("class") @JsonInclude(NON_NULL) @Nullable
            String className,

            @JsonProperty("from") double fromSeconds,
            @JsonProperty("to") @Nullable Double toSeconds,
            @JsonInclude(NON_NULL) @Nullable String reason) {
        Lifespan(long id, @Nullable String name, @Nullable String className, double fromSeconds) {
            this(id, name, className, fromSeconds, null, null);
        }

        Lifespan endingAt(double seconds, @Nullable String why) {
            return new Lifespan(id, name, className, fromSeconds, seconds, why);
        }
    }

    record Bookmark(@JsonProperty("time") double seconds, String label) {}

    private final Extent extent = new Extent(this);
    private final Predicate<Spawn> listed;
    private final Map<Long, Lifespan> listedActors = new LinkedHashMap<>();
    private final Map<Long, Lifespan> connections = new LinkedHashMap<>();
    private final Map<String, Long> actorsByClass = new TreeMap<>();
    private final List<Bookmark> marks = new ArrayList<>();
    private long moves;
    private long changes;
    private long rpcs;

    private Contents(Predicate<Spawn> listed) {
        this.listed = listed;
    }

    static Contents of(Recording recording, Terminal terminal) {
        return of(recording, spawn -> false, terminal);
    }

    /** Keeps the lives of the {@code listed} actors only, since a match can have millions. */
    static Contents of(Recording recording, Predicate<Spawn> listed, Terminal terminal) {
        Contents contents = new Contents(listed);
        try (Progress progress = terminal.progress("Verifying")) {
            recording.playInto(contents.extent, progress::update);
        }
        return contents;
    }

    @Override
    public void connect(long connection, @Nullable String name, long controller, LinkFields link) {
        connections.put(connection, new Lifespan(connection, name, null, extent.seconds()));
    }

    @Override
    public void disconnect(long connection, @Nullable String reason) {
        connections.computeIfPresent(connection, (id, life) -> life.endingAt(extent.seconds(), reason));
    }

    @Override
    public void spawn(Spawn spawn) {
        actorsByClass.merge(spawn.className(), 1L, Long::sum);
        if (listed.test(spawn)) {
            listedActors.put(
                    spawn.actor(), new Lifespan(spawn.actor(), spawn.name(), spawn.className(), extent.seconds()));
        }
    }

    @Override
    public void destroy(long actor) {
        listedActors.computeIfPresent(actor, (id, life) -> life.endingAt(extent.seconds(), null));
    }

    @Override
    public void move(long actor, double x, double y, double z, int bits, boolean interpolated) {
        moves++;
    }

    @Override
    public void change(long actor, String property, int bits, long value, int totalBits, LongList refs) {
        changes++;
    }

    @Override
    public void rpc(long actor, String name, int bits, LongList refs) {
        rpcs++;
    }

    @Override
    public void mark(String label) {
        marks.add(new Bookmark(extent.seconds(), label));
    }

    Extent extent() {
        return extent;
    }

    /** Events with no {@code tick} before or after them still make a tick 0. */
    long ticks() {
        boolean hasTickZero = extent.whyIncomplete() == null || actors() > 0 || !connections.isEmpty();
        return Math.max(extent.ticks(), hasTickZero ? 1 : 0);
    }

    long actors() {
        return actorsByClass.values().stream().mapToLong(Long::longValue).sum();
    }

    /** The classes that have actors, with the most numerous first. */
    List<Map.Entry<String, Long>> actorsByClass() {
        return actorsByClass.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .toList();
    }

    Collection<Lifespan> listedActors() {
        return listedActors.values();
    }

    Collection<Lifespan> connections() {
        return connections.values();
    }

    List<Bookmark> marks() {
        return marks;
    }

    long moves() {
        return moves;
    }

    long changes() {
        return changes;
    }

    long rpcs() {
        return rpcs;
    }

    String inBrief() {
        return String.format(
                Locale.ROOT,
                "%.3f s, %s, %s, %s",
                extent.seconds(),
                counted(ticks(), "tick"),
                counted(actors(), "actor"),
                counted(connections.size(), "connection"));
    }

    static String counted(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }
}

package dev.repscope.report.selection;

import dev.repscope.analysis.series.Gauge;
import dev.repscope.report.page.SelectionLink;
import dev.repscope.report.page.Span;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.ServerView;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The match's actors, so that the page can find one by id or name. An actor's place here is its index. */
final class ActorDirectory implements MatchObserver {
    /** A peak names its actor in {@link Gauge#ACTOR_BITS} bits. */
    private static final int MOST = (1 << Gauge.ACTOR_BITS) - 1;

    /**
     * In columns, which pack better than rows. Times are in hundredths of a second.
     *
     * @param idGaps each id less the one before
     * @param spawnGaps each time of spawning less the one before
     * @param lifetimes -1 for an actor that was never destroyed
     */
    @SuppressWarnings("ArrayRecordComponent") // It is only written as JSON.
    record Columns(
            long[] idGaps,
            int[] classes,
            List<@Nullable String> names,
            long[] spawnGaps,
            long[] lifetimes,
            long leftOut) {}

    private final LongArrayList ids = new LongArrayList();
    private final List<ActorType> types = new ArrayList<>();
    private final List<@Nullable String> names = new ArrayList<>();
    private final LongArrayList spawnTimes = new LongArrayList();
    private final LongArrayList lifetimes = new LongArrayList();
    private @Nullable Clock clock;
    private long leftOut;

    @Override
    public void started(ServerView server) {
        clock = server.clock();
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        return ConnectionObserver.NONE;
    }

    @Override
    public void spawned(Actor actor) {
        if (ids.size() == MOST) {
            leftOut++;
            return;
        }
        ids.add(actor.id());
        types.add(actor.type());
        names.add(actor.name());
        spawnTimes.add(now());
        lifetimes.add(-1);
    }

    @Override
    public void destroying(Actor actor) {
        if (actor.index() < ids.size()) {
            lifetimes.set(actor.index(), now() - spawnTimes.getLong(actor.index()));
        }
    }

    /** Each actor as sentences name it, by its index. */
    List<String> names() {
        return IntStream.range(0, ids.size()).mapToObj(this::nameOf).toList();
    }

    Span spanOf(int index) {
        return new Span(
                nameOf(index),
                SelectionLink.toActor(ids.getLong(index), types.get(index).name()));
    }

    Columns columns() {
        int[] classes = types.stream().mapToInt(ActorType::index).toArray();
        return new Columns(gapsOf(ids), classes, names, gapsOf(spawnTimes), lifetimes.toLongArray(), leftOut);
    }

    private String nameOf(int index) {
        return Objects.requireNonNullElseGet(
                names.get(index), () -> types.get(index).name() + " " + ids.getLong(index));
    }

    private long now() {
        return Math.round(100 * Objects.requireNonNull(clock).seconds());
    }

    private static long[] gapsOf(LongArrayList values) {
        long[] gaps = new long[values.size()];
        Arrays.setAll(gaps, i -> values.getLong(i) - (i == 0 ? 0 : values.getLong(i - 1)));
        return gaps;
    }
}

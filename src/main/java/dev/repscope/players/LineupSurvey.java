package dev.repscope.players;

import dev.repscope.event.ActorFields;
import dev.repscope.event.IgnoringSink;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import dev.repscope.event.View;
import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Reads a match for its {@link Lineup}. */
final class LineupSurvey extends IgnoringSink {
    private final Long2ObjectMap<Lineup.Belonging> players = new Long2ObjectOpenHashMap<>();
    private final BitSet takenSeats = new BitSet();
    private final Ties ties = new Ties();
    private final Remains remains = new Remains(ties);
    private final Spacing spacing = new Spacing();
    private final LongList connectionIds = new LongArrayList();
    private final LongList spawnsAndEnds = new LongArrayList();
    private int seats;

    Lineup lineup() {
        Long2ObjectMap<Lineup.Belonging> actors = new Long2ObjectOpenHashMap<>();
        for (Long2LongMap.Entry claim : ties.connectionsByActor().long2LongEntrySet()) {
            Lineup.Belonging player = players.get(claim.getLongValue());
            actors.put(claim.getLongKey(), new Lineup.Belonging(player.connection(), player.seat(), actors.size()));
        }
        LongList actorIds = LongArrayList.toList(spawnsAndEnds.longStream().filter(id -> id >= 0));
        return new Lineup(
                seats, among(connectionIds, players), among(actorIds, actors), spawnsAndEnds, spacing.medianCm());
    }

    private static Lineup.Belongings among(LongList allIds, Long2ObjectMap<Lineup.Belonging> ofPlayers) {
        return new Lineup.Belongings(ofPlayers, CopyIds.beside(allIds, ofPlayers.size()), allIds.size());
    }

    @Override
    public void tickNumber(long number) {
        tickEnded();
    }

    @Override
    public void tickAt(double seconds) {
        tickEnded();
    }

    @Override
    public void connect(long connection, @Nullable String name, long controller, LinkFields link) {
        connectionIds.add(connection);
        if (Boolean.TRUE.equals(link.replay())) {
            return;
        }
        int seat = takenSeats.nextClearBit(0);
        takenSeats.set(seat);
        seats = Math.max(seats, seat + 1);
        players.put(connection, new Lineup.Belonging(connection, seat, players.size()));
        ties.controls(connection, controller);
    }

    @Override
    public void view(long connection, View view) {
        if (!players.containsKey(connection)) {
            return;
        }
        if (view.controller() != null) {
            ties.controls(connection, view.controller());
        }
        if (view.target() != null) {
            ties.views(connection, view.target());
        }
        if (view.player() == 0) {
            spacing.view(connection, view);
        }
    }

    @Override
    public void disconnect(long connection, @Nullable String reason) {
        if (players.containsKey(connection)) {
            takenSeats.clear(players.get(connection).seat());
            spacing.disconnect(connection);
        }
    }

    @Override
    public void spawn(Spawn spawn) {
        spawnsAndEnds.add(spawn.actor());
        ties.spawned(spawn);
        Vector position = spawn.position();
        if (position != null) {
            spacing.move(spawn.actor(), position.x(), position.y(), position.z());
            if (Ties.isUntied(spawn)) {
                remains.spawned(spawn.actor(), position);
            }
        }
    }

    @Override
    public void move(long actor, double x, double y, double z, int bits, boolean interpolated) {
        spacing.move(actor, x, y, z);
    }

    @Override
    public void set(long actor, ActorFields fields) {
        ties.set(actor, fields);
    }

    @Override
    public void destroy(long actor) {
        spawnsAndEnds.add(~actor);
        Vector position = spacing.destroy(actor);
        if (position != null) {
            remains.destroyed(actor, position);
        }
    }

    @Override
    public void end(boolean complete, @Nullable String reason) {
        tickEnded();
    }

    private void tickEnded() {
        spacing.sample();
        remains.tickEnded();
    }
}

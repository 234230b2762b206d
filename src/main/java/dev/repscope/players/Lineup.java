package dev.repscope.players;

import dev.repscope.event.EventSource;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.LongList;

/** A match's players, and the actors that belong to each. */
public final class Lineup {
    /**
     * A player's connection or actor.
     *
     * @param seat one who joins takes the lowest that is free
     * @param number counts the connections, or the actors, of all players from 0
     */
    record Belonging(long connection, int seat, int number) {}

    /** The players' connections or actors, by id. Replay connections are no player's, and nor are the world's actors. */
    record Belongings(Long2ObjectMap<Belonging> byId, CopyIds copyIds, long recorded) {}

    private final int seats;
    final Belongings connections;
    final Belongings actors;

    /** In the order of the match: each actor's id at its spawn, and the complement of that at its end. */
    final LongList spawnsAndEnds;

    /** The median distance from a player's camera to the nearest other; NaN if no two ever had a place. */
    final double spacingCm;

    Lineup(int seats, Belongings connections, Belongings actors, LongList spawnsAndEnds, double spacingCm) {
        this.seats = seats;
        this.connections = connections;
        this.actors = actors;
        this.spawnsAndEnds = spawnsAndEnds;
        this.spacingCm = spacingCm;
    }

    /** Plays a valid match through. */
    public static Lineup of(EventSource match) {
        LineupSurvey survey = new LineupSurvey();
        match.playInto(survey);
        return survey.lineup();
    }

    /** The most players that were connected at once. */
    public int seats() {
        return seats;
    }
}

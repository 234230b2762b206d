package dev.repscope.replication.netdriver;

import dev.repscope.replication.channel.ChannelDirectory;
import dev.repscope.replication.index.ActiveActors;
import dev.repscope.replication.index.RelevancyCandidates;
import dev.repscope.replication.link.NetConnections;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.replication.state.ClassCensus;
import dev.repscope.replication.system.ActorStatus;
import dev.repscope.replication.system.Relevancy;
import dev.repscope.traffic.ClassCounts;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Explanations;
import dev.repscope.world.Actor;
import java.util.ArrayList;
import java.util.List;

/** FNetworkObjectList: which actors can be considered at all (C1, C3, D7), with the indexes that follow them. */
final class NetworkObjectList {
    private final ActorTable actors;
    private final NetConnections links;
    private final Relevancy relevancy;
    private final ActiveActors active = new ActiveActors();
    private final ClassCensus activeByClass = new ClassCensus();
    private final ChannelDirectory directory = new ChannelDirectory();
    private final RelevancyCandidates candidates;
    private final DistantActors distant;
    private final List<Actor> destroyedStartupActors = new ArrayList<>();
    private int openConnections;
    private boolean someoneJoined;

    NetworkObjectList(
            ActorTable actors, NetConnections links, Relevancy relevancy, UpdateSchedule schedule, Clock clock) {
        this.actors = actors;
        this.links = links;
        this.relevancy = relevancy;
        this.candidates = new RelevancyCandidates(actors, relevancy);
        this.distant = new DistantActors(actors, active, candidates, schedule, clock);
    }

    ActiveActors active() {
        return active;
    }

    ClassCounts activeByClass() {
        return activeByClass.counts();
    }

    ChannelDirectory directory() {
        return directory;
    }

    RelevancyCandidates candidates() {
        return candidates;
    }

    DistantActors distant() {
        return distant;
    }

    List<Actor> destroyedStartupActors() {
        return destroyedStartupActors;
    }

    void add(Actor actor) {
        directory.add(actor);
        refresh(actor);
    }

    /** Must follow every change to an actor but a move. */
    void refresh(Actor actor) {
        relevancy.refresh(actor);
        candidates.recheck(actor.slot());
        review(actor);
    }

    void remove(Actor destroyed) {
        if (destroyed.isPlaced()) {
            destroyedStartupActors.add(destroyed);
        }
        review(destroyed);
    }

    /** Must come before the actor's first channel on any connection. */
    void makeRoomForChannels(int slot) {
        directory.makeRoom(slot, links.slots());
    }

    void connectionJoined() {
        someoneJoined = true;
    }

    /** Who comes or goes decides whether an actor is dormant on every connection. */
    void followConnections() {
        if (someoneJoined || openConnections != links.openCount()) {
            someoneJoined = false;
            openConnections = links.openCount();
            for (int slot = 0; slot < actors.size(); slot++) {
                review(actors.actor(slot));
            }
        }
    }

    void review(Actor actor) {
        boolean isActive = statusOf(actor, openConnections) == Explanations.Status.ACTIVE;
        distant.bringBack(actor.slot());
        active.set(actor.slot(), isActive);
        activeByClass.set(actor, isActive);
    }

    Explanations.Status statusOf(Actor actor) {
        return statusOf(actor, links.openCount());
    }

    private Explanations.Status statusOf(Actor actor, int connections) {
        return ActorStatus.of(actor, directory.dormantConnections(actor), connections);
    }
}

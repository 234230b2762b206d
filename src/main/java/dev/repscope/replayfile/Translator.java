package dev.repscope.replayfile;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.Dormancy;
import dev.repscope.event.EngineClass;
import dev.repscope.event.EventSink;
import dev.repscope.event.Spawn;
import dev.repscope.replayfile.format.RecordedValue;
import dev.repscope.replayfile.format.RepMovement;
import dev.repscope.retime.TickGrid;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Makes the events of a match from what happens to its actors. One instance serves one pass. */
final class Translator implements ActorListener {
    /**
     * Older engines record a tear-off as bTearOff and a destruction together. On the server the actor lived on, long
     * enough to send that last update, which destroying it at once would lose (D12).
     */
    private static final double TORN_OFF_LIFE_SECONDS = 1;

    /**
     * A client did receive what came just before a destruction or the end of its file. The model gets this long to send
     * it, since the random delay can put an update off by a tick (C5).
     */
    private static final int LAST_UPDATE_TICKS = 3;

    private static final int MAX_HELD_EVENTS = 250_000;

    private record PendingDestruction(ReplayActor actor, double destroyAtSeconds) {}

    private final SurveyedReplay match;
    private final ImportTally tally = new ImportTally();
    private final TickGrid ticks;
    private final References references;
    private final PlayerConnections connections;
    private final Moves moves;
    private final Long2ObjectMap<LiveActor> actors = new Long2ObjectOpenHashMap<>();
    private final Queue<PendingDestruction> pendingDestructions =
            new PriorityQueue<>(Comparator.comparingDouble(PendingDestruction::destroyAtSeconds));
    private final double lastUpdateSeconds;
    private double seconds;
    private double lastCallSeconds = Double.NEGATIVE_INFINITY;

    Translator(SurveyedReplay match, ReplayImporter.Options options, EventSink sink) {
        this.match = match;
        this.ticks = new TickGrid(sink, sink::tickNumber, options.tickRateHz(), MAX_HELD_EVENTS);
        this.lastUpdateSeconds = match.recordedOnClient() ? LAST_UPDATE_TICKS / options.tickRateHz() : 0;
        this.references = new References(tally);
        this.connections = new PlayerConnections(ticks, references);
        this.moves = new Moves(ticks, tally, options.interpolate(), match.sampleSeconds());
        // The client that recorded was connected before its file began, and so received all of it.
        match.players().values().stream()
                .filter(ModelledPlayer::recordedThis)
                .findFirst()
                .ifPresent(connections::connect);
    }

    ImportTally tally() {
        return tally;
    }

    void finish(boolean whole) {
        if (!whole) {
            ticks.dropPresentTick();
        } else if (lastCallSeconds + lastUpdateSeconds > seconds) {
            frame(lastCallSeconds + lastUpdateSeconds);
        }
        ticks.finish();
    }

    @Override
    public void frame(double seconds) {
        this.seconds = seconds;
        ticks.advanceTo(seconds, seconds - Track.LONGEST_GAP_SECONDS);
        while (!pendingDestructions.isEmpty() && pendingDestructions.element().destroyAtSeconds() <= seconds) {
            remove(pendingDestructions.remove().actor());
        }
    }

    @Override
    public void spawn(ReplayActor actor) {
        boolean opened = ActorCatalog.wasOpened(actor);
        boolean positionUnknown = actor.location() == null;
        if (opened && positionUnknown) {
            tally.actorsWithNoPosition.add(actor.id());
        }
        ActorFields fields = opened ? ActorFields.NONE : ActorFields.NONE.withDormancy(Dormancy.INITIAL);
        Spawn spawn = new Spawn(
                actor.id(),
                actor.type().name(),
                actor.name(),
                actor.location(),
                positionUnknown,
                actor.placed(),
                null,
                fields);
        LiveActor live = new LiveActor(spawn, actor.type().base(), ticks);
        live.yawDegrees = actor.yawDegrees();
        if (opened) {
            live.sentSeconds = seconds;
        }
        actors.put(actor.id(), live);
        ModelledPlayer player = match.players().get(actor.id());
        if (player != null) {
            connections.join(player, live);
        }
        references.bind(actor.netGuid(), live);
    }

    @Override
    public void reopen(ReplayActor actor) {
        LiveActor live = sending(actor);
        live.reopen();
        if (match.recordedOnClient()) {
            // The client's channel stayed open until the file's next dormancy close, so the model's must too.
            live.wake();
        }
    }

    @Override
    public void fallDormant(ReplayActor actor) {
        moves.interrupt(actor.id());
        live(actor).fallDormant();
    }

    @Override
    public void property(ReplayActor actor, ReplayMember member, RecordedValue value) {
        RepMovement movement = member.stock() == StockProperty.MOVEMENT ? match.movement(actor, value) : null;
        if (movement != null) {
            move(sending(actor), movement, value.bits());
        } else {
            opaqueChange(actor, member, value.bits());
            apply(actor, member.stock(), value);
        }
    }

    @Override
    public void opaqueChange(ReplayActor actor, ReplayMember member, int bits) {
        if (!member.isReplayOnly()) {
            sending(actor).beforeChange();
        }
        if (member.stock() == StockProperty.MOVEMENT) {
            moves.shared(actor.id(), seconds, bits);
        }
        ticks.add(sink -> sink.change(
                actor.id(), member.qualifiedName(), bits, EventSink.NO_VALUE, EventSink.NO_BITS, EventSink.NO_REFS));
    }

    @Override
    public void call(ReplayActor actor, ReplayMember member, int bits) {
        LiveActor live = sending(actor);
        if (member.isClientCall() && match.recordedOnClient() && connections.isUnownedWhileOpen(live)) {
            member.markAsMulticast();
        }
        if (member.isClientCall() && !connections.hasOwningConnection(live)) {
            // It reached somebody, so passing it on would report a miss that never happened.
            tally.droppedClientCalls++;
        } else {
            lastCallSeconds = seconds;
            ticks.add(sink -> sink.rpc(actor.id(), member.qualifiedName(), bits, EventSink.NO_REFS));
        }
    }

    @Override
    public void tearOff(ReplayActor actor) {
        live(actor).tearOff();
    }

    @Override
    public void destroy(ReplayActor actor) {
        LiveActor live = live(actor);
        if (live.tearsOffOnClose) {
            live.tearOff();
            pendingDestructions.add(new PendingDestruction(actor, seconds + TORN_OFF_LIFE_SECONDS));
        } else if (live.sentSeconds + lastUpdateSeconds > seconds) {
            pendingDestructions.add(new PendingDestruction(actor, live.sentSeconds + lastUpdateSeconds));
        } else {
            remove(actor);
        }
    }

    private void remove(ReplayActor actor) {
        ModelledPlayer player = match.players().get(actor.id());
        if (player != null) {
            connections.leave(player);
        }
        moves.interrupt(actor.id());
        references.forget(actor.netGuid(), live(actor));
        actors.remove(actor.id()).destroy();
    }

    private void move(LiveActor live, RepMovement movement, int bits) {
        live.beforeChange();
        live.setFlag(ActorField.REP_PHYSICS, movement.simulatesPhysics());
        tally.actorsWithNoPosition.remove(live.id());
        moves.sample(live.id(), seconds, movement, bits);
        connections.turn(live, movement.yawDegrees());
    }

    /** What a property means to replication, besides its bytes. */
    private void apply(ReplayActor actor, StockProperty stock, RecordedValue value) {
        LiveActor live = live(actor);
        switch (stock) {
            case MOVEMENT -> tally.undecodedMoves++;
            case OWNER -> references.follow(live, stock, value, owner -> setOwner(live, owner));
            case INSTIGATOR ->
                references.follow(live, stock, value, instigator -> live.link(ActorField.INSTIGATOR, instigator));
            case ATTACH_PARENT -> references.follow(live, stock, value, parent -> attach(live, parent));
            case ATTACH_COMPONENT -> live.setFlag(ActorField.ATTACHED_TO_SKELETAL_MESH, isSkeletalMesh(value));
            case HIDDEN -> live.setFlag(ActorField.HIDDEN, value.isTrue());
            case TEAR_OFF -> live.tearsOffOnClose = value.isTrue();
            case PLAYER_STATE -> {
                if (actor.isA(EngineClass.PAWN)) {
                    references.follow(live, stock, value, state -> connections.possess(live, state));
                }
            }
            default -> {}
        }
    }

    /** A player's pawn and state belong to the made-up controller, whatever the replay says. */
    private void setOwner(LiveActor live, @Nullable LiveActor owner) {
        if (live.player == null) {
            references.link(live, ActorField.OWNER, owner);
        }
    }

    private void attach(LiveActor live, @Nullable LiveActor parent) {
        moves.interrupt(live.id());
        references.link(live, ActorField.ATTACHED_TO, parent);
    }

    /** Such a component sends nothing from which to infer its class, so it is told by the engine's usual names. */
    private boolean isSkeletalMesh(RecordedValue attachComponent) {
        String name = match.exports().name(attachComponent.asReference());
        return name != null && (name.startsWith("CharacterMesh") || name.contains("SkeletalMesh"));
    }

    private LiveActor sending(ReplayActor actor) {
        LiveActor live = live(actor);
        live.sentSeconds = seconds;
        return live;
    }

    private LiveActor live(ReplayActor actor) {
        return actors.get(actor.id());
    }
}

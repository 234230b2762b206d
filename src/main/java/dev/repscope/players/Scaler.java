package dev.repscope.players;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.Condition;
import dev.repscope.event.EventSink;
import dev.repscope.event.ForwardingSink;
import dev.repscope.event.GameOverride;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import dev.repscope.event.View;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import org.jspecify.annotations.Nullable;

/** Passes each event of a player, or of a player's actor, on once for each of that player's layers. */
final class Scaler extends ForwardingSink {
    /** Hears of one layer's copy of an actor or a connection. */
    @FunctionalInterface
    private interface InLayer {
        void accept(int layer, long id);
    }

    private final Scaling scaling;

    /** Actors whose present owner is left out. Their calls go with that player, or would be reported as having no owner. */
    private final LongSet orphans = new LongOpenHashSet();

    Scaler(Scaling scaling, EventSink next) {
        super(next);
        this.scaling = scaling;
    }

    @Override
    public boolean needsMoves() {
        return next.needsMoves();
    }

    @Override
    public void connect(long connection, @Nullable String name, long controller, LinkFields link) {
        eachConnection(
                connection,
                (layer, id) -> next.connect(id, nameIn(layer, name), controllerIn(layer, controller), link));
    }

    @Override
    public void link(long connection, LinkFields link) {
        eachConnection(connection, (layer, id) -> next.link(id, link));
    }

    @Override
    public void view(long connection, View view) {
        Long target = view.target();
        Long controller = view.controller();
        eachConnection(
                connection,
                (layer, id) -> next.view(
                        id,
                        new View(
                                view.player(),
                                positionIn(layer, view.position()),
                                view.direction(),
                                target == null ? null : scaling.actorIn(layer, target),
                                controller == null ? null : controllerIn(layer, controller))));
    }

    @Override
    public void level(long connection, String level, boolean loaded) {
        eachConnection(connection, (layer, id) -> next.level(id, level, loaded));
    }

    @Override
    public void disconnect(long connection, @Nullable String reason) {
        eachConnection(connection, (layer, id) -> next.disconnect(id, reason));
    }

    @Override
    public void measured(long connection, long bytes, int channels, long packetsLost) {
        if (scaling.layersOfConnection(connection) > 0) {
            next.measured(connection, bytes, channels, packetsLost);
        }
    }

    @Override
    public void spawn(Spawn spawn) {
        followOwner(spawn.actor(), spawn.fields());
        eachActor(
                spawn.actor(),
                (layer, id) -> next.spawn(new Spawn(
                        id,
                        spawn.className(),
                        nameIn(layer, spawn.name()),
                        positionIn(layer, spawn.position()),
                        spawn.positionUnknown(),
                        spawn.placed() && layer == 0,
                        spawn.level(),
                        fieldsIn(layer, spawn.fields()))));
    }

    /** Most of a match's events are moves, so this allocates nothing. */
    @Override
    public void move(long actor, double x, double y, double z, int bits, boolean interpolated) {
        for (int layer = 0, layers = scaling.layersOfActor(actor); layer < layers; layer++) {
            Vector shift = scaling.shiftOf(layer);
            next.move(scaling.actorIn(layer, actor), x + shift.x(), y + shift.y(), z, bits, interpolated);
        }
    }

    @Override
    public void set(long actor, ActorFields fields) {
        followOwner(actor, fields);
        eachActor(actor, (layer, id) -> next.set(id, fieldsIn(layer, fields)));
    }

    @Override
    public void change(long actor, String property, int bits, long value, int totalBits, LongList refs) {
        eachActor(actor, (layer, id) -> next.change(id, property, bits, value, totalBits, refsIn(layer, refs)));
    }

    @Override
    public void condition(long actor, String property, @Nullable Condition condition, @Nullable Boolean active) {
        eachActor(actor, (layer, id) -> next.condition(id, property, condition, active));
    }

    @Override
    public void rpc(long actor, String name, int bits, LongList refs) {
        if (!orphans.contains(actor)) {
            eachActor(actor, (layer, id) -> next.rpc(id, name, bits, refsIn(layer, refs)));
        }
    }

    @Override
    public void force(long actor) {
        eachActor(actor, (layer, id) -> next.force(id));
    }

    @Override
    public void flush(long actor) {
        eachActor(actor, (layer, id) -> next.flush(id));
    }

    @Override
    public void tearOff(long actor) {
        eachActor(actor, (layer, id) -> next.tearOff(id));
    }

    @Override
    public void destroy(long actor) {
        eachActor(actor, (layer, id) -> next.destroy(id));
    }

    /** What the game answers a player about their own actor does not hold for a copy's, which is a stranger's. */
    @Override
    public void override(long actor, long connection, GameOverride override) {
        boolean own = scaling.belongsTo(connection, actor);
        eachActor(
                actor,
                (actorLayer, actorId) -> eachConnection(connection, (layer, id) -> {
                    if (!own || layer == actorLayer) {
                        next.override(actorId, id, override);
                    }
                }));
    }

    private void eachActor(long actor, InLayer action) {
        for (int layer = 0, layers = scaling.layersOfActor(actor); layer < layers; layer++) {
            action.accept(layer, scaling.actorIn(layer, actor));
        }
    }

    private void eachConnection(long connection, InLayer action) {
        for (int layer = 0, layers = scaling.layersOfConnection(connection); layer < layers; layer++) {
            action.accept(layer, scaling.connectionIn(layer, connection));
        }
    }

    private void followOwner(long actor, ActorFields fields) {
        if (!fields.has(ActorField.OWNER)) {
            return;
        }
        long owner = fields.actor(ActorField.OWNER);
        if (scaling.layersOfActor(owner) == 0 || orphans.contains(owner)) {
            orphans.add(actor);
        } else {
            orphans.remove(actor);
        }
    }

    /** No two players may share a controller, so a copy never falls back on the original. */
    private long controllerIn(int layer, long controller) {
        return layer < scaling.layersOfActor(controller) ? scaling.actorIn(layer, controller) : NONE;
    }

    private ActorFields fieldsIn(int layer, ActorFields recorded) {
        ActorFields fields = recorded;
        for (ActorField field : recorded.given()) {
            if (field.kind() == ActorField.Kind.ACTOR) {
                fields = fields.withActor(field, scaling.actorIn(layer, recorded.actor(field)));
            }
        }
        return fields;
    }

    private LongList refsIn(int layer, LongList refs) {
        return refs.isEmpty()
                ? refs
                : LongArrayList.toList(refs.longStream()
                        .map(actor -> scaling.actorIn(layer, actor))
                        .filter(actor -> actor != NONE));
    }

    private @Nullable Vector positionIn(int layer, @Nullable Vector position) {
        Vector shift = scaling.shiftOf(layer);
        return position == null ? null : new Vector(position.x() + shift.x(), position.y() + shift.y(), position.z());
    }

    private static @Nullable String nameIn(int layer, @Nullable String name) {
        return name == null || layer == 0 ? name : name + "_copy" + layer;
    }
}

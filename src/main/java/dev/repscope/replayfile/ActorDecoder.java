package dev.repscope.replayfile;

import dev.repscope.replayfile.format.ChannelCloseReason;
import dev.repscope.replayfile.format.ContentBlock;
import dev.repscope.replayfile.format.ExportGroup;
import dev.repscope.replayfile.format.Exports;
import dev.repscope.replayfile.format.NewActor;
import dev.repscope.replayfile.format.RecordedValue;
import dev.repscope.replayfile.format.ReplayLimit;
import dev.repscope.replayfile.format.ReplayListener;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns channels into the lives of actors, and handles into members. One instance serves one pass. */
final class ActorDecoder implements ReplayListener {
    /** A multicast by which some games send movement, serialised once for all connections. */
    private static final String SHARED_MOVEMENT_CALL = "FastSharedReplication";

    private final ActorCatalog catalog;
    private final ActorListener listener;
    private final Long2ObjectMap<ReplayActor> living = new Long2ObjectOpenHashMap<>();
    private final LongSet everSeen = new LongOpenHashSet();
    private final LongSet tornOff = new LongOpenHashSet();
    private int spawned;
    private long sharedMovementCalls;

    ActorDecoder(ActorCatalog catalog, ActorListener listener) {
        this.catalog = catalog;
        this.listener = listener;
    }

    long sharedMovementCalls() {
        return sharedMovementCalls;
    }

    @Override
    public void frame(double seconds) {
        listener.frame(seconds);
    }

    @Override
    public void open(NewActor opening) {
        long netGuid = opening.netGuid();
        if (tornOff.contains(netGuid)) {
            destroy(netGuid);
        }
        ReplayActor actor = living.get(netGuid);
        if (actor != null) {
            listener.reopen(actor);
        } else {
            spawn(catalog.opened(spawned, opening));
        }
    }

    @Override
    public void block(long netGuid, ContentBlock block, boolean reliable) {
        ReplayActor actor = living.get(netGuid);
        if (actor == null) {
            return;
        }
        boolean itself = block.subobject() == Exports.NULL;
        ObjectClass type = itself ? actor.type().type() : catalog.classOf(block.subobject());
        String component = itself ? null : catalog.component(actor, block.subobject());
        for (RecordedValue value : block.properties()) {
            String label = type.label(value.handle());
            if (!EngineDefaults.REPLAY_ONLY_PROPERTY.equals(label)) {
                ReplayMember member =
                        actor.type().member(new ReplayMember.Key(component, false, value.handle(), label));
                member.observe(value.bits(), reliable);
                listener.property(actor, member, value);
            }
        }
        if (!block.fieldData().atEnd()) {
            readFields(actor, component, type.netCache(), block, reliable);
        }
    }

    @Override
    public void close(long netGuid, ChannelCloseReason reason) {
        ReplayActor actor = living.get(netGuid);
        if (actor == null) {
            return;
        }
        switch (reason) {
            case DESTROYED -> destroy(netGuid);
            case DORMANCY -> listener.fallDormant(actor);
            case TEAR_OFF -> {
                tornOff.add(netGuid);
                listener.tearOff(actor);
            }
            case LEVEL_UNLOADED, RELEVANCY -> {
                // Nothing more is known of it, and left in place it would go on being replicated from where it was.
                if (!actor.placed()) {
                    destroy(netGuid);
                }
            }
        }
    }

    @Override
    public void destructionNotice(long netGuid, ChannelCloseReason reason) {
        if (reason == ChannelCloseReason.DESTROYED && Exports.isStatic(netGuid) && !everSeen.contains(netGuid)) {
            spawn(catalog.neverOpened(spawned, netGuid));
        }
        close(netGuid, reason);
    }

    private void spawn(ReplayActor actor) {
        spawned++;
        living.put(actor.netGuid(), actor);
        ReplayLimit.LIVE_ACTORS.check(living.size());
        everSeen.add(actor.netGuid());
        listener.spawn(actor);
    }

    private void destroy(long netGuid) {
        tornOff.remove(netGuid);
        listener.destroy(living.remove(netGuid));
    }

    private void readFields(
            ReplayActor actor,
            @Nullable String component,
            @Nullable ExportGroup netCache,
            ContentBlock block,
            boolean reliable) {
        List<RecordedValue> fields = netCache == null ? null : block.fields(netCache);
        if (netCache == null || fields == null) {
            change(
                    actor,
                    field(actor, component, false, null),
                    block.fieldData().bitsLeft());
            return;
        }
        for (RecordedValue field : fields) {
            String label = netCache.label(field.handle());
            List<RecordedValue> parameters = field.asCall();
            if (parameters == null || label == null) {
                change(actor, field(actor, component, false, label), field.bits());
            } else if (label.equals(SHARED_MOVEMENT_CALL)) {
                sharedMovementCalls++;
                change(actor, actor.type().movement(), liveBits(parameters));
            } else {
                ReplayMember call = field(actor, component, true, label);
                call.observe(liveBits(parameters), reliable);
                listener.call(actor, call, liveBits(parameters));
            }
        }
    }

    private static ReplayMember field(
            ReplayActor actor, @Nullable String component, boolean call, @Nullable String label) {
        return actor.type().member(new ReplayMember.Key(component, call, ReplayMember.AFTER_PROPERTIES, label));
    }

    private void change(ReplayActor actor, ReplayMember member, int bits) {
        member.observe(bits, false);
        listener.opaqueChange(actor, member, bits);
    }

    /** Live play has no handle or length for a parameter, only a presence bit for each that is not a boolean. */
    private static int liveBits(List<RecordedValue> parameters) {
        return parameters.stream()
                .mapToInt(value -> value.bits() == 1 ? 1 : value.bits() + 1)
                .sum();
    }
}

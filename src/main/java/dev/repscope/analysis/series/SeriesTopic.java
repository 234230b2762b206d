package dev.repscope.analysis.series;

import dev.repscope.world.ActorType;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** What some series are about: the link itself, a class, or one of a class's properties or functions. */
public final class SeriesTopic {
    private final @Nullable ActorType type;
    private final ActorType.@Nullable Property property;
    private final ActorType.@Nullable Rpc rpc;

    /** Unique in its match: the link comes first, and then each class with its members. */
    final long key;

    final IdentityHashMap<Metered, Int2ObjectMap<StepSeries>> seriesByDetail = new IdentityHashMap<>(4);

    SeriesTopic(
            long key, @Nullable ActorType type, ActorType.@Nullable Property property, ActorType.@Nullable Rpc rpc) {
        this.key = key;
        this.type = type;
        this.property = property;
        this.rpc = rpc;
    }

    /** Null for the link. */
    public @Nullable ActorType type() {
        return type;
    }

    public ActorType.@Nullable Property property() {
        return property;
    }

    public ActorType.@Nullable Rpc rpc() {
        return rpc;
    }
}

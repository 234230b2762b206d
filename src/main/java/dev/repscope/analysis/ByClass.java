package dev.repscope.analysis;

import dev.repscope.world.ActorType;
import java.util.function.Function;

/** One value for each class that needs one. */
public final class ByClass<T> extends ByIndex<ActorType, T> {
    public ByClass(Function<ActorType, T> create) {
        super(create);
    }

    public T of(ActorType type) {
        return of(type.index(), type);
    }
}

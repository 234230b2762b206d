package dev.repscope.analysis;

import dev.repscope.world.ActorType;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One value for each class that needs one, found by the class's index. */
public final class ByClass<T> {
    private final Function<ActorType, T> create;
    private @Nullable Object[] byIndex = {};

    public ByClass(Function<ActorType, T> create) {
        this.create = create;
    }

    public T of(ActorType type) {
        T value = find(type.index());
        return value != null ? value : add(type);
    }

    /** Null if that class has none yet. */
    @SuppressWarnings("unchecked") // Only what create returns is stored.
    @Nullable
    T find(int typeIndex) {
        return typeIndex < byIndex.length ? (T) byIndex[typeIndex] : null;
    }

    /** In the order declared. */
    @SuppressWarnings("unchecked") // As above.
    public List<T> all() {
        return (List<T>) Arrays.stream(byIndex).filter(Objects::nonNull).toList();
    }

    private T add(ActorType type) {
        if (type.index() >= byIndex.length) {
            byIndex = Arrays.copyOf(byIndex, Math.max(type.index() + 1, byIndex.length * 3 / 2));
        }
        T value = create.apply(type);
        byIndex[type.index()] = value;
        return value;
    }
}

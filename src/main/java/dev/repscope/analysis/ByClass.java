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
    private @Nullable List<T> all;

    public ByClass(Function<ActorType, T> create) {
        this.create = create;
    }

    @SuppressWarnings("unchecked") // Only what create returns is stored.
    public T of(ActorType type) {
        Object value = type.index() < byIndex.length ? byIndex[type.index()] : null;
        return value != null ? (T) value : add(type);
    }

    /** In the order declared. */
    @SuppressWarnings("unchecked") // As above.
    public List<T> all() {
        if (all == null) {
            all = (List<T>) Arrays.stream(byIndex).filter(Objects::nonNull).toList();
        }
        return all;
    }

    private T add(ActorType type) {
        if (type.index() >= byIndex.length) {
            byIndex = Arrays.copyOf(byIndex, Math.max(type.index() + 1, byIndex.length * 3 / 2));
        }
        T value = create.apply(type);
        byIndex[type.index()] = value;
        all = null;
        return value;
    }
}

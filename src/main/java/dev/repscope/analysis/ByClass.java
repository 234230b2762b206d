package dev.repscope.analysis;

import dev.repscope.world.ActorType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One value for each class that needs one, found by the class's index. */
public final class ByClass<T> {
    private final Function<ActorType, T> create;
    private final List<@Nullable T> byIndex = new ArrayList<>();

    public ByClass(Function<ActorType, T> create) {
        this.create = create;
    }

    public T of(ActorType type) {
        T value = type.index() < byIndex.size() ? byIndex.get(type.index()) : null;
        return value != null ? value : add(type);
    }

    /** In the order declared. */
    public List<T> all() {
        return byIndex.stream().filter(Objects::nonNull).toList();
    }

    private T add(ActorType type) {
        while (byIndex.size() <= type.index()) {
            byIndex.add(null);
        }
        T value = create.apply(type);
        byIndex.set(type.index(), value);
        return value;
    }
}

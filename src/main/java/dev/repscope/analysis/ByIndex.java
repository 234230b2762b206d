package dev.repscope.analysis;

import it.unimi.dsi.fastutil.objects.ObjectArrays;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One value for each class, or each property or function of one class, that needs one. */
class ByIndex<K, T> {
    private final Function<K, T> create;
    private @Nullable Object[] values = {};
    private @Nullable List<T> all;

    ByIndex(Function<K, T> create) {
        this.create = create;
    }

    /** {@code index} is the key's own. */
    @SuppressWarnings("unchecked") // Only what create returns is stored.
    final T of(int index, K key) {
        Object value = index < values.length ? values[index] : null;
        return value != null ? (T) value : add(index, key);
    }

    /** In the order declared. */
    @SuppressWarnings("unchecked") // As above.
    public List<T> all() {
        List<T> known = all;
        if (known == null) {
            known = (List<T>) Arrays.stream(values).filter(Objects::nonNull).toList();
            all = known;
        }
        return known;
    }

    private T add(int index, K key) {
        T value = create.apply(key);
        values = ObjectArrays.grow(values, index + 1);
        values[index] = value;
        all = null;
        return value;
    }
}

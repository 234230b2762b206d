package dev.repscope.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One value for each property, or each function, of one class that needs one. */
final class ByMember<M, T> {
    private final Function<M, T> create;
    private @Nullable Object[] byIndex = {};
    private @Nullable List<T> all;

    ByMember(Function<M, T> create) {
        this.create = create;
    }

    /** {@code index} is the member's own, within its class. */
    @SuppressWarnings("unchecked") // Only what create returns is stored.
    T of(int index, M member) {
        if (index >= byIndex.length) {
            byIndex = Arrays.copyOf(byIndex, index + 1);
        }
        Object value = byIndex[index];
        if (value == null) {
            value = create.apply(member);
            byIndex[index] = value;
            all = null;
        }
        return (T) value;
    }

    /** In the order declared. */
    @SuppressWarnings("unchecked") // As above.
    List<T> all() {
        if (all == null) {
            all = (List<T>) Arrays.stream(byIndex).filter(Objects::nonNull).toList();
        }
        return all;
    }
}

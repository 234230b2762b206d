package dev.repscope.analysis;

import dev.repscope.world.ActorType;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The figures of those properties of one class that have any. */
final class StatsByProperty {
    private @Nullable PropertyStats[] byIndex = {};

    PropertyStats of(ActorType.Property property) {
        if (property.index() >= byIndex.length) {
            byIndex = Arrays.copyOf(byIndex, property.index() + 1);
        }
        PropertyStats stats = byIndex[property.index()];
        if (stats == null) {
            stats = new PropertyStats(property);
            byIndex[property.index()] = stats;
        }
        return stats;
    }

    /** In the order declared. */
    List<PropertyStats> all() {
        return Arrays.stream(byIndex).filter(Objects::nonNull).toList();
    }
}

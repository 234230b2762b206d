package dev.repscope.replayfile;

import dev.repscope.replayfile.format.ExportGroup;
import dev.repscope.replayfile.format.Exports;
import org.jspecify.annotations.Nullable;

/**
 * What is known of the class of an actor or a subobject.
 *
 * @param path the full path, or the stem of the object's name if the class is unknown
 * @param properties null if nothing labels its properties
 * @param netCache null if nothing labels its calls and self-serialising properties
 */
record ObjectClass(
        String path,
        boolean known,
        @Nullable ExportGroup properties,
        @Nullable ExportGroup netCache) {
    static final String NET_CACHE_SUFFIX = "_ClassNetCache";

    static ObjectClass at(String path, Exports exports) {
        ExportGroup netCache = exports.group(path + NET_CACHE_SUFFIX);
        return new ObjectClass(
                path,
                true,
                exports.group(path),
                netCache != null ? netCache : exports.group(shortName(path) + NET_CACHE_SUFFIX));
    }

    /** {@code labels} is some other class's group, which is right for the handles that the object uses. */
    static ObjectClass unknown(String name, @Nullable ExportGroup labels) {
        return new ObjectClass(name, false, labels, null);
    }

    private static String shortName(String path) {
        return path.substring(path.lastIndexOf('.') + 1);
    }

    String name() {
        return shortName(path);
    }

    boolean hasLabel(String label) {
        return properties != null
                && properties.handles().intStream().mapToObj(this::label).anyMatch(label::equals);
    }

    @Nullable
    String label(int handle) {
        return properties == null ? null : properties.label(handle);
    }
}

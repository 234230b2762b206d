package dev.repscope.replayfile.format;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntSet;
import org.jspecify.annotations.Nullable;

/** The labels of one class's properties, one function's parameters, or one class's fields. Only those used are known. */
public final class ExportGroup {
    private record Field(String label, long frame) {}

    private final String path;
    private final Int2ObjectMap<Field> fields = new Int2ObjectOpenHashMap<>(4);
    private int slots;

    ExportGroup(String path) {
        this.path = path;
    }

    public String path() {
        return path;
    }

    public IntSet handles() {
        return fields.keySet();
    }

    public @Nullable String label(int handle) {
        Field field = fields.get(handle);
        return field == null ? null : field.label();
    }

    /** The frame, counted from 0, that first used a handle; {@link Long#MAX_VALUE} if none did. */
    public long firstFrame(int handle) {
        Field field = fields.get(handle);
        return field == null ? Long.MAX_VALUE : field.frame();
    }

    /** As last announced. It sets the width of a field's handle. */
    int slots() {
        return slots;
    }

    void announce(int slots) {
        this.slots = slots;
    }

    /** Returns whether the handle is new. */
    boolean add(int handle, String label, long frame) {
        return fields.putIfAbsent(handle, new Field(label, frame)) == null;
    }
}

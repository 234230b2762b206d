package dev.repscope.replayfile.format;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What one bunch says of one object.
 *
 * @param subobject {@link Exports#NULL} for the actor itself
 * @param subobjectClass {@link Exports#NULL} unless the subobject was made at run time
 * @param fieldData remote calls and self-serialising properties, which take the class to tell apart
 */
public record ContentBlock(long subobject, long subobjectClass, List<RecordedValue> properties, BitReader fieldData) {
    /** Hands over each block up to the first that is malformed. Deletions of subobjects are left out. */
    static void readAll(BitReader in, NetworkVersion version, Exports exports, Consumer<ContentBlock> action) {
        while (!in.atEnd()) {
            ContentBlock block = read(in, version, exports);
            if (block != null) {
                action.accept(block);
            }
        }
    }

    /** The fields, by their handles in the class's net cache; null if they do not parse with that group. */
    public @Nullable List<RecordedValue> fields(ExportGroup netCache) {
        BitReader in = fieldData.fork();
        List<RecordedValue> fields = new ArrayList<>();
        try {
            while (!in.atEnd()) {
                int handle = in.readRanged(Math.max(2, netCache.slots()));
                fields.add(new RecordedValue(handle, in.slice(in.readPacked())));
            }
            return fields;
        } catch (MalformedReplayException e) {
            return null;
        }
    }

    private static @Nullable ContentBlock read(BitReader in, NetworkVersion version, Exports exports) {
        boolean hasProperties = in.readBit();
        if (in.readBit()) {
            return readBody(in, hasProperties, Exports.NULL, Exports.NULL);
        }
        long subobject = exports.readReference(in);
        if (subobject == Exports.NULL) {
            throw new MalformedReplayException("a block for a null subobject");
        }
        boolean stablyNamed = in.readBit();
        if (stablyNamed) {
            return readBody(in, hasProperties, subobject, Exports.NULL);
        }
        if (version.hasSubobjectDeletion() && in.readBit()) {
            in.skip(Byte.SIZE);
            return null;
        }
        long subobjectClass = exports.readReference(in);
        if (subobjectClass == Exports.NULL) {
            return null;
        }
        if (version.hasSubobjectOuter() && !in.readBit()) {
            exports.readReference(in);
        }
        return readBody(in, hasProperties, subobject, subobjectClass);
    }

    private static ContentBlock readBody(BitReader in, boolean hasProperties, long subobject, long subobjectClass) {
        BitReader body = in.slice(in.readPacked());
        List<RecordedValue> properties = hasProperties ? RecordedValue.readList(body) : List.of();
        return new ContentBlock(subobject, subobjectClass, properties, body);
    }
}

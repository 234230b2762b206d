package dev.repscope.replayfile.format;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A property, a parameter or a field: its handle, and bits that only the game could interpret in full. */
public final class RecordedValue {
    private final int handle;
    private final BitReader content;

    RecordedValue(int handle, BitReader content) {
        this.handle = handle;
        this.content = content;
    }

    /** Reads a property list, which is also the form of a call's parameters. */
    static List<RecordedValue> readList(BitReader in) {
        if (in.readBit()) {
            throw new MalformedReplayException("a property list with debugging checksums");
        }
        List<RecordedValue> values = new ArrayList<>();
        for (int next = in.readPacked(); next != 0; next = in.readPacked()) {
            values.add(new RecordedValue(next - 1, in.slice(in.readPacked())));
        }
        return values;
    }

    public int handle() {
        return handle;
    }

    public int bits() {
        return content.bitsLeft();
    }

    public BitReader reader() {
        return content.fork();
    }

    public boolean isTrue() {
        return bits() == 1 && reader().readBit();
    }

    /** The NetGUID that fills the value; {@link Exports#NULL} if it is anything else. */
    public long asReference() {
        Long netGuid = whole(BitReader::readNetGuid);
        return netGuid == null ? Exports.NULL : netGuid;
    }

    public @Nullable Integer asInt() {
        return whole(BitReader::readInt);
    }

    public @Nullable String asString() {
        return whole(BitReader::readString);
    }

    /** The parameters, if this field is a remote call; null if it is a self-serialising property. */
    public @Nullable List<RecordedValue> asCall() {
        return bits() == 0 ? List.of() : whole(RecordedValue::readList);
    }

    private <T> @Nullable T whole(Function<BitReader, T> read) {
        BitReader in = reader();
        try {
            T result = read.apply(in);
            return in.atEnd() ? result : null;
        } catch (MalformedReplayException e) {
            return null;
        }
    }
}

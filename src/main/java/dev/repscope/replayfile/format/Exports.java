package dev.repscope.replayfile.format;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The name tables of a replay: what its NetGUIDs and handles stand for. Reading the same exports again adds nothing. */
public final class Exports {
    /** The NetGUID of a null reference. */
    public static final long NULL = 0;

    private static final long PATH_FOLLOWS = 1;
    private static final int HAS_PATH = 1;
    private static final int HAS_CHECKSUM = 4;
    private static final int DEEPEST_OUTER = 16;
    private static final int LONGEST_NAME = 1024;

    private record NamedObject(long outer, String name) {}

    private final NetworkVersion version;
    private final Long2ObjectMap<NamedObject> objects = new Long2ObjectOpenHashMap<>();
    private final Map<String, ExportGroup> groupsByPath = new LinkedHashMap<>();
    private final Int2ObjectMap<ExportGroup> groupsByIndex = new Int2ObjectOpenHashMap<>();
    private long frame;
    private long fieldCount;
    private long nameCharacters;

    Exports(NetworkVersion version) {
        this.version = version;
    }

    /** Whether a NetGUID is that of an asset or of something placed in a level. */
    public static boolean isStatic(long netGuid) {
        return (netGuid & 1) == 1;
    }

    public @Nullable String name(long netGuid) {
        NamedObject object = objects.get(netGuid);
        return object == null ? null : object.name();
    }

    public long outer(long netGuid) {
        NamedObject object = objects.get(netGuid);
        return object == null ? NULL : object.outer();
    }

    public @Nullable ExportGroup group(String path) {
        return groupsByPath.get(path);
    }

    /** In the order first announced. */
    public Collection<ExportGroup> groups() {
        return Collections.unmodifiableCollection(groupsByPath.values());
    }

    void beginFrame(long frame) {
        this.frame = frame;
    }

    void readFromFrame(BitReader in) {
        for (int left = in.readPacked(); left > 0; left--) {
            int index = in.readPacked();
            if (in.readPacked() != 0) {
                announce(index, in.readString(), in.readPacked());
            }
            readField(in, index, Byte.SIZE);
        }
        for (int left = in.readPacked(); left > 0; left--) {
            readExportedObject(in.sliceBytes(in.readInt()), 0);
        }
    }

    void readFromBunch(BitReader in) {
        boolean fields = in.readBit();
        for (long left = in.readUnsignedInt(); left > 0; left--) {
            if (fields) {
                int index = in.readPacked();
                if (in.readBit()) {
                    announce(index, in.readString(), in.readInt());
                }
                readField(in, index, 1);
            } else {
                readExportedObject(in, 0);
            }
        }
    }

    /** A reference inside a bunch. One that has a path in place of a NetGUID is read as null. */
    long readReference(BitReader in) {
        long netGuid = in.readNetGuid();
        if (netGuid != PATH_FOLLOWS) {
            return netGuid;
        }
        readPath(in, netGuid, 0);
        return NULL;
    }

    private long readExportedObject(BitReader in, int depth) {
        if (depth > DEEPEST_OUTER) {
            throw new MalformedReplayException("an object path deeper than the limit of " + DEEPEST_OUTER);
        }
        long netGuid = in.readNetGuid();
        if (netGuid != NULL) {
            readPath(in, netGuid, depth);
        }
        return netGuid;
    }

    private void readPath(BitReader in, long netGuid, int depth) {
        int flags = in.readByte();
        if ((flags & HAS_PATH) == 0) {
            return;
        }
        long outer = readExportedObject(in, depth + 1);
        String name = checked(in.readString());
        if ((flags & HAS_CHECKSUM) != 0) {
            in.skip(Integer.SIZE);
        }
        if (objects.putIfAbsent(netGuid, new NamedObject(outer, name)) == null) {
            ReplayLimit.NAMED_OBJECTS.check(objects.size());
            count(name);
        }
    }

    private void announce(int index, String path, int slots) {
        ExportGroup group = groupsByPath.get(checked(path));
        if (group == null) {
            group = new ExportGroup(path);
            groupsByPath.put(path, group);
            count(path);
        }
        group.announce(slots);
        groupsByIndex.put(index, group);
        ReplayLimit.EXPORT_GROUPS.check(Math.max(groupsByPath.size(), groupsByIndex.size()));
    }

    private void readField(BitReader in, int groupIndex, int flagBits) {
        if (in.readBits(flagBits) == 0) {
            return;
        }
        int handle = in.readPacked();
        in.skip(Integer.SIZE); // checksum
        String label = checked(version.labelIsName() ? EngineNames.read(in, flagBits, version) : in.readString());
        if (version.labelHasType()) {
            in.readString();
        }
        ExportGroup group = groupsByIndex.get(groupIndex);
        if (group != null && group.add(handle, label, frame)) {
            ReplayLimit.EXPORTED_FIELDS.check(++fieldCount);
            count(label);
        }
    }

    private static String checked(String name) {
        if (name.length() > LONGEST_NAME) {
            throw new MalformedReplayException(
                    "a name of " + name.length() + " characters, past the limit of " + LONGEST_NAME);
        }
        return name;
    }

    private void count(String name) {
        nameCharacters += name.length();
        ReplayLimit.NAME_CHARACTERS.check(nameCharacters);
    }
}

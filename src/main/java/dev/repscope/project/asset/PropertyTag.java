package dev.repscope.project.asset;

import dev.repscope.project.asset.PackageVersion.FormatChange;

/**
 * One saved property.
 *
 * @param flag a bool's value, which is in its tag
 */
record PropertyTag(String type, boolean flag, PackageBytes value) {
    private static final int HAS_ARRAY_INDEX = 0x1;
    private static final int HAS_GUID = 0x2;
    private static final int HAS_EXTENSION = 0x4;
    private static final int IS_TRUE = 0x10;
    private static final int OVERRIDABLE = 0x2;

    /** Reads what follows the property's name. */
    static PropertyTag read(PackageBytes in, PackageVersion version) {
        return version.has(FormatChange.TYPE_TREE_IN_TAG) ? withTypeTree(in) : withTypeName(in, version);
    }

    /** Passes the byte that opens an export, or closes a tag, and the {@code length} bytes that it may announce. */
    static void skipExtension(PackageBytes in, int length) {
        in.skipIf((in.u8() & OVERRIDABLE) != 0, length);
    }

    private static PropertyTag withTypeTree(PackageBytes in) {
        String type = in.name();
        for (long nodes = in.i32(); nodes > 0; nodes--) {
            in.name();
            nodes += in.i32();
        }
        int size = in.i32();
        int flags = in.u8();
        in.skipIf((flags & HAS_ARRAY_INDEX) != 0, 4);
        in.skipIf((flags & HAS_GUID) != 0, 16);
        if ((flags & HAS_EXTENSION) != 0) {
            skipExtension(in, 5);
        }
        return new PropertyTag(type, (flags & IS_TRUE) != 0, in.take(size));
    }

    private static PropertyTag withTypeName(PackageBytes in, PackageVersion version) {
        String type = in.name();
        int size = in.i32();
        in.skip(4);
        boolean flag = type.equals("BoolProperty") && in.u8() != 0;
        in.skip(
                switch (type) {
                    case "StructProperty" -> version.has(FormatChange.STRUCT_GUID_IN_TAG) ? 24 : 8;
                    case "ByteProperty", "EnumProperty", "ArrayProperty", "OptionalProperty" -> 8;
                    case "SetProperty" -> version.has(FormatChange.SET_AND_MAP_TYPES_IN_TAG) ? 8 : 0;
                    case "MapProperty" -> version.has(FormatChange.SET_AND_MAP_TYPES_IN_TAG) ? 16 : 0;
                    default -> 0;
                });
        in.skipIf(version.has(FormatChange.PROPERTY_GUID_IN_TAG) && in.u8() != 0, 16);
        if (version.has(FormatChange.TAG_EXTENSIONS)) {
            skipExtension(in, 5);
        }
        return new PropertyTag(type, flag, in.take(size));
    }
}

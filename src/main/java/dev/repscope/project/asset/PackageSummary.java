package dev.repscope.project.asset;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.repscope.project.asset.PackageVersion.FormatChange;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * The head of a package, which says where its tables are.
 *
 * @param tablesEnd the offset at which the export table, the last that is needed, must end
 */
record PackageSummary(
        PackageVersion version,
        TableSpan names,
        TableSpan softPaths,
        TableSpan exports,
        TableSpan imports,
        int tablesEnd) {
    private static final int MAGIC = 0x9E2A83C1;
    private static final int COOKED = 0x80000000;
    private static final ByteBuffer LFS_POINTER = ByteBuffer.wrap("version https://git-lfs".getBytes(US_ASCII));

    /** Where a table is, and how many entries it has. */
    record TableSpan(int count, int offset) {
        static TableSpan read(PackageBytes in) {
            return new TableSpan(in.i32(), in.i32());
        }
    }

    static PackageSummary read(ByteBuffer head) {
        if (head.mismatch(LFS_POINTER) == LFS_POINTER.limit()) {
            throw new UnreadablePackageException("is a Git LFS pointer; run git lfs pull");
        }
        PackageBytes in = new PackageBytes(head, List.of());
        if (in.remaining() < Integer.BYTES || in.i32() != MAGIC) {
            throw new UnreadablePackageException(
                    "is not a package that the editor saved; if it is cooked, give the source project");
        }
        PackageVersion version = readVersions(in);
        in.string();
        if ((in.i32() & COOKED) != 0) {
            throw cooked();
        }
        TableSpan names = TableSpan.read(in);
        TableSpan softPaths = version.has(FormatChange.SOFT_PATH_TABLE) ? TableSpan.read(in) : new TableSpan(0, 0);
        if (version.has(FormatChange.LOCALIZATION_ID)) {
            in.string();
        }
        in.skipIf(version.has(FormatChange.GATHERED_TEXT), 8);
        TableSpan exports = TableSpan.read(in);
        TableSpan imports = TableSpan.read(in);
        in.skipIf(version.has(FormatChange.VERSE_CELLS), 16);
        in.skipIf(version.has(FormatChange.METADATA_OFFSET), 4);
        int tablesEnd = PackageLimits.require(in.i32(), PackageLimits.TABLE_BYTES, "bytes of tables");
        return new PackageSummary(version, names, softPaths, exports, imports, tablesEnd);
    }

    /** The first number counts down from -1, and gives the layout of those after it. */
    private static PackageVersion readVersions(PackageBytes in) {
        int layout = in.i32();
        if (layout > -3) {
            throw tooOld();
        }
        in.skipIf(layout != -4, 4);
        PackageVersion version = new PackageVersion(in.i32(), layout <= -8 ? in.i32() : 0);
        if (!version.has(FormatChange.OLDEST)) {
            throw version.ue4() == 0 ? cooked() : tooOld();
        }
        in.skip(4);
        in.skipIf(version.has(FormatChange.SAVED_HASH), 24);
        for (int customVersions = in.i32(); customVersions > 0; customVersions--) {
            in.skip(20);
            if (layout > -6) {
                in.string();
            }
        }
        in.skipIf(!version.has(FormatChange.SAVED_HASH), 4);
        return version;
    }

    private static UnreadablePackageException cooked() {
        return new UnreadablePackageException("is cooked; give the source project");
    }

    private static UnreadablePackageException tooOld() {
        return new UnreadablePackageException("is older than Unreal 4.0; save it again in the editor");
    }
}

package dev.repscope.project.asset;

import dev.repscope.project.asset.PackageSummary.TableSpan;
import dev.repscope.project.asset.PackageVersion.FormatChange;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * The objects that a package holds (exports) and refers to (imports). A <em>ref</em> names one: 0 is null, 1 the first
 * export and -1 the first import.
 *
 * @param softPackages the package of each entry in the table of soft object paths
 */
record ObjectTables(List<String> names, List<Import> imports, List<Export> exports, List<String> softPackages) {
    sealed interface Resource {
        String name();

        int outer();
    }

    record Import(String className, int outer, String name) implements Resource {}

    record Export(int classRef, int superRef, int outer, String name, long size, long offset) implements Resource {}

    static ObjectTables read(PackageSummary summary, ByteBuffer bytes) {
        PackageVersion version = summary.version();
        PackageBytes unnamed = new PackageBytes(bytes, List.of());
        List<String> names = table(unnamed, summary.names(), () -> readName(unnamed, version));
        PackageBytes in = new PackageBytes(bytes, names);
        List<String> softPackages = table(in, summary.softPaths(), () -> readSoftPackage(in));
        List<Import> imports = table(in, summary.imports(), () -> readImport(in, version));
        List<Export> exports = table(in, summary.exports(), () -> readExport(in, version));
        if (in.position() != summary.tablesEnd()) {
            throw UnreadablePackageException.damaged("its exports do not end where it says");
        }
        return new ObjectTables(names, imports, exports, softPackages);
    }

    Resource get(int ref) {
        if (ref == 0 || ref > exports.size() || ref < -imports.size()) {
            throw UnreadablePackageException.damaged("it refers to object " + ref + ", which it lacks");
        }
        return ref > 0 ? exports.get(ref - 1) : imports.get(-ref - 1);
    }

    /** The name of an object's class, without its package. */
    String className(Resource object) {
        if (object instanceof Export export) {
            return export.classRef() == 0 ? "Class" : get(export.classRef()).name();
        }
        return ((Import) object).className();
    }

    private static <T> List<T> table(PackageBytes in, TableSpan span, Supplier<T> entry) {
        in.seek(span.offset());
        // Each entry takes bytes, so a false count runs out of them before it can take much memory.
        List<T> entries = new ArrayList<>();
        for (int i = 0; i < span.count(); i++) {
            entries.add(entry.get());
        }
        return entries;
    }

    private static String readName(PackageBytes in, PackageVersion version) {
        String name = in.string();
        in.skipIf(version.has(FormatChange.NAME_HASHES), 4);
        return name;
    }

    private static String readSoftPackage(PackageBytes in) {
        String packageName = in.name();
        in.name();
        in.string();
        return packageName;
    }

    private static Import readImport(PackageBytes in, PackageVersion version) {
        in.name();
        Import entry = new Import(in.name(), in.i32(), in.name());
        in.skipIf(version.has(FormatChange.IMPORT_PACKAGE_NAME), 8);
        in.skipIf(version.has(FormatChange.OPTIONAL_RESOURCES), 4);
        return entry;
    }

    private static Export readExport(PackageBytes in, PackageVersion version) {
        int classRef = in.i32();
        int superRef = in.i32();
        in.skipIf(version.has(FormatChange.EXPORT_TEMPLATE), 4);
        int outer = in.i32();
        String name = in.name();
        in.skip(4);
        boolean wide = version.has(FormatChange.LONG_EXPORT_SIZES);
        Export entry =
                new Export(classRef, superRef, outer, name, wide ? in.i64() : in.i32(), wide ? in.i64() : in.i32());
        in.skip(16);
        in.skipIf(!version.has(FormatChange.NO_EXPORT_GUID), 16);
        in.skipIf(version.has(FormatChange.EXPORT_EDITOR_GAME_FLAG), 4);
        in.skipIf(version.has(FormatChange.EXPORT_IS_ASSET_FLAG), 4);
        in.skipIf(version.has(FormatChange.EXPORT_DEPENDENCIES), 20);
        in.skipIf(version.has(FormatChange.OPTIONAL_RESOURCES), 4);
        in.skipIf(version.has(FormatChange.EXPORT_INHERITED_FLAG), 4);
        in.skipIf(version.has(FormatChange.EXPORT_TAG_OFFSETS), 16);
        return entry;
    }
}

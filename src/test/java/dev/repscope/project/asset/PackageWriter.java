package dev.repscope.project.asset;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Writes a small package as Unreal 4.27 would. The real files in {@link RealPackagesTest} cover the other versions. */
public final class PackageWriter {
    private record Entry(int classRef, int superRef, int outer, String name, Out data) {}

    private final List<String> names = new ArrayList<>();
    private final Out imports = new Out();
    private final List<Entry> exports = new ArrayList<>();
    private int importCount;
    private int level;

    /** The class {@code name_C}. Its variables and events are added with {@link #variable} and {@link #event}. */
    public static PackageWriter blueprint(String name, String parentPath, Consumer<Out> defaults) {
        PackageWriter file = new PackageWriter();
        int type = file.export(
                "/Script/Engine.BlueprintGeneratedClass", file.imported(parentPath), 0, name + "_C", tags -> {});
        file.exports.add(new Entry(type, 0, 0, "Default__" + name + "_C", file.new Out().raw(file.tagged(defaults))));
        file.export("/Script/Engine.SimpleConstructionScript", 0, type, "SimpleConstructionScript", tags -> {});
        return file;
    }

    public static PackageWriter map() {
        PackageWriter file = new PackageWriter();
        file.level = file.export("/Script/Engine.Level", 0, 0, "PersistentLevel", tags -> {});
        return file;
    }

    /** The file of one World Partition actor, whose level is an import. */
    public static PackageWriter externalActor() {
        PackageWriter file = new PackageWriter();
        file.level = file.imported("Level", 0, "PersistentLevel");
        return file;
    }

    public static PackageWriter redirector(String name, String newPath) {
        PackageWriter file = new PackageWriter();
        Out data = file.new Out().name("None").i32(0).i32(file.imported(newPath));
        file.exports.add(new Entry(file.imported("/Script/CoreUObject.ObjectRedirector"), 0, 0, name, data));
        return file;
    }

    /** A replicated variable; {@code structPath} is null unless it is a struct. */
    public PackageWriter variable(String name, String condition, String structPath) {
        Out pin = new Out().name(structPath == null ? "int" : "struct").name("None");
        pin.i32(structPath == null ? 0 : imported(structPath)).zeros(1);
        export(
                "/Script/Engine.Blueprint",
                0,
                0,
                "Blueprint",
                tags -> tags.structs(
                        "NewVariables",
                        variable -> variable.named("VarName", name)
                                .tag("VarType", "StructProperty", 24, pin.bytes())
                                .tag(
                                        "PropertyFlags",
                                        "UInt64Property",
                                        0,
                                        new Out().i32(0x20).i32(0).bytes())
                                .named("ReplicationCondition", condition)));
        return this;
    }

    public PackageWriter event(String name, int functionFlags) {
        export(
                "/Script/BlueprintGraph.K2Node_CustomEvent",
                0,
                1,
                "Event",
                tags -> tags.named("CustomFunctionName", name).integer("FunctionFlags", functionFlags));
        return this;
    }

    public PackageWriter calling(String function) {
        byte[] reference = tagged(member -> member.named("MemberName", function));
        export(
                "/Script/BlueprintGraph.K2Node_CallFunction",
                0,
                1,
                "Call",
                tags -> tags.tag("FunctionReference", "StructProperty", 24, reference));
        return this;
    }

    /** Returns its ref. */
    public int component(Consumer<Out> tags) {
        return export("/Script/Engine.SceneComponent", 0, 1, "Root", tags);
    }

    public PackageWriter actor(String name, String classPath, int root, Consumer<Out> overrides) {
        export(classPath, 0, level, name, overrides.andThen(tags -> tags.integer("RootComponent", root)));
        return this;
    }

    public PackageWriter actorAt(String name, String classPath, float x, float y) {
        return actor(name, classPath, component(root -> root.vector("RelativeLocation", x, y, 0)), tags -> {});
    }

    public PackageWriter streaming(String worldPath, boolean moved) {
        export("/Script/Engine.LevelStreamingDynamic", 0, 0, "Streaming", tags -> {
            tags.named("WorldAsset", worldPath);
            if (moved) {
                tags.tag("LevelTransform", "StructProperty", 24, tagged(transform -> {}));
            }
        });
        return this;
    }

    public byte[] bytes() {
        exports.forEach(export -> new Out().name(export.name));
        Out nameTable = new Out();
        names.forEach(name -> nameTable.string(name).zeros(4));
        int namesAt = summary(0, 0, 0, 0).length;
        int importsAt = namesAt + nameTable.bytes().length;
        int exportsAt = importsAt + imports.bytes().length;
        int offset = exportsAt + 104 * exports.size();
        Out file = new Out()
                .raw(summary(namesAt, importsAt, exportsAt, offset))
                .raw(nameTable.bytes())
                .raw(imports.bytes());
        for (Entry export : exports) {
            file.i32(export.classRef)
                    .i32(export.superRef)
                    .i32(0)
                    .i32(export.outer)
                    .name(export.name)
                    .i32(0);
            file.i32(export.data.bytes().length).i32(0).i32(offset).i32(0).zeros(60);
            offset += export.data.bytes().length;
        }
        exports.forEach(export -> file.raw(export.data.bytes()));
        return file.bytes();
    }

    private byte[] summary(int namesAt, int importsAt, int exportsAt, int end) {
        Out out = new Out()
                .i32(0x9E2A83C1)
                .i32(-7)
                .i32(864)
                .i32(522)
                .zeros(12)
                .string("None")
                .i32(0);
        out.i32(names.size()).i32(namesAt).zeros(12);
        return out.i32(exports.size())
                .i32(exportsAt)
                .i32(importCount)
                .i32(importsAt)
                .i32(end)
                .bytes();
    }

    private int export(String classPath, int superRef, int outer, String name, Consumer<Out> tags) {
        exports.add(new Entry(imported(classPath), superRef, outer, name, new Out().raw(tagged(tags))));
        return exports.size();
    }

    private int imported(String path) {
        String[] parts = path.split("\\.", 2);
        return imported("Class", imported("Package", 0, parts[0]), parts[1]);
    }

    private int imported(String className, int outer, String name) {
        imports.name("/Script/CoreUObject")
                .name(className)
                .i32(outer)
                .name(name)
                .zeros(8);
        return - ++importCount;
    }

    private byte[] tagged(Consumer<Out> tags) {
        Out out = new Out();
        tags.accept(out);
        return out.name("None").bytes();
    }

    /** Bytes, and the tags that are made of them. */
    public final class Out {
        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

        public Out flag(String name, boolean value) {
            return name(name).name("BoolProperty").zeros(8).raw(new byte[] {(byte) (value ? 1 : 0), 0});
        }

        public Out number(String name, float value) {
            return tag(name, "FloatProperty", 0, new Out().f32(value).bytes());
        }

        public Out integer(String name, int value) {
            return tag(name, "IntProperty", 0, new Out().i32(value).bytes());
        }

        public Out named(String name, String value) {
            return tag(name, "NameProperty", 0, new Out().name(value).bytes());
        }

        public Out vector(String name, float x, float y, float z) {
            return tag(
                    name, "StructProperty", 24, new Out().f32(x).f32(y).f32(z).bytes());
        }

        private void structs(String name, Consumer<Out> element) {
            tag(
                    name,
                    "ArrayProperty",
                    8,
                    new Out()
                            .i32(1)
                            .tag(name, "StructProperty", 24, tagged(element))
                            .bytes());
        }

        private Out tag(String name, String type, int extraBytes, byte[] value) {
            return name(name)
                    .name(type)
                    .i32(value.length)
                    .zeros(4 + extraBytes + 1)
                    .raw(value);
        }

        private Out name(String name) {
            if (!names.contains(name)) {
                names.add(name);
            }
            return i32(names.indexOf(name)).i32(0);
        }

        private Out string(String text) {
            return i32(text.length() + 1).raw(text.getBytes(ISO_8859_1)).zeros(1);
        }

        private Out f32(float value) {
            return i32(Float.floatToIntBits(value));
        }

        private Out i32(int value) {
            return raw(ByteBuffer.allocate(4)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .putInt(value)
                    .array());
        }

        private Out zeros(int count) {
            return raw(new byte[count]);
        }

        private Out raw(byte[] more) {
            bytes.writeBytes(more);
            return this;
        }

        private byte[] bytes() {
            return bytes.toByteArray();
        }
    }
}

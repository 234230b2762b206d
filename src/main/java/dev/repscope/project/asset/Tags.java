package dev.repscope.project.asset;

import dev.repscope.event.Names;
import dev.repscope.event.Vector;
import dev.repscope.project.asset.PackageVersion.FormatChange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The saved properties of an object or a struct: those that differ from its parent's. */
final class Tags {
    private static final int FLOAT_VECTOR_BYTES = 12;

    private final Map<String, PropertyTag> byFoldedName = new HashMap<>();
    private final PackageVersion version;
    private final PackageBytes rest;

    private Tags(PackageBytes in, PackageVersion version) {
        this.version = version;
        for (String name = in.name(); !name.equalsIgnoreCase("None"); name = in.name()) {
            byFoldedName.putIfAbsent(Names.fold(name), PropertyTag.read(in, version));
        }
        rest = in.copy();
    }

    static Tags ofExport(PackageBytes in, PackageVersion version) {
        if (version.has(FormatChange.TAG_EXTENSIONS)) {
            PropertyTag.skipExtension(in, 1);
        }
        return new Tags(in, version);
    }

    /** What the object wrote after its tags. */
    PackageBytes rest() {
        return rest.copy();
    }

    Optional<PackageBytes> value(String name) {
        return tag(name).map(tag -> tag.value().copy());
    }

    Optional<Boolean> flag(String name) {
        return tag(name).filter(tag -> tag.type().equals("BoolProperty")).map(PropertyTag::flag);
    }

    Optional<Double> number(String name) {
        return value(name).map(in -> in.remaining() == Double.BYTES ? in.f64() : in.f32());
    }

    /** A set of flags, of 32 or 64 bits; 0 if it is not saved. */
    long bits(String name) {
        return value(name)
                .map(in -> in.remaining() == Long.BYTES ? in.i64() : (long) in.i32())
                .orElse(0L);
    }

    /** 0 if it is null or not saved. */
    int ref(String name) {
        return value(name).map(PackageBytes::i32).orElse(0);
    }

    /** A name, or an enum's constant without its {@code Enum::}. An enum that was saved as a number gives that. */
    Optional<String> name(String name) {
        return value(name)
                .map(in -> in.remaining() == 1 ? Integer.toString(in.u8()) : in.name())
                .map(text -> text.substring(text.lastIndexOf(':') + 1));
    }

    /** A vector, or a rotator as pitch, yaw and roll. */
    Optional<Vector> vector(String name) {
        return value(name)
                .map(in -> in.remaining() == FLOAT_VECTOR_BYTES
                        ? new Vector(in.f32(), in.f32(), in.f32())
                        : new Vector(in.f64(), in.f64(), in.f64()));
    }

    Optional<Tags> struct(String name) {
        return value(name).map(in -> new Tags(in, version));
    }

    /** The elements of an array of structs. */
    List<Tags> structs(String name) {
        List<Tags> elements = new ArrayList<>();
        value(name).ifPresent(array -> {
            int count = array.i32();
            PackageBytes in = array;
            if (count > 0 && version.has(FormatChange.ARRAY_INNER_TAG) && !version.has(FormatChange.TYPE_TREE_IN_TAG)) {
                array.name();
                in = PropertyTag.read(array, version).value();
            }
            for (int i = 0; i < count; i++) {
                elements.add(new Tags(in, version));
            }
        });
        return elements;
    }

    private Optional<PropertyTag> tag(String name) {
        return Optional.ofNullable(byFoldedName.get(Names.fold(name)));
    }
}

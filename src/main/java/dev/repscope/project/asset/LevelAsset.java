package dev.repscope.project.asset;

import dev.repscope.event.Names;
import dev.repscope.event.Vector;
import dev.repscope.project.asset.ObjectTables.Export;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is wanted from a map, or from the file of one World Partition actor.
 *
 * @param sublevels the levels that it streams in
 */
public record LevelAsset(List<PlacedActor> actors, List<Sublevel> sublevels) {
    private static final Vector ZERO = new Vector(0, 0, 0);
    private static final Vector UNSCALED = new Vector(1, 1, 1);

    /** {@code moved} if it is loaded with a transform, so that its actors are not where its file says. */
    public record Sublevel(String packageName, boolean moved) {}

    /** Opens only the actors that have one of {@code foldedNames}. */
    public static LevelAsset in(PackageFile file, Set<String> foldedNames) {
        ObjectTables tables = file.tables();
        List<PlacedActor> actors = tables.exports().stream()
                .filter(export -> foldedNames.contains(Names.fold(export.name())) && export.outer() != 0)
                .filter(export -> tables.className(tables.get(export.outer())).equals("Level"))
                .map(export -> actor(file, export))
                .toList();
        List<Sublevel> sublevels = tables.exports().stream()
                .filter(export -> tables.className(export).startsWith("LevelStreaming"))
                .map(file::tags)
                .flatMap(level -> level.value("WorldAsset").stream()
                        .map(world -> new Sublevel(
                                file.softPackage(world),
                                level.value("LevelTransform").isPresent())))
                .toList();
        return new LevelAsset(actors, sublevels);
    }

    private static PlacedActor actor(PackageFile file, Export export) {
        Tags tags = file.tags(export);
        return new PlacedActor(
                export.name(),
                file.path(export.classRef()),
                positionOf(file, tags.ref("RootComponent")),
                SavedFields.of(tags));
    }

    /** Carries the origin of a component out through its own transform and those of its parents. */
    private static @Nullable Vector positionOf(PackageFile file, int root) {
        Vector point = ZERO;
        int ref = root;
        for (int depth = 0; ref > 0; depth++) {
            PackageLimits.require(depth, PackageLimits.DEPTH, "links in a chain of attachments");
            Tags component = file.tags((Export) file.tables().get(ref));
            point = transformed(point, component);
            ref = component.ref("AttachParent");
            if (ref == 0 || component.flag("bAbsoluteLocation").orElse(false)) {
                return point;
            }
            if (!component.name("AttachSocketName").orElse("None").equals("None")) {
                return null;
            }
        }
        return null;
    }

    /** Scales, then rolls, pitches and yaws, then moves. */
    private static Vector transformed(Vector point, Tags component) {
        Vector scale = component.vector("RelativeScale3D").orElse(UNSCALED);
        Vector rotation = component.vector("RelativeRotation").orElse(ZERO);
        Vector location = component.vector("RelativeLocation").orElse(ZERO);
        double[] xyz = {point.x() * scale.x(), point.y() * scale.y(), point.z() * scale.z()};
        turn(xyz, 2, 1, rotation.z());
        turn(xyz, 0, 2, rotation.x());
        turn(xyz, 0, 1, rotation.y());
        return new Vector(xyz[0] + location.x(), xyz[1] + location.y(), xyz[2] + location.z());
    }

    /** Turns one axis towards another. */
    private static void turn(double[] xyz, int from, int towards, double degrees) {
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        double along = xyz[from];
        xyz[from] = along * cos - xyz[towards] * sin;
        xyz[towards] = along * sin + xyz[towards] * cos;
    }
}

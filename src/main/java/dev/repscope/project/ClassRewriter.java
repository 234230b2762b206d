package dev.repscope.project;

import dev.repscope.event.ActorClass;
import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.ClassDeclaration.Member;
import dev.repscope.event.ClassTable;
import dev.repscope.event.EngineClass;
import dev.repscope.event.EngineNamed;
import dev.repscope.event.Members;
import dev.repscope.event.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a match's class declarations, in order, into those that the project's classes would have made. */
final class ClassRewriter {
    /** The class {@code name} must have all the members of {@code recorded}, and does not inherit them. */
    private record Follower(ActorClass recorded, String name) {}

    private final Project project;
    private final boolean fromReplay;
    private final ClassTable recorded = new ClassTable();
    private final ClassTable rewritten = new ClassTable();
    private final Map<String, AppliedClass> appliedByFoldedName = new LinkedHashMap<>();
    private final Map<String, String> namesByFoldedPath = new HashMap<>();
    private final List<Follower> followers = new ArrayList<>();

    ClassRewriter(Project project, boolean fromReplay) {
        this.project = project;
        this.fromReplay = fromReplay;
    }

    ClassTable classes() {
        return rewritten;
    }

    /** Every class that has been declared, whether the project has it or not. */
    Collection<AppliedClass> applied() {
        return appliedByFoldedName.values();
    }

    /** What to declare in place of {@code given}. */
    List<ClassDeclaration> declare(ClassDeclaration given) {
        ActorClass type = recorded.declare(given);
        if (rewritten.find(type.name()) == null) {
            return List.of(create(type, type.name(), given.path(), given.fields()));
        }
        Stream<Follower> affected = followers.stream().filter(other -> other.recorded.isA(type));
        return Stream.concat(Stream.of(new Follower(type, type.name())), affected)
                .flatMap(this::extend)
                .toList();
    }

    /** The name under which the match knows, or will know, the class at this path. */
    String nameOf(String path) {
        return namesByFoldedPath.computeIfAbsent(Names.fold(path), any -> nameOf(project.classes.byReference(path)));
    }

    /** What to declare so that an actor whose class was guessed to be {@code guess} can be of the class at a path. */
    List<ClassDeclaration> correct(String guess, String path) {
        Follower follower = new Follower(recorded.require(guess), nameOf(path));
        if (rewritten.find(follower.name) == null) {
            return List.of(create(follower.recorded, follower.name, path, follower.recorded.fields()));
        }
        if (followers.contains(follower)) {
            return List.of();
        }
        followers.add(follower);
        return extend(follower).toList();
    }

    /** A map may refer to a class by an old path, and two classes may have one name. */
    private String nameOf(ProjectClass real) {
        return applied().stream()
                .filter(other -> other.real() == real
                        || (!other.real().actor && other.name().equalsIgnoreCase(real.name)))
                .map(AppliedClass::name)
                .findFirst()
                .orElseGet(() -> freeName(real.name, rewritten));
    }

    /** The name, with a number behind it if it is taken. */
    static String freeName(String wanted, ClassTable taken) {
        String name = wanted;
        for (int number = 2; taken.find(name) != null; number++) {
            name = wanted + "_" + number;
        }
        return name;
    }

    private ClassDeclaration create(ActorClass type, String name, @Nullable String path, ActorFields ownFields) {
        ProjectClass real =
                path != null && path.startsWith("/") ? project.classes.byReference(path) : project.classes.byName(name);
        AppliedClass applied = new AppliedClass(name, real, fromReplay);
        appliedByFoldedName.put(Names.fold(name), applied);
        if (path != null) {
            namesByFoldedPath.put(Names.fold(path), name);
        }
        // What a capture recorded of the engine's own class is better than any table of ours.
        boolean applies = real.actor && (real.isInProject() || fromReplay);
        ActorClass parent =
                rewritten.require(Objects.requireNonNull(type.parent()).name());
        MemberRewriter members = new MemberRewriter(project, applied, type);
        ActorClass base = applies ? baseFor(type, real, parent, members) : parent;
        if (base != parent || !name.equals(type.name())) {
            followers.add(new Follower(type, name));
        }
        ClassDeclaration declaration = new ClassDeclaration(
                name,
                base.name(),
                applies ? applied.fieldsOver(type) : ownFields,
                lacking(base.properties(), type.properties(), members::rewrite),
                componentsLacking(base, type),
                lacking(base.rpcs(), type.rpcs(), members::rewrite),
                false,
                path,
                Stream.concat(
                                real.ancestors.stream(),
                                isEngineClass(parent) ? Stream.empty() : parent.lineage().stream())
                        .toList());
        rewritten.declare(declaration);
        return declaration;
    }

    /** A declared parent stays, unless the class changes a member of it, which a declaration cannot say. */
    private ActorClass baseFor(ActorClass type, ProjectClass real, ActorClass parent, MemberRewriter members) {
        EngineClass engineClass = Objects.requireNonNullElse(real.base, parent.engineClass());
        boolean inherits = !isEngineClass(parent)
                && engineClass == parent.engineClass()
                && keeps(parent.properties(), type.properties(), members::rewrite)
                && keeps(parent.rpcs(), type.rpcs(), members::rewrite);
        return inherits ? parent : rewritten.require(engineClass.engineName());
    }

    private Stream<ClassDeclaration> extend(Follower follower) {
        ActorClass type = follower.recorded;
        ActorClass target = rewritten.require(follower.name);
        AppliedClass applied = appliedByFoldedName.getOrDefault(
                Names.fold(follower.name), new AppliedClass(follower.name, ProjectClass.unknown(follower.name), false));
        MemberRewriter members = new MemberRewriter(project, applied, type);
        ClassDeclaration extension = new ClassDeclaration(
                target.name(),
                null,
                ActorFields.NONE,
                lacking(target.properties(), type.properties(), members::rewrite),
                componentsLacking(target, type),
                lacking(target.rpcs(), type.rpcs(), members::rewrite),
                true);
        rewritten.declare(extension);
        return Stream.of(extension);
    }

    private static <T extends Member> boolean keeps(Members<T> inherited, Members<T> own, UnaryOperator<T> rewrite) {
        return inherited.all().stream().allMatch(member -> {
            int index = own.indexOf(member.qualifiedName());
            return index < 0 || rewrite.apply(own.get(index)).equals(member);
        });
    }

    private static <T extends Member> List<T> lacking(Members<T> held, Members<T> wanted, UnaryOperator<T> rewrite) {
        return wanted.all().stream()
                .filter(member -> held.indexOf(member.qualifiedName()) < 0)
                .map(rewrite)
                .toList();
    }

    private static List<ClassDeclaration.Component> componentsLacking(ActorClass holder, ActorClass wanted) {
        return wanted.components().all().stream()
                .filter(component -> holder.components().indexOf(component.name()) < 0)
                .toList();
    }

    private static boolean isEngineClass(ActorClass type) {
        return EngineNamed.find(EngineClass.values(), type.name()) != null;
    }
}

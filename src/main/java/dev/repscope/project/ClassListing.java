package dev.repscope.project;

import dev.repscope.event.ActorClass;
import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.ClassDeclaration.Component;
import dev.repscope.event.ClassDeclaration.Property;
import dev.repscope.event.ClassDeclaration.Rpc;
import dev.repscope.event.ClassTable;
import dev.repscope.event.Condition;
import dev.repscope.event.EngineClass;
import dev.repscope.event.Names;
import dev.repscope.settings.ClassSettings;
import dev.repscope.settings.SettingEntry;
import dev.repscope.settings.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The effective settings of classes and their members, each with its source.
 *
 * @param settings those given, with their warnings about these classes
 */
public record ClassListing(List<ListedClass> classes, Settings settings) {
    private static final String RECORDING = "recording";

    /** Names are spelt as a replay spells them. */
    public record ListedClass(String name, String parent, List<SettingEntry> entries) {}

    static ClassListing ofProject(Project project, Settings given) {
        ClassTable table = new ClassTable();
        List<ClassDraft> drafts = new ArrayList<>();
        for (ProjectClass real : project.classes.actorClasses()) {
            project.notes.addAll(real.notes);
            ClassDraft draft =
                    new ClassDraft(uniqueName(real, table, project.notes), real, Map.of(), ProjectValue.ASSUMED);
            real.fields.forEach(draft::addField);
            draft.declareIn(table, EngineClass.ACTOR, real.ancestors, project);
            drafts.add(draft);
        }
        Settings settings = given.forMatch(table.all());
        return new ClassListing(
                drafts.stream().map(draft -> draft.list(table, settings)).toList(), settings);
    }

    /** {@code settings} have met the match's classes. Members that the match lacks are listed too. */
    static ClassListing ofMatch(Project project, List<AppliedClass> used, ClassTable match, Settings settings) {
        ClassTable table = new ClassTable();
        List<ListedClass> listed = new ArrayList<>();
        for (AppliedClass applied : used) {
            ActorClass type = match.require(applied.name());
            ClassDraft draft = new ClassDraft(
                    type.name(), applied.real(), applied.sources(), applied.fromReplay() ? ProjectValue.ASSUMED : null);
            draft.addAllOf(type);
            List<String> lineage = type.lineage();
            draft.declareIn(table, type.engineClass(), lineage.subList(1, lineage.size()), project);
            listed.add(draft.list(table, settings));
        }
        return new ClassListing(listed, settings);
    }

    private static String uniqueName(ProjectClass real, ClassTable table, ProjectNotes notes) {
        String name = ClassRewriter.freeName(real.name, table);
        if (!name.equals(real.name)) {
            notes.add(real.place + ": another class is called " + real.name + " too, so this one is listed as " + name);
        }
        return name;
    }

    /** A class on its way to being listed: declared whole, so that settings can be laid over it as over a match's. */
    private static final class ClassDraft {
        private final String name;
        private final ProjectClass real;
        private final Map<String, String> sources;

        /** The source of a value that neither the project nor a setting gives; null to say what the match says. */
        private final @Nullable String otherSource;

        private final Map<String, Property> properties = new LinkedHashMap<>();
        private final Map<String, Rpc> rpcs = new LinkedHashMap<>();
        private final List<Component> components = new ArrayList<>();
        private ActorFields fields = ActorFields.NONE;

        ClassDraft(String name, ProjectClass real, Map<String, String> sources, @Nullable String otherSource) {
            this.name = name;
            this.real = real;
            this.sources = new HashMap<>(sources);
            this.otherSource = otherSource;
        }

        void addField(ActorField field, ProjectValue known) {
            fields = FieldValues.with(fields, field, known.value());
            sources.put(field.engineName(), known.source());
        }

        void addAllOf(ActorClass type) {
            fields = type.fields();
            components.addAll(type.components().all());
            type.properties().all().forEach(member -> properties.put(Names.fold(member.qualifiedName()), member));
            type.rpcs().all().forEach(member -> rpcs.put(Names.fold(member.qualifiedName()), member));
        }

        void declareIn(ClassTable table, EngineClass otherBase, List<String> ancestors, Project project) {
            addMembers(real, null);
            real.components.forEach((component, type) -> addMembers(project.classes.byReference(type), component));
            if (real.base != null) {
                sources.put("base", Objects.requireNonNullElse(real.place, ProjectValue.DEFAULT));
            }
            table.declare(new ClassDeclaration(
                    name,
                    Objects.requireNonNullElse(real.base, otherBase).engineName(),
                    fields,
                    List.copyOf(properties.values()),
                    components,
                    List.copyOf(rpcs.values()),
                    false,
                    null,
                    ancestors));
        }

        ListedClass list(ClassTable table, Settings settings) {
            ActorClass type = table.require(name);
            ClassSettings own = settings.forClass(type);
            List<SettingEntry> entries = Stream.concat(own.entries().stream(), own.memberEntries().stream())
                    .map(this::withSource)
                    .toList();
            return new ListedClass(name, type.lineage().get(1), entries);
        }

        private void addMembers(ProjectClass type, @Nullable String component) {
            for (ProjectClass.Replicated declared : type.properties.values()) {
                ProjectValue condition =
                        Objects.requireNonNullElse(declared.condition(), ProjectValue.doubtful(Condition.NONE));
                Property member = new Property(declared.name(), 0, (Condition) condition.value(), component);
                if (properties.putIfAbsent(Names.fold(member.qualifiedName()), member) == null) {
                    sources.put(member.qualifiedName() + AppliedClass.CONDITION, condition.source());
                }
            }
            for (ProjectClass.SentFunction declared : type.functions.values()) {
                ProjectValue reliable = declared.reliable();
                Rpc member = new Rpc(declared.name(), declared.kind(), (Boolean) reliable.value(), 0, component);
                if (rpcs.putIfAbsent(Names.fold(member.qualifiedName()), member) == null) {
                    sources.put(member.qualifiedName() + AppliedClass.RELIABLE, reliable.source());
                }
            }
        }

        private SettingEntry withSource(SettingEntry entry) {
            boolean unset = entry.source().equals(ProjectValue.DEFAULT);
            if (!(unset || entry.source().equals(RECORDING))
                    || (unset && entry.key().equals("FlushOnChange"))) {
                return entry;
            }
            String key = entry.key().equals(ActorField.NET_CULL_DISTANCE)
                    ? ActorField.NET_CULL_DISTANCE_SQUARED.engineName()
                    : entry.key();
            String source = sources.getOrDefault(key, Objects.requireNonNullElse(otherSource, entry.source()));
            return new SettingEntry(entry.key(), entry.value(), entry.type(), source, entry.differsFromDefault());
        }
    }
}

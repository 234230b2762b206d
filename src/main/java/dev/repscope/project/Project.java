package dev.repscope.project;

import dev.repscope.event.EventSource;
import dev.repscope.project.source.NativeType;
import dev.repscope.project.source.SourceTree;
import dev.repscope.settings.Settings;
import java.util.List;

/** A project's classes and maps, each read when it is first asked for. Use one for each match. */
public final class Project {
    final ProjectFiles files;
    final ProjectNotes notes = new ProjectNotes();
    final ClassFinder classes;
    final StructLayouts structs;
    private final SourceTree sources;

    /** {@code engine} is a version such as {@code 5.4}, which decides the C++'s {@code #if}s, or empty. */
    public Project(ProjectFiles files, String engine) {
        this.files = files;
        sources = new SourceTree(files.sourceFiles(), engine);
        classes = new ClassFinder(files, sources, notes);
        structs = new StructLayouts(files, sources, notes);

        for (NativeType graph : sources.replicationGraphs()) {
            notes.add(graph.place() + ": " + graph.name() + " is a UReplicationGraph, whose routing is not applied");
        }
    }

    /** Reads {@code match} through once, and then the files of the classes and maps that it names. */
    public ProjectOverlay layOver(EventSource match) {
        RecordedParts outline = new RecordedParts();
        match.playInto(outline);
        return new ProjectOverlay(this, outline);
    }

    /** Every actor class of the project under these settings, which may name any of them. */
    public ClassListing listClasses(Settings settings) {
        return ClassListing.ofProject(this, settings);
    }

    /** What could not be read or applied so far, as {@code PLACE: sentence}. */
    public List<String> notes() {
        notes.addAll(files.notes());
        notes.addAll(sources.unreadable());
        return notes.all();
    }
}

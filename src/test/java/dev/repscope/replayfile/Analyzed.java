package dev.repscope.replayfile;

import dev.repscope.analysis.Rows;
import dev.repscope.analysis.Run;
import dev.repscope.event.EventValidator;
import dev.repscope.event.IgnoringSink;
import dev.repscope.event.Session;
import dev.repscope.findings.Diagnoser;
import dev.repscope.findings.Diagnosis;
import java.nio.file.Path;
import java.util.List;

/** Plays a replay through the whole pipeline. */
final class Analyzed {
    private Analyzed() {}

    static Diagnosis of(Path file, double importRateHz, String... settings) {
        ReplayImporter importer =
                new ReplayImporter(file, new ReplayImporter.Options(false, false, true, importRateHz), warning -> {});
        Session[] session = new Session[1];
        importer.playInto(new IgnoringSink() {
            @Override
            public void session(Session given) {
                session[0] = given;
            }
        });
        Run run = Run.DEFAULT;
        for (String setting : settings) {
            run = run.with(setting);
        }
        try (Diagnoser diagnoser = new Diagnoser("replay", session[0], run, Rows.NONE, List.of())) {
            importer.playInto(new EventValidator(diagnoser.sink()));
            return diagnoser.result();
        }
    }
}

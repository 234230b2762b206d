package dev.repscope.report.section;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ConnectionStats;
import dev.repscope.analysis.Match;
import dev.repscope.event.Source;
import dev.repscope.findings.Diagnosis;
import dev.repscope.findings.FollowUp;
import dev.repscope.findings.ShellCommand;
import dev.repscope.report.page.Block;
import dev.repscope.report.page.Bullets;
import dev.repscope.report.page.Card;
import dev.repscope.report.page.Command;
import dev.repscope.report.page.Facts;
import dev.repscope.report.page.Paragraph;
import dev.repscope.report.page.Section;
import dev.repscope.settings.SettingEntry;
import dev.repscope.settings.SettingWarning;
import dev.repscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The card that says what was analyzed, under which settings, and how far to trust it. */
final class RecordingSection {
    private RecordingSection() {}

    static Section of(Diagnosis diagnosis, List<String> inputArguments) {
        Analysis analysis = diagnosis.analysis();
        List<Block> limits = List.of(
                settings(analysis),
                new Bullets(
                        "Settings that may not do what was meant",
                        analysis.settings().warnings().stream()
                                .map(SettingWarning::message)
                                .toList()),
                new Bullets("Caveats", analysis.caveats()));
        List<Block> source = List.of(
                recording(analysis),
                new Command(again(analysis, inputArguments)),
                new Paragraph(Command.WHERE),
                new Bullets("Could not be checked", diagnosis.unchecked()));
        return new Section("recording", "Recording", List.of(new Card(source, limits)));
    }

    private static Facts recording(Analysis analysis) {
        Match match = analysis.match();
        Source source = match.session().source();
        List<Facts.Fact> facts = new ArrayList<>();
        facts.add(new Facts.Fact("Name", match.name()));
        if (source != null) {
            facts.add(new Facts.Fact("Source", source.kind(), source.description()));
        }
        facts.add(new Facts.Fact(
                "Length",
                Units.moment(match.seconds()),
                Units.count(match.ticks(), "tick") + (match.complete() ? "" : ", incomplete")));
        facts.add(new Facts.Fact(
                "Modelled on",
                "Unreal " + analysis.settings().engine(),
                analysis.system().words().title()));
        facts.add(new Facts.Fact("Seed", Long.toString(analysis.run().seed())));
        return new Facts("What was analyzed", facts);
    }

    private static Facts settings(Analysis analysis) {
        List<Facts.Fact> changed = analysis.settings().entries().stream()
                .filter(SettingEntry::differsFromDefault)
                .map(entry -> new Facts.Fact(entry.key(), entry.value(), entry.source()))
                .toList();
        return new Facts(
                changed.isEmpty() ? "Every setting is at its default" : "Settings that differ from the defaults",
                changed);
    }

    private static ShellCommand again(Analysis analysis, List<String> inputArguments) {
        List<String> connections = analysis.run().connections().isAll()
                ? List.of()
                : analysis.connections().stream()
                        .map(ConnectionStats::id)
                        .distinct()
                        .flatMap(id -> Stream.of("--connection", id.toString()))
                        .toList();
        return ShellCommand.of(
                new FollowUp("analyze", connections).within(analysis.run().window()), inputArguments);
    }
}

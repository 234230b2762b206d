package dev.repscope.explain;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.repscope.explain.Answer.Section;
import dev.repscope.explain.Happening.Kind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One actor's life on one connection. The text folds what repeats; the JSON holds every interval and event. */
final class Life implements Answer.Body {
    private final Subject subject;
    private final Diary diary;
    private final List<Span> spans;
    private final List<Happening> happenings;
    private final @Nullable Fix fix;

    Life(Subject subject, Diary diary, @Nullable Fix fix) {
        this.subject = subject;
        this.diary = diary;
        this.spans = diary.spans();
        this.happenings = diary.happenings();
        this.fix = fix;
    }

    /** A moment in the longest want, if any lasted long enough to notice. */
    static @Nullable Standing worstMoment(Diary diary) {
        List<Happening> begins = diary.happenings(Kind.BEGIN_PLAY);
        return diary.spans().stream()
                .filter(span -> span.wantingSeconds() >= ClientCopy.NOTABLE_SECONDS && span.state() != State.NOT_READY)
                .filter(span -> !isOrdinaryCulling(span, begins))
                .max(Comparator.comparingDouble(Span::wantingSeconds))
                .map(Span::worst)
                .orElse(null);
    }

    /** To be out of range before first meeting an actor, or after leaving it for good, is the engine working. */
    private static boolean isOrdinaryCulling(Span span, List<Happening> begins) {
        Holding holding = Objects.requireNonNull(span.worst()).holding();
        boolean arrivesLater = begins.stream().anyMatch(begin -> begin.seconds() > span.fromSeconds());
        boolean hadIt = holding.lastPlay() != null;
        return span.isCulled() && !holding.hasActor() && hadIt != arrivesLater;
    }

    @Override
    public List<Section> sections() {
        List<String> head = new ArrayList<>();
        head.add(subject.title() + " from " + Words.seconds(spans.get(0).fromSeconds()) + " to "
                + Words.seconds(spans.get(spans.size() - 1).toSeconds()));
        head.addAll(summary());
        List<List<String>> rows = new ArrayList<>();
        for (Chapter chapter : Chapter.fold(spans)) {
            tell(chapter, rows);
        }
        List<List<String>> change = fix == null
                ? List.of()
                : Section.labelled("To let it through at " + Words.seconds(fix.seconds()), fix.lines());
        return List.of(Section.ofLines(head), new Section(rows), new Section(change));
    }

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        Json.strings(json, "summary", summary());
        json.writeArrayFieldStart("intervals");
        for (Span span : spans) {
            span.write(json, subject.property());
        }
        json.writeEndArray();
        Happening.writeAll(json, "events", happenings);
        Fix.write(json, fix);
    }

    private List<String> summary() {
        List<String> lines = new ArrayList<>();
        lines.add(presence());
        Span last = spans.get(spans.size() - 1);
        if (last.state().isOver()) {
            lines.add(Words.sentence(last.cause()));
        }
        int delivered = diary.happenings(Kind.RPC_DELIVERED).size();
        int missed = diary.happenings(Kind.RPC_MISSED).size();
        if (delivered + missed > 0) {
            lines.add("RPCs: " + Words.number(delivered) + " delivered, " + Words.number(missed) + " missed.");
        }
        return lines;
    }

    private String presence() {
        Span last = spans.get(spans.size() - 1);
        List<Happening> ends = diary.happenings(Kind.END_PLAY).stream()
                .filter(end -> !last.state().isOver() || end.seconds() < last.fromSeconds())
                .toList();
        List<Happening> begins = diary.happenings(Kind.BEGIN_PLAY);
        String stale = diary.longestStale()
                .map(spell -> spell.names().get(0) + " was stale from " + Words.seconds(spell.seconds()) + " to "
                        + Words.seconds(spell.untilSeconds())
                        + (diary.happenings(Kind.STALE).size() > 1 ? ", the longest such wait." : "."))
                .orElse("");
        if (!ends.isEmpty()) {
            return (comingsAndGoings(begins, ends) + " " + stale).strip();
        }
        if (begins.isEmpty() && spans.stream().noneMatch(Span::beginsOnClient)) {
            return "Never on the client in this time.";
        }
        String kept = (last.state().isOver() ? "On the client" : "Kept on the client")
                + (begins.isEmpty()
                        ? ""
                        : " from " + Words.seconds(begins.get(0).seconds()));
        return kept + (stale.isEmpty() ? "." : ", but " + stale);
    }

    private static String comingsAndGoings(List<Happening> begins, List<Happening> ends) {
        double firstEnd = ends.get(0).seconds();
        List<Happening> returns =
                begins.stream().filter(begin -> begin.seconds() > firstEnd).toList();
        String first = "Destroyed on the client at " + Words.seconds(firstEnd);
        if (returns.isEmpty()) {
            return first + ".";
        }
        return first + ", respawned at " + Words.seconds(returns.get(0).seconds())
                + (ends.size() == 1
                        ? "."
                        : "; in all, " + "destroyed " + Words.times(ends.size()) + " and respawned "
                                + Words.times(returns.size()) + ".");
    }

    private void tell(Chapter chapter, List<List<String>> rows) {
        Span first = spans.get(chapter.from());
        Span last = spans.get(chapter.to() - 1);
        String times = first.state().isOver() && chapter.fold() == null
                ? Words.seconds(first.fromSeconds())
                : Words.seconds(first.fromSeconds()) + " to " + Words.seconds(last.toSeconds());
        String fold = chapter.fold();
        rows.add(
                fold == null
                        ? List.of(times, first.state().label(), Words.sentence(first.describe(subject.property())))
                        : List.of(times, "...", fold));
        double from = chapter.from() == 0 ? Double.NEGATIVE_INFINITY : first.fromSeconds();
        double to = chapter.to() == spans.size() ? Double.POSITIVE_INFINITY : last.toSeconds();
        List<Happening> within = happenings.stream()
                .filter(each -> each.seconds() >= from && each.seconds() < to)
                .toList();
        for (List<Happening> alike : Happening.group(within)) {
            rows.add(List.of("", "  " + Words.seconds(alike.get(0).seconds()), Happening.describe(alike) + "."));
        }
    }
}

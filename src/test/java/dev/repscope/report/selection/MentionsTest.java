package dev.repscope.report.selection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.report.page.SelectionLink;
import dev.repscope.report.page.Span;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MentionsTest {
    private static final List<Span> ACTORS =
            List.of(actor("Door 50", 50), actor("Raven_Pawn", 7), actor("Twin", 8), actor("Twin", 9));

    private final Mentions mentions = new Mentions(
            List.of(
                    new Span("Raven", SelectionLink.toConnection(3)),
                    new Span("Big Otter", SelectionLink.toConnection(4)),
                    new Span("5", SelectionLink.toConnection(5))),
            List.of(new Span("Door", SelectionLink.toClass("Door"))),
            ACTORS.stream().map(Span::text).toList(),
            ACTORS::get);

    private static Span actor(String name, long id) {
        return new Span(name, SelectionLink.toActor(id, "Door"));
    }

    private List<String> linksIn(String sentence) {
        List<Span> spans = mentions.in(sentence);
        assertThat(spans.stream().map(Span::text).collect(Collectors.joining())).isEqualTo(sentence);
        return spans.stream()
                .flatMap(span -> Stream.ofNullable(span.link()).map(link -> span.text() + " > " + link.query()))
                .toList();
    }

    @Test
    void theLongestWholeNameIsTheLink() {
        assertThat(linksIn("Door 50, Door 50.4%, Doors and Raven_Pawn were sent to Big Otter."))
                .containsExactly(
                        "Door 50 > class=Door&actor=50",
                        "Door > class=Door",
                        "Raven_Pawn > class=Door&actor=7",
                        "Big Otter > connection=4");
    }

    @Test
    void aSharedNameANumberAndALengthOfTimeAreNoLinks() {
        assertThat(linksIn("Twin waited 5 times, for up to 4.51 s.")).isEmpty();
    }

    @Test
    void aMomentTakesThePlayerOnlyIfThereIsJustOne() {
        assertThat(linksIn("On Raven from 24.03 s to 39.53 s."))
                .contains("24.03 s to 39.53 s > connection=3&from=24.03&to=39.53&at=24.03");
        assertThat(linksIn("At 2.00 s, Raven and Big Otter left.")).contains("2.00 s > from=0&to=7&at=2");
    }
}

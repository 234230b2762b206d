package dev.repscope.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.repscope.event.EventSink;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import dev.repscope.traffic.Miss;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class AnalyzerTest {
    private final List<MissedRpc> listed = new ArrayList<>();

    private static Match barrels() {
        Blueprint barrel = Blueprint.actor("Barrel")
                .property("Health")
                .property("ReplicatedMovement", 100)
                .reliableMulticast("Explode", 33)
                .reliableClient("Notify", 33);
        return Match.exact().declare(barrel).join(1);
    }

    private Analysis analyze(Match match) {
        return analyze(match, Window.WHOLE);
    }

    private Analysis analyze(Match match, Window window) {
        Rows rows = new Rows() {
            @Override
            public void missed(MissedRpc miss) {
                listed.add(miss);
            }
        };
        try (Analyzer analyzer =
                new Analyzer("test", match.session(), new Run(match.layers(), window, 1, 1), rows, List.of())) {
            match.playInto(analyzer.sink());
            return analyzer.result();
        }
    }

    @Test
    void splitsBitsByWhatTheyPayFor() {
        Analysis analysis = analyze(barrels()
                .spawn(7, "Barrel", 100, 0)
                .at(10)
                .change(7, "Health")
                .at(20)
                .destroy(7));
        Counts totals = analysis.totals();

        // A spawn, an update of one float and a close.
        assertThat(totals.get(Counter.HEADER_BITS)).isEqualTo(48 + 27 + 52);
        assertThat(totals.get(Counter.SPAWN_BITS)).isEqualTo(133);
        assertThat(totals.get(Counter.FRAMING_BITS)).isEqualTo(2 + 8 + 9);
        assertThat(totals.get(Counter.PROPERTY_BITS)).isEqualTo(8 + 32);
        assertThat(totals.bunchBits()).isEqualTo(181 + 86 + 52);
        assertThat(totals.get(Counter.BYTES)).isEqualTo(61 + 49 + 45);
        assertThat(analysis.costliestActors())
                .extracting(Analysis.ActorCost::bunchBits)
                .containsExactly(181L + 86 + 52);
    }

    @Test
    void windowsThatMeetAddUpToTheWhole() {
        Match match = barrels()
                .spawn(7, "Barrel", 100, 0)
                .during(0, 400, tick -> tick.change(7, "Health").rpc(7, "Explode"))
                .at(20)
                .camera(1, 90_000, 0)
                .at(300)
                .camera(1, 0, 0);
        Analysis whole = analyze(match);
        Analysis early = analyze(match, new Window(0, 7));
        Analysis late = analyze(match, new Window(7, Double.POSITIVE_INFINITY));

        whole.totals()
                .byPath()
                .forEach((path, count) -> assertThat(count)
                        .as(path)
                        .isEqualTo(early.totals().byPath().get(path)
                                + late.totals().byPath().get(path)));
        assertThat(late.costliestActors().get(0).bunchBits())
                .isEqualTo(late.totals().bunchBits());
        assertThat(early.connections().get(0).seconds()).isEqualTo(7);
    }

    @Test
    void aWindowPastTheEndIsRefused() {
        assertThatThrownBy(() -> analyze(barrels().until(32), new Window(5, 9)))
                .hasMessage("--from 5.0 is past the end of the match, which is at 1.00 s");
    }

    @Test
    void listsARangeMissOnlyIfTheActorArrivesWithinTenSeconds() {
        Match match = barrels()
                .spawn(7, "Barrel", 20_000, 0)
                .at(31)
                .rpc(7, "Explode")
                .at(32)
                .rpc(7, "Explode")
                .at(352)
                .camera(1, 19_000, 0);

        assertThat(analyze(match).totals().rpcsMissed(Miss.NO_CHANNEL)).isEqualTo(2);
        assertThat(listed)
                .extracting(miss -> miss.call().tick(), MissedRpc::distanceCm, MissedRpc::receivedAfterSeconds)
                .containsExactly(tuple(32L, 20_000.0, 10.0));
    }

    @Test
    void aNewConnectionDoesNotInheritTheMissesOfOneThatLeft() {
        analyze(barrels()
                .spawn(7, "Barrel", 20_000, 0)
                .at(5)
                .rpc(7, "Explode")
                .disconnect(1)
                .join(2)
                .camera(2, 19_000, 0)
                .until(10));

        assertThat(listed).isEmpty();
    }

    @Test
    void aCallWithNoConnectionCountsInTheTotalsOnly() {
        Analysis analysis = analyze(barrels().spawn(7, "Barrel", 100, 0).rpc(7, "Notify"));

        assertThat(analysis.totals().rpcsMissed(Miss.NO_OWNING_CONNECTION)).isEqualTo(1);
        assertThat(analysis.connections().get(0).counts().rpcsMissed()).isZero();
    }

    @Test
    void saturatedTicksASecondApartAreSeparateEpisodes() {
        Function<Integer, List<Episode>> withGap = ticks -> analyze(barrels()
                        .with("NetSpeed=20000")
                        .spawn(7, "Barrel", 100, 0)
                        .at(32)
                        .resize(7, "Health", 11_000)
                        .at(32 + ticks)
                        .change(7, "Health")
                        .until(200))
                .episodes();

        assertThat(withGap.apply(31))
                .extracting(Episode::startSeconds, Episode::ticks)
                .containsExactly(tuple(1.0, 2));
        assertThat(withGap.apply(32))
                .extracting(Episode::startSeconds, Episode::ticks)
                .containsExactly(tuple(1.0, 1), tuple(2.0, 1));
    }

    @Test
    void sortsAbsencesByWhatBecameOfTheClientsCopy() {
        Match match = barrels()
                .spawn(7, "Barrel", 100, 0)
                .place(8, "Barrel", 100, 0)
                .at(10)
                .camera(1, 90_000, 0)
                .at(96)
                .camera(1, 0, 0)
                .at(100)
                .camera(1, 90_000, 0)
                .at(320)
                .camera(1, 0, 0);
        Absences absences = analyze(match).absences();

        // Bins are half a second wide, and absences count from the last passed test: 3 s, then 7 s.
        assertThat(absences.count(Absences.Outcome.SURVIVED, 6)).isEqualTo(2);
        assertThat(absences.count(Absences.Outcome.RESPAWNED, 14)).isEqualTo(1);
        assertThat(absences.count(Absences.Outcome.KEPT_STALE, 14)).isEqualTo(1);
    }

    @Test
    void stalenessRunsFromTheOldestUnsentChange() {
        Match match = barrels()
                .spawn(7, "Barrel", 100, 0, Fields.frequency(2))
                .at(1)
                .change(7, "Health")
                .at(9)
                .change(7, "Health")
                .until(40);

        assertThat(analyze(match).classes().get(0).stalenessSeconds().max()).isEqualTo(16 / 32.0);
    }

    @Test
    void popInIsTheDistanceAtWhichAnOldActorAppears() {
        Match match = barrels()
                .spawn(7, "Barrel", 20_000, 0)
                .at(200)
                .camera(1, 12_000, 0)
                .spawn(8, "Barrel", 12_100, 0);
        Distribution popIn = analyze(match).classes().get(0).popInCm();

        assertThat(popIn.count()).isEqualTo(1);
        assertThat(popIn.min()).isEqualTo(8000);
    }

    @Test
    void anUpdateOfMadeUpMovementAloneCountsAsInterpolated() {
        Match match = barrels()
                .spawn(7, "Barrel", 100, 0)
                .at(10)
                .move(7, 110, 0)
                .at(11)
                .event(sink -> sink.move(7, 120, 0, 0, EventSink.NO_BITS, true));

        assertThat(analyze(match).totals().get(Counter.INTERPOLATED_BITS)).isEqualTo(27 + 2 + 8 + 9 + 8 + 100);
    }
}

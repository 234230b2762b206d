package dev.repscope.findings;

import static dev.repscope.findings.Findings.match;
import static dev.repscope.testing.Fields.DORMANT;
import static dev.repscope.testing.Fields.HIDDEN;
import static dev.repscope.testing.Fields.NO_COLLISION;
import static dev.repscope.testing.Fields.OWNER_ONLY;
import static dev.repscope.testing.Fields.TEMPORARY;
import static dev.repscope.testing.Fields.dormancy;
import static dev.repscope.testing.Fields.owner;
import static dev.repscope.testing.Fields.role;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.analysis.Rows;
import dev.repscope.analysis.Run;
import dev.repscope.analysis.Window;
import dev.repscope.event.ActorFields;
import dev.repscope.event.Dormancy;
import dev.repscope.event.Role;
import dev.repscope.event.Vector;
import dev.repscope.event.View;
import dev.repscope.explain.facts.State;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.Decision;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.Miss;
import dev.repscope.world.Actor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the last three tables of docs/findings.md to the code: each row is there, and its finding is raised. */
class NothingUnsaidTest {
    private static final Pattern ID = Pattern.compile("`([a-z-]+)`");

    @Test
    void everyProblemIsDescribedInTheOrderOfItsHarm() throws IOException {
        assertThat(table("What raises each").keySet())
                .containsExactlyElementsOf(
                        Stream.of(Problem.values()).map(Problem::id).toList());
    }

    @Test
    void everyStateOfWhyHasAFindingOrAReason() throws IOException {
        Map<String, List<String>> rows = table("States of `why`");

        assertThat(rows.keySet())
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(State.values()).map(NothingUnsaidTest::spelt).toList());
        rows.values().forEach(NothingUnsaidTest::findingsOf);
    }

    @ParameterizedTest
    @EnumSource
    void everyMissRaisesItsFindingOrHasAReason(Miss miss) throws IOException {
        List<String> promised = findingsOf(table("Missed calls").get(miss.id()));
        Diagnosis diagnosis = Findings.diagnose(matchWith(miss));

        assertThat(diagnosis.analysis().totals().rpcsMissed(miss)).isPositive();
        assertRaises(diagnosis, promised);
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"SENT", "NOTHING_TO_SEND"})
    void everyDecisionToWithholdRaisesItsFindingOrHasAReason(Decision decision) throws IOException {
        List<String> promised =
                findingsOf(table("Decisions that withhold an actor").get(spelt(decision)));
        if (!promised.isEmpty()) {
            Match match = matchWith(decision);
            Decisions heard = new Decisions();
            try (Diagnoser diagnoser = new Diagnoser(
                    "test", match.session(), new Run(match.layers(), Window.WHOLE, 1, 1), Rows.NONE, List.of(heard))) {
                match.playInto(diagnoser.sink());
                assertThat(heard.all).contains(decision);
                assertRaises(diagnoser.result(), promised);
            }
        }
    }

    private static Match matchWith(Miss miss) {
        return switch (miss) {
            case ACTOR_DESTROYED -> barrel(100).destroy(7).rpc(7, "Boom");
            case NOT_REPLICATED -> barrel(100, role(Role.NONE)).rpc(7, "Boom");
            case TORN_OFF -> barrel(100).tearOff(7).rpc(7, "Boom");
            case NO_OWNING_CONNECTION -> barrel(100).rpc(7, "Tell");
            case NO_VIEW_TARGET -> barrel(100).silent(1, true).at(40).rpc(7, "Boom");
            case SPLIT_SCREEN_ONLY ->
                barrel(90_000)
                        .view(1, new View(1, new Vector(90_000, 0, 0), null, null, null))
                        .rpc(7, "Spark");
            case NOT_RELEVANT -> barrel(20_000).rpc(7, "Spark").at(60).camera(1, 19_000, 0);
            case NO_CHANNEL -> barrel(20_000).rpc(7, "Boom").at(60).camera(1, 19_000, 0);
            case SATURATED ->
                barrel(100, owner(1))
                        .times(3, call -> call.rpc(7, "Tell", 400_000))
                        .rpc(7, "Hint");
            case CONNECTION_CLOSED, RELIABLE_BUFFER_FULL ->
                barrel(100, owner(1)).times(600, call -> call.rpc(7, "Tell", 5000));
            case LEVEL_NOT_LOADED ->
                barrel(100)
                        .spawn(Findings.inLevel(8, "Barrel", 100, "Cell", true))
                        .rpc(8, "Boom");
            case CHANNEL_LIMIT -> crowded().at(2).spawn(7, "Barrel", 100, 0).rpc(7, "Boom");
            case TEMPORARY_ACTOR ->
                barrel(100).spawn(8, "Barrel", 100, 0, TEMPORARY).rpc(8, "Boom");
            case TOO_LARGE -> barrel(100).rpc(7, "Boom", 640_000);
            case OVER_CALL_CAP -> barrel(100).times(3, call -> call.rpc(7, "Spark"));
            case PACKET_LOST -> barrel(100).loss(1, 1).rpc(7, "Spark");
            case CHANNEL_CLOSED -> barrel(100).rpc(7, "Spark").destroy(7);
            case STILL_QUEUED ->
                barrel(100)
                        .place(8, "Barrel", 100, 0, dormancy(Dormancy.INITIAL))
                        .rpc(8, "Spark");
        };
    }

    private static Match matchWith(Decision decision) {
        return switch (decision) {
            case LEVEL_NOT_LOADED -> barrel(100).spawn(Findings.inLevel(8, "Barrel", 100, "Cell", true));
            case NOT_RELEVANT -> barrel(100, HIDDEN, NO_COLLISION);
            case NOT_NET_OWNER ->
                barrel(100).spawn(8, "Actor", 0, 0, owner(1)).spawn(9, "Barrel", 0, 0, OWNER_ONLY, owner(8));
            case DORMANT ->
                barrel(100, DORMANT).join(2).camera(2, 90_000, 0).at(60).change(7, "Health");
            case TEMPORARY_ALREADY_SENT -> barrel(100, TEMPORARY).change(7, "Health");
            case DEFERRED -> matchWith(Miss.SATURATED);
            case CHANNEL_NOT_READY ->
                barrel(100, owner(1))
                        .with("NetSpeed=1000000000", "RttMs=500")
                        .times(511, call -> call.rpc(7, "Tell", 5000));
            case NO_FREE_CHANNEL -> crowded().at(2).spawn(7, "Barrel", 100, 0);
            case PAUSED_BY_GAME -> barrel(100).pause(7, 1, true).change(7, "Health");
            case TOO_LARGE -> barrel(100).resize(7, "Health", 640_000);
            case OVERFLOWED ->
                barrel(100, owner(1))
                        .with("NetSpeed=1000000000")
                        .times(500, call -> call.rpc(7, "Tell", 5000))
                        .resize(7, "Health", 400_000)
                        .force(7);
            case TIMED_OUT -> comingAndGoing();
            case SILENT ->
                barrel(100)
                        .place(8, "Barrel", 100, 0)
                        .at(40)
                        .camera(1, 90_000, 0)
                        .at(260)
                        .change(8, "Health")
                        .until(330);
            default ->
                throw new AssertionError("the docs promise a finding for " + decision + ", and no match shows it");
        };
    }

    private static Match player() {
        return Match.atRate(30)
                .spawn(1, "PlayerController", 0, 0)
                .join(1, 1)
                .declare(Blueprint.actor("Barrel")
                        .property("Health")
                        .reliableMulticast("Boom", 8)
                        .unreliableMulticast("Spark", 8)
                        .reliableClient("Tell", 8)
                        .unreliableClient("Hint", 8));
    }

    /** Actor 7, a second into a match of ten. */
    private static Match barrel(double x, ActorFields... fields) {
        return player().spawn(7, "Barrel", x, 0, fields).until(300).at(30);
    }

    private static Match crowded() {
        Match match = player().with("NetSpeed=1000000000");
        IntStream.range(100, 33_000).forEach(id -> match.spawn(id, "Actor", 0, 0));
        return match;
    }

    private static Match comingAndGoing() {
        Match match = barrel(0);
        for (int start = 60; start < 1000; start += 260) {
            match.at(start).camera(1, 16_000, 0).at(start + 200).camera(1, 0, 0).until(start + 260);
        }
        return match;
    }

    private static void assertRaises(Diagnosis diagnosis, List<String> promised) {
        if (!promised.isEmpty()) {
            assertThat(diagnosis.findings()).extracting(Finding::id).containsAnyElementsOf(promised);
        }
    }

    /** The ids of a row's second cell. Where there is none, its third must say why. */
    private static List<String> findingsOf(List<String> row) {
        assertThat(row).as("its row in docs/findings.md").isNotNull();
        List<String> ids =
                ID.matcher(row.get(0)).results().map(match -> match.group(1)).toList();
        assertThat(ids).isSubsetOf(Stream.of(Problem.values()).map(Problem::id).toList());
        if (ids.isEmpty()) {
            assertThat(row.get(1)).as("the reason for no finding").isNotBlank();
        }
        return ids;
    }

    /** The other cells of each row under a heading, by its first. */
    private static Map<String, List<String>> table(String heading) throws IOException {
        Map<String, List<String>> rows = new LinkedHashMap<>();
        Files.readAllLines(Path.of("docs", "findings.md")).stream()
                .dropWhile(line -> !line.endsWith("# " + heading))
                .skip(1)
                .takeWhile(line -> !line.startsWith("#"))
                .filter(line -> line.startsWith("| `"))
                .map(line -> List.of(line.split("\\|", -1)))
                .forEach(cells -> rows.put(cells.get(1).replace("`", "").strip(), cells.subList(2, cells.size())));
        return rows;
    }

    private static String spelt(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static final class Decisions implements MatchObserver, ConnectionObserver {
        final Set<Decision> all = EnumSet.noneOf(Decision.class);

        @Override
        public boolean traces(Actor actor) {
            return actor.id() < 100;
        }

        @Override
        public ConnectionObserver connected(Connection connection) {
            return this;
        }

        @Override
        public void decided(Actor actor, Decision decision) {
            all.add(decision);
        }
    }
}

package dev.repscope.explain;

import static dev.repscope.explain.Asked.barrels;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.repscope.analysis.Window;
import dev.repscope.event.ActorFields;
import dev.repscope.event.Dormancy;
import dev.repscope.event.Role;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What must hold of the answers, whatever happens to the actor. */
class AnyMatchTest {
    private static final int TICKS = 480;
    private static final List<ActorFields> FIELDS = List.of(
            ActorFields.NONE,
            Fields.DORMANT,
            Fields.dormancy(Dormancy.INITIAL),
            Fields.dormancy(Dormancy.AWAKE),
            Fields.frequency(1),
            Fields.frequency(0),
            Fields.priority(0),
            Fields.owner(2),
            Fields.all(Fields.owner(6), Fields.OWNER_RELEVANCY),
            Fields.OWNER_ONLY,
            Fields.TEMPORARY,
            Fields.all(Fields.HIDDEN, Fields.NO_COLLISION),
            Fields.role(Role.NONE),
            Fields.role(Role.SIMULATED_PROXY));

    private static final List<String> GRAPH_ROUTES = List.of(
            "Graph.Routing=Lyra",
            "Graph.FrequencyBuckets=12",
            "Barrel:GraphNode=NotRouted",
            "Barrel:GraphNode=Spatialize_Static",
            "Barrel:GraphNode=Dependent",
            "Barrel:ReplicationPeriodFrame=40",
            "Barrel:NetCullDistance=0",
            "Net.RepGraph.DormantDynamicActorsDestruction=1");
    private static final List<String> IRIS_ROUTES = List.of(
            "Barrel:IrisFilter=NotRouted",
            "Barrel:IrisFilter=None",
            "Barrel:IrisPollFrequency=1",
            "Barrel:IrisPrioritizer=CountLimiter",
            "Barrel:NetCullDistance=30000",
            "InnerPriority=0.02");

    private int calls;

    /** What does not act under each system, and so must not be named. */
    private static final Map<String, String> FOREIGN = Map.of(
            "Default", "close frame|scope|bucket|poll",
            "Graph", "RelevantTimeout|NetPriority|at NetUpdateFrequency|scope|poll|sent once",
            "Iris", "RelevantTimeout| channel|bunch|at NetUpdateFrequency|bucket|close frame| [Rr]elevant");

    static Stream<Arguments> seeds() {
        return IntStream.range(0, 50)
                .boxed()
                .flatMap(seed -> Stream.of("Default", "Graph", "Iris").map(system -> Arguments.of(system, seed)));
    }

    static Stream<Arguments> fewerSeeds() {
        return seeds().limit(75);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theStoryIsWholeAndAgreesWithEachMoment(String system, int seed) {
        Match match = randomMatch(system, new Random(seed));

        Asked life = Asked.life(match);

        List<String> events = life.each("events", "event");
        assertThat(events.stream().filter(event -> event.startsWith("rpc"))).hasSize(calls);
        assertThat(String.join(
                        "",
                        events.stream().filter(event -> event.endsWith("play")).toList()))
                .matches("(begin-playend-play)*(begin-play)?");
        double end = 0;
        for (JsonNode interval : life.json().get("intervals")) {
            assertThat(interval.get("from").asDouble()).isEqualTo(end);
            Asked moment = Asked.moment(match, end);
            assertThat(moment.at("/state")).isEqualTo(interval.get("state").asText());
            assertThat(moment.text() + life.text()).doesNotContain("NaN", "null", "Infinity", "\u221e");
            assertThat(moment.text() + life.text()).doesNotContainPattern(FOREIGN.get(system));
            end = interval.get("to").asDouble();
        }
    }

    /** Advice that no setting can stand for may remain, but a fix made of settings alone must be enough. */
    @ParameterizedTest
    @MethodSource("seeds")
    void aFixThatIsAllSettingsWorks(String system, int seed) {
        Match match = randomMatch(system, new Random(seed));

        for (Asked asked : List.of(Asked.life(match), Asked.moment(match, 5), Asked.moment(match, 11))) {
            // These stand for a search that has run out of ideas.
            assertThat(asked.text())
                    .doesNotContain("It goes when its node", "It goes after its next poll", "Break the loop");
            int settings = asked.suggested().size();
            if (settings > 0 && settings == asked.json().at("/fix/advice").size()) {
                assertThat(asked.at("/fix/proven")).as(asked.text()).isEqualTo("true");
                Match changed = randomMatch(system, new Random(seed))
                        .with(asked.suggested().toArray(String[]::new));
                Asked replayed =
                        Asked.moment(changed, asked.json().at("/fix/seconds").asDouble());
                if (asked.at("/fix/actor").equals("7")) {
                    assertThat(replayed.at("/copy")).as(asked.text()).isNotEqualTo("absent");
                }
            }
        }
    }

    /** The list and the story come from different observers. */
    @ParameterizedTest
    @MethodSource("fewerSeeds")
    void thePlayersListAgreesWithTheStory(String system, int seed) {
        Match match = randomMatch(system, new Random(seed));
        Asked life = Asked.life(match);

        Asked list = Asked.of(match, new Question(null, "1", null, null));

        assertThat(list.text()).doesNotContain("NaN", "null", "Infinity", " - s");
        List<String> story = life.each("events", "event", "seconds");
        for (JsonNode event : list.json().get("events")) {
            String seconds = event.get("seconds").asText();
            switch (event.get("actor").asInt() == 7 ? event.get("kind").asText() : "") {
                case "appeared" -> assertThat(story).contains("begin-play " + seconds);
                case "vanished" -> assertThat(story).contains("end-play " + seconds);
                case "rpc-missed" -> assertThat(story).contains("rpc-missed " + seconds);
                case "stale" -> {
                    String[] words = event.get("command").asText().split(" ", -1);
                    assertThat(Asked.moment(match, Double.parseDouble(words[8])).at("/copy"))
                            .as(event.toString())
                            .isEqualTo("stale");
                }
                default -> {}
            }
        }
    }

    /** A replay that stops early must lose nothing that began in its window. */
    @ParameterizedTest
    @MethodSource("fewerSeeds")
    void aWindowHasTheEventsOfTheWholeStory(String system, int seed) {
        Match match = randomMatch(system, new Random(seed));

        Asked early = Asked.of(match, new Window(0, 6), new Question("7", "1", null, null));

        for (String array : List.of("events", "incidents")) {
            assertThat(early.json().get(array))
                    .containsExactlyElementsOf(Asked.life(match)
                            .json()
                            .get(array)
                            .valueStream()
                            .filter(event -> event.get("seconds").asDouble() < 6)
                            .toList());
        }
    }

    private Match randomMatch(String system, Random random) {
        Match match = barrels()
                .with("Replication=" + system)
                .with("Model.Jitter=random", "NetSpeed=" + (random.nextBoolean() ? 2000 : 100_000))
                .declare(Blueprint.of("Hog", "Pawn").property("Blob", 4000))
                .spawn(2, "Pawn", 0, 0)
                .spawn(6, "Hog", 1000, 0);
        if (!system.equals("Default") && random.nextInt(3) > 0) {
            List<String> routes = system.equals("Graph") ? GRAPH_ROUTES : IRIS_ROUTES;
            match.with(routes.get(random.nextInt(routes.size())));
        }
        String level = random.nextInt(4) == 0 ? "Cave" : null;
        match.spawn(
                new Spawn(7, "Barrel", null, new Vector(500, 0, 0), false, random.nextBoolean(), level, any(random)));
        for (int tick = 0; tick < TICKS; tick += 1 + random.nextInt(24)) {
            addEvent(match.at(tick), random);
        }
        if (random.nextBoolean()) {
            match.destroy(7);
        }
        return (random.nextInt(4) == 0 ? match.with("PktLoss=30") : match).until(TICKS);
    }

    private void addEvent(Match match, Random random) {
        switch (random.nextInt(13)) {
            case 9 -> match.pause(7, 1, random.nextInt(3) == 0);
            case 0, 1 -> match.camera(1, random.nextBoolean() ? 0 : -20_000, 0);
            case 10 -> match.move(7, random.nextBoolean() ? 500 : -19_000, 0);
            case 2 -> match.set(7, any(random));
            case 3 -> match.flush(7);
            case 4 -> match.level(1, "Cave", random.nextInt(3) > 0);
            case 5 -> match.silent(1, random.nextInt(4) == 0);
            case 6, 7 -> match.change(6, "Blob");
            case 8 -> {
                calls++;
                match.rpc(7, random.nextBoolean() ? "Explode" : "Spark");
            }
            default -> match.change(7, "Health");
        }
    }

    private static ActorFields any(Random random) {
        return FIELDS.get(random.nextInt(FIELDS.size()));
    }
}

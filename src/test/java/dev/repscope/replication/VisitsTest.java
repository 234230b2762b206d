package dev.repscope.replication;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.Dormancy;
import dev.repscope.event.EventSource;
import dev.repscope.event.Session;
import dev.repscope.scenario.Scenario;
import dev.repscope.settings.SettingLayers;
import dev.repscope.settings.Settings;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import dev.repscope.traffic.ClassCounts;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.ServerView;
import dev.repscope.traffic.Visit;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The engine's visits, which no index of ours may change. */
class VisitsTest {
    /** Two players 1 km apart. Beside the first are 3 crates, 2 sleepers and a door; 5 more crates are far from both. */
    private static Match twoPlayers(String... settings) {
        Match match = Match.exact()
                .with(settings)
                .declare(Blueprint.actor("Crate").with(Fields.frequency(1)))
                .declare(Blueprint.actor("Sleeper").with(Fields.DORMANT))
                .declare(Blueprint.actor("Door").with(Fields.dormancy(Dormancy.INITIAL)))
                .declare(Blueprint.actor("Score").with(Fields.ALWAYS_RELEVANT))
                .join(1)
                .join(2)
                .camera(2, 100_000, 0);
        for (int id = 1; id <= 8; id++) {
            match.spawn(id, "Crate", id <= 3 ? 100 : -500_000, 0);
        }
        return match.spawn(11, "Sleeper", 100, 0)
                .spawn(12, "Sleeper", 100, 0)
                .place(21, "Door", 100, 0)
                .spawn(31, "Score", 0, 0)
                .at(50)
                .destroy(1)
                .at(55)
                .spawn(32, "Score", 0, 0)
                .until(60);
    }

    @Test
    void theDefaultDriverVisitsEveryActorThatSomeConnectionHasAwake() {
        Map<Long, Map<String, Long>> visits = visits(twoPlayers(), Visit.ACTIVE_ACTOR, 1);

        assertThat(visits.get(40L)).isEqualTo(Map.of("Crate", 8L, "Sleeper", 2L, "Score", 1L));
        assertThat(visits.get(60L)).isEqualTo(Map.of("Crate", 7L, "Sleeper", 2L, "Score", 2L));
    }

    @Test
    void anActorThatIsDormantEverywhereIsNotVisited() {
        assertThat(visits(twoPlayers().at(0).camera(2, 0, 0), Visit.ACTIVE_ACTOR, 1)
                        .get(40L))
                .isEqualTo(Map.of("Crate", 8L, "Score", 1L));
    }

    @Test
    void theGraphPlacesEveryDynamicActorThoughNoneMoves() {
        Map<Long, Map<String, Long>> visits =
                visits(twoPlayers("Replication=Graph", "Crate:GraphNode=Spatialize_Dynamic"), Visit.DYNAMIC_ACTOR, 1);

        assertThat(visits.get(40L)).isEqualTo(Map.of("Crate", 8L));
        assertThat(visits.get(60L)).isEqualTo(Map.of("Crate", 7L));
    }

    @Test
    void theGraphGathersACellDueOrNotAndItsSleepersUntilTheyAreDormant() {
        Map<Long, Map<String, Long>> visits =
                visits(twoPlayers("Replication=Graph", "Graph.FrequencyBuckets=1"), Visit.GATHERED_PAIR, 1);

        assertThat(visits.get(0L)).isEqualTo(Map.of("Crate", 3L, "Sleeper", 2L, "Score", 2L));
        assertThat(visits.get(40L)).isEqualTo(Map.of("Crate", 3L, "Score", 2L));
        assertThat(visits.get(60L)).isEqualTo(Map.of("Crate", 2L, "Score", 4L));
    }

    @Test
    void irisFiltersEverySpatialObjectForEveryConnection() {
        Map<Long, Map<String, Long>> visits = visits(twoPlayers("Replication=Iris"), Visit.SPATIAL_PAIR, 1);

        assertThat(visits.get(40L)).isEqualTo(Map.of("Crate", 16L, "Sleeper", 4L));
        assertThat(visits.get(60L)).isEqualTo(Map.of("Crate", 14L, "Sleeper", 4L));
    }

    @ParameterizedTest
    @CsvSource({
        "Default, ACTIVE_ACTOR, 602803",
        "Graph, DYNAMIC_ACTOR, 575157",
        "Graph, GATHERED_PAIR, 1245696",
        "Iris, SPATIAL_PAIR, 5149368"
    })
    void theArenaKeepsItsCountsOnAnyNumberOfThreads(String system, Visit visit, long expected) {
        Settings settings = SettingLayers.NONE.with("Replication=" + system).resolve(Session.of("arena", 30));

        long total = visits(Scenario.ARENA.source(20, 1), settings, visit, 2).values().stream()
                .flatMap(byClass -> byClass.values().stream())
                .reduce(0L, Long::sum);

        assertThat(total).isEqualTo(expected);
    }

    private static Map<Long, Map<String, Long>> visits(Match match, Visit wanted, int threads) {
        return visits(match, match.layers().resolve(match.session()), wanted, threads);
    }

    /** By tick and class. */
    private static Map<Long, Map<String, Long>> visits(
            EventSource match, Settings settings, Visit wanted, int threads) {
        Map<Long, Map<String, Long>> visits = new HashMap<>();
        MatchObserver observer = new MatchObserver() {
            private ServerView server;

            @Override
            public void started(ServerView started) {
                server = started;
            }

            @Override
            public ConnectionObserver connected(Connection connection) {
                return ConnectionObserver.NONE;
            }

            @Override
            public void visited(Visit visit, ClassCounts actors, int times) {
                if (visit == wanted) {
                    Map<String, Long> byClass =
                            visits.computeIfAbsent(server.clock().tick(), tick -> new HashMap<>());
                    actors.forEach((type, count) ->
                            byClass.merge(server.types().get(type).name(), count * times, Long::sum));
                }
            }
        };
        try (Server server = new Server(Session.of("test", settings.tickRateHz()), settings, 1, threads, observer)) {
            match.playInto(server);
        }
        return visits;
    }
}

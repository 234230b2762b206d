package dev.repscope.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.EventSink;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageSizeTest {
    private static final int CONNECTIONS = 100;
    private static final int CLASSES = 300;
    private static final int ACTORS = 2400;

    /** 100 minutes, at a tick every 10 s: the page grows with the time, and the test with the ticks. */
    private static final int TICKS = 600;

    private final Random random = new Random(1);

    /** Fills the map, the timelines, the findings and the tables to their bounds, with values that pack badly. */
    @Test
    void aHundredMinutesOfAHundredConnectionsStayUnderTenMegabytes(@TempDir Path folder) throws IOException {
        Path file = Reports.write(longMatch(), folder);
        Document page = Jsoup.parse(file);

        assertThat(page.select("#map").text()).contains("up to 2,000 of the actors");
        assertThat(page.select("#findings").text()).contains("The rest are in summary.json");
        assertThat(page.select("[aria-label=Connections] tbody tr")).hasSize(CONNECTIONS);
        assertThat(page.select(".note:containsOwn(The page keeps the top 200)")).hasSizeGreaterThan(8);
        assertThat(Files.size(file)).isLessThan(10_000_000);
    }

    private Match longMatch() {
        Match match = Match.atRate(0.1);
        for (int type = 0; type < CLASSES; type++) {
            match.declare(Blueprint.actor(classOf(type))
                    .with(Fields.frequency(0.01))
                    .property("ReplicatedInventoryEntries", 60_000)
                    .reliableMulticast("NetMulticast_InvokeGameplayCueExecuted_WithParams", 64));
        }
        for (int actor = 0; actor < ACTORS; actor++) {
            match.spawn(actor, classOf(actor % CLASSES), anywhere(), anywhere());
        }
        for (int connection = 0; connection < CONNECTIONS; connection++) {
            match.join(connection).camera(connection, anywhere(), anywhere());
        }
        return match.during(1, TICKS, this::play);
    }

    private void play(Match tick) {
        for (int connection = 0; connection < CONNECTIONS; connection++) {
            long id = connection;
            long bytes = random.nextLong(100_000, 1_000_000);
            int channels = 1000 + random.nextInt(1000);
            tick.event(sink -> sink.measured(id, bytes, channels, EventSink.NOT_COUNTED));
        }
        tick.camera(random.nextInt(CONNECTIONS), anywhere(), anywhere())
                .times(40, same -> same.change(random.nextInt(ACTORS), "ReplicatedInventoryEntries"))
                .times(4, same -> same.rpc(random.nextInt(ACTORS), "NetMulticast_InvokeGameplayCueExecuted_WithParams"))
                .event(sink -> sink.mark("A long label ".repeat(100)));
    }

    private static String classOf(int index) {
        return "B_Melee_Impact_Pickaxe_Athena_BountyHunter_" + index + "_C";
    }

    private double anywhere() {
        return random.nextDouble(100_000);
    }
}

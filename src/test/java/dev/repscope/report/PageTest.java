package dev.repscope.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.repscope.analysis.Run;
import dev.repscope.event.EventSink;
import dev.repscope.event.Session;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import dev.repscope.testing.Needs;
import dev.repscope.text.Units;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The page as it is written, before any script runs. */
class PageTest {
    @TempDir
    Path folder;

    private Document pageOf(Match match) throws IOException {
        return Jsoup.parse(Reports.write(match, folder));
    }

    private JsonNode summary() throws IOException {
        return new ObjectMapper().readTree(folder.resolve("summary.json").toFile());
    }

    private static List<Element> column(Document page, String title, String heading) {
        Element table = page.expectFirst("table[aria-label='" + title + "']");
        int index = table.select("th").eachText().indexOf(heading);
        return table.select("tbody tr").stream().map(row -> row.child(index)).toList();
    }

    private static List<String> texts(Document page, String title, String heading) {
        return column(page, title, heading).stream().map(Element::text).toList();
    }

    private static double sum(Document page, String title, String heading) {
        return column(page, title, heading).stream()
                .mapToDouble(cell -> Double.parseDouble(cell.attr("data-value")))
                .sum();
    }

    private static JsonNode firstView(Document page, String section) throws IOException {
        String json = page.expectFirst(section + " [data-charts]").attr("data-charts");
        return new ObjectMapper().readTree(json).at("/views/0/plots");
    }

    private static Match measured() {
        return Reports.walkAway()
                .at(31)
                .event(sink -> sink.measured(1, 2000, 2, EventSink.NOT_COUNTED))
                .at(223)
                .event(sink -> sink.measured(1, 8000, 1, EventSink.NOT_COUNTED));
    }

    @Test
    void underIrisThePageCountsObjectsAndSaysWhatIsNotModelled() throws IOException {
        Document page = pageOf(Reports.walkAway().with("Replication=Iris", "Barrel:bNetTemporary=true"));

        assertThat(page.select("th, .tiles a").text()).contains("Mean objects").doesNotContainIgnoringCase("channel");
        assertThat(page.expectFirst("#routing").text()).contains("Dependent objects", "temporary-ignored");
    }

    @Test
    void anUnmeasuredMemberShowsNoSizeEvenInASubclass() throws IOException {
        Document page = pageOf(Match.exact()
                .declare(Blueprint.actor("Hero")
                        .property("Health")
                        .property("Tags")
                        .reliableMulticast("Cue", 1))
                .declare(Blueprint.of("Mage", "Hero"))
                .unmeasured("Hero", "Tags")
                .unmeasured("Hero", "Cue")
                .join(1)
                .spawn(7, "Mage", 1000, 0)
                .at(5)
                .change(7, "Health")
                .change(7, "Tags")
                .rpc(7, "Cue")
                .measuredCapture(1.5)
                .until(20));

        assertThat(texts(page, "By property", "Property")).containsExactly("Health", "Tags (unmeasured)");
        assertThat(texts(page, "By property", "Bytes")).containsExactly("5 B", Units.UNKNOWN);
        assertThat(texts(page, "By RPC", "Function")).containsExactly("Cue (unmeasured)");
        assertThat(texts(page, "By RPC", "Bits a delivery")).containsExactly(Units.UNKNOWN);
        assertThat(summary().at("/recording/unmeasured")).hasToString("[\"Hero.Tags\",\"Hero.Cue\"]");
        assertThat(summary().at("/recording/captureMs/mean").asDouble()).isEqualTo(1.5);
    }

    @Test
    void findingsComeFirstAndEveryLinkLeadsSomewhere() throws IOException {
        Document page = pageOf(Reports.walkAway());

        assertThat(page.select("section").eachAttr("id")).startsWith("findings", "recording");
        assertThat(page.select(".finding .kind").eachText()).containsExactly("missed-multicast");
        assertThat(page.select(".finding code").text()).isEqualTo("repscope why test --actor 7 --connection 1");
        assertThat(page.select("a").eachAttr("href"))
                .isNotEmpty()
                .allMatch(target -> target.matches("#(connection|class|from)=.*")
                        || page.getElementById(target.substring(1)) != null);
    }

    @Test
    void itHoldsTheFourChartsAndRefersToNoOtherFile() throws IOException {
        Needs.fonts();
        Document page = pageOf(Reports.walkAway());
        List<String> names =
                List.of("bytes-per-connection.png", "saturation.png", "channel-churn.png", "missed-rpcs.png");

        assertThat(page.select("[src]")).hasSameSizeAs(names);
        for (int i = 0; i < names.size(); i++) {
            String png = Base64.getEncoder().encodeToString(Files.readAllBytes(folder.resolve(names.get(i))));
            assertThat(page.select("img").get(i).attr("src")).isEqualTo("data:image/png;base64," + png);
        }
    }

    @Test
    void itsTablesAddUpToTheSummaryAndTheCsvFiles() throws IOException {
        Document page = Jsoup.parse(Reports.arena(folder));
        JsonNode totals = summary().get("totals");

        assertThat(sum(page, "By purpose", "Bytes"))
                .isEqualTo(8.0 * totals.get("bytes").asLong());
        assertThat(sum(page, "By purpose", "Share")).isCloseTo(1, within(1e-5));
        Map.of(
                        "bunchBits", sum(page, "By class", "Bytes"),
                        "propertyBits", sum(page, "By property", "Bytes"),
                        "rpcBits", sum(page, "By RPC", "Bytes"),
                        "saturatedTicks", sum(page, "Episodes", "Ticks"),
                        "reopens", sum(page, "Connections", "Reopens"),
                        "respawnBits", sum(page, "Churn by class", "Spent on respawning"),
                        "nearMisses", sum(page, "Churn by class", "Near misses"),
                        "rpcsDelivered", sum(page, "Ledger", "Delivered"),
                        "evaluations", sum(page, "Work by class", "Evaluations"),
                        "wakes", sum(page, "Dormancy audit", "Wakes"))
                .forEach((field, shown) -> assertThat(shown)
                        .as(field)
                        .isPositive()
                        .isEqualTo(totals.get(field).asDouble()));
        assertThat(Files.readAllLines(folder.resolve("missed-rpcs.csv")))
                .hasSize(1 + (int) sum(page, "Ledger", "Noticeable misses"));
        assertThat(Files.readAllLines(folder.resolve("saturation.csv")))
                .hasSize(1 + column(page, "Episodes", "Ticks").size());
        assertThat(page.select(".finding > summary strong"))
                .extracting(title -> title.text().replaceFirst(" \\+\\d+ similar$", ""))
                .containsExactlyInAnyOrderElementsOf(summary().get("findings").findValuesAsText("title"));
        List<String> ids = summary().get("findings").findValuesAsText("id").stream()
                .distinct()
                .toList();
        assertThat(page.select(".finding > summary .kind").eachText()).isEqualTo(ids);
        assertThat(page.select("#findings > .finding")).hasSize(6);
        assertThat(page.select(".folded > summary").text()).contains(ids.subList(6, ids.size()));
    }

    @Test
    void theCardHasTheSeedAndTheSettingsThatDiffer() throws IOException {
        Document page = pageOf(Reports.walkAway().with("RelevantTimeout=2"));

        assertThat(page.select("#recording dt:containsOwn(Seed) + dd").text()).isEqualTo("1");
        assertThat(page.select("#recording dt:containsOwn(RelevantTimeout) + dd")
                        .text())
                .startsWith("2");
        assertThat(page.select("#recording").text()).doesNotContain("MaxClientRate");
        assertThat(page.select(".notice")).isEmpty();
    }

    @Test
    void aCutRecordingAndAnotherDriverAreFlaggedAboveTheTitle() throws IOException {
        Session session = new Session("cut", 30, Map.of(), "SpatialNetDriver", null);
        Path file = Reports.write("cut", sink -> cutAtTwoSeconds(session, sink), session, Run.DEFAULT, folder);
        Element body = Jsoup.parse(file).body();

        assertThat(body.child(0).text()).contains("SpatialNetDriver", "default net driver");
        assertThat(body.child(1).text()).contains("incomplete", "the disk filled up");
    }

    private static void cutAtTwoSeconds(Session session, EventSink sink) {
        sink.session(session);
        sink.tickNumber(0);
        sink.tickNumber(60);
        sink.end(false, "the disk filled up");
    }

    @Test
    void aMatchWithNoConnectionIsNotCalledHealthyAndHasNoBareHeading() throws IOException {
        Document page = pageOf(Match.atRate(30).until(300));

        assertThat(page.select(".notice").text()).contains("no connection");
        assertThat(page.select("#findings").text()).doesNotContain("No problem");
        assertThat(page.select("section"))
                .allMatch(section -> !section.select("> :not(h2, .without-script, [hidden], [data-live]:empty)")
                        .isEmpty());
    }

    @Test
    void theModelsErrorIsOnTheFirstScreenAndOverTime() throws IOException {
        Document page = pageOf(measured());
        JsonNode plots = firstView(page, "#accuracy");

        // The model has one channel at the first reading and none at the second, against 2 and 1.
        assertThat(page.select(".tiles a[href='#accuracy']").text()).contains("-66.7% in open channels");
        assertThat(plots.at("/0/series/0/values").toString())
                .isEqualTo("[2000,null,null,null,null,null,8000,null,null,null]");
        assertThat(plots.at("/3/series/0/values").toString())
                .isEqualTo("[-50,null,null,null,null,null,-100,null,null,null]");
        assertThat(summary()
                        .at("/calibration/connections/0/seconds/1/measuredChannels")
                        .asInt())
                .isEqualTo(1);
    }

    @Test
    void lostPacketsAreComparedOnlyIfTheEngineCountedThem() throws IOException {
        assertThat(pageOf(measured()).select("#accuracy").text()).doesNotContain("lost");
        assertThat(summary().at("/calibration/packetsLost").isNull()).isTrue();

        assertThat(pageOf(measured().at(230).measured(1, 100, 1, 5))
                        .select("#accuracy")
                        .text())
                .contains("The engine lost 5 packets, and the model 0.");
        assertThat(summary().at("/calibration/connections/0/packetsLost").toString())
                .isEqualTo("{\"measured\":5,\"modelled\":0}");
    }

    @Test
    void underWhatIfSettingsTheModelsErrorIsNotGiven() throws IOException {
        Document page = pageOf(measured().with("RelevantTimeout=2"));

        assertThat(page.select(".tiles a[href='#accuracy']").text()).contains("does not apply");
        assertThat(page.select("#accuracy table, #accuracy [data-charts]")).isEmpty();
    }

    @Test
    void aClientKickedAsItJoinsHasNoMeanAndNoHeadroom() throws IOException {
        Document page = pageOf(Match.exact()
                .declare(Blueprint.actor("Chest").reliableMulticast("Fill", 7000))
                .join(1)
                .spawn(7, "Chest", 0, 0)
                .at(1)
                .times(600, tick -> tick.rpc(7, "Fill"))
                .at(2)
                .disconnect(1)
                .until(100));

        assertThat(texts(page, "Connections", "Mean")).containsExactly("-");
        assertThat(texts(page, "Reliable buffer", "Headroom")).containsExactly("0.0%");
    }

    @Test
    void aFunctionIsNamedUnderItsOwnClass() throws IOException {
        Document page = pageOf(Match.exact()
                .declare(Blueprint.actor("Radio").reliableMulticast("Play", 200_000))
                .declare(Blueprint.actor("Crate").reliableMulticast("Open", 8))
                .join(1)
                .netSpeed(1, 5000)
                .spawn(1, "Radio", 0, 0)
                .spawn(2, "Crate", 0, 0)
                .at(64)
                .rpc(1, "Play")
                .rpc(2, "Open")
                .until(400));

        assertThat(texts(page, "Episodes", "Spent by"))
                .singleElement()
                .asString()
                .matches("Radio [\\d.]+ kB of which Radio.Play [\\d.]+ kB Crate \\d+ B");
    }

    @ParameterizedTest
    @ValueSource(strings = {AwkwardNames.MARKUP, AwkwardNames.KOREAN})
    void aNameStaysText(String name) throws IOException {
        Document page = Jsoup.parse(AwkwardNames.report(name, folder));

        assertThat(page.select("blink")).isEmpty();
        assertThat(page.select("script"))
                .hasSize(2)
                .noneMatch(script -> script.data().contains(name));
        assertThat(page.title()).startsWith(name);
        assertThat(page.select("h1").text()).isEqualTo(name);
        assertThat(page.select(".finding strong").text()).contains(name);

        assertThat(texts(page, "By property", "Property")).containsExactly(name);
        assertThat(texts(page, "Episodes", "Connection"))
                .containsOnly(name + " (connection 1)", name + " (connection 2)");
        assertThat(summary().get("connections").findValuesAsText("name")).containsExactly(name, name);
        assertThat(texts(page, "The worst pairs", "Actor")).containsExactly(name);
        assertThat(new ObjectMapper()
                        .readTree(page.expectFirst("[data-charts]").attr("data-charts"))
                        .at("/marks/0/1")
                        .asText())
                .isEqualTo(name);
    }
}

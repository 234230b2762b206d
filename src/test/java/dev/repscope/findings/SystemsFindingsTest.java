package dev.repscope.findings;

import static dev.repscope.findings.Findings.match;
import static dev.repscope.findings.Findings.only;
import static dev.repscope.findings.Findings.text;
import static dev.repscope.testing.Fields.frequency;
import static dev.repscope.testing.Fields.owner;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.analysis.Analysis;
import dev.repscope.event.Dormancy;
import dev.repscope.event.View;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A finding names the cause that holds under the system and settings in use, and its suggestion ends it there. */
class SystemsFindingsTest {
    private static final String IRIS = "Replication=Iris";
    private static final String GRAPH = "Replication=Graph";

    private static Match doors(String settings) {
        return match().with(settings.split(" ")).declare(Blueprint.actor("Door").property("Open"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Door:NetUpdateFrequency=1                                            | NetUpdateFrequency is 1.
            net.UseAdaptiveNetUpdateFrequency=1 Door:MinNetUpdateFrequency=1     | adaptive frequency had slowed
            net.UseAdaptiveNetUpdateFrequency=1 Door:NetUpdateFrequency=1        | NetUpdateFrequency is 1.
            Replication=Graph Door:ReplicationPeriodFrame=30                     | a period of 30 frames
            Replication=Graph Graph.FrequencyBuckets=25 Door:ActorChannelFrameTimeout=0 | bucket offers it in one frame of 25
            Replication=Iris Door:IrisPollFrequency=1                            | polled every 30 ticks
            Replication=Iris Door:bAlwaysRelevant=true Door:NetPriority=0.05     | takes 20 ticks to reach 1
            Replication=Iris InnerPriority=0.05                                  | takes 20 ticks to reach 1
            """)
    void aSlowUpdateIsBlamedOnWhatPacedIt(String settings, String cause) {
        Match match = doors(settings).spawn(7, "Door", 1000, 0);
        for (int tick = 300; tick < 3000; tick += 307) {
            match.at(tick).change(7, "Open");
        }

        assertCured("slow-update", match.until(3100), cause);
    }

    @Test
    void soIsOneThatThePlayerStateLimiterHeldBack() {
        Match match = match().with(GRAPH, "Graph.Routing=Lyra")
                .declare(
                        Blueprint.of("Score", "PlayerState").with(frequency(30)).property("Kills"));
        for (int id = 1; id <= 60; id++) {
            match.spawn(id, "Score", 0, 0);
        }

        Finding finding = assertCured(
                "slow-update",
                match.at(65).change(9, "Kills").until(120),
                "the player-state limiter offers it in one frame of 30");

        assertThat(finding.advice()).startsWith("ForceNetUpdate would not");
    }

    @ParameterizedTest
    @ValueSource(strings = {GRAPH, IRIS})
    void anUndoneChangeIsBlamedOnThePeriod(String system) {
        Match match = doors(system + " Door:ReplicationPeriodFrame=30").spawn(7, "Door", 1000, 0);
        match.assign(7, "Open", 0);
        for (int tick = 63; tick < 300; tick += 30) {
            match.at(tick).assign(7, "Open", 1).at(tick + 12).assign(7, "Open", 0);
        }

        assertCured("lost-change", match.until(330), system.equals(IRIS) ? "every 30 ticks" : "period of 30 frames");
    }

    @ParameterizedTest
    @CsvSource({
        "Gun:NetUpdateFrequency=5, 1000, 3, 0",
        "Replication=Graph Gun:NetUpdateFrequency=5, 1000, 1, 0",
        "Replication=Iris, 1000, 8, 8",
        "Replication=Iris, 12000, 2, 0"
    })
    void theSuggestedQueueHoldsAllThatComeBetweenTwoUpdates(String settings, double xCm, int shots, int hits) {
        Match match = match().with(settings.split(" "))
                .declare(Blueprint.actor("Gun").unreliableMulticast("Fire", 8).unreliableMulticast("Hit", 8))
                .spawn(7, "Gun", xCm, 0)
                .during(
                        30,
                        90,
                        tick -> tick.times(shots, each -> each.rpc(7, "Fire")).times(hits, each -> each.rpc(7, "Hit")));

        assertCured("rpc-over-cap", match.until(120), "between two updates");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Replication=Default", GRAPH, IRIS})
    void aChangeToASpawnedDormantActorNeedsAFlush(String system) {
        Match match = doors(system).spawn(7, "Door", 1000, 0, Fields.DORMANT);

        assertCured("unflushed-change", match.at(60).change(7, "Open").until(200), "never sent to connection 1");
    }

    @Test
    void withDormancyOffNoFlushIsSuggested() {
        Match match = doors("net.DormancyEnable=0").place(7, "Door", 1000, 0, Fields.dormancy(Dormancy.INITIAL));

        assertCured("unflushed-change", match.at(60).change(7, "Open").until(200), "no flush ends DORM_Initial");
    }

    @Test
    void theGraphSendsATemporaryActorsChanges() {
        Match match = doors(GRAPH).spawn(7, "Door", 1000, 0, Fields.TEMPORARY);
        match.at(30).change(7, "Open").until(90);

        assertThat(Findings.of(match)).isEmpty();
        assertThat(Findings.of(match, "Replication=Default")).containsExactly("warning lost-change");
    }

    @Test
    void churnThroughAnOwnerAsksForTheOwnersCullDistance() {
        Match match = doors("Replication=Default")
                .place(6, "Pawn", 0, 0)
                .spawn(7, "Door", 0, 0, Fields.OWNER_RELEVANCY, owner(6));
        for (int start = 30; start < 1200; start += 270) {
            match.at(start).camera(1, 16_000, 0).at(start + 210).camera(1, 0, 0);
        }

        Finding finding = assertCured("channel-churn", match.until(1400), "for Pawn, whose relevancy it takes");

        assertThat(finding.suggestions()).startsWith("Pawn:NetCullDistance=17000");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bUseDistanceBasedRelevancy=false", IRIS, GRAPH + " Zone:GraphNode=RelevantAllConnections"})
    void endingAlwaysRelevantComesWithWhatElseItTakesToCull(String settings) {
        Match match = match().with(settings.split(" "))
                .with("Zone:bHidden=false")
                .declare(Blueprint.of("Zone", "Info")
                        .with(Fields.ALWAYS_RELEVANT, frequency(30))
                        .property("Area", 800))
                .spawn(7, "Zone", 50_000, 0)
                .during(1, 90, tick -> tick.change(7, "Area"));

        String[] cure = only("always-relevant-cost", match).suggestions().toArray(String[]::new);

        assertThat(Findings.diagnose(match, cure).analysis().totals().bunchBits())
                .isZero();
    }

    @Test
    void aSplitScreenPlayersStateIsWhereThatPlayersPawnIs() {
        Match match = Match.atRate(30)
                .declare(
                        Blueprint.of("Score", "PlayerState").with(frequency(30)).property("Stats", 800));
        for (long player = 1; player <= 3; player++) {
            match.spawn(player, "PlayerController", 0, 0)
                    .spawn(10 + player, "Pawn", player == 1 ? 0 : 50_000, 0, owner(player));
        }
        match.join(1, 1).view(1, View.of(11)).view(1, new View(1, null, null, 12L, 2L));
        match.join(2, 3).camera(2, 50_000, 0).spawn(20, "Score", 0, 0, owner(2));

        assertThat(Findings.of(match.during(1, 90, tick -> tick.change(20, "Stats"))))
                .isEmpty();
    }

    @Test
    void dormancyIsSuggestedOnlyWhereItWouldBeHeeded() {
        Match match = doors("Replication=Default");
        for (int id = 1; id <= 120; id++) {
            match.spawn(id, "Door", 1000, 0);
        }

        assertThat(Findings.of(match.until(150))).contains("warning dormancy-candidate");
        assertThat(Findings.of(match, "net.DormancyEnable=0")).doesNotContain("warning dormancy-candidate");
    }

    @Test
    void irisNamesItsPacketLimitAndWhoseNetPriorityCounts() {
        Match match = match().with(IRIS, "NetSpeed=1000000")
                .declare(Blueprint.actor("Hog").property("Blob", 2000));
        match.declare(Blueprint.actor("Score").property("Blob", 2000));
        match.spawn(99, "Score", 1000, 0, Fields.ALWAYS_RELEVANT).change(99, "Blob");
        for (int id = 1; id <= 30; id++) {
            match.spawn(id, "Hog", 1000, 0, Fields.ALWAYS_RELEVANT, Fields.priority(100));
        }
        match.during(1, 200, tick -> {
            for (int id = 1; id <= 30; id++) {
                tick.change(id, "Blob");
            }
            tick.change(99, "Blob");
        });

        assertThat(text(only("saturation", match)))
                .contains("at a limit of 3 packets a tick", "allow more packets", "and also raise MaxClientRate");
        Analysis analysis = Findings.diagnose(match).analysis();
        assertThat(analysis.enoughRates().bytesPerSecond(analysis.episodes().get(0)))
                .isNaN();
        assertThat(only("starvation", match).advice()).contains("raise this class's NetPriority");
    }

    @Test
    void aCallOutOfRangeDoesNotEmptyTheQueue() {
        Match match = guns("Gun:NetUpdateFrequency=1").spawn(7, "Gun", 1000, 0);
        match.during(35, 45, tick -> tick.rpc(7, "Fire"));
        match.at(46).camera(1, 20_000, 0).rpc(7, "Fire").camera(1, 0, 0);

        assertCured(
                "rpc-over-cap",
                match.during(47, 58, tick -> tick.rpc(7, "Fire")).until(120),
                "up to 23 came.");
    }

    @Test
    void irisDropsReliableCallsBeyondItsQueue() {
        Match match = guns(IRIS + " net.ReliableRPCQueueSize=10").spawn(7, "Gun", 1000, 0);

        Finding finding = only(
                "reliable-overflow",
                match.at(30).times(14, each -> each.rpc(7, "Reload")).until(60));

        assertThat(finding.title()).isEqualTo("Gun.Reload is reliable, and a full queue dropped it 4 times");
    }

    @Test
    void theGraphLosesACallToAChannelThatIsClosingForDormancy() {
        Match match = guns(GRAPH + " RttMs=200").spawn(7, "Gun", 1000, 0, Fields.DORMANT);
        for (int delay = 1; delay <= 20; delay++) {
            match.at(90L * delay).flush(7).at(90L * delay + delay).rpc(7, "Reload");
        }

        assertThat(text(only("missed-multicast", match.until(1900))))
                .contains("closing for dormancy", "Keep the actor awake");
        assertThat(Findings.of(match, "Gun:NetDormancy=DORM_Awake")).isEmpty();
    }

    @Test
    void irisNeedsAFlushBeforeACallOnAnActorInDormInitial() {
        Match match = guns(IRIS).place(7, "Gun", 1000, 0, Fields.dormancy(Dormancy.INITIAL));

        assertThat(text(only("unflushed-change", match.at(30).rpc(7, "Reload").until(60))))
                .contains("called on an actor in DORM_Initial", "FlushNetDormancy");
    }

    @Test
    void reliabilityIsNotSuggestedForAnObjectThatTheClientNeverHad() {
        Match match = guns(IRIS).at(30).spawn(7, "Gun", 1000, 0).rpc(7, "Fire").destroy(7);

        assertThat(only("rpc-lost-on-close", match.until(60)).suggestions()).isEmpty();
    }

    @Test
    void butItIsIfOthersWereOnTheClient() {
        Match match = guns(IRIS).spawn(8, "Gun", 1000, 0);
        match.at(30)
                .spawn(7, "Gun", 1000, 0)
                .rpc(7, "Fire")
                .destroy(7)
                .at(40)
                .rpc(8, "Fire")
                .destroy(8);

        assertThat(only("rpc-lost-on-close", match.until(60)).suggestions()).containsExactly("Gun.Fire:Reliable=true");
    }

    @Test
    void callsThatAreFarApartNeedRoomForOne() {
        Match match = guns("NetSpeed=10000000").spawn(7, "Gun", 1000, 0);
        match.at(30).rpc(7, "Fire", 560_000).at(300).rpc(7, "Fire", 560_000).until(360);

        assertThat(assertCured("too-large", match, "70,000 B").suggestions())
                .containsExactly("net.MaxConstructedPartialBunchSizeBytes=74000");
    }

    @Test
    void aLargerBunchIsSizedForAllTheCallsThatShareIt() {
        Match match = guns("NetSpeed=10000000").spawn(7, "Gun", 1000, 0);

        assertCured(
                "too-large",
                match.at(30).times(2, each -> each.rpc(7, "Fire", 560_000)).until(90),
                "70,000 B");
    }

    @ParameterizedTest
    @ValueSource(strings = {GRAPH, IRIS})
    void aTemporaryActorThatIsUpdatedCanLoseAChangeWithDestroy(String system) {
        Match match = doors(system).spawn(7, "Door", 1000, 0, Fields.TEMPORARY);

        assertThat(Findings.of(match.at(60).change(7, "Open").destroy(7).until(90)))
                .contains("warning lost-change");
    }

    @Test
    void hysteresisIsSwitchedOnWithItsLength() {
        Match match = doors(IRIS + " bEnableObjectScopeHysteresis=false").spawn(7, "Door", 0, 0);
        for (int start = 30; start < 300; start += 50) {
            match.at(start).camera(1, 16_000, 0).at(start + 20).camera(1, 0, 0);
        }

        assertCured("channel-churn", match.until(330), "with bEnableObjectScopeHysteresis=true");
    }

    @Test
    void aMissingBaseIsCuredByTheCullDistanceThatDecides() {
        Match match = doors("Replication=Default")
                .spawn(1, "Pawn", 30_000, 0)
                .spawn(2, "Door", 16_000, 0, Fields.OWNER_RELEVANCY, owner(1))
                .spawn(3, "Character", 14_000, 0, Fields.attachedTo(2))
                .move(3, 14_000, 0);

        assertCured("arrival-order", match.until(120), "takes the relevancy of Pawn 1, which was at 300 m");
    }

    @Test
    void aDivergedCopyAndAMissedCallNameTheActorWhoseDistanceDecides() {
        Match match = guns("Gun:NetCullDistance=1000")
                .spawn(1, "Pawn", 20_000, 0)
                .place(7, "Gun", 20_000, 0, Fields.OWNER_RELEVANCY, owner(1));
        match.at(30).change(7, "Ammo").rpc(7, "Reload").until(150);

        assertThat(text(only("diverged-state", match)))
                .contains("relevancy of Pawn 1, which was beyond the cull distance of 150 m");
        assertThat(text(only("missed-multicast", match))).contains("against a cull distance of 150 m (that of Pawn 1)");
    }

    @Test
    void aDivergedOwnerOnlyCopyIsNotBlamedOnDistance() {
        Match match = doors("Replication=Default").place(7, "Door", 1000, 0, Fields.OWNER_ONLY);

        assertThat(text(only("diverged-state", match.at(30).change(7, "Open").until(150))))
                .contains("this player does not own it")
                .doesNotContain("cull distance");
    }

    private static Match guns(String settings) {
        return match().with(settings.split(" "))
                .declare(Blueprint.actor("Gun")
                        .property("Ammo")
                        .unreliableMulticast("Fire", 8)
                        .reliableMulticast("Reload", 8));
    }

    /** Each thing that it suggests must end it. */
    private static Finding assertCured(String id, Match match, String words) {
        Diagnosis before = Findings.diagnose(match);
        Finding finding = before.findings().stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow();
        List<String[]> suggestions = AdviceTest.suggestionsOf(finding);

        assertThat(text(finding)).contains(words);
        assertThat(suggestions).isNotEmpty();
        for (String[] suggestion : suggestions) {
            assertThat(Findings.of(match, suggestion))
                    .as("after %s", List.of(suggestion))
                    .noneMatch(left -> left.endsWith(id));
        }
        return finding;
    }
}

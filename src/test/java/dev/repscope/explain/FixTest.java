package dev.repscope.explain;

import static dev.repscope.explain.Asked.barrels;
import static dev.repscope.explain.Asked.moment;
import static dev.repscope.testing.Fields.ALWAYS_RELEVANT;
import static dev.repscope.testing.Fields.DORMANT;
import static dev.repscope.testing.Fields.HIDDEN;
import static dev.repscope.testing.Fields.NO_COLLISION;
import static dev.repscope.testing.Fields.OWNER_ONLY;
import static dev.repscope.testing.Fields.OWNER_RELEVANCY;
import static dev.repscope.testing.Fields.TEMPORARY;
import static dev.repscope.testing.Fields.dormancy;
import static dev.repscope.testing.Fields.frequency;
import static dev.repscope.testing.Fields.owner;
import static dev.repscope.testing.Fields.priority;
import static dev.repscope.testing.Fields.role;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.repscope.event.ActorFields;
import dev.repscope.event.Condition;
import dev.repscope.event.Dormancy;
import dev.repscope.event.Role;
import dev.repscope.event.Spawn;
import dev.repscope.replication.Server;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import dev.repscope.traffic.Batch;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.world.ActorType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** In each match actor 7's Health changes at 1.25 s, and has not reached the client when the match ends at 2 s. */
class FixTest {
    private static final Question HEALTH = new Question("7", "1", "Health", 2.0);

    static Stream<Arguments> obstacles() {
        return Stream.of(
                arguments("Barrel:NetCullDistance=20100", barrels().spawn(7, "Barrel", 20_000, 0)),
                arguments("Barrel:NetCullDistance=20100", barrels().place(7, "Barrel", 20_000, 0)),
                arguments(
                        "Pawn:NetCullDistance=20100",
                        near(barrels().spawn(6, "Pawn", 20_000, 0), owner(6), OWNER_RELEVANCY)),
                arguments("Barrel:collision=true", near(barrels(), HIDDEN, NO_COLLISION)),
                arguments(
                        "Barrel:bAlwaysRelevant=true", barrels().spawn(Spawn.of(7, "Barrel", null, ActorFields.NONE))),
                arguments("Barrel:bOnlyRelevantToOwner=false", near(barrels(), OWNER_ONLY)),
                arguments("Barrel:bOnlyRelevantToOwner=false", near(barrels(), OWNER_ONLY, ALWAYS_RELEVANT)),
                arguments("Barrel:FlushOnChange=true", near(barrels(), DORMANT)),
                arguments(
                        "Barrel:FlushOnChange=true", barrels().place(7, "Barrel", 100, 0, dormancy(Dormancy.INITIAL))),
                arguments("Barrel:RemoteRole=SimulatedProxy", near(barrels(), role(Role.NONE))),
                arguments("Barrel:bNetTemporary=false", near(barrels(), TEMPORARY)),
                arguments("Barrel:NetUpdateFrequency=2", near(barrels(), frequency(0.25))),
                arguments(
                        "Barrel.Health:Condition=COND_None",
                        near(barrels().with("Barrel.Health:Condition=COND_OwnerOnly"))),
                arguments(
                        "Barrel:FlushOnChange=true Barrel:NetCullDistance=20100",
                        barrels().place(7, "Barrel", 20_000, 0, dormancy(Dormancy.INITIAL))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("obstacles")
    void theSuggestedSettingsLetTheChangeThrough(String expected, Match match) {
        assertThat(String.join(" ", provenFix(match))).isEqualTo(expected);
    }

    @Test
    void anActorStarvedByAnotherClassGetsAHigherPriority() {
        Match match = barrels()
                .with("NetSpeed=3200")
                .declare(Blueprint.of("Hog", "Pawn").property("Blob", 900));
        match.spawn(5, "Hog", 1000, 0).spawn(7, "Barrel", -3000, 0, priority(0.1));

        assertThat(provenFix(match.during(0, 64, tick -> tick.change(5, "Blob"))))
                .anyMatch(setting -> setting.startsWith("Barrel:NetPriority="));
    }

    @Test
    void aConnectionInDebtGetsAHigherRate() {
        Match match = near(barrels().with("NetSpeed=10000")).at(32).rpc(7, "Explode", 400_000);

        assertThat(provenFix(match)).singleElement().asString().startsWith("NetSpeed=");
    }

    @Test
    void aBunchThatIsTooLargeIsHeldAgainstTheLimit() {
        Match match = near(barrels()).at(8).resize(7, "Health", 640_000).until(64);

        Asked asked = moment(match, 2);

        assertThat(asked.at("/verdict")).containsPattern("too large: 80,00\\d B, against 65,536 B");
        assertThat(asked.suggested()).containsExactly("net.MaxConstructedPartialBunchSizeBytes=81000");
        assertThat(asked.at("/fix/proven")).isEqualTo("true");
    }

    @Test
    void aJoinBurstGetsARateThatClearsItInASecondAndIsAtMostTwiceTheLeast() {
        // A hundred barrels of 1,000 B come before actor 7, which is behind the camera.
        Match match = barrels().with("NetSpeed=20000");
        for (int id = 10; id < 110; id++) {
            match.spawn(id, "Barrel", 100, 0).resize(id, "Health", 8000);
        }
        match.spawn(7, "Barrel", -10_000, 0).until(320);

        String setting = Asked.life(match).suggested().get(0);
        int rate = Integer.parseInt(setting.substring("NetSpeed=".length()));

        assertThat(moment(match.with(setting), 1).at("/copy")).isEqualTo("current");
        assertThat(moment(match.with("NetSpeed=" + rate / 2), 1).at("/copy")).isEqualTo("absent");
    }

    @Test
    void aMetreLessThanTheSuggestedCullDistanceIsNotEnough() {
        Match match = changed(barrels().spawn(7, "Barrel", 20_000, 0)).with("Barrel:NetCullDistance=20000");

        assertThat(sendsTheChange(match)).isFalse();
    }

    @Test
    void whatNoSettingCanChangeGetsAdviceAlone() {
        Match match = changed(near(barrels()).at(8).tearOff(7));

        Asked asked = Asked.of(match, HEALTH);

        assertThat(asked.suggested()).isEmpty();
        assertThat(asked.text()).contains("Call TearOff later").doesNotContain("Checked");
    }

    @Test
    void aSettingThatIsNotEnoughIsNotCalledProven() {
        Match match = changed(barrels().spawn(7, "Barrel", 20_000, 0).at(8).tearOff(7));

        Asked asked = Asked.of(match, HEALTH);

        assertThat(asked.at("/fix/proven")).isEqualTo("false");
        assertThat(asked.text()).contains("Not enough alone");
    }

    @Test
    void aComponentsConditionIsLiftedOnTheComponent() {
        Blueprint tank = Blueprint.actor("Tank")
                .component("Turret", Condition.OWNER_ONLY)
                .property("Turret.Yaw");
        Match match = barrels().declare(tank).spawn(7, "Tank", 100, 0).change(7, "Turret.Yaw");

        Asked asked = Asked.of(match, new Question("7", "1", "Turret.Yaw", 0.0));

        assertThat(asked.suggested()).containsExactly("Tank.Turret:Condition=COND_None");
        assertThat(asked.at("/fix/proven")).isEqualTo("true");
    }

    @Test
    void aClassNameIsQuotedForTheShell() {
        Match match = barrels().declare(Blueprint.actor("A $(b)")).spawn(7, "A $(b)", 20_000, 0);

        assertThat(moment(match, 0).text())
                .contains(
                        "--set \"A ?(b):NetCullDistance=20100\"", "A ? stands for a character that is unsafe to paste");
    }

    @Test
    void aCurrentCopyNeedsNoFix() {
        assertThat(moment(changed(near(barrels())), 2).json().get("fix").isNull())
                .isTrue();
    }

    /** Checks the answer against the server itself, with none of the explaining code in between. */
    private static List<String> provenFix(Match unchanged) {
        Match match = changed(unchanged);
        assertThat(sendsTheChange(match)).isFalse();
        Asked asked = Asked.of(match, HEALTH);
        assertThat(asked.at("/fix/proven")).as(asked.text()).isEqualTo("true");
        assertThat(sendsTheChange(match.with(asked.suggested().toArray(String[]::new))))
                .isTrue();
        return asked.suggested();
    }

    private static boolean sendsTheChange(Match match) {
        List<ActorType.Property> sent = new ArrayList<>();
        MatchObserver observer = (Connection connection) -> new ConnectionObserver() {
            @Override
            public void sent(Batch batch) {
                for (int number = 0; number < batch.propertyCount(); number++) {
                    if (batch.property(number).bunch().actor().id() == 7) {
                        sent.add(batch.property(number).property());
                    }
                }
            }
        };
        match.playInto(new Server(match.session(), match.layers().resolve(match.session()), 1, 1, observer));
        return !sent.isEmpty();
    }

    private static Match near(Match match, ActorFields... fields) {
        return match.spawn(7, "Barrel", 100, 0, fields);
    }

    private static Match changed(Match match) {
        return match.at(40).change(7, "Health").until(64);
    }
}

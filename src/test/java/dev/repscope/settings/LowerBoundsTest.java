package dev.repscope.settings;

import static dev.repscope.settings.Fixtures.IP;
import static dev.repscope.settings.Fixtures.declare;
import static dev.repscope.settings.Fixtures.entry;
import static dev.repscope.settings.Fixtures.layers;
import static dev.repscope.settings.Fixtures.set;
import static dev.repscope.settings.Fixtures.values;
import static dev.repscope.settings.Fixtures.warnings;
import static dev.repscope.settings.ObservedSetting.Verdict.AGREES;
import static dev.repscope.settings.ObservedSetting.Verdict.USED;
import static dev.repscope.settings.SettingWarning.Kind.BAD_VALUE;
import static dev.repscope.settings.SettingWarning.Kind.CONTRADICTED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.ActorClass;
import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassTable;
import dev.repscope.event.Observation;
import dev.repscope.event.Session;
import dev.repscope.event.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a replay proves about the settings that it does not hold. */
class LowerBoundsTest {
    private static final Observation FAR_BOAT =
            new Observation("Boat:NetCullDistance", 44_000, 40_000, "seen at 400 m");

    private final ClassTable classes = new ClassTable();

    @TempDir
    Path folder;

    @Test
    void aBoundRaisesTheDefaultOfItsOwnClassAndNeverLowersOne() {
        ActorClass boat = declare(classes, "Boat", "Actor", ActorFields.NONE);
        ActorClass raft = declare(classes, "Raft", "Boat", ActorFields.NONE);
        ActorClass coin = declare(classes, "Coin", "Actor", ActorFields.NONE);
        Settings settings = resolve(layers(), FAR_BOAT, new Observation("Coin:NetCullDistance", 900, "seen at 9 m"));

        assertThat(List.of(boat, raft, coin))
                .map(type -> cullDistance(settings, type))
                .containsExactly(44_000.0, 15_000.0, 15_000.0);
        assertThat(settings.forClass(boat).fields().isEmpty())
                .as("an actor's own value still wins")
                .isTrue();
        assertThat(settings.observations()).extracting(ObservedSetting::verdict).containsExactly(USED, AGREES);
        assertThat(settings.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"39000, 1", "41000, 0"})
    void aDeclaredValueWinsAndIsContradictedOnlyBelowWhatIsProven(double declared, int warnings) {
        ActorClass boat = declare(classes, "Boat", "Actor", ActorFields.NONE.withCullDistance(declared));
        Settings settings = resolve(layers(), FAR_BOAT);

        assertThat(cullDistance(settings, boat)).isEqualTo(declared);
        assertThat(warnings(settings, CONTRADICTED)).hasSize(warnings);
    }

    @Test
    void anIniIsContradictedButAWhatIfIsNot() throws IOException {
        ActorClass boat = declare(classes, "Boat", "Actor", ActorFields.NONE);
        Path file = Fixtures.write(folder.resolve("a.ini"), "[RepScope Boat]", "NetCullDistanceSquared=1e8");
        Settings whatIf = resolve(layers("Boat:NetCullDistance=5000"), FAR_BOAT);

        assertThat(resolve(layers().withIni(file), FAR_BOAT).classWarnings())
                .singleElement()
                .extracting(SettingWarning::message)
                .asString()
                .contains(file + ":2: Boat:NetCullDistance=10000", "40000", "seen at 400 m");
        assertThat(cullDistance(whatIf, boat)).isEqualTo(5_000);
        assertThat(whatIf.warnings()).isEmpty();
    }

    @Test
    void manyContradictionsOfAProjectComeToFourWarnings() {
        Observation[] seen = new Observation[10];
        for (int i = 0; i < seen.length; i++) {
            declare(classes, "Boat" + i, "Actor", ActorFields.NONE.withCullDistance(100));
            seen[i] = new Observation("Boat" + i + ":NetCullDistance", 900, "seen at 9 m");
        }
        Settings settings = resolve(layers().withProject(folder, ConfigTarget.ANY), seen);

        assertThat(warnings(settings, CONTRADICTED))
                .hasSize(4)
                .startsWith(
                        "project: Boat0:NetCullDistance=100 is used, but the match shows that it was at least 900: seen at 9 m")
                .endsWith("project: The match contradicts 7 more values, which the settings command lists");
        assertThat(settings.observations()).hasSize(10);
    }

    @Test
    void anAlwaysRelevantClassMayBeSeenBeyondItsCullDistance() {
        ActorFields fields = ActorFields.NONE.withCullDistance(100).withFlag(ActorField.ALWAYS_RELEVANT, true);
        declare(classes, "Boat", "Actor", fields);

        assertThat(resolve(layers(), FAR_BOAT).warnings()).isEmpty();
    }

    @Test
    void anObservedRateRaisesEachRateKeyThatNobodyGives() throws IOException {
        Observation rate = new Observation("NetSpeed", 12_000.5, "12 kB arrived in one second");
        Path file = Fixtures.write(folder.resolve("a.ini"), IP, "MaxClientRate=8000");
        SettingLayers old = layers("Engine=4.22");

        assertThat(resolve(old, rate).netSpeed(null)).isEqualTo(12_001);
        assertThat(resolve(old, rate).netSpeed(9_000)).isEqualTo(9_000);
        assertThat(resolve(old, rate).warnings()).isEmpty();
        assertThat(resolve(old.with("MaxClientRate=90000"), rate).netSpeed(null))
                .isEqualTo(12_001);
        assertThat(resolve(layers(), rate).netSpeed(null)).isEqualTo(100_000);
        assertThat(warnings(resolve(old.withIni(file), rate), CONTRADICTED))
                .singleElement()
                .asString()
                .contains("MaxClientRate=8000");
    }

    @Test
    void anObservedCallCapIsListedWithItsSource() {
        Settings settings = resolve(layers(), new Observation("net.MaxRPCPerNetUpdate", 6, "6 calls in one update"));

        assertThat(settings.maxRpcPerNetUpdate()).isEqualTo(6);
        assertThat(entry(settings, "net.MaxRPCPerNetUpdate").source()).isEqualTo("observed");
        assertThat(settings.userAssignments()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"net.Future, 1", "Lan, 1", "Boat:NetPriority, NaN", "Boat:bHidden, 1", "Engine, 5"})
    void aBoundThatMakesNoSenseIsSkipped(String setting, double value) {
        Settings settings = resolve(layers(), new Observation(setting, value, "?"));

        assertThat(values(settings)).isEqualTo(values(set()));
        assertThat(warnings(settings, BAD_VALUE)).hasSize(1);
    }

    private Settings resolve(SettingLayers layers, Observation... seen) {
        Source source = new Source(Source.REPLAY, "", List.of(), List.of(), List.of(), List.of(seen));
        return layers.resolve(new Session("match", 30, Map.of(), null, source)).forMatch(classes.all());
    }

    private static double cullDistance(Settings settings, ActorClass type) {
        return Math.sqrt(settings.forClass(type).defaults().number(ActorField.NET_CULL_DISTANCE_SQUARED));
    }
}

package dev.repscope.settings;

import static dev.repscope.event.ActorField.NET_PRIORITY;
import static dev.repscope.settings.Fixtures.ini;
import static dev.repscope.settings.Fixtures.set;
import static dev.repscope.settings.Fixtures.values;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repscope.event.ActorClass;
import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.ClassDeclaration.Component;
import dev.repscope.event.ClassDeclaration.Property;
import dev.repscope.event.ClassDeclaration.Rpc;
import dev.repscope.event.ClassTable;
import dev.repscope.event.Condition;
import dev.repscope.event.Dormancy;
import dev.repscope.event.EngineClass;
import dev.repscope.event.RpcKind;
import dev.repscope.event.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassSettingsTest {
    private static final Property HEALTH = Property.of("Health", 32);
    private static final Property FUSE_LENGTH = new Property("Length", 8, Condition.NONE, "Fuse");
    private static final Component FUSE = new Component("Fuse", Condition.NONE, List.of());
    private static final Rpc EXPLODE = new Rpc("Explode", RpcKind.NET_MULTICAST, true, 0, null);

    private final ClassTable classes = new ClassTable();
    private final ActorClass barrel = classes.declare(new ClassDeclaration(
            "Barrel", null, ActorFields.NONE, List.of(HEALTH, FUSE_LENGTH), List.of(FUSE), List.of(EXPLODE), false));
    private final ActorClass redBarrel = subclass("BP_Red.Barrel_C", "Barrel");

    @TempDir
    Path folder;

    @Test
    void aSettingReachesSubclassesAndNotParents() {
        Settings settings = set("barrel:NetCullDistance=8000", "BP_Red*:NetDormancy=dorm_initial");

        assertThat(settings.forClass(barrel).fields()).isEqualTo(ActorFields.NONE.withCullDistance(8_000));
        assertThat(settings.forClass(redBarrel).fields())
                .isEqualTo(ActorFields.NONE.withCullDistance(8_000).withDormancy(Dormancy.INITIAL));
    }

    @Test
    void theLaterSettingWinsHoweverSpecificTheEarlier() {
        Settings settings = set("*:NetPriority=1", "Barrel:NetPriority=2", "*:NetPriority=3");

        assertThat(settings.forClass(barrel).fields().number(NET_PRIORITY)).isEqualTo(3);
    }

    @Test
    void baseAndFlushOnChangeForceNoField() {
        ClassSettings swapped =
                set("Barrel:base=Pawn", "Barrel:FlushOnChange=true").forClass(redBarrel);

        assertThat(swapped.engineClass()).isEqualTo(EngineClass.PAWN);
        assertThat(swapped.flushOnChange()).isTrue();
        assertThat(swapped.fields().isEmpty()).isTrue();
    }

    @Test
    void membersAreFoundThroughDotsInClassAndComponentNames() {
        Settings settings = set(
                "BP_Red.Barrel_C.Fuse.Length:Condition=COND_OwnerOnly",
                "Barrel.*:Condition=COND_NetGroup",
                "Barrel.Explode:Reliable=false");
        ClassSettings red = settings.forClass(redBarrel);

        assertThat(red.condition(FUSE_LENGTH)).isEqualTo(Condition.OWNER_ONLY);
        assertThat(settings.forClass(barrel).condition(FUSE_LENGTH)).isEqualTo(Condition.NONE);
        assertThat(red.condition(FUSE)).isEqualTo(Condition.NET_GROUP);
        assertThat(red.condition(HEALTH))
                .as("a property cannot have a net group")
                .isEqualTo(Condition.NONE);
        assertThat(red.reliable(EXPLODE)).isFalse();
        assertThatCode(() -> settings.requireMatches(classes.all())).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @CsvSource({
        "Barel:NetPriority=2, nearest: Barrel",
        "Barrel.Helth:Condition=COND_Never, nearest: Barrel.Health",
        "Barrel.Health:Reliable=true, nearest: Barrel.Explode"
    })
    void refusesAPatternThatMatchesNothing(String assignment, String message) {
        assertThatThrownBy(() -> set(assignment).requireMatches(classes.all())).hasMessageContaining(message);
    }

    @Test
    void aRecordingsOwnPatternNeedNotMatch() {
        Session session = new Session(null, 30, Map.of("Crate:NetPriority", "2"), null, null);

        assertThatCode(() -> SettingLayers.NONE.resolve(session).requireMatches(classes.all()))
                .doesNotThrowAnyException();
    }

    @ParameterizedTest
    @CsvSource({"*, x, true", "a*a, a, false", "a*a, aa, true", "*b*c, ABBC, true", "*b*c, cb, false", "a, ab, false"})
    void aStarStandsForAnyRunOfCharacters(String pattern, String name, boolean matches) {
        assertThat(Wildcard.matches(pattern, name)).isEqualTo(matches);
    }

    @Test
    void aWrittenIniReadsBackTheSame() throws IOException {
        Settings settings = set(
                "Barrel:NetCullDistance=1234.5678901234567",
                "ConfiguredInternetSpeed=20000",
                "*:NetDormancy=DORM_DormantAll",
                "Model.Jitter=0",
                "Odd;[name]=통:NetPriority=0.1",
                "Barrel:NetDormancy=DORM_Awake",
                "Barrel.Health:Condition=COND_OwnerOnly");

        Path file = Files.writeString(folder.resolve("Engine.ini"), SettingsIni.of(settings.userAssignments()));

        assertThat(values(ini(file))).isEqualTo(values(settings));
    }

    @Test
    void aTemplateSetsOnlyWhatIsEdited() throws IOException {
        ActorClass hostile = subclass("X]\n[RepScope]\nNetSpeed=1\n[", "Pawn");
        String template = SettingsIni.template(List.of(barrel, redBarrel, hostile), set());
        Path file = folder.resolve("classes.ini");

        assertThat(template).contains("[RepScope Barrel]\nbase=Actor", "NetCullDistance=15000", "NetPriority=3");
        assertThat(values(ini(Files.writeString(file, template)))).isEqualTo(values(set()));

        Files.writeString(file, template.replaceFirst("NetUpdateFrequency=100", "NetUpdateFrequency=10"));
        assertThat(ini(file).userAssignments()).containsExactly("Barrel:NetUpdateFrequency=10");
    }

    @ParameterizedTest
    @CsvSource({
        "AShooterWeapon, ShooterWeapon, true",
        "shooterweapon, AShooterWeapon, true",
        "ashooterweapon, ShooterWeapon, true",
        "WeapGun, WeapGun_C, true",
        "weapgun_c, WeapGun, true",
        "AShooter*, ShooterWeapon, true",
        "*Gun, WeapGun_C, true",
        "AAIController, AIController, true",
        "Asteroid, Steroid, false",
        "Steroid, Asteroid, false",
        "AI*, Item, false",
        "A*m, Item, false",
        "*_C, Item, false"
    })
    void aClassGoesByItsCppAndBlueprintSpellings(String pattern, String name, boolean named) {
        assertThat(Wildcard.names(pattern, subclass(name, "Actor"))).isEqualTo(named);
    }

    @Test
    void aBlueprintNamedAfterItsParentDoesNotReachItsSiblings() {
        subclass("Barrel_C", "Barrel");
        Settings blueprint = set("Barrel_C:NetPriority=2").forMatch(classes.all());

        assertThat(blueprint.forClass(redBarrel).fields().isEmpty()).isTrue();
        assertThat(blueprint.warnings()).singleElement().asString().contains("both Barrel and Barrel_C");
        assertThat(set("Barrel_C*:NetPriority=2").forClass(barrel).fields().isEmpty())
                .isTrue();
        assertThat(set("Barrel:NetPriority=2").forMatch(classes.all()).warnings())
                .isEmpty();
    }

    @Test
    void whatAFileNamesAndTheMatchLacksIsOneNote() throws IOException {
        Path file = Fixtures.write(
                folder.resolve("game.ini"),
                "[RepScope Boat]",
                "NetPriority=2",
                "[RepScope Barrel.Hoop]",
                "Condition=COND_Never",
                "[RepScope ABarrel.Health]",
                "Condition=COND_Never");
        Settings settings = ini(file).forMatch(classes.all());

        assertThat(settings.forClass(barrel).condition(HEALTH)).isEqualTo(Condition.NEVER);
        assertThat(settings.warnings()).extracting(SettingWarning::kind).containsExactly(SettingWarning.Kind.NOTE);
        assertThat(settings.warnings().get(0).message())
                .startsWith(file + ":2: ")
                .endsWith("Boat, Barrel.Hoop");
    }

    @Test
    void givesTheValuesThatAPatternHasToday() {
        Settings settings = set("BP_Red*:NetCullDistanceSquared=4e6").forMatch(classes.all());

        assertThat(settings.valuesOf("relevanttimeout=9")).containsExactly("5");
        assertThat(settings.valuesOf("NetSpeed")).containsExactly("100000");
        assertThat(settings.valuesOf("Barrel:netculldistance=1")).containsExactly("15000", "2000");
        assertThat(settings.valuesOf("*:NetPriority")).containsExactly("1");
        assertThat(settings.valuesOf("Pawn:NetPriority")).containsExactly("3");
        assertThat(settings.valuesOf("Barrel.Explode:Reliable=false")).containsExactly("true");
    }

    @Test
    void aTemplateKeepsTheOrderGivenAndListsEachMemberOnce() throws IOException {
        ActorClass odd = subclass("Odd] ; \uD800", "Actor");
        String template = SettingsIni.template(List.of(odd, redBarrel, barrel), set());

        assertThat(template.lines().filter(line -> line.startsWith("[")))
                .containsExactly(
                        "[RepScope Odd* ; *]",
                        "[RepScope Barrel]",
                        "[RepScope Barrel.Fuse]",
                        "[RepScope Barrel.Health]",
                        "[RepScope Barrel.Fuse.Length]",
                        "[RepScope Barrel.Explode]",
                        "[RepScope BP_Red.Barrel_C]");
        Path edited = Fixtures.write(folder.resolve("a.ini"), template.replace("Reliable=true", "Reliable=false"));
        assertThat(ini(edited).userAssignments()).containsExactly("Barrel.Explode:Reliable=false");
    }

    private ActorClass subclass(String name, String base) {
        return classes.declare(
                new ClassDeclaration(name, base, ActorFields.NONE, List.of(), List.of(), List.of(), false));
    }
}

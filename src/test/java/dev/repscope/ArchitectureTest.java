package dev.repscope;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.Architectures;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Time;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String ROOT = "dev.repscope.";

    /** What each package may use, besides {@code event} and {@code text}. Only {@code cli} may use all. */
    private static final Map<String, List<String>> MAY_USE = Map.ofEntries(
            Map.entry("text", List.of()),
            Map.entry("event", List.of()),
            Map.entry("capture", List.of()),
            Map.entry("retime", List.of()),
            Map.entry("players", List.of()),
            Map.entry("replayfile", List.of("retime")),
            Map.entry("recording", List.of()),
            Map.entry("settings", List.of()),
            Map.entry("project", List.of("settings")),
            Map.entry("scenario", List.of()),
            Map.entry("api", List.of("recording")),
            Map.entry("listen", List.of("capture", "recording")),
            Map.entry("world", List.of("settings")),
            Map.entry("traffic", List.of("settings", "world")),
            Map.entry("replication", List.of("settings", "world", "traffic")),
            Map.entry("analysis", List.of("players", "retime", "settings", "world", "traffic", "replication")),
            Map.entry(
                    "explain",
                    List.of("retime", "settings", "world", "traffic", "replication", "analysis", "findings")),
            Map.entry("findings", List.of("settings", "world", "traffic", "analysis")),
            Map.entry("whatif", List.of("settings", "world", "traffic", "analysis", "findings")),
            Map.entry("fleet", List.of("recording", "listen", "analysis", "findings", "whatif")),
            Map.entry(
                    "report",
                    List.of("capture", "settings", "world", "traffic", "analysis", "findings", "whatif", "fleet")));

    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.repscope");

    @Test
    void packagesDependOneWay() {
        for (JavaClass type : MAIN) {
            String from = packageOf(type);
            if (!from.equals("cli")) {
                assertThat(MAY_USE).containsKey(from);
                assertThat(type.getDirectDependenciesFromSelf().stream()
                                .map(dependency -> dependency.getTargetClass().getBaseComponentType())
                                .filter(target -> target.getName().startsWith(ROOT))
                                .map(ArchitectureTest::packageOf)
                                .filter(to -> !to.equals(from) && !to.equals("event") && !to.equals("text")))
                        .as("what %s uses", type.getName())
                        .isSubsetOf(MAY_USE.get(from));
            }
        }
    }

    @Test
    void replicationIsLayered() {
        Architectures.LayeredArchitecture layers = Architectures.layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("server")
                .definedBy(ROOT + "replication");
        for (String layer : List.of("state", "link", "index", "channel", "system", "netdriver", "graph", "iris")) {
            layers = layers.layer(layer).definedBy(ROOT + "replication." + layer);
        }
        layers.whereLayer("state")
                .mayNotAccessAnyLayer()
                .whereLayer("link")
                .mayNotAccessAnyLayer()
                .whereLayer("index")
                .mayOnlyAccessLayers("state", "link")
                .whereLayer("channel")
                .mayOnlyAccessLayers("state", "link", "index")
                .whereLayer("system")
                .mayOnlyAccessLayers("state", "link", "index")
                .whereLayer("netdriver")
                .mayOnlyBeAccessedByLayers("server")
                .whereLayer("graph")
                .mayOnlyBeAccessedByLayers("server")
                .whereLayer("iris")
                .mayOnlyBeAccessedByLayers("server")
                .whereLayer("server")
                .mayOnlyAccessLayers("state", "link", "index", "system", "netdriver", "graph", "iris")
                .check(MAIN);
    }

    @Test
    void nothingDownstreamKnowsAnyOneReplicationSystem() {
        noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + "replication..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(ROOT + "replication.*..")
                .check(MAIN);
    }

    /** A rule needs a setting or the time, and an index has neither. */
    @Test
    void indexesKnowNoSettingAndNoClock() {
        noClasses()
                .that()
                .resideInAPackage("..replication.index")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..settings..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Clock.class, Time.class)
                .check(MAIN);
    }

    @Test
    void subpackagesHaveNoCycles() {
        SlicesRuleDefinition.slices()
                .matching("dev.repscope.(**)")
                .should()
                .beFreeOfCycles()
                .check(MAIN);
    }

    @Test
    void thePipelineKnowsNoFileChartOrCommandLine() {
        noClasses()
                .that()
                .resideInAnyPackage("..world..", "..traffic..", "..replication..", "..analysis..", "..findings..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "java.io..", "java.nio.file..", "java.awt..", "org.jfree..", "picocli..", "net.openhft..")
                .check(MAIN);
    }

    private static String packageOf(JavaClass type) {
        return type.getName().substring(ROOT.length(), type.getName().indexOf('.', ROOT.length()));
    }
}

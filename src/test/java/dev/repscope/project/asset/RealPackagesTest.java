package dev.repscope.project.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.repscope.event.ActorField;
import dev.repscope.event.Dormancy;
import dev.repscope.event.EngineNamed;
import dev.repscope.event.Names;
import dev.repscope.event.Role;
import dev.repscope.event.RpcKind;
import dev.repscope.testing.Needs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Files that editors from 4.21 to 5.8 saved, against the answers of a separate reader. */
class RealPackagesTest {
    @TestFactory
    Stream<DynamicTest> eachFileSaysWhatIsExpected() throws IOException {
        Path folder = Needs.realFile("project-assets");
        JsonNode answers =
                new ObjectMapper().readTree(folder.resolve("expected.json").toFile());
        assertThat(answers).hasSize(25);
        return answers.propertyStream()
                .map(entry -> DynamicTest.dynamicTest(
                        entry.getKey(),
                        () -> PackageFile.read(
                                folder.resolve(entry.getKey()),
                                entry.getValue().get("package").asText(),
                                file -> check(file, entry.getValue()))));
    }

    private static PackageFile check(PackageFile file, JsonNode expected) {
        assertThat(BlueprintAsset.in(file).isPresent()).isEqualTo(expected.has("blueprint"));
        BlueprintAsset.in(file).ifPresent(blueprint -> checkBlueprint(blueprint, expected.get("blueprint")));
        expected.path("actors").forEach(actor -> checkActor(file, actor));
        expected.path("redirects")
                .forEachEntry((name, path) -> assertThat(file.redirect(name)).contains(path.asText()));
        return file;
    }

    private static void checkBlueprint(BlueprintAsset blueprint, JsonNode expected) {
        assertThat(blueprint.name()).isEqualTo(expected.get("class").asText());
        assertThat(blueprint.parent()).isEqualTo(expected.get("parent").asText());
        assertThat(blueprint.defaults()).isEqualTo(fields(expected.get("defaults")));
        assertThat(blueprint.variables().stream()
                        .map(each -> each.name() + " " + each.condition() + " " + (each.struct() != null)))
                .containsExactlyInAnyOrderElementsOf(expected.get("variables")
                        .valueStream()
                        .map(each -> each.get("name").asText() + " "
                                + each.get("condition").asText() + " "
                                + each.get("type").asText().equals("StructProperty"))
                        .toList());
        assertThat(blueprint.events())
                .containsExactlyInAnyOrderElementsOf(expected.get("rpcs")
                        .valueStream()
                        .filter(rpc -> !rpc.get("kind").asText().equals("Server"))
                        .map(rpc -> new BlueprintAsset.Event(
                                rpc.get("name").asText(),
                                rpc.get("kind").asText().equals("Client") ? RpcKind.CLIENT : RpcKind.NET_MULTICAST,
                                rpc.get("reliable").asBoolean()))
                        .toList());
        expected.get("components")
                .forEach(component -> assertThat(blueprint.components())
                        .containsEntry(
                                component.get("name").asText(),
                                component.get("class").asText()));
    }

    private static void checkActor(PackageFile file, JsonNode expected) {
        Set<String> name = Set.of(Names.fold(expected.get("name").asText()));
        assertThat(LevelAsset.in(file, name).actors()).singleElement().satisfies(actor -> {
            assertThat(actor.classPath().replace(':', '.'))
                    .isEqualTo(expected.get("class").asText());
            assertThat(actor.overrides()).isEqualTo(fields(expected.path("overrides")));
            JsonNode location = expected.get("location");
            if (location.isNull() || expected.path("attached").asText().equals("unresolved")) {
                assertThat(actor.position()).isNull();
            } else {
                assertThat(actor.position().x()).isCloseTo(location.get(0).asDouble(), within(0.01));
                assertThat(actor.position().y()).isCloseTo(location.get(1).asDouble(), within(0.01));
                assertThat(actor.position().z()).isCloseTo(location.get(2).asDouble(), within(0.01));
            }
        });
    }

    private static Map<ActorField, Object> fields(JsonNode saved) {
        Map<ActorField, Object> fields = new HashMap<>();
        saved.forEachEntry((name, value) -> {
            ActorField field = EngineNamed.find(ActorField.values(), name);
            if (name.equals("bReplicates")) {
                fields.put(ActorField.REMOTE_ROLE, value.asBoolean() ? Role.SIMULATED_PROXY : Role.NONE);
            } else if (name.equals("bActorEnableCollision")) {
                fields.put(ActorField.COLLISION, value.asBoolean());
            } else if (field == ActorField.NET_DORMANCY) {
                fields.put(field, EngineNamed.find(Dormancy.values(), value.asText()));
            } else if (field != null && field != ActorField.REMOTE_ROLE) {
                fields.put(field, value.isBoolean() ? (Object) value.asBoolean() : (Object) value.asDouble());
            }
        });
        return fields;
    }
}

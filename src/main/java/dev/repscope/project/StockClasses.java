package dev.repscope.project;

import static dev.repscope.event.ActorField.ALWAYS_RELEVANT;
import static dev.repscope.event.ActorField.ATTACHED_TO_SKELETAL_MESH;
import static dev.repscope.event.ActorField.COLLISION;
import static dev.repscope.event.ActorField.HIDDEN;
import static dev.repscope.event.ActorField.NET_DORMANCY;
import static dev.repscope.event.ActorField.NET_PRIORITY;
import static dev.repscope.event.ActorField.NET_UPDATE_FREQUENCY;
import static dev.repscope.event.ActorField.ONLY_RELEVANT_TO_OWNER;
import static dev.repscope.event.ActorField.REMOTE_ROLE;
import static dev.repscope.event.ActorField.REP_PHYSICS;
import static dev.repscope.event.ActorField.USE_OWNER_RELEVANCY;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.EngineClass;
import dev.repscope.event.Names;
import dev.repscope.event.Role;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The engine's actor classes that games derive from, with the defaults that 4.27 and 5.1 give them beyond P7. */
final class StockClasses {
    /** These come from an actor's components, which its class's fields do not show. */
    private static final Set<ActorField> OF_COMPONENTS = Set.of(COLLISION, REP_PHYSICS, ATTACHED_TO_SKELETAL_MESH);

    private static final Role REPLICATED = Role.SIMULATED_PROXY;
    private static final Map<String, ProjectClass> BY_FOLDED_NAME = new HashMap<>();

    static {
        add(EngineClass.ACTOR, null, Role.NONE);
        add(EngineClass.PAWN, "Actor", REPLICATED);
        add(EngineClass.CHARACTER, "Pawn", REPLICATED);
        add("Controller", "Actor", Map.of(HIDDEN, true, ONLY_RELEVANT_TO_OWNER, true));
        add(EngineClass.PLAYER_CONTROLLER, "Controller", REPLICATED);
        add(EngineClass.INFO, "Actor", Role.NONE);
        add(EngineClass.PLAYER_STATE, "Info", REPLICATED);
        add(EngineClass.GAME_STATE_BASE, "Info", REPLICATED, NET_PRIORITY);

        Map<ActorField, Object> everywhere = Map.of(REMOTE_ROLE, REPLICATED, ALWAYS_RELEVANT, true);
        add("WorldSettings", "Info", Map.of(REMOTE_ROLE, REPLICATED, ALWAYS_RELEVANT, true, HIDDEN, false));
        add("WorldDataLayers", "Info", everywhere);
        add("LevelScriptActor", "Actor", everywhere);
        add("LevelSequenceActor", "Actor", Map.of(REMOTE_ROLE, REPLICATED));
        add("ReplicatedLevelSequenceActor", "LevelSequenceActor", everywhere);
        add("GameplayDebuggerCategoryReplicator", "Actor", Map.of(REMOTE_ROLE, REPLICATED), ONLY_RELEVANT_TO_OWNER);
        add("GeometryCollectionActor", "Actor", Map.of(REMOTE_ROLE, REPLICATED), NET_DORMANCY);
        add("PhysicsVolume", "Actor", Map.of(HIDDEN, true, ALWAYS_RELEVANT, true, NET_UPDATE_FREQUENCY, 0.1));
        add(
                "RadialForceActor",
                "Actor",
                Map.of(REMOTE_ROLE, REPLICATED, ALWAYS_RELEVANT, true, NET_UPDATE_FREQUENCY, 0.1));
        add("MatineeActor", "Actor", everywhereAt(1, 2.7));
        add("NetworkPredictionReplicatedManager", "Actor", everywhereAt(0.125, 1000));
        add(
                "MassClientBubbleInfoBase",
                "Info",
                Map.of(REMOTE_ROLE, REPLICATED, ONLY_RELEVANT_TO_OWNER, true, USE_OWNER_RELEVANCY, true));

        addPlain(
                "Actor",
                "StaticMeshActor",
                "SkeletalMeshActor",
                "GameplayAbilityTargetActor",
                "GameplayCueNotify_Actor");
        addPlain("Pawn", "DefaultPawn", "WheeledVehiclePawn", "WheeledVehicle", "ModularPawn");
        addPlain("DefaultPawn", "SpectatorPawn");
        addPlain("Character", "PaperCharacter", "ModularCharacter");
        addPlain("Controller", "AIController");
        addPlain("PlayerController", "ModularPlayerController");
        addPlain("PlayerState", "ModularPlayerState");
        addPlain("Info", "GameModeBase", "GameSession");
        addPlain("GameModeBase", "GameMode");
        addPlain("GameStateBase", "GameState", "ModularGameStateBase");
        addPlain("GameState", "ModularGameState");
    }

    private StockClasses() {}

    /** {@code name} has no prefix. */
    static Optional<ProjectClass> find(String name) {
        return Optional.ofNullable(BY_FOLDED_NAME.get(Names.fold(name)));
    }

    private static void add(EngineClass base, @Nullable String parent, Role role, ActorField... varyByRelease) {
        Map<ActorField, ProjectValue> values = new EnumMap<>(Map.of(REMOTE_ROLE, ProjectValue.byDefault(role)));
        ActorFields defaults = base.defaults();
        for (ActorField field : defaults.given()) {
            Object value = FieldValues.get(defaults, field);
            boolean varies =
                    OF_COMPONENTS.contains(field) || Set.of(varyByRelease).contains(field);
            values.put(field, varies ? ProjectValue.usual(value) : ProjectValue.byDefault(value));
        }
        put(ProjectClass.stock(
                base.engineName(), parent == null ? null : find(parent).orElseThrow(), base, values));
    }

    private static void add(String name, String parentName, Map<ActorField, Object> own, ActorField... varyByRelease) {
        ProjectClass parent = find(parentName).orElseThrow();
        Map<ActorField, ProjectValue> values = new EnumMap<>(parent.fields);
        own.forEach((field, value) -> values.put(field, ProjectValue.byDefault(value)));
        for (ActorField field : varyByRelease) {
            values.computeIfPresent(field, (any, known) -> ProjectValue.usual(known.value()));
        }
        put(ProjectClass.stock(name, parent, Objects.requireNonNull(parent.base), values));
    }

    private static void addPlain(String parent, String... names) {
        for (String name : names) {
            add(name, parent, Map.of());
        }
    }

    private static Map<ActorField, Object> everywhereAt(double frequencyHz, double priority) {
        return Map.of(
                REMOTE_ROLE,
                REPLICATED,
                ALWAYS_RELEVANT,
                true,
                NET_UPDATE_FREQUENCY,
                frequencyHz,
                NET_PRIORITY,
                priority);
    }

    private static void put(ProjectClass type) {
        BY_FOLDED_NAME.put(Names.fold(type.name), type);
    }
}

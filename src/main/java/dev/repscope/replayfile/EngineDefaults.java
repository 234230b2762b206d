package dev.repscope.replayfile;

import dev.repscope.event.Condition;
import dev.repscope.event.EngineClass;
import dev.repscope.event.Names;
import dev.repscope.replayfile.format.ExportGroup;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the engine's own classes declare, so far as it can be told from the labels of a class's properties. */
final class EngineDefaults {
    /** Sent to replays and to no player. */
    static final String REPLAY_ONLY_PROPERTY = "ReplayLastTransformUpdateTimeStamp";

    private record Stock(EngineClass declaredBy, Condition condition, List<String> labels) {
        Stock(EngineClass declaredBy, Condition condition, String labels) {
            this(declaredBy, condition, List.of(Names.fold(labels).split(" ", -1)));
        }
    }

    private static final List<Stock> CONDITIONS = List.of(
            new Stock(EngineClass.ACTOR, Condition.SIMULATED_OR_PHYSICS, "ReplicatedMovement"),
            new Stock(EngineClass.PAWN, Condition.SKIP_OWNER, "RemoteViewPitch RemoteViewPitch16"),
            new Stock(
                    EngineClass.CHARACTER,
                    Condition.SIMULATED_ONLY,
                    "ReplicatedMovementMode bIsCrouched bProxyIsJumpForceApplied AnimRootMotionTranslationScale"
                            + " ReplicatedGravityDirection MovementBase bServerHasBaseComponent bServerHasVelocity"
                            + " bRelativeRotation AuthoritativeRootMotion"),
            new Stock(
                    EngineClass.CHARACTER,
                    Condition.SIMULATED_ONLY_NO_REPLAY,
                    "ReplicatedServerLastTransformUpdateTimeStamp"),
            new Stock(EngineClass.PLAYER_CONTROLLER, Condition.OWNER_ONLY, "TargetViewRotation SpawnLocation"),
            new Stock(EngineClass.PLAYER_STATE, Condition.SKIP_OWNER, "Ping CompressedPing"),
            new Stock(EngineClass.PLAYER_STATE, Condition.INITIAL_ONLY, "PlayerId bIsABot bIsInactive UniqueId"),
            new Stock(EngineClass.GAME_STATE_BASE, Condition.INITIAL_ONLY, "GameModeClass ElapsedTime"));

    /** ReplicatedBasedMovement is flattened to MovementBase and then BoneName, Location and Rotation. */
    private static final int BASED_MOVEMENT_MEMBERS = 3;

    private EngineDefaults() {}

    /** A player controller is told by its opening bunch instead. */
    static EngineClass baseOf(@Nullable ExportGroup properties) {
        if (properties == null) {
            return EngineClass.ACTOR;
        }
        Set<String> labels = new HashSet<>();
        Set<StockProperty> stock = new HashSet<>();
        for (int handle : properties.handles()) {
            labels.add(properties.label(handle));
            stock.add(StockProperty.of(properties, handle));
        }
        if (labels.contains("PlayerNamePrivate")
                || (stock.contains(StockProperty.PLAYER_ID) && labels.contains("UniqueId"))) {
            return EngineClass.PLAYER_STATE;
        }
        if (labels.contains("GameModeClass") || labels.contains("bReplicatedHasBegunPlay")) {
            return EngineClass.GAME_STATE_BASE;
        }
        if (labels.contains(REPLAY_ONLY_PROPERTY) || labels.contains("ReplicatedMovementMode")) {
            return EngineClass.CHARACTER;
        }
        boolean possessed = stock.contains(StockProperty.CONTROLLER) || stock.contains(StockProperty.PLAYER_STATE);
        return labels.contains("RemoteViewPitch") || (possessed && stock.contains(StockProperty.MOVEMENT))
                ? EngineClass.PAWN
                : EngineClass.ACTOR;
    }

    static Condition conditionOf(EngineClass base, @Nullable ExportGroup properties, int handle, String label) {
        if (base == EngineClass.CHARACTER && properties != null && followsMovementBase(properties, handle)) {
            return Condition.SIMULATED_ONLY;
        }
        return CONDITIONS.stream()
                .filter(stock -> base.isA(stock.declaredBy()) && stock.labels().contains(Names.fold(label)))
                .map(Stock::condition)
                .findFirst()
                .orElse(Condition.NONE);
    }

    private static boolean followsMovementBase(ExportGroup properties, int handle) {
        return IntStream.rangeClosed(1, BASED_MOVEMENT_MEMBERS)
                .anyMatch(back -> "MovementBase".equals(properties.label(handle - back)));
    }
}

package dev.repscope.replication.graph;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.EngineClass;
import dev.repscope.settings.ClassSettings;
import dev.repscope.settings.GraphNode;
import dev.repscope.settings.GraphRouting;
import dev.repscope.settings.Settings;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Traits;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** RouteAddNetworkActorToNodes and the class info, as the two stock graphs have them (Y5 to Y7, Y18 to Y21). */
final class Routing {
    private static final int DEFAULT_TIMEOUT_FRAMES = 4;
    /** What a class with no frequency gets. The engine keeps periods in 16 bits. */
    static final int MAX_PERIOD_FRAMES = 65_535;

    /** All that routing looks at. */
    private record Kind(ActorType type, boolean alwaysRelevant, boolean ownerOnly, boolean usesOwnerRelevancy) {}

    private final Settings settings;
    private final boolean lyra;
    private final Map<Kind, ClassReplicationInfo> infos = new ConcurrentHashMap<>();

    Routing(Settings settings) {
        this.settings = settings;
        this.lyra = settings.graph().routing() == GraphRouting.LYRA;
    }

    boolean isLyra() {
        return lyra;
    }

    /** By the flags that it has now. */
    ClassReplicationInfo infoOf(Actor actor) {
        Traits traits = actor.traits();
        return infoOf(new Kind(
                actor.type(), traits.alwaysRelevant(), traits.onlyRelevantToOwner(), traits.usesOwnerRelevancy()));
    }

    /** For an actor that has its class's flags. */
    ClassReplicationInfo infoOf(ActorType type) {
        ActorFields defaults = type.defaults();
        return infoOf(new Kind(
                type,
                defaults.flag(ActorField.ALWAYS_RELEVANT),
                defaults.flag(ActorField.ONLY_RELEVANT_TO_OWNER),
                defaults.flag(ActorField.USE_OWNER_RELEVANCY)));
    }

    private ClassReplicationInfo infoOf(Kind kind) {
        return infos.computeIfAbsent(kind, this::route);
    }

    private ClassReplicationInfo route(Kind kind) {
        ActorType type = kind.type();
        ClassSettings given = settings.forClass(type.declared());
        Node stock = given.graphNode().isPresent() ? nodeFor(given.graphNode().get(), type) : stockNode(kind);
        Node node = stock != null ? stock : kind.ownerOnly() ? Node.OWNER : Node.DEPENDENT;
        return new ClassReplicationInfo(
                node,
                stock == null && type.engineClass() != EngineClass.PLAYER_CONTROLLER,
                given.replicationPeriodFrame().orElse(periodFrames(type)),
                node.isGrid() || node == Node.DEPENDENT
                        ? Math.sqrt(type.defaults().number(ActorField.NET_CULL_DISTANCE_SQUARED))
                        : 0,
                given.actorChannelFrameTimeout()
                        .orElse(node == Node.PLAYER_STATE_LIMITER ? 0 : DEFAULT_TIMEOUT_FRAMES));
    }

    /** Y19. Null for not routed. */
    private @Nullable Node stockNode(Kind kind) {
        if (kind.type().engineClass() == EngineClass.PLAYER_STATE) {
            return lyra ? Node.PLAYER_STATE_LIMITER : Node.ALWAYS_RELEVANT;
        }
        if (kind.alwaysRelevant()) {
            return lyra && kind.ownerOnly() ? null : Node.ALWAYS_RELEVANT;
        }
        if (lyra) {
            return kind.ownerOnly() || kind.usesOwnerRelevancy() ? null : Node.GRID_DYNAMIC;
        }
        return kind.ownerOnly() ? Node.FIRST_OWNER : Node.GRID_DORMANCY;
    }

    /** Lyra's table says NotRouted for player states, which its limiter finds for itself. */
    private @Nullable Node nodeFor(GraphNode given, ActorType type) {
        return switch (given) {
            case NOT_ROUTED ->
                lyra && type.engineClass() == EngineClass.PLAYER_STATE ? Node.PLAYER_STATE_LIMITER : null;
            case RELEVANT_ALL_CONNECTIONS -> Node.ALWAYS_RELEVANT;
            case SPATIALIZE_STATIC -> Node.GRID_STATIC;
            case SPATIALIZE_DYNAMIC -> Node.GRID_DYNAMIC;
            case SPATIALIZE_DORMANCY -> Node.GRID_DORMANCY;
            case DEPENDENT -> Node.DEPENDENT;
            case OWNER -> Node.OWNER;
        };
    }

    /** Y6, Y20. */
    private int periodFrames(ActorType type) {
        if (lyra && type.engineClass() == EngineClass.CHARACTER) {
            return 1;
        }
        double frames = settings.tickRateHz() / type.defaults().number(ActorField.NET_UPDATE_FREQUENCY);
        return (int) Math.max(1, Math.min(MAX_PERIOD_FRAMES, Math.round(frames)));
    }
}

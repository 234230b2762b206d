package dev.repscope.replication.channel;

import dev.repscope.replication.link.NetConnection;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Decision;
import dev.repscope.traffic.Miss;
import dev.repscope.traffic.SystemProfile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** ProcessRemoteFunctionForChannel: sends or queues a call that is meant for one connection (N5 to N11). */
public final class RpcSender {
    private final NetConnection connection;
    private final ChannelTable channels;
    private final BunchWriter bunches;
    private final Replicator replicator;
    private final Clock clock;
    private final int maxQueuedCalls;
    private final Blocks blocks = new Blocks();

    public RpcSender(ChannelTable channels, Replicator replicator, Clock clock, Settings settings) {
        this.connection = channels.connection();
        this.channels = channels;
        this.bunches = channels.bunches();
        this.replicator = replicator;
        this.clock = clock;
        this.maxQueuedCalls = settings.maxRpcPerNetUpdate();
    }

    /** N8, B11. */
    public static SystemProfile.CallLimits limits(Settings settings) {
        return new SystemProfile.CallLimits(
                "net.MaxRPCPerNetUpdate",
                settings.maxRpcPerNetUpdate(),
                false,
                BunchWriter.usableReliables(settings.reliableBuffer()));
    }

    /** Null unless it is missed. The directory must have {@linkplain ChannelDirectory#makeRoom room} for its actor. */
    public @Nullable Miss send(Call call) {
        if (!channels.isOpen(call.actor()) && !connection.client().hasLevelOf(call.actor())) {
            return Miss.LEVEL_NOT_LOADED;
        }
        ActorChannel channel = channels.findOrAdd(call.actor().slot());
        Miss unopened = forceOpen(channel, call);
        return unopened != null ? unopened : sendOrQueue(channel, call);
    }

    /** N6: the initial bunch goes first, whatever the budget or the schedule. */
    private @Nullable Miss forceOpen(ActorChannel channel, Call call) {
        if (!channel.isOpen() && !channels.open(channel, true)) {
            return Miss.CHANNEL_LIMIT;
        }
        if (channel.is(Flag.INITIAL_SENT)) {
            return null;
        }
        channel.endWait(clock, true);
        Decision decision = replicator.replicate(channel, call);
        bunches.batch().comparisons().publish();
        return switch (decision) {
            case OVERFLOWED -> Miss.RELIABLE_BUFFER_FULL;
            case TOO_LARGE -> Miss.TOO_LARGE;
            default -> channel.isOpen() ? null : Miss.TEMPORARY_ACTOR;
        };
    }

    private @Nullable Miss sendOrQueue(ActorChannel channel, Call call) {
        boolean reliable = call.rpc().reliable();
        if (bunches.isBufferFull(channel)) {
            if (reliable) {
                connection.overflow(channel, call);
            }
            return Miss.RELIABLE_BUFFER_FULL;
        }
        int bits = BunchBits.rpc(call.bits());
        blocks.addCall(call.rpc().component(), bits);
        OutBunch bunch = bunches.begin(Bunch.Kind.RPC, channel);
        bunch.reliable = reliable;
        bunch.rpcBits = bits;
        bunch.framingBits = blocks.takeFramingBits();
        if (bunches.isTooLarge(bunch)) {
            return Miss.TOO_LARGE;
        }
        if (call.rpc().isUnreliableMulticast()) {
            return queue(channel, call);
        }
        if (bunches.wouldOverflow(bunch, channel)) {
            connection.overflow(channel, call);
            return Miss.RELIABLE_BUFFER_FULL;
        }
        bunches.send(bunch, channel, 0, List.of(call));
        return null;
    }

    /** N7, N8: the earliest calls of a function are kept. */
    private @Nullable Miss queue(ActorChannel channel, Call call) {
        List<Call> queued = channel.backlog().multicasts;
        int sameFunction = 0;
        for (Call earlier : queued) {
            sameFunction += earlier.rpc().index() == call.rpc().index() ? 1 : 0;
        }
        if (sameFunction >= maxQueuedCalls) {
            return Miss.OVER_CALL_CAP;
        }
        queued.add(call);
        return null;
    }
}

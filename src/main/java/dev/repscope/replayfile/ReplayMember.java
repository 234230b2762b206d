package dev.repscope.replayfile;

import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.Condition;
import dev.repscope.event.EventSink;
import dev.repscope.event.RpcKind;
import org.jspecify.annotations.Nullable;

/** A property or an RPC of a {@link ReplayClass}. */
final class ReplayMember {
    /** Stands for the handle of a field, which has none among the properties. */
    static final int AFTER_PROPERTIES = Integer.MAX_VALUE;

    /**
     * What tells members apart. Labels alone do not, since the members of structs are flattened.
     *
     * @param label null if the replay does not name it
     */
    record Key(
            @Nullable String component,
            boolean call,
            int handle,
            @Nullable String label) {}

    private final Key key;
    private final String name;
    private final String qualifiedName;
    private final StockProperty stock;
    private final boolean replayOnly;
    private int firstBits = EventSink.NO_BITS;
    private boolean onlyInReliableBunches = true;
    private boolean reachedOthers;

    ReplayMember(Key key, String name, StockProperty stock) {
        this.key = key;
        this.name = name;
        this.qualifiedName = key.component() == null ? name : key.component() + "." + name;
        this.stock = stock;
        this.replayOnly = !key.call() && ReplayOnlyProperties.include(name);
    }

    Key key() {
        return key;
    }

    String qualifiedName() {
        return qualifiedName;
    }

    StockProperty stock() {
        return stock;
    }

    boolean isReplayOnly() {
        return replayOnly;
    }

    /** Nothing marks the kind of a call but the engine's naming convention. */
    boolean isClientCall() {
        return key.call() && name.startsWith("Client") && !reachedOthers;
    }

    /** A client that does not own the actor received the call, so it is a multicast whatever its name. */
    void markAsMulticast() {
        reachedOthers = true;
    }

    void observe(int bits, boolean inReliableBunch) {
        firstBits = firstBits == EventSink.NO_BITS ? bits : firstBits;
        onlyInReliableBunches &= inReliableBunch;
    }

    ClassDeclaration.Property asProperty(Condition condition) {
        return new ClassDeclaration.Property(
                name, firstBits, replayOnly ? Condition.REPLAY_ONLY : condition, key.component());
    }

    /** An unreliable call can ride in a reliable bunch, but never the other way round. */
    ClassDeclaration.Rpc asRpc() {
        return new ClassDeclaration.Rpc(
                name,
                isClientCall() ? RpcKind.CLIENT : RpcKind.NET_MULTICAST,
                onlyInReliableBunches,
                firstBits,
                key.component());
    }
}

package dev.repscope.replication.channel;

import dev.repscope.replication.state.ActorTable;
import dev.repscope.traffic.Batch;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.function.Supplier;

/**
 * The batch that one thread is filling, whichever connection it serves, so that it stays in the cache. A bunch and its
 * properties are drafted at the end, and count once they are {@linkplain #commit committed}.
 */
public abstract class BatchDraft<B extends BunchDraft, P extends PropertyDraft> implements Batch {
    private final ActorTable actors;
    private int[] evaluatedSlots = {};
    private BunchDraft[] bunches = {};
    private PropertyDraft[] properties = {};
    private int evaluationCount;
    private int bunchCount;
    private int propertyCount;

    protected BatchDraft(ActorTable actors) {
        this.actors = actors;
    }

    @Override
    public final int evaluationCount() {
        return evaluationCount;
    }

    @Override
    public final Actor evaluatedActor(int number) {
        return actors.actor(evaluatedSlots[number]);
    }

    @Override
    public final ActorType evaluatedType(int number) {
        return actors.type(evaluatedSlots[number]);
    }

    @Override
    public final int bunchCount() {
        return bunchCount;
    }

    @Override
    @SuppressWarnings("unchecked") // Only what newBunch returns is stored.
    public final B bunch(int number) {
        return (B) bunches[number];
    }

    @Override
    public final int propertyCount() {
        return propertyCount;
    }

    @Override
    @SuppressWarnings("unchecked") // Only what newProperty returns is stored.
    public final P property(int number) {
        return (P) properties[number];
    }

    public final void addEvaluation(int actorSlot) {
        if (evaluationCount == evaluatedSlots.length) {
            evaluatedSlots = IntArrays.grow(evaluatedSlots, evaluationCount + 1);
        }
        evaluatedSlots[evaluationCount++] = actorSlot;
    }

    public final B draftBunch() {
        if (bunchCount == bunches.length) {
            bunches = grown(bunches, this::newBunch);
        }
        return bunch(bunchCount);
    }

    /** The draft's properties are numbered from 0, and must be begun in that order. */
    public final P beginProperty(int number, int row) {
        if (propertyCount + number == properties.length) {
            properties = grown(properties, this::newProperty);
        }
        P drafted = draftedProperty(number);
        drafted.begin(bunchCount, row);
        return drafted;
    }

    public final P draftedProperty(int number) {
        return property(propertyCount + number);
    }

    public final void commit(int draftedProperties) {
        propertyCount += draftedProperties;
        bunchCount++;
    }

    /** Tells the observer, unless there is nothing to tell, and starts afresh. */
    protected final void reportTo(ConnectionObserver observer) {
        if (evaluationCount + bunchCount > 0) {
            observer.sent(this);
            evaluationCount = 0;
            bunchCount = 0;
            propertyCount = 0;
        }
    }

    protected final ActorTable actors() {
        return actors;
    }

    protected abstract B newBunch();

    protected abstract P newProperty();

    private static <T> T[] grown(T[] pool, Supplier<T> create) {
        T[] larger = Arrays.copyOf(pool, 2 * pool.length + 64);
        Arrays.setAll(larger, number -> number < pool.length ? pool[number] : create.get());
        return larger;
    }
}

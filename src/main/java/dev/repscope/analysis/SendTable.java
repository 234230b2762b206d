package dev.repscope.analysis;

import dev.repscope.traffic.Batch;
import dev.repscope.traffic.Bunch;
import dev.repscope.world.ActorType;
import java.util.List;

/**
 * What one thread has sent to a few connections since they were last drained. Each figure is an array with a <em>lane</em>
 * for each of them. Neighbours take their turns one after another, so the first fetches what the rest will use, where a
 * table for each connection would miss the cache at every class and property of every turn.
 */
final class SendTable {
    static final int LANES = 16;

    private final ByClass<ClassSends> classes = new ByClass<>(ClassSends::new);

    ClassSends of(ActorType type) {
        return classes.of(type);
    }

    List<ClassSends> all() {
        return classes.all();
    }

    /** Returns how many of its evaluations sent nothing. */
    int add(int lane, Batch batch, double tripSeconds, double nowSeconds, Spending spending) {
        for (int number = 0; number < batch.evaluationCount(); number++) {
            of(batch.evaluatedType(number)).addEvaluation(lane);
        }
        int empty = batch.evaluationCount();
        for (int number = 0; number < batch.bunchCount(); number++) {
            Bunch bunch = batch.bunch(number);
            of(bunch.type()).addBunch(lane, bunch);
            spending.add(bunch.type(), bunch.totalBits());
            empty -= bunch.isFromEvaluation() ? 1 : 0;
        }
        for (int number = 0; number < batch.propertyCount(); ) {
            number = of(batch.property(number).bunch().type())
                    .addProperties(lane, batch, number, tripSeconds, nowSeconds);
        }
        return empty;
    }
}

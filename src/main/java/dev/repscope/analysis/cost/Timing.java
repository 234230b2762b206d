package dev.repscope.analysis.cost;

import java.util.function.ToDoubleFunction;

/** Turns the engine's work into time. */
public sealed interface Timing {
    Timing PUBLISHED = new Published();

    MsRange of(Work work);

    /** One sentence on where the times come from. */
    String basis();

    /** Whether the times are scaled to those that the capture measured. */
    boolean isMeasured();

    private static double middleMs(Step step) {
        return (step.lowMs() + step.highMs()) / 2;
    }

    /** Each step takes what it took in the published profiles. */
    record Published() implements Timing {
        @Override
        public MsRange of(Work work) {
            return new MsRange(work.ms(Step::lowMs), work.ms(Timing::middleMs), work.ms(Step::highMs));
        }

        @Override
        public String basis() {
            return "Server times come from published profiles, and are good to a factor of 2 or 3 until a capture's replicationMs scales them.";
        }

        @Override
        public boolean isMeasured() {
            return false;
        }
    }

    /**
     * The game's own server took {@code measuredMs} for {@code measuredWork}. That fixes the sum, but not how it is
     * shared among the steps. So the more that other work differs in its mix, the wider its range.
     */
    record Measured(Work measuredWork, double measuredMs) implements Timing {
        @Override
        public MsRange of(Work work) {
            return new MsRange(
                    measuredMs * extremeRatio(work, -1),
                    measuredMs * ratio(work, Timing::middleMs),
                    measuredMs * extremeRatio(work, 1));
        }

        @Override
        public String basis() {
            return "Server times are scaled to the replicationMs that the capture measured under its recorded settings.";
        }

        @Override
        public boolean isMeasured() {
            return true;
        }

        private double ratio(Work work, ToDoubleFunction<Step> stepMs) {
            return work.ms(stepMs) / measuredWork.ms(stepMs);
        }

        /**
         * The greatest (+1) or least (-1) ratio while each step stays within its published range, by Dinkelbach's method:
         * a step takes its longest time exactly if that moves the ratio the wanted way.
         */
        private double extremeRatio(Work work, int direction) {
            double best = ratio(work, Timing::middleMs);
            while (true) {
                double held = best;
                best = ratio(
                        work,
                        step -> direction * (work.get(step) - held * measuredWork.get(step)) > 0
                                ? step.highMs()
                                : step.lowMs());
                if (!(direction * (best - held) > 0)) {
                    return held;
                }
            }
        }
    }

    /**
     * Iris polls what any connection has in scope, and a sample sees only its own part of that. The other connections
     * may have the same objects, or each have others, which makes {@code scale} times as many.
     */
    record OfSampledPolls(Timing timing, double scale) implements Timing {
        @Override
        public MsRange of(Work work) {
            MsRange least = timing.of(work);
            MsRange most = timing.of(Work.of(step -> work.get(step) * (step == Step.POLLED_OBJECT ? scale : 1)));
            return new MsRange(least.low(), (least.middle() + most.middle()) / 2, most.high());
        }

        @Override
        public String basis() {
            return timing.basis()
                    + " The range is wider for a sample, which cannot tell how many objects are polled for the other connections.";
        }

        @Override
        public boolean isMeasured() {
            return timing.isMeasured();
        }
    }
}

package dev.repscope.report;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Sample;
import org.jspecify.annotations.Nullable;

/** {@code sample}, which marks a summary or a comparison as an estimate. */
public record SampleJson(int connections, int of) {
    /** {@code estimate} in the summary: what the counts were multiplied by, and the intervals. */
    record EstimateJson(
            double scale, double confidence, Sample.Interval bytes, Sample.Interval bytesPerConnectionSecond) {
        static @Nullable EstimateJson of(Analysis analysis) {
            return analysis.estimatedMean()
                    .map(mean -> new EstimateJson(
                            analysis.scale(),
                            Sample.CONFIDENCE,
                            analysis.estimatedBytes().orElseThrow(),
                            mean))
                    .orElse(null);
        }
    }

    public static @Nullable SampleJson of(@Nullable Sample sample) {
        return sample == null ? null : new SampleJson(sample.size(), sample.of());
    }
}

package dev.repscope.fleet;

import dev.repscope.fleet.Moments.Column;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.DecompositionSolver;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.stat.descriptive.MultivariateSummaryStatistics;

/**
 * What one night's matches would average at a given shape, by least squares on their players and length.
 *
 * @param variance of one match about the fit
 * @param leverage the variance of {@code value}, in units of {@code variance}
 * @param unadjusted the factor, 1 or more, by which the night's shape is off where no slope could be fitted
 */
record AdjustedMean(double value, double variance, double leverage, double degreesOfFreedom, double unadjusted) {
    /** Shapes within this factor count as the same. */
    private static final double SAME = 1.02;

    private static final int LEAST_DEGREES_OF_FREEDOM = 2;
    private static final double COLLINEAR_R_SQUARED = 0.99;

    /** The shape at which two nights meet: their mean, moved into the range that both have, if they have one. */
    static double[] commonShape(MultivariateSummaryStatistics one, MultivariateSummaryStatistics other) {
        return IntStream.range(0, Moments.SHAPE_DIMENSIONS)
                .mapToDouble(i -> {
                    double mean = (one.getSum()[i] + other.getSum()[i]) / (double) (one.getN() + other.getN());
                    double from = Math.max(one.getMin()[i], other.getMin()[i]);
                    double to = Math.min(one.getMax()[i], other.getMax()[i]);
                    return Math.max(Math.min(from, to), Math.min(Math.max(from, to), mean));
                })
                .toArray();
    }

    static AdjustedMean of(Column column, double[] shape) {
        AdjustedMean fitted = fit(column, shape, slopesOf(column.shapes(), shape));
        // A line through a rare cost can dip below 0.
        return fitted.value > 0 ? fitted : fit(column, shape, new int[0]);
    }

    /** The dimensions in which the night varies around the shape, as far as it has the matches to tell them apart. */
    private static int[] slopesOf(MultivariateSummaryStatistics shapes, double[] shape) {
        double[] min = shapes.getMin();
        double[] max = shapes.getMax();
        int[] slopes = IntStream.range(0, shape.length)
                .filter(i -> max[i] > SAME * min[i] && shape[i] * SAME >= min[i] && shape[i] <= SAME * max[i])
                .limit(Math.max(0, shapes.getN() - 1 - LEAST_DEGREES_OF_FREEDOM))
                .toArray();
        RealMatrix covariance = shapes.getCovariance();
        double rSquared =
                Math.pow(covariance.getEntry(0, 1), 2) / (covariance.getEntry(0, 0) * covariance.getEntry(1, 1));
        return slopes.length > 1 && rSquared > COLLINEAR_R_SQUARED ? Arrays.copyOf(slopes, 1) : slopes;
    }

    private static AdjustedMean fit(Column column, double[] shape, int[] slopes) {
        double matches = (double) column.matches();
        double[] meanShape = column.shapes().getMean();
        double value = column.mean();
        double squares = column.sums().squares - matches * value * value;
        double leverage = 1 / matches;
        if (slopes.length > 0) {
            RealVector offset = new ArrayRealVector(Arrays.stream(slopes)
                    .mapToDouble(i -> shape[i] - meanShape[i])
                    .toArray());
            RealVector products = new ArrayRealVector(Arrays.stream(slopes)
                    .mapToDouble(i -> column.sums().valuesByShape[i] - column.sums().values * meanShape[i])
                    .toArray());
            RealMatrix scatter =
                    column.shapes().getCovariance().getSubMatrix(slopes, slopes).scalarMultiply(matches - 1);
            DecompositionSolver solver = new LUDecomposition(scatter, 0).getSolver();
            RealVector coefficients = solver.solve(products);
            value += coefficients.dotProduct(offset);
            squares -= coefficients.dotProduct(products);
            leverage += solver.solve(offset).dotProduct(offset);
        }
        double degreesOfFreedom = matches - 1 - slopes.length;
        double unadjusted = IntStream.range(0, shape.length)
                .filter(i -> Arrays.binarySearch(slopes, i) < 0)
                .mapToDouble(i -> Math.max(shape[i] / meanShape[i], meanShape[i] / shape[i]))
                .reduce(1, (product, factor) -> product * factor);
        double variance = Math.max(squares / degreesOfFreedom, column.sums().leastVariances / matches);
        return new AdjustedMean(value, variance, leverage, degreesOfFreedom, unadjusted);
    }

    double relativeVariance() {
        return variance / (value * value);
    }
}

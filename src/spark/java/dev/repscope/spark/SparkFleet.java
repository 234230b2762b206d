package dev.repscope.spark;

import dev.repscope.cli.RepScope;
import org.apache.spark.SparkConf;
import org.apache.spark.sql.SparkSession;

/** The entry point for {@code spark-submit}. It takes the arguments of {@code repscope fleet}. */
public final class SparkFleet {
    private SparkFleet() {}

    public static void main(String[] args) {
        SparkConf conf = new SparkConf().setIfMissing("spark.app.name", "RepScope fleet");
        SparkSession spark = SparkSession.builder().config(conf).getOrCreate();
        int exitCode = RepScope.fleet(args, new SparkRunner(spark));
        spark.stop();
        // YARN takes any call of exit for a failure.
        if (exitCode != 0) {
            System.exit(exitCode);
        }
    }
}

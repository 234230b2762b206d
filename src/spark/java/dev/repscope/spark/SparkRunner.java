package dev.repscope.spark;

import dev.repscope.fleet.FleetFolder;
import dev.repscope.fleet.FleetRunner;
import dev.repscope.fleet.FleetTable;
import dev.repscope.fleet.MatchStore;
import dev.repscope.fleet.StoredMatch;
import java.lang.reflect.Method;
import java.util.List;
import java.util.function.Consumer;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/** Gives a fleet's matches to Spark, one to a task, and writes its tables as Parquet. */
final class SparkRunner implements FleetRunner {
    /** A match has few rows, and a reader is slow on many small files. */
    private static final int MATCHES_PER_FILE = 500;

    private final SparkSession spark;
    private final JavaSparkContext context;
    private final HadoopStore store;

    SparkRunner(SparkSession spark) {
        this.spark = spark;
        context = JavaSparkContext.fromSparkContext(spark.sparkContext());
        store = new HadoopStore(context);
    }

    @Override
    public MatchStore store() {
        return store;
    }

    @Override
    public List<Attempt> runAll(MatchJob job, List<String> inputs, int threads, Consumer<Attempt> progress) {
        context.setJobDescription("Replay the matches");
        return context.parallelize(inputs, inputs.size())
                .map(input -> {
                    exportWhatChronicleNeeds();
                    return job.run(input);
                })
                .collect();
    }

    @Override
    public String fileNameOf(FleetTable table) {
        return table.id() + ".parquet";
    }

    @Override
    public void write(FleetTable table, FleetFolder folder, List<StoredMatch> matches, boolean forExcel) {
        context.setJobDescription("Write " + fileNameOf(table));
        JavaRDD<Row> rows = context.parallelize(matches, 1 + matches.size() / MATCHES_PER_FILE)
                .flatMap(match -> table.rowsOf(match.input(), folder.read(match)).stream()
                        .map(RowFactory::create)
                        .iterator());
        spark.createDataFrame(rows, schemaOf(table))
                .write()
                .mode(SaveMode.Overwrite)
                .parquet(store.canonical(folder.pathOf(fileNameOf(table))));
    }

    /**
     * Spark starts its JVMs with all but one of Chronicle Queue's module flags. A setting could add that one for executors,
     * but not for a local master, whose JVM is running by then. Spark opens {@code java.lang}, which allows this call.
     */
    private static void exportWhatChronicleNeeds() throws ReflectiveOperationException {
        Method export = Module.class.getDeclaredMethod("implAddExportsToAllUnnamed", String.class);
        export.setAccessible(true);
        export.invoke(Object.class.getModule(), "jdk.internal.misc");
    }

    private static StructType schemaOf(FleetTable table) {
        return DataTypes.createStructType(table.columns().stream()
                .map(column -> DataTypes.createStructField(column.name(), typeOf(column.kind()), true))
                .toList());
    }

    private static DataType typeOf(FleetTable.CellKind kind) {
        return switch (kind) {
            case TEXT -> DataTypes.StringType;
            case COUNT -> DataTypes.LongType;
            case DECIMAL -> DataTypes.DoubleType;
            case FLAG -> DataTypes.BooleanType;
        };
    }
}

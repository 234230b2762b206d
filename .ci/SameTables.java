import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.hadoop.ParquetReader;
import org.apache.parquet.hadoop.example.GroupReadSupport;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;

/** Holds one fleet's Parquet tables equal to another's CSV files, cell by cell. It runs on Spark's class path. */
public final class SameTables {
    public static void main(String[] folders) throws IOException {
        for (String table : List.of("matches", "classes", "members", "findings")) {
            List<String[]> csv = new CsvParser(new CsvParserSettings()).parseAll(new File(folders[0], table + ".csv"));
            require(csv.size() > 1, table + ".csv has no row");
            Path parquet = new Path(folders[1], table + ".parquet");
            try (ParquetReader<Group> rows = ParquetReader.builder(new GroupReadSupport(), parquet).build()) {
                for (String[] expected : csv.subList(1, csv.size())) {
                    Group row = rows.read();
                    require(row != null, table + " lacks rows");
                    for (int i = 0; i < expected.length; i++) {
                        String column = csv.get(0)[i];
                        require(holds(row, column, expected[i]), column + " is not " + expected[i] + " in " + row);
                    }
                }
                require(rows.read() == null, table + " has more rows");
            }
        }
    }

    private static boolean holds(Group row, String column, String expected) {
        int field = row.getType().getFieldIndex(column);
        String value = row.getFieldRepetitionCount(field) == 0 ? null : row.getValueToString(field, 0);
        boolean isDecimal = row.getType().getType(field).asPrimitiveType().getPrimitiveTypeName() == PrimitiveTypeName.DOUBLE;
        // CSV has six decimals.
        return isDecimal && value != null && expected != null
                ? Math.abs(Double.parseDouble(value) - Double.parseDouble(expected)) < 1e-6
                : Objects.equals(value, expected);
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new AssertionError(otherwise);
        }
    }
}

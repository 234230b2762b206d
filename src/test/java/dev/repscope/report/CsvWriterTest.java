package dev.repscope.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CsvWriterTest {
    @TempDir
    Path folder;

    private String row(Consumer<CsvWriter> cells) throws IOException {
        Path file = folder.resolve("table.csv");
        try (CsvWriter csv = new CsvWriter(Files.newOutputStream(file), List.of("heading"), false)) {
            cells.accept(csv);
            csv.endRow();
        }
        return Files.readAllLines(file).get(1);
    }

    @Test
    void noNameBecomesAFormula() throws IOException {
        assertThat(row(csv -> csv.text("=1+1").text(" @SUM(A1)").text("-x").text("a;=b")))
                .isEqualTo("\"'=1+1\",\"' @SUM(A1)\",\"'-x\",\"a;'=b\"");
    }

    @Test
    void noNameEndsACellOrARow() throws IOException {
        assertThat(row(csv -> csv.text("a,\"b\"\n").text("문_Door-2"))).isEqualTo("\"a,\"\"b\"\"\\u000a\",문_Door-2");
    }

    @Test
    void decimalsHaveSixPlacesAtMost() throws IOException {
        assertThat(row(csv -> csv.decimal(2)
                        .decimal(1 / 30.0)
                        .decimal(-0.5)
                        .decimal(Double.NaN)
                        .decimal(0.9999999)))
                .isEqualTo("2,0.033333,-0.5,,1");
    }
}

package dev.repscope.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.junit.jupiter.api.Test;

class JsonTest {
    record Sample(
            String name,
            double whole,
            @JsonProperty("class") Double tie,
            List<Double> rest) {}

    @Test
    void aRecordKeepsItsOrderAndHasSixDecimals() {
        Sample sample = new Sample("a\u009b", 1e7, 1 / 128.0, List.of(-1e-9, Double.NaN, 2 / 3.0));

        assertThat(Json.compact(sample))
                .isEqualTo("{\"name\":\"a\\u009b\",\"whole\":10000000,\"class\":0.007812,\"rest\":[0,null,0.666667]}");
    }
}

package dev.repscope.capture;

import static dev.repscope.capture.Transcript.SESSION;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.Test;

class CaptureWriterTest {
    @Test
    void everyEventAndFieldIsWrittenAsItWasRead() {
        assertThat(rewritten(Transcript.everything())).isEqualTo(Transcript.everything());
    }

    @Test
    void hashedValuesAndAwkwardNumbersReadBackTheSame() {
        String text = SESSION + """
                {"e":"class","name":"A","NetPriority":0.1,"NetCullDistance":1e10,"properties":[{"name":"P"}]}
                {"e":"tick","t":0.30000000000000004}
                {"e":"spawn","actor":0,"class":"A","position":[-0.01,123456789.12,0]}
                {"e":"change","actor":0,"property":"P","value":"text"}
                {"e":"change","actor":0,"property":"P","value":0.25}
                {"e":"end","complete":false,"reason":"the buffer overflowed"}
                """;

        assertThat(Transcript.of(rewritten(text)).calls).isEqualTo(Transcript.of(text).calls);
    }

    @Test
    void aReaderCanTellWhenTheOutputWasCut() {
        assertThat(rewritten(SESSION)).contains("\"requiresEnd\":true").endsWith("{\"e\":\"end\"}\n");
    }

    @Test
    void controlCharactersAreEscaped() {
        String label = "\\u001B[2J\\u007F\\u009b\\u202e";

        assertThat(rewritten(SESSION + "{\"e\":\"mark\",\"label\":\"" + label + "\"}"))
                .contains(label);
    }

    private static String rewritten(String text) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new CaptureReader(new ByteArrayInputStream(text.getBytes(UTF_8)), "match", warning -> {})
                .playInto(new CaptureWriter(out));
        return out.toString(UTF_8);
    }
}

package dev.repscope.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repscope.event.InputException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ini files as people save them, and as nobody should. */
class IniTextTest {
    private static final String SAMPLE = """
            [/Script/OnlineSubsystemUtils.IpNetDriver]
            ; Größe: RelevantTimeout=9
            RelevantTimeout = 2.5f ; was 5
              MaxInternetClientRate="50000.0"  # checked
            [/Script/Engine.Engine]
            +NetDriverDefinitions=(DefName="GameNetDriver",DriverClassName="OnlineSubsystemUtils.IpNetDriver")
            [SystemSettings] ; console variables
            net.DisableRandomNetUpdateDelay=1 // for tests
            [RepScope]
            Model.IdlePackets=False""";

    private static final List<String> EXPECTED = List.of(
            "RelevantTimeout=2.5",
            "MaxInternetClientRate=50000",
            "net.DisableRandomNetUpdateDelay=true",
            "Model.IdlePackets=false");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "UTF-8, false",
        "UTF-8, true",
        "UTF-16LE, true",
        "UTF-16BE, true",
        "UTF-16LE, false",
        "UTF-16BE, false",
        "ISO-8859-1, false"
    })
    void anyEncodingAndLineEndingReadsTheSame(String charset, boolean byteOrderMark) throws IOException {
        for (String lineEnding : List.of("\n", "\r\n", "\r")) {
            String text = (byteOrderMark ? "\uFEFF" : "") + SAMPLE.replace("\n", lineEnding);

            Settings settings = read(text.getBytes(Charset.forName(charset)));

            assertThat(settings.userAssignments()).isEqualTo(EXPECTED);
            assertThat(settings.warnings()).isEmpty();
            assertThat(Fixtures.entry(settings, "RelevantTimeout").source()).endsWith(":3");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr", "de"})
    void letterCaseAndLocaleMakeNoDifference(String language) throws IOException {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(language));
        try {
            for (String text : List.of(SAMPLE.toUpperCase(Locale.ROOT), SAMPLE.toLowerCase(Locale.ROOT))) {
                assertThat(read(text.getBytes(UTF_8)).userAssignments()).isEqualTo(EXPECTED);
            }
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void refusesWhatIsNotAnIni() {
        assertThatThrownBy(() -> read(new byte[] {31, -117, 8, 0, 0})).hasMessageContaining("binary");
        assertThatThrownBy(() -> read("{\"e\":\"session\"}".getBytes(UTF_8))).hasMessageContaining("no [section]");
        assertThatThrownBy(() -> read("\n[RepScope".getBytes(UTF_8))).hasMessageContaining(":2: the section header");
        assertThatThrownBy(() -> Fixtures.ini(folder.resolve("gone.ini"))).hasMessageContaining("no such file");
    }

    @Test
    void namesTheLimitThatAFileBreaks() {
        String manyLines = "[RepScope]\n" + "Lan=1\n".repeat(IniFile.MAX_NETWORK_LINES + 1);
        String longLine = "[RepScope]\nRttMs=" + "0".repeat(IniFile.MAX_NETWORK_LINE_LENGTH);

        assertThatThrownBy(() -> read(new byte[IniText.MAX_BYTES + 1])).hasMessageContaining("limit is 16,777,216");
        assertThatThrownBy(() -> read("[A]\n".repeat(IniFile.MAX_LINES + 1).getBytes(UTF_8)))
                .hasMessageContaining("limit is 300,000");
        assertThatThrownBy(() -> read(manyLines.getBytes(UTF_8))).hasMessageContaining("limit is 20,000");
        assertThatThrownBy(() -> read(longLine.getBytes(UTF_8))).hasMessageContaining("limit is 2,000");
    }

    @Test
    void aDamagedFileGivesSettingsOrAnErrorThatNamesIt() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        int refused = 0;
        for (int round = 0; round < 1_000; round++) {
            try {
                assertThat(read(mutated(random)).netSpeed(null)).isPositive();
            } catch (InputException e) {
                assertThat(e).hasMessageStartingWith(folder.toString());
                refused++;
            }
        }
        assertThat(refused).as("both outcomes were tried").isBetween(50, 950);
    }

    private static byte[] mutated(SplittableRandom random) {
        byte[] syntax = "[]=;\"+-!.:*/ \n".getBytes(UTF_8);
        byte[] bytes = SAMPLE.getBytes(UTF_8);
        for (int edits = random.nextInt(1, 8); edits > 0; edits--) {
            bytes[random.nextInt(bytes.length)] =
                    random.nextBoolean() ? syntax[random.nextInt(syntax.length)] : (byte) random.nextInt();
        }
        return random.nextInt(4) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes;
    }

    private Settings read(byte[] bytes) throws IOException {
        return Fixtures.ini(Files.write(folder.resolve("my settings.ini"), bytes));
    }
}

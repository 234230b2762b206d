package dev.repscope.capture;

import static dev.repscope.capture.Transcript.SESSION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repscope.event.EventSink;
import dev.repscope.event.InputException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaptureReaderTest {
    private static final String BARREL = SESSION + """
            {"e":"class","name":"Barrel","properties":[{"name":"Health"}]}
            {"e":"spawn","actor":7,"class":"Barrel"}
            """;

    @Test
    void eachFieldReachesTheSink() {
        Transcript read = Transcript.of(Transcript.everything());

        assertThat(read.warnings).isEmpty();
        assertThat(read.calls)
                .hasSize(34)
                .containsSubsequence(
                        "tickAt[10.5]",
                        "level[4, Cave, true]",
                        "view[4, View[player=1, position=null, direction=null, target=-1, controller=-1]]",
                        "move[9007199254740991, 10.0, 20.5, -30.0, 90, true]",
                        "move[3, 1.0, 2.0, 3.0, -1, false]",
                        "set[9007199254740991, {HIDDEN=true, OWNER=-1, ATTACHED_TO=3}]",
                        "change[9007199254740991, Bag.Gold, 16, -7, 64, [3, 1]]",
                        "change[9007199254740991, Health, -1, " + EventSink.NO_VALUE + ", -1, []]",
                        "condition[9007199254740991, Health, OWNER_ONLY, false]",
                        "rpc[9007199254740991, Bag.Full, 6, [3]]",
                        "measured[4, 1200, 2, 5]",
                        "measuredReplication[3.25]",
                        "measuredCapture[0.5]",
                        "unmeasured[Hero, Bag.Gold]",
                        "measured[4, 0, -1, -1]",
                        "disconnect[4, Kicked]",
                        "end[true, null]");
    }

    @Test
    void fieldsThatAreLeftOutTakeTheirDefaults() {
        assertThat(Transcript.of(BARREL).calls.subList(0, 2))
                .satisfiesExactly(
                        session -> assertThat(session).contains("tickRateHz=30.0"),
                        barrel -> assertThat(barrel).contains("name=Health, bits=32, condition=NONE"));
    }

    @Test
    void settingsTakeAnyScalarAndASourceMayBeASentence() {
        Transcript read = Transcript.of("""
                {"e":"session","format":1,"settings":{"A":2.50,"B":true,"C":1e5,"D":"x"},"source":"By hand"}""");

        assertThat(read.calls.get(0)).contains("{A=2.5, B=true, C=100000, D=x}", "kind=capture, description=By hand");
    }

    @Test
    void theServersTimeMayShareALineWithAConnectionsCounters() {
        Transcript read = Transcript.of(SESSION + """
                {"e":"connect","connection":1}
                {"e":"measured","connection":1,"bytes":90,"replicationMs":2}
                {"e":"measured","connection":1,"replicationMs":3}
                """);

        assertThat(read.warnings).isEmpty();
        assertThat(read.calls)
                .endsWith(
                        "measured[1, 90, -1, -1]",
                        "measuredReplication[2.0]",
                        "measuredReplication[3.0]",
                        "end[true, null]");
    }

    @Test
    void refsLeaveOutNullsAndDestroyedActors() {
        Transcript read = Transcript.of(BARREL + """
                {"e":"spawn","actor":8,"class":"Actor"}
                {"e":"destroy","actor":8}
                {"e":"change","actor":7,"property":"Health","value":1,"refs":[null,8,7]}
                """);

        assertThat(read.calls).contains("change[7, Health, -1, 1, -1, [7]]");
    }

    @Test
    void aCullDistanceIsSquared() {
        assertThat(Transcript.of(BARREL + "{\"e\":\"set\",\"actor\":7,\"NetCullDistance\":300}").calls)
                .contains("set[7, {NET_CULL_DISTANCE_SQUARED=90000.0}]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1                    | 1.0                    | true
            0                    | -0.0                   | true
            12                   | "12"                   | true
            0.5                  | 5e-1                   | true
            true                 | true                   | true
            9007199254740993     | 9007199254740993.0     | true
            18446744073709551615 | 18446744073709551615.0 | true
            9007199254740993     | 9007199254740992       | false
            18446744073709551615 | 18446744073709551614   | false
            18446744073709551615 | -1                     | false
            "a"                  | "A"                    | false
            "01"                 | "1"                    | false
            0.5                  | -0.5                   | false
            true                 | false                  | false
            """)
    void equalScalarsAndNoOthersAreTheSameValue(String one, String other, boolean same) {
        assertThat(change(one).equals(change(other))).isEqualTo(same);
    }

    @Test
    void aWholeNumberStandsForItselfButNeverForNoValue() {
        assertThat(change("9223372036854775807")).contains(" 9223372036854775807,");
        assertThat(change("-9223372036854775808")).isNotEqualTo(change("null"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"e":"force","actor":8}                           | actor 8
            {"e":"force","actor":-1}                          | "actor" is -1; expected a whole number from 0
            {"e":"force","actor":7.5}                         | "actor" is 7.5; expected a whole number
            {"e":"force","actor":9007199254740993}            | "actor" is 9007199254740993; expected a whole
            {"e":"force","actr":7}                            | "actor" is missing; found the fields [e, actr]
            {"e":"force","actor":7,"Actor":8}                 | "actor" is given twice
            {"e":"rpc","actor":7,"name":"X","bits":-1}        | "bits" is -1
            {"e":"move","actor":7,"position":[1,5,2,5]}       | "position" is [1,5,2,5]; expected three numbers
            {"e":"move","actor":7,"position":[NaN,0,0]}       | "position" is NaN; expected a finite number
            {"e":"move","actor":7,"position":[1e999,0,0]}     | "position" is 1e999; expected a finite number
            {"e":"tick","t":"0,5"}                            | "t" is "0,5"; expected a finite number
            {"e":"tick","t":1,"n":1}                          | found both
            {"e":"set","actor":7,"bHidden":"maybe"}           | "bHidden" is "maybe"; expected true or false
            {"e":"set","actor":7,"NetDormancy":"DORM_Awak"}   | nearest: DORM_Awake
            {"e":"set","actor":7,"NetCullDistance":-5}        | "NetCullDistance" is -5
            {"e":"class","name":"A","rpcs":[{"name":"B"}]}    | in "rpcs": "kind" is missing
            {"e":"class","name":"A","rpcs":[{"name":"B","kind":"Server"}]} | traffic from clients is not modelled
            {"e":"change","actor":7,"property":"Health","refs":7}          | "refs" is 7; expected a list of actor ids
            {"e":"change","actor":7,"property":"Health","refs":[8]}        | unknown actor in refs 8
            {"e":"change","actor":7,"property":"Health","totalBits":2e7}   | totalBits is 20000000
            {"e":"connect","connection":1,"loss":5}           | loss is 5; expected a share from 0 to 1
            {"e":"connect","connection":1,"jitterMs":-1}      | jitterMs is -1
            {"e":"measured","replicationMs":-1}               | replicationMs is -1
            {"e":"measured","captureMs":-1}                   | captureMs is -1
            {"e":"unmeasured","class":"Actor","member":"Tags"} | class Actor declares no property "Tags"
            {"e":"measured","replicationMs":1,"packetsLost":2} | "connection" is missing
            {"e":"session","format":1}                        | a second session
            {"e":"tick","n":1                                 | the line ends before its event does
            {"e":"tick","n":1},                               | text follows the closing brace
            {"e":"tick","n":1}{"e":"tick","n":2}              | text follows the closing brace
            {'e':'tick'}                                      | not valid JSON
            [{"e":"tick","n":1}]                              | found a JSON array
            LogNet: Warning                                   | this is not capture text
            """)
    void aBadLineIsRefusedWithItsPlaceAndCause(String line, String cause) {
        assertThatThrownBy(() -> Transcript.of(BARREL + line + "\n{\"e\":\"end\"}\n"))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("match.jsonl, line 4: ")
                .hasMessageContaining(cause);
    }

    @Test
    void theSessionComesFirstInAFormatThatIsKnown() {
        assertThatThrownBy(() -> Transcript.of("")).hasMessageContaining("no session event");
        assertThatThrownBy(() -> Transcript.of("{\"e\":\"tick\",\"n\":0}")).hasMessageContaining("\"session\" first");
        assertThatThrownBy(() -> Transcript.of("{\"e\":\"session\",\"format\":2}"))
                .hasMessageContaining("newer RepScope");
    }

    @Test
    void nothingMayFollowTheEnd() {
        assertThatThrownBy(() -> Transcript.of(SESSION + "{\"e\":\"end\"}\n" + SESSION))
                .hasMessageContaining("line 3: text follows the end event");
    }

    @Test
    void anUnknownEventOrFieldIsSkippedWithOneWarning() {
        String unknown = """
                {"e":"moev","actor":7}
                {"e":"set","actor":7,"bHiden":{"deep":[1]}}
                """;

        Transcript read = Transcript.of(BARREL + unknown + unknown);

        assertThat(read.last()).isEqualTo("end[true, null]");
        assertThat(read.warnings)
                .satisfiesExactly(
                        event -> assertThat(event).contains("line 4", "event \"moev\"; nearest: move"),
                        field -> assertThat(field).contains("line 5", "field \"bHiden\"; nearest: bHidden"));
    }

    @Test
    void aClassNameWithHalfACharacterGetsAWarning() {
        Transcript read = Transcript.of(SESSION + """
                {"e":"class","name":"Whole\\ud83d\\ude00"}
                {"e":"class","name":"Half\\ud83d"}
                """);

        assertThat(read.warnings)
                .singleElement()
                .asString()
                .contains("line 3", "class Half", "half of a UTF-16 surrogate pair");
    }

    @Test
    void warningsStopBeforeTheyFloodTheScreen() {
        String events = IntStream.range(0, 500)
                .mapToObj(i -> "{\"e\":\"x" + i + "\"}\n")
                .collect(Collectors.joining());

        assertThat(Transcript.of(SESSION + events).warnings).hasSize(UnknownNames.MAX_WARNINGS + 1);
    }

    private static String change(String value) {
        return Transcript.of(BARREL + "{\"e\":\"change\",\"actor\":7,\"property\":\"Health\",\"value\":" + value + "}")
                .calls
                .get(3);
    }
}

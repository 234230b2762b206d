package dev.repscope.cli;

import static dev.repscope.cli.Run.WALK_AWAY;
import static dev.repscope.cli.Run.piping;
import static dev.repscope.cli.Run.repscope;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InfoCommandTest {
    private static final String MATCH = """
            {"e":"session","format":1,"name":"한판\\u001b[2J\\u009b"}
            {"e":"tick","t":100}
            {"e":"connect","connection":5,"name":"플레이어"}
            {"e":"spawn","actor":1,"class":"Pawn","name":"Hero_12"}
            {"e":"tick","t":101.5}
            {"e":"spawn","actor":12,"class":"Actor","name":"Loot(1)"}
            {"e":"destroy","actor":1}
            {"e":"disconnect","connection":5,"reason":"Kicked"}
            """;

    @Test
    void countsTheEmptyTicksBetweenNumberedOnes() throws IOException {
        JsonNode info = repscope("info", WALK_AWAY, "--json").json();

        assertThat(info.toString())
                .startsWith("{\"name\":\"walk-away\",\"seconds\":9.375,\"ticks\":301,\"actors\":1,\"complete\":true,")
                .contains("\"connections\":1,\"moves\":0,\"changes\":1,\"rpcs\":1");
    }

    @Test
    void listsLivesInSecondsFromTheFirstTick() {
        assertThat(piping(MATCH, "info", "-", "--connections", "--actors", "*").out())
                .contains("1.500 s, 2 ticks, 2 actors, 1 connection")
                .containsPattern("5 +플레이어 +0.000 +1.500 +Kicked")
                .containsPattern("1 +Hero_12 +Pawn +0.000 +1.500")
                .containsPattern("12 +Loot\\(1\\) +Actor +1.500 +-");
    }

    @Test
    void jsonGivesEachLifespanItsOwnFields() throws IOException {
        JsonNode info = piping(MATCH, "info", "-", "--json", "--connections", "--actors", "12")
                .json();

        assertThat(info.get("connectionList").toString().replace('"', '\''))
                .isEqualTo("[{'id':5,'name':'플레이어','from':0,'to':1.5,'reason':'Kicked'}]");
        assertThat(info.get("actorList").toString().replace('"', '\''))
                .isEqualTo("[{'id':12,'name':'Loot(1)','class':'Actor','from':1.5,'to':null}]");
    }

    @ParameterizedTest
    @CsvSource({"12, [12]", "hero, [1]", "pawn, [1]", "*_12, [1]", "oot*, []", "(1), [12]"})
    void actorsAreFoundByIdNameOrClass(String pattern, String ids) throws IOException {
        JsonNode info =
                piping(MATCH, "info", "-", "--json", "--actors", pattern).json();

        assertThat(info.get("actorList").findValuesAsText("id").toString()).isEqualTo(ids);
    }

    @Test
    void aNameCannotSteerTheTerminal() {
        assertThat(piping(MATCH, "info", "-").out()).contains("한판\\u001b[2J\\u009b");
        assertThat(piping(MATCH, "info", "-", "--json").out()).contains("한판\\u001B[2J\\u009b");
    }
}

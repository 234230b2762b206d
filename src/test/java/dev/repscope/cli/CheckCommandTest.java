package dev.repscope.cli;

import static dev.repscope.cli.Run.WALK_AWAY;
import static dev.repscope.cli.Run.piping;
import static dev.repscope.cli.Run.repscope;
import static dev.repscope.cli.WhatIfFiles.busy;
import static dev.repscope.cli.WhatIfFiles.contentsOf;
import static dev.repscope.cli.WhatIfFiles.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;

class CheckCommandTest {
    @TempDir
    Path folder;

    private static Element xml(Path file) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(file.toFile())
                .getDocumentElement();
    }

    @Test
    void budgetsDoNotPassInSilenceOnASuspectCapture() throws Exception {
        Path capture = Files.writeString(folder.resolve("ms.jsonl"), """
{"e":"session","format":1}
{"e":"tick","t":0}
{"e":"connect","connection":1}
{"e":"view","connection":1,"position":[0,0,0]}
{"e":"tick","t":33}
{"e":"tick","t":66}
""");

        assertThat(repscope("check", capture, "--budget", "reopens<=0").err())
                .contains("suspect-capture", "look like milliseconds");
    }

    /** The player walks away from a barrel, misses its multicast, and comes back. */
    @ParameterizedTest
    @CsvSource({
        "reopens, 1",
        "closes.relevancy, 1",
        "rpcsMissed.no-channel, 1",
        "rpcsMissed.over-call-cap, 0",
        "rpcsMissed, 1",
        "classes.Barrel.opens, 2",
        "classes.barrel.closes.relevancy, 1",
        "findings.warning, 1",
        "findings.error, 0",
        "findings.missed-multicast, 1",
        "connections, 1",
        "saturatedShare, 0"
    })
    void eachKindOfMetricHasItsValue(String metric, int value) {
        Run kept = repscope(
                "check",
                WALK_AWAY,
                "--set",
                "Model.Jitter=0",
                "--budget",
                metric + "<=" + value,
                "--budget",
                metric + ">=" + value);

        assertThat(kept.exitCode()).isZero();
        assertThat(kept.out()).contains("2 of 2 budgets kept");
    }

    @Test
    void aMatchKeepsItsOwnSummaryToTheLastDigit() throws IOException {
        Path budgets = Files.writeString(
                folder.resolve("budgets.txt"),
                "bytesPerConnectionSecond<=baseline\r\nbytesPerConnectionSecond>=baseline\r\np95BytesPerSecond<=+0%\r\npeakBytesPerSecond>=-0%\r\n",
                StandardCharsets.UTF_16);
        repscope("analyze", WALK_AWAY, "-o", folder);
        Run run = repscope(
                "check",
                WALK_AWAY,
                "--budgets",
                budgets,
                "--baseline",
                folder,
                "--summary",
                folder.resolve("next.json"));

        assertThat(run.exitCode()).isZero();
        assertThat(run.out()).contains("4 of 4 budgets kept");
        assertThat(run.err()).isEmpty();
        assertThat(json(folder.resolve("next.json"))).isEqualTo(json(folder.resolve("summary.json")));
    }

    @Test
    void aRegressionFailsInEveryFormat() throws Exception {
        Path baseline = folder.resolve("main.json");
        piping(
                busy("Npc"),
                "check",
                "-",
                "--set",
                "Npc:NetUpdateFrequency=10",
                "--budget",
                "connections>=1",
                "--summary",
                baseline);
        Run run = piping(
                busy("Npc"),
                "check",
                "-",
                "--baseline",
                baseline,
                "--budget",
                "bytes<=+5%",
                "--budget",
                "reopens<=0",
                "--junit",
                folder.resolve("new/net.xml"),
                "--markdown",
                folder.resolve("new/net.md"));
        Element suite = xml(folder.resolve("new/net.xml"));

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("differs in the setting Npc:NetUpdateFrequency: 10 there");
        assertThat(List.of(suite.getAttribute("tests"), suite.getAttribute("failures")))
                .containsExactly("3", "1");
        assertThat(((Element) suite.getElementsByTagName("failure").item(0).getParentNode()).getAttribute("name"))
                .isEqualTo("bytes<=+5%");
        assertThat(folder.resolve("new/net.md"))
                .content(UTF_8)
                .contains("| **BROKEN** | `bytes<=+5%` |", "| kept | `reopens<=0` | 0 | 0 | 0 | 0% |");
    }

    @ParameterizedTest
    @CsvSource({"bytes>=1, 3", "bytes<=1, 1"})
    void aBrokenBudgetOutranksACutMatch(String budget, int exitCode) throws IOException {
        String capture = busy("Npc");

        assertThat(piping(capture.substring(0, capture.length() / 2), "check", "-", "--budget", budget)
                        .exitCode())
                .isEqualTo(exitCode);
    }

    @Test
    void neitherACutMatchNorABudgetThatCannotBreakShowsGreen() throws Exception {
        String capture = busy("Npc");
        Path junit = folder.resolve("net.xml");
        Run run = piping(
                capture.substring(0, capture.length() / 2),
                "check",
                "-",
                "--budget",
                "saturatedShare<=5",
                "--junit",
                junit);

        assertThat(run.out()).contains("1 CANNOT BREAK", "INCOMPLETE");
        assertThat(run.err()).contains("write saturatedShare:max=5pct.");
        assertThat(xml(junit).getElementsByTagName("skipped").getLength()).isOne();
        assertThat(((Element) xml(junit).getElementsByTagName("failure").item(0).getParentNode()).getAttribute("name"))
                .isEqualTo("the match is complete");
    }

    @Test
    void aDemotedFindingIsNamed() throws IOException {
        String replay = busy("Npc")
                .replaceFirst(
                        "\"format\":1", "$0,\"source\":{\"kind\":\"replay\"},\"settings\":{\"MaxClientRate\":2000}");
        Run run = piping(replay, "check", "-", "--budget", "findings.error<=0");

        assertThat(run.exitCode()).isZero();
        assertThat(run.err()).contains("saturation was demoted from error to note", "the connection's rate");
    }

    @Test
    void aBudgetOnWarningsAloneMentionsTheErrors() throws IOException {
        Run run = piping(busy("Npc"), "check", "-", "--set", "NetSpeed=2000", "--budget", "findings.warning<=9");

        assertThat(run.err()).contains("does not count errors, and this match has 1");
    }

    @Test
    void aMatchWithNoConnectionProvesNothing() {
        Run run = piping(
                "{\"e\":\"session\",\"format\":1}\n{\"e\":\"tick\",\"n\":9}\n", "check", "-", "--budget", "bytes<=1");

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("no connection");
    }

    @Test
    void namesStayText() throws Exception {
        String name = "`|<img src=x>[a](b)\u001b\uffff\"&\n# Kept";
        Run run = piping(
                busy(name),
                "check",
                "-",
                "--budget",
                "classes." + name + ".popInP5Cm>=1",
                "--budget",
                "classes." + name + ".opens<=0",
                "--junit",
                folder.resolve("net.xml"),
                "--markdown",
                folder.resolve("net.md"));

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out() + run.err()).doesNotContain("\u001b");
        assertThat(xml(folder.resolve("net.xml")).getAttribute("name")).contains("<img src=x>");
        String outsideCode = Files.readString(folder.resolve("net.md")).replaceAll("`[^`|\n]*`", "");
        assertThat(outsideCode).contains("**BROKEN**").doesNotContain("`", "<", "[a]", "# Kept");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --seed 1                                           | no budget
            --budget bytez<=1                                  | nearest: bytes
            --budget classes.Barel.opens<=1                    | nearest: classes.Barrel.opens
            --budget bytes<=+5%                                | --baseline
            --budget bytes<=1 --baseline pom.xml               | pom.xml: this is not whole JSON
            --budget bytes<=1 --baseline recordings/walk-away.jsonl | is not a summary
            --budgets no-such-file                             | no such file
            --budget bytes<=1 --markdown src                   | is a folder
            """)
    void aMistakeIsNamedAndKeepsEarlierOutput(String options, String cause) throws IOException {
        String report = "<?xml version=\"1.0\"?><testsuite name=\"repscope.earlier\"/>";
        Path earlier = Files.writeString(folder.resolve("net.xml"), report);
        Run run = repscope(
                Stream.concat(Stream.of("check", WALK_AWAY, "--junit", earlier), Stream.of(options.split(" ", -1)))
                        .toArray());

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains(cause);
        assertThat(contentsOf(folder)).isEqualTo(Map.of("", "", "net.xml", report));
    }

    @Test
    void anInputIsNeverOverwritten() throws IOException {
        Path match = Files.copy(WALK_AWAY, folder.resolve("match.jsonl"));

        assertThat(repscope("check", match, "--budget", "bytes>=1", "--junit", match)
                        .exitCode())
                .isEqualTo(2);
        assertThat(match).hasSameBinaryContentAs(WALK_AWAY);
    }
}

package dev.repscope.report;

import dev.repscope.analysis.Absence;
import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ConnectionStats;
import dev.repscope.analysis.Episode;
import dev.repscope.analysis.MissedRpc;
import dev.repscope.analysis.PerSecond;
import dev.repscope.analysis.Rows;
import dev.repscope.analysis.Sighting;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Connection;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The five tables. Three are streamed while the match plays, and two are written from its analysis. */
public final class CsvTables implements Rows, Closeable {
    public static final List<String> NAMES =
            List.of("bytes.csv", "saturation.csv", "channels.csv", "missed-rpcs.csv", "absences.csv");

    private final OutputFolder folder;
    private final boolean forExcel;
    private final CsvWriter channels;
    private final CsvWriter misses;
    private final CsvWriter absences;

    public CsvTables(OutputFolder folder, boolean forExcel) throws IOException {
        this.folder = folder;
        this.forExcel = forExcel;
        this.channels = open("channels.csv", "tick,time,connection,actor,class,event,reason,forced,closedSeconds");
        this.misses =
                open("missed-rpcs.csv", "tick,time,connection,actor,class,rpc,reason,distanceCm,receivedAfterSeconds");
        this.absences = open("absences.csv", "time,connection,actor,class,lengthSeconds,graceSeconds,outcome");
    }

    @Override
    public void opened(
            Clock clock, Actor actor, Connection connection, Opening opening, boolean forced, double closedSeconds) {
        channelRow(clock, actor, connection, "open", opening.id())
                .text(Boolean.toString(forced))
                .decimal(closedSeconds)
                .endRow();
    }

    @Override
    public void closed(Clock clock, Actor actor, Connection connection, CloseReason reason) {
        channelRow(clock, actor, connection, "close", reason.id())
                .text("")
                .text("")
                .endRow();
    }

    @Override
    public void missed(MissedRpc miss) {
        Call call = miss.call();
        Client client = miss.client();
        misses.number(call.tick()).decimal(call.seconds());
        (client == null ? misses.text("") : misses.number(client.id()))
                .number(call.actor().id())
                .text(call.actor().type().name())
                .text(call.rpc().name())
                .text(miss.reason().id())
                .decimal(Math.rint(miss.distanceCm()))
                .decimal(miss.receivedAfterSeconds())
                .endRow();
    }

    @Override
    public void absenceEnded(Absence absence) {
        Sighting back = absence.back();
        absences.decimal(back.seconds())
                .number(Objects.requireNonNull(back.client()).id())
                .number(back.actor().id())
                .text(back.actor().type().name())
                .decimal(absence.lengthSeconds())
                .decimal(absence.graceSeconds())
                .text(absence.outcome().id())
                .endRow();
    }

    /** Closes the tables that were written during the replay, and writes those that need the whole analysis. */
    public void finish(Analysis analysis) throws IOException {
        close();
        writeBytes(analysis);
        writeSaturation(analysis);
    }

    @Override
    public void close() throws IOException {
        try (misses;
                absences) {
            channels.close();
        }
    }

    private CsvWriter channelRow(Clock clock, Actor actor, Connection connection, String event, String reason) {
        return channels.number(clock.tick())
                .decimal(clock.seconds())
                .number(connection.id())
                .number(actor.id())
                .text(actor.type().name())
                .text(event)
                .text(reason);
    }

    private void writeBytes(Analysis analysis) throws IOException {
        try (CsvWriter csv = open("bytes.csv", "second,connection,bytes")) {
            for (int second = 0; second <= PerSecond.secondOf(analysis.toSeconds()); second++) {
                for (ConnectionStats connection : analysis.connections()) {
                    if (connection.bytes().covers(second)) {
                        csv.number(second)
                                .number(connection.id())
                                .number(connection.bytes().at(second))
                                .endRow();
                    }
                }
            }
        }
    }

    private void writeSaturation(Analysis analysis) throws IOException {
        String headings = "connection,start,end,ticks,bytes,peakDebtBytes,peakDeferred,limitBytesPerSecond,"
                + "enoughBytesPerSecond,topSpender,mostStarved,longestWaitSeconds";
        try (CsvWriter csv = open("saturation.csv", headings)) {
            for (Episode episode : analysis.episodes()) {
                Optional<Episode.Starved> starved = episode.starved().stream().findFirst();
                csv.number(episode.client().id())
                        .decimal(episode.startSeconds())
                        .decimal(episode.endSeconds())
                        .number(episode.ticks())
                        .number(episode.bytes())
                        .number(episode.peakDebtBytes())
                        .number(episode.peakDeferred())
                        .number(episode.limitBytesPerSecond())
                        .decimal(analysis.enoughRates().bytesPerSecond(episode))
                        .text(episode.classes().stream()
                                .findFirst()
                                .map(Episode.Spender::name)
                                .orElse(""))
                        .text(starved.map(waits -> waits.type().name()).orElse(""))
                        .decimal(starved.map(Episode.Starved::longestSeconds).orElse(Double.NaN))
                        .endRow();
            }
        }
    }

    private CsvWriter open(String name, String headings) throws IOException {
        return new CsvWriter(folder.open(name), List.of(headings.split(",")), forExcel);
    }
}

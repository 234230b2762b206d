package dev.repscope.report.selection;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.repscope.analysis.experience.Experience;
import dev.repscope.analysis.experience.PlayerEvent;
import dev.repscope.text.ShellWord;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What {@code why --connection} lists, for every player, each one's most noticeable first.
 *
 * @param leftOut the connections that had more, and lesser, events than there was room for
 */
record PlayerEventRows(List<Row> events, List<Long> leftOut) {
    /**
     * @param type its class's index
     * @param topic a number that the events that repeat each other share
     * @param why what follows {@code why INPUT}, quoted for a shell; empty if the event is about no actor
     */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    record Row(
            long connection,
            String kind,
            double seconds,
            double untilSeconds,
            double askSeconds,
            @Nullable Long actor,
            @Nullable Integer type,
            int topic,
            String why,
            double weight,
            String text) {
        static Row of(Client client, PlayerEvent event, int topic) {
            Actor actor = event.actor();
            return new Row(
                    client.id(),
                    event.kind().id(),
                    event.seconds(),
                    event.untilSeconds(),
                    event.askSeconds(),
                    actor == null ? null : actor.id(),
                    actor == null ? null : actor.type().index(),
                    topic,
                    event.whyArguments(client).stream().map(ShellWord::quoted).collect(Collectors.joining(" ")),
                    Math.rint(100 * event.weight()) / 100,
                    event.text());
        }
    }

    static PlayerEventRows of(List<Experience> experiences) {
        Map<String, Integer> topics = new HashMap<>();
        List<Row> rows = new ArrayList<>();
        for (Experience experience : experiences) {
            for (PlayerEvent event : experience.events()) {
                rows.add(Row.of(
                        experience.client(), event, topics.computeIfAbsent(event.topic(), any -> topics.size())));
            }
        }
        return new PlayerEventRows(
                rows,
                experiences.stream()
                        .filter(each -> each.leftOut() > 0)
                        .map(each -> each.client().id())
                        .toList());
    }
}

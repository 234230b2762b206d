package dev.repscope.cli;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.repscope.cli.Contents.Bookmark;
import dev.repscope.cli.Contents.Lifespan;
import dev.repscope.event.Session;
import dev.repscope.event.Source;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What {@code info --json} prints. The first fields are those of {@code recording} in summary.json. */
record InfoJson(
        String name,
        double seconds,
        long ticks,
        long actors,
        boolean complete,
        @Nullable String reason,
        int connections,
        long moves,
        long changes,
        long rpcs,
        double tickRate,
        @Nullable String driver,
        Map<String, String> settings,
        @JsonInclude(NON_NULL) @Nullable Source source,
        List<ActorCount> classes,
        List<Bookmark> marks,
        @JsonInclude(NON_NULL) @Nullable Collection<Lifespan> connectionList,
        @JsonInclude(NON_NULL) @Nullable Collection<Lifespan> actorList) {

    record ActorCount(String name, long actors) {}

    static InfoJson of(Input input, Contents contents, boolean listsActors, boolean listsConnections) {
        Session session = input.recording().session();
        String whyIncomplete = contents.extent().whyIncomplete();
        return new InfoJson(
                input.name(),
                contents.extent().seconds(),
                contents.ticks(),
                contents.actors(),
                whyIncomplete == null,
                whyIncomplete,
                contents.connections().size(),
                contents.moves(),
                contents.changes(),
                contents.rpcs(),
                session.tickRateHz(),
                session.driver(),
                session.settings(),
                session.source(),
                contents.actorsByClass().stream()
                        .map(entry -> new ActorCount(entry.getKey(), entry.getValue()))
                        .toList(),
                contents.marks(),
                listsConnections ? contents.connections() : null,
                listsActors ? contents.listedActors() : null);
    }
}

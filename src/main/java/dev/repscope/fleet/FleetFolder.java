package dev.repscope.fleet;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.repscope.event.InputException;
import dev.repscope.fleet.MatchStore.PathKind;
import dev.repscope.listen.FolderNames;
import dev.repscope.text.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.lang3.StringUtils;

/**
 * The folder of a fleet's results. It holds a small summary of each input that any run gave it, and never deletes one, since
 * the recording may be gone. Its {@code fleet.json} lists those of the last run.
 */
public record FleetFolder(MatchStore store, String path) implements Serializable {
    public static final String JSON = "fleet.json";
    public static final String SUMMARIES = "summaries";

    /** Whether a run has finished here. */
    public boolean exists() throws IOException {
        return store.kindOf(pathOf(JSON)) == PathKind.FILE;
    }

    /** The matches of the last run. */
    public List<StoredMatch> listed() throws IOException {
        if (!exists()) {
            throw new InputException(path + " holds no " + JSON + "; expected the folder that an earlier fleet wrote");
        }
        String file = pathOf(JSON);
        JsonNode list;
        try (InputStream in = store.open(file)) {
            list = Json.read(in).path(SUMMARIES);
        } catch (JsonProcessingException e) {
            throw new InputException(file + " is not whole JSON; run that fleet again", e);
        }
        if (!list.isArray()) {
            throw new InputException(file + " does not list its summaries; expected one that fleet wrote");
        }
        return list.valueStream()
                .map(entry -> new StoredMatch(
                        entry.path("input").asText(),
                        store.nameOf(entry.path("summary").asText())))
                .toList();
    }

    /** Adds up the matches of the last run. */
    public Night night() throws IOException {
        return nightOf(listed());
    }

    public Night nightOf(List<StoredMatch> matches) throws IOException {
        Night night = new Night();
        for (StoredMatch match : matches) {
            night.add(match, read(match));
        }
        return night;
    }

    /** Where an input's summary goes. Two inputs of one name in different folders get different files. */
    public StoredMatch placeOf(String input) throws IOException {
        String name = store.nameOf(input);
        String canonical = store.canonical(input);
        StoredMatch itself = new StoredMatch(input, name);
        if (canonical.equals(store.canonical(pathOf(itself)))) {
            return itself;
        }
        String tag = UUID.nameUUIDFromBytes(input.getBytes(UTF_8))
                .toString()
                .replace("-", "")
                .substring(0, 12);
        return new StoredMatch(
                input, FolderNames.safe(StringUtils.substringBeforeLast(name, ".")) + "-" + tag + ".json");
    }

    public String pathOf(String name) {
        return store.resolve(path, name);
    }

    public String pathOf(StoredMatch match) {
        return store.resolve(pathOf(SUMMARIES), match.summary());
    }

    public MatchSummary read(StoredMatch match) throws IOException {
        return SummaryFormat.read(store, pathOf(match));
    }

    /** Whether its summary is here, whole, and was made from the same content and settings. */
    public boolean holds(StoredMatch match, String fingerprint) {
        try {
            return read(match)
                    .provenance()
                    .map(MatchSummary.Provenance::fingerprint)
                    .equals(Optional.of(fingerprint));
        } catch (IOException | InputException absentOrDamaged) {
            return false;
        }
    }

    public void write(StoredMatch match, MatchSummary summary) throws IOException {
        if (!store.canonical(match.input()).equals(store.canonical(pathOf(match)))) {
            store.replace(pathOf(match), out -> out.write(SummaryFormat.small(summary.json())));
        }
    }
}

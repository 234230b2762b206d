package dev.repscope.replayfile;

import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.Condition;
import dev.repscope.event.Source;
import dev.repscope.replayfile.evidence.ClientEvidence;
import dev.repscope.replayfile.format.NetworkVersion;
import dev.repscope.replayfile.format.ReadTotals;
import dev.repscope.replayfile.format.ReplayFile;
import dev.repscope.replayfile.format.ReplayHeader;
import dev.repscope.text.Units;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what a replay is, what its import had to assume, and what it cannot show. */
record SourceNotes(
        ReplayFile replay,
        ReadTotals totals,
        SurveyedReplay match,
        Survey survey,
        ImportTally tally,
        long sharedMovementCalls,
        ClientEvidence evidence,
        ReplayImporter.Options options) {
    private static final int NAMES_SHOWN = 5;
    private static final int REPLAY_ONLY_SHOWN = 50;

    Source source() {
        List<String> assumptions = new ArrayList<>();
        assumptions.add(settings());
        assumptions.add(sampling());
        assumptions.addAll(viewpoint());
        assumptions.addAll(replayOnly());
        addIfAny(
                assumptions,
                sharedMovementCalls,
                "Moves that came on Replication Graph's fast shared path, which is not modelled, and count as changes of ReplicatedMovement: %,d.");
        assumptions.addAll(gaps());
        assumptions.addAll(warnings());
        return new Source(
                Source.REPLAY,
                description(),
                assumptions,
                unchecked(),
                replay.header().maps(),
                evidence.observations());
    }

    /** The points that make the whole result doubtful. */
    List<String> warnings() {
        List<String> notes = new ArrayList<>();
        if (replay.isNewerThanVerified()) {
            notes.add(String.format(
                    Locale.ROOT,
                    "The replay's format (network version %d) is newer than any that has been checked against real files (%d). A wrong layout would show as undecoded bunches or movement: there are %,d and %,d.",
                    match.version().number(),
                    NetworkVersion.NEWEST_VERIFIED,
                    totals.undecodedBunches(),
                    tally.undecodedMoves));
        }
        addIfAny(
                notes,
                totals.undecodedBunches(),
                "Bunches that could not be decoded, and whose changes are missing: %,d of %,d.",
                totals.bunches());
        addIfAny(
                notes,
                tally.undecodedMoves,
                "Movement values that could not be decoded, and count as bytes but move nothing: %,d.");
        if (match.players().isEmpty()) {
            notes.add(
                    options.allPlayers()
                            ? "No player state was found that has a pawn or belongs to a person, so there is no connection to model."
                            : "No human player was found, so there is no connection to model; --all-players models everyone who has a pawn, bots included.");
        }
        return notes;
    }

    private String description() {
        ReplayHeader header = replay.header();
        String engine = header.engine() == null ? "Unreal Engine" : "Unreal Engine " + header.engine();
        String map = header.maps().isEmpty()
                ? ""
                : " of "
                        + listed(header.maps().stream()
                                .map(UniqueNames::shortened)
                                .toList());
        return engine + " replay" + map
                + (header.recordedOnClient() ? ", recorded on a client" : ", recorded with authority");
    }

    private String settings() {
        String raised = match.recordingConnections().isEmpty()
                ? ""
                : ", raised to fit what the client received (see repscope settings)";
        return "A replay holds no settings, so those that --project or --ini does not give are the engine's defaults"
                + raised + ". Without a project, each class's base is inferred from its properties.";
    }

    private List<String> replayOnly() {
        SortedSet<String> names = match.declarations().stream()
                .flatMap(type -> type.properties().stream())
                .filter(property -> property.condition() == Condition.REPLAY_ONLY)
                .map(ClassDeclaration.Property::name)
                .collect(Collectors.toCollection(TreeSet::new));
        if (match.catalog().classes().stream()
                .anyMatch(type -> type.type().hasLabel(EngineDefaults.REPLAY_ONLY_PROPERTY))) {
            names.add(EngineDefaults.REPLAY_ONLY_PROPERTY);
        }
        return names.isEmpty()
                ? List.of()
                : List.of("Properties that are named as replay-only, and are left out: "
                        + Units.list(names, REPLAY_ONLY_SHOWN)
                        + ". A project or a setting can give the game's own another condition.");
    }

    private String sampling() {
        String grid = "Events are laid on a tick rate of "
                + BigDecimal.valueOf(options.tickRateHz()).stripTrailingZeros().toPlainString()
                + " Hz, which the replay does not record. ";
        if (match.sampleSeconds() == 0) {
            return grid + "Nothing moves for long enough to measure the sampling rate.";
        }
        String rate = grid
                + String.format(
                        Locale.ROOT,
                        "Moving actors were sampled at about %.1f Hz (demo.RecordHz), and changes between two samples merge. ",
                        1 / match.sampleSeconds());
        if (!options.interpolate()) {
            return rate + "Movement is not interpolated, so its bytes are a lower bound.";
        }
        double share =
                (double) tally.interpolatedMoveBits / Math.max(1, tally.interpolatedMoveBits + tally.recordedMoveBits);
        return rate + "Movement is interpolated between samples, which makes up " + percent(share)
                + " of the movement data.";
    }

    private List<String> viewpoint() {
        List<String> notes = new ArrayList<>();
        if (replay.header().recordedOnClient()) {
            notes.add(
                    "The replay was recorded on a client, and holds only what that client was sent. All of it did arrive, so a miss or a relevancy close on that connection comes from a setting, and not from the match. "
                            + (options.allPlayers()
                                    ? "The other players are modelled on that part of the world, so their figures are too low."
                                    : "Only that player is modelled."));
        }
        if (evidence.secondsWithoutCamera() > 0) {
            notes.add(
                    "The client's camera is unknown for " + Units.seconds(evidence.secondsWithoutCamera())
                            + ", while it had no pawn or had only just got one. What it received then is kept relevant by overrides, so a shorter cull distance saves less than it would in the game.");
        }
        if (replay.header().recordedWithRelevancy()) {
            notes.add("The recorder applied relevancy, so actors far from every player may be missing.");
        }
        notes.add(
                "Each player's camera is taken to be at their pawn, looking level the way it faces. It waits where their first pawn will appear, and stays where they died.");
        long pawnless = match.players().values().stream()
                .filter(player -> player.start() == null)
                .count();
        addIfAny(notes, pawnless, "Players who never have a pawn, and whose camera is put at the world's origin: %,d.");
        return notes;
    }

    private List<String> gaps() {
        List<ReplayActor> opened = match.catalog().actors().stream()
                .filter(ActorCatalog::wasOpened)
                .toList();
        long inferred = opened.stream().filter(actor -> !actor.classRecorded()).count();
        List<String> scaled = survey.classesWithAssumedScale();
        List<String> notes = new ArrayList<>();
        addIfAny(
                notes,
                tally.actorsWithNoPosition.size(),
                "Actors with no known position: %,d of %,d in the file. Unless a project's map places it, each is taken to be where its parent or owner is, or else in range of everyone.",
                opened.size());
        addIfAny(
                notes,
                inferred,
                "Actors whose class is not recorded, and is inferred from their properties and names: %,d of %,d in the file. A project's map gives their real classes.",
                opened.size());
        notes.add("Data that could not be named, though its size is exact: " + percent(survey.unnamedShare())
                + " of the bits.");
        addIfAny(
                notes,
                tally.droppedReferences,
                "References that lead to no recorded actor or round in a circle, and were cleared: %,d.");
        addIfAny(
                notes,
                tally.droppedClientCalls,
                "Client RPCs that went to no modelled player, and were left out: %,d.");
        addIfAny(
                notes,
                scaled.size(),
                "Classes whose position scale could not be checked against a spawn location, and is taken to be the engine's default unless that lies far outside the map: %,d (%s).",
                listed(scaled));
        return notes;
    }

    private List<String> unchecked() {
        List<String> notes = new ArrayList<>(List.of(
                "Owner-only properties and actors, and all that player controllers send: a replay leaves them out.",
                "Most Client RPCs, movement corrections among them, and all traffic from clients to the server.",
                "Server hitches, packet loss, round-trip times and each player's real connection speed.",
                "The game's relevancy and priority overrides, its ForceNetUpdate calls and, without a project, the conditions of its own properties.",
                "Which streaming levels each player had loaded: every actor is taken to be in a loaded level."));
        if (replay.header().recordedOnClient()) {
            notes.add(
                    "Channel churn and missed RPCs on the real connection: a call that the client missed is not in its replay, and an actor that left its range looks destroyed and comes back as a new one.");
        }
        if (!match.version().recordsDormancy()) {
            notes.add(
                    "Dormancy: replays of this engine version do not record it, so every actor is taken to be awake.");
        }
        return notes;
    }

    /** The count is the sentence's first argument. */
    private static void addIfAny(List<String> notes, long count, String sentence, Object... more) {
        if (count > 0) {
            notes.add(String.format(
                    Locale.ROOT,
                    sentence,
                    Stream.concat(Stream.of(count), Stream.of(more)).toArray()));
        }
    }

    private static String listed(List<String> names) {
        return names.stream().limit(NAMES_SHOWN).collect(Collectors.joining(", "))
                + (names.size() > NAMES_SHOWN ? " and others" : "");
    }

    private static String percent(double share) {
        return share > 0 && share < 0.001 ? "under 0.1%" : String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}

package dev.repscope.replayfile;

import dev.repscope.event.ClassDeclaration;
import dev.repscope.replayfile.format.Exports;
import dev.repscope.replayfile.format.NetworkVersion;
import dev.repscope.replayfile.format.Quantization;
import dev.repscope.replayfile.format.RecordedValue;
import dev.repscope.replayfile.format.RepMovement;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What has to be known before the first event of a replay can be made.
 *
 * @param players by the id of their player state
 * @param sampleSeconds the usual time between two movement samples of an actor; 0 if nothing moved
 */
record SurveyedReplay(
        ActorCatalog catalog,
        Exports exports,
        NetworkVersion version,
        boolean recordedOnClient,
        Map<ReplayClass, Quantization> quantizations,
        Long2ObjectMap<ModelledPlayer> players,
        double sampleSeconds) {
    List<ClassDeclaration> declarations() {
        return catalog.classes().stream().map(ReplayClass::declaration).toList();
    }

    Set<Long> recordingConnections() {
        return players.values().stream()
                .filter(ModelledPlayer::recordedThis)
                .map(ModelledPlayer::connection)
                .collect(Collectors.toSet());
    }

    @Nullable
    RepMovement movement(ReplayActor actor, RecordedValue value) {
        Quantization quantization = quantizations.get(actor.type());
        return quantization == null ? null : RepMovement.decode(value.reader(), version, quantization);
    }
}

package dev.repscope.replayfile;

import dev.repscope.event.ClassDeclaration;
import dev.repscope.replayfile.format.Exports;
import dev.repscope.replayfile.format.NetworkVersion;
import dev.repscope.replayfile.format.Quantization;
import dev.repscope.replayfile.format.RepMovement;
import dev.repscope.replayfile.format.Value;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What has to be known before the first event of a replay can be made.
 *
 * @param players by the id of their player state
 * @param sampleSeconds the usual time between two movement samples of an actor; 0 if nothing moved
 */
record Match(
        Cast cast,
        Exports exports,
        NetworkVersion version,
        Map<ReplayClass, Quantization> quantizations,
        Long2ObjectMap<Player> players,
        double sampleSeconds) {
    List<ClassDeclaration> declarations() {
        return cast.classes().stream().map(ReplayClass::declaration).toList();
    }

    @Nullable
    RepMovement movement(ReplayActor actor, Value value) {
        Quantization quantization = quantizations.get(actor.type());
        return quantization == null ? null : RepMovement.decode(value.reader(), version, quantization);
    }
}

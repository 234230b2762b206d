package dev.repscope.replayfile;

import dev.repscope.event.Vector;
import dev.repscope.replayfile.format.NetworkVersion;
import dev.repscope.replayfile.format.Quantization;
import dev.repscope.replayfile.format.RecordedValue;
import dev.repscope.replayfile.format.RepMovement;
import dev.repscope.replayfile.format.ReplayFile;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The second pass: learns the members of each class, how it quantises movement, the sampling rate and the players. */
final class Survey implements ActorListener {
    private static final int LONGEST_INTERVAL_MS = 1000;

    /** A match may spawn everything in one corner of its map. */
    private static final double LEAST_WORLD_RADIUS_CM = 100_000;

    private final NetworkVersion version;
    private final PlayerFinder playerFinder = new PlayerFinder();
    private final Map<ReplayClass, MovementEvidence> evidence = new LinkedHashMap<>();
    private final Long2ObjectMap<MovementEvidence.Sample> latestSamples = new Long2ObjectOpenHashMap<>();
    private final LongSet spawnedInThisFrame = new LongOpenHashSet();
    private final long[] intervalsByMs = new long[LONGEST_INTERVAL_MS + 1];
    private double worldRadiusCm = LEAST_WORLD_RADIUS_CM;
    private double seconds;
    private long payloadBits;
    private long unnamedBits;

    Survey(NetworkVersion version) {
        this.version = version;
    }

    SurveyedReplay conclude(ActorCatalog catalog, ReplayFile replay, ReplayImporter.Options options) {
        Map<ReplayClass, Quantization> quantizations = new HashMap<>();
        evidence.forEach((type, samples) -> quantizations.put(type, samples.conclude(usualLevel(type), worldRadiusCm)));
        Long2ObjectMap<ModelledPlayer> players =
                playerFinder.choose(catalog, replay.header().recordedOnClient(), options);
        return new SurveyedReplay(
                catalog,
                replay.exports(),
                version,
                replay.header().recordedOnClient(),
                quantizations,
                players,
                medianIntervalSeconds());
    }

    double unnamedShare() {
        return payloadBits == 0 ? 0 : (double) unnamedBits / payloadBits;
    }

    List<String> classesWithAssumedScale() {
        return evidence.entrySet().stream()
                .filter(entry -> entry.getValue().scaleIsAssumed())
                .map(entry -> entry.getKey().name())
                .toList();
    }

    @Override
    public void frame(double seconds) {
        this.seconds = seconds;
        spawnedInThisFrame.clear();
    }

    @Override
    public void spawn(ReplayActor actor) {
        spawnedInThisFrame.add(actor.id());
        playerFinder.spawn(actor);
        Vector location = actor.location();
        if (location != null) {
            worldRadiusCm = Math.max(worldRadiusCm, 2 * location.length());
        }
    }

    @Override
    public void property(ReplayActor actor, ReplayMember member, RecordedValue value) {
        count(member, value.bits());
        playerFinder.property(actor, member.stock(), value);
        if (member.stock() == StockProperty.MOVEMENT && value.bits() <= RepMovement.LONGEST_BITS) {
            sample(actor, new MovementEvidence.Sample(seconds, value.reader().detach()));
        }
    }

    @Override
    public void opaqueChange(ReplayActor actor, ReplayMember member, int bits) {
        count(member, bits);
    }

    @Override
    public void call(ReplayActor actor, ReplayMember member, int bits) {
        count(member, bits);
    }

    @Override
    public void destroy(ReplayActor actor) {
        latestSamples.remove(actor.id());
    }

    @Override
    public void reopen(ReplayActor actor) {}

    @Override
    public void fallDormant(ReplayActor actor) {}

    @Override
    public void tearOff(ReplayActor actor) {}

    private void count(ReplayMember member, int bits) {
        payloadBits += bits;
        unnamedBits += member.key().label() == null ? bits : 0;
    }

    private void sample(ReplayActor actor, MovementEvidence.Sample sample) {
        MovementEvidence.Sample previous = latestSamples.put(actor.id(), sample);
        Vector spawnLocation = previous == null && spawnedInThisFrame.contains(actor.id()) ? actor.location() : null;
        evidence.computeIfAbsent(actor.type(), unused -> new MovementEvidence(version))
                .add(sample, previous, spawnLocation);
        long intervalMs = previous == null ? 0 : Math.round((seconds - previous.seconds()) * 1000);
        if (intervalMs > 0 && intervalMs <= LONGEST_INTERVAL_MS) {
            intervalsByMs[(int) intervalMs]++;
        }
    }

    private double medianIntervalSeconds() {
        long left = (Arrays.stream(intervalsByMs).sum() + 1) / 2;
        int ms = 0;
        while (left > 0) {
            left -= intervalsByMs[++ms];
        }
        return ms / 1000.0;
    }

    /** The engine's own defaults. */
    private static Quantization.Level usualLevel(ReplayClass type) {
        return type.base().isPawn() ? Quantization.Level.TWO_DECIMALS : Quantization.Level.WHOLE_NUMBER;
    }
}

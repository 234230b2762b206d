package dev.repscope.report.map;

import dev.repscope.report.page.Packed;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.RelevancyRule;
import dev.repscope.traffic.ServerView;
import dev.repscope.world.Actor;
import dev.repscope.world.Point;
import dev.repscope.world.Viewer;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * The world at one moment. {@link Packed} are these big-endian fields, which map/frames.js reads:
 *
 * <pre>
 * int32 actors, int32 cameras, int32 connections
 * each actor:      float64 id, int32 class, float32 x, y, z, float32 cull distance or 0
 * each camera:     float64 connection id, float32 x, y, z
 * each connection: float64 id, then a byte for each actor: its {@link PairReason} times 8, plus its {@link PairState}
 * </pre>
 *
 * Lengths are in metres.
 */
public record Frame(double seconds, String packed) {
    private static final int STATE_BITS = 3;
    private static final int ACTOR_BYTES = 28;
    private static final int CAMERA_BYTES = 20;

    static Frame of(double seconds, List<Actor> actors, List<Connection> connections, ServerView server) {
        Explanations rules = server.explanations();
        List<Viewer> cameras = connections.stream()
                .filter(Connection::isReady)
                .flatMap(connection -> connection.client().viewers().stream())
                .toList();
        int rowBytes = Double.BYTES + actors.size();
        ByteBuffer out = ByteBuffer.allocate(3 * Integer.BYTES
                + ACTOR_BYTES * actors.size()
                + CAMERA_BYTES * cameras.size()
                + rowBytes * connections.size());
        out.putInt(actors.size()).putInt(cameras.size()).putInt(connections.size());
        actors.forEach(actor -> put(out, actor, rules));
        cameras.forEach(
                camera -> putPosition(out.putDouble((double) camera.client().id()), camera));
        for (int row = 0; row < connections.size(); row++) {
            out.putDouble(out.position() + row * rowBytes, (double)
                    connections.get(row).id());
        }
        // Actor by actor, since an actor keeps its channels side by side.
        server.inParallel(actors.size(), connections.size(), column -> {
            Actor actor = actors.get(column);
            double cullCm = rules.isCulledWhereItStands(actor) ? rules.cullDistanceCm(actor) : Double.POSITIVE_INFINITY;
            for (int row = 0; row < connections.size(); row++) {
                Connection connection = connections.get(row);
                PairState state = PairState.of(actor, connection.channelOf(actor), seconds, rules);
                int code = PairReason.of(actor, connection, state, cullCm, rules) << STATE_BITS | state.code();
                out.put(out.position() + row * rowBytes + Double.BYTES + column, (byte) code);
            }
        });
        return new Frame(seconds, Packed.bytes(out.array()));
    }

    private static void put(ByteBuffer out, Actor actor, Explanations rules) {
        out.putDouble((double) actor.id()).putInt(actor.type().index());
        putPosition(out, actor.positionOrOrigin());
        RelevancyRule rule = rules.ruleWithoutTie(actor);
        double cullCm = rules.cullDistanceCm(actor);
        out.putFloat(rule == null && Double.isFinite(cullCm) ? metres(cullCm) : 0);
    }

    private static void putPosition(ByteBuffer out, Point point) {
        out.putFloat(metres(point.x())).putFloat(metres(point.y())).putFloat(metres(point.z()));
    }

    /** To an eighth of a metre, which leaves the low bits 0 for the compressor. */
    private static float metres(double centimetres) {
        return (float) (Math.rint(centimetres * 8 / 100) / 8);
    }
}

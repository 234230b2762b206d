package dev.repscope.replication;

import static dev.repscope.replication.Entry.Kind.CLOSED;
import static dev.repscope.replication.Entry.Kind.DELIVERED;
import static dev.repscope.replication.Entry.Kind.MISSED;
import static dev.repscope.replication.Entry.Kind.OPENED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.capture.CaptureReader;
import dev.repscope.capture.CaptureWriter;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.EventSink;
import dev.repscope.event.EventSource;
import dev.repscope.event.IgnoringSink;
import dev.repscope.event.LinkFields;
import dev.repscope.event.RpcKind;
import dev.repscope.recording.Recording;
import dev.repscope.recording.RecordingWriter;
import dev.repscope.testing.Match;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.MatchObserver;
import it.unimi.dsi.fastutil.longs.LongList;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.api.Assertions;

/** What must hold in any world, whatever the plain pipeline says. */
class InvariantsTest {
    /** A Client call has one outcome in all, so its connection is left out. */
    private record Addressed(long actor, String rpc, long connection) {}

    @Property(tries = 300)
    void everyCallIsDeliveredOrHasExactlyOneReasonOnEachConnection(
            @ForAll(supplier = Worlds.AnyLink.class) RandomWorld world) {
        Expected expected = new Expected();
        world.match().playInto(expected);
        Map<Addressed, Integer> outcomes = new HashMap<>();
        for (Entry entry : play(world, world.match())) {
            if (entry.kind() == DELIVERED || entry.kind() == MISSED) {
                long connection = expected.clientCalls.contains(entry.name()) ? EventSink.NONE : entry.connection();
                outcomes.merge(new Addressed(entry.actor(), entry.name(), connection), 1, Integer::sum);
            }
        }

        assertThat(outcomes).isEqualTo(expected.calls);
    }

    @Property(tries = 300)
    void attributedBitsAddUpToTheBitsSent(@ForAll(supplier = Worlds.AnyLink.class) RandomWorld world) {
        // With no limit on the net tick rate, no packet stays open from one tick to the next.
        Match match = world.match().with("MaxNetTickRate=0");
        List<Books> books = new ArrayList<>();
        MatchObserver auditor = new MatchObserver() {
            @Override
            public ConnectionObserver connected(Connection connection) {
                books.add(new Books());
                return books.get(books.size() - 1);
            }

            @Override
            public void tickEnded() {
                books.forEach(Books::balance);
            }
        };
        try (Server server =
                new Server(match.session(), match.layers().resolve(match.session()), world.seed(), 1, auditor)) {
            match.playInto(server);
        }
    }

    @Property(tries = 300)
    void opensAndClosesAlternate(@ForAll(supplier = Worlds.AnyLink.class) RandomWorld world) {
        Set<List<Long>> open = new HashSet<>();
        for (Entry entry : play(world, world.match())) {
            List<Long> pair = List.of(entry.connection(), entry.actor());
            if (entry.kind() == OPENED || entry.kind() == CLOSED) {
                assertThat(entry.kind() == OPENED ? open.add(pair) : open.remove(pair))
                        .as("%s", entry)
                        .isTrue();
            }
        }
    }

    @Property(tries = 30)
    void exportingAndRecordingAgainChangesNothing(@ForAll(supplier = Worlds.AnyLink.class) RandomWorld world)
            throws IOException {
        Path folder = Files.createTempDirectory("repscope-worlds");
        try (Recording first = record(world.match(), folder, "first")) {
            ByteArrayOutputStream text = new ByteArrayOutputStream();
            first.playInto(new CaptureWriter(text));
            EventSource exported =
                    new CaptureReader(new ByteArrayInputStream(text.toByteArray()), "export", Assertions::fail);
            try (Recording second = record(exported, folder, "second")) {
                Logs.assertSame(play(world, second), play(world, world.match()));
            }
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
    }

    private static Recording record(EventSource source, Path folder, String name) {
        try (RecordingWriter writer = RecordingWriter.create(folder.resolve(name), false)) {
            source.playInto(writer);
        }
        return Recording.open(folder.resolve(name));
    }

    private static List<Entry> play(RandomWorld world, EventSource source) {
        return FastLog.of(source, world.match().session(), world.match().layers(), world.seed(), 1, false);
    }

    /** Counts the outcomes that the events call for, knowing nothing of replication. */
    private static final class Expected extends IgnoringSink {
        final Set<String> clientCalls = new HashSet<>();
        final Map<Addressed, Integer> calls = new HashMap<>();
        private final Set<Long> connected = new HashSet<>();

        @Override
        public void declareClass(ClassDeclaration declaration) {
            declaration.rpcs().stream()
                    .filter(rpc -> rpc.kind() == RpcKind.CLIENT)
                    .forEach(rpc -> clientCalls.add(rpc.qualifiedName()));
        }

        @Override
        public void connect(long connection, String name, long controller, LinkFields link) {
            connected.add(connection);
        }

        @Override
        public void disconnect(long connection, String reason) {
            connected.remove(connection);
        }

        @Override
        public void rpc(long actor, String name, int bits, LongList refs) {
            for (long connection : clientCalls.contains(name) ? Set.of(NONE) : connected) {
                calls.merge(new Addressed(actor, name, connection), 1, Integer::sum);
            }
        }
    }
}

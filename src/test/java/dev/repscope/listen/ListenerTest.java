package dev.repscope.listen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repscope.capture.CaptureWriter;
import dev.repscope.recording.Recording;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ListenerTest implements Listener.Log {
    private static final String ONE_TICK_AND_A_PART = """
            {"e":"tick","n":0}
            {"e":"mark","label":"first"}
            {"e":"tick","n":1}
            {"e":"mark","label":"second"}
            """;
    private static final String END = "{\"e\":\"end\"}\n";
    private static final Duration PATIENT = Duration.ofMinutes(5);

    @TempDir
    Path dir;

    private final BlockingQueue<String> log = new LinkedBlockingQueue<>();
    private final List<Socket> sockets = new ArrayList<>();
    private Listener listener;
    private FutureTask<Void> serving;

    @Override
    public void started(String stream, Path recording) {
        log.add("started " + dir.relativize(recording));
    }

    @Override
    public void finished(Path recording, String whyIncomplete) {
        log.add("finished " + dir.relativize(recording) + ": " + (whyIncomplete == null ? "whole" : whyIncomplete));
    }

    @Override
    public void warn(String message) {
        log.add(message);
    }

    @AfterEach
    void stop() throws Exception {
        listener.close();
        serving.get();
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    @Test
    void aStreamIsRecordedAndHungUpOnAfterItsEnd() throws Exception {
        listen(4, PATIENT);
        Socket server = begin("a");
        send(server, END);

        assertThat(server.getInputStream().read()).isEqualTo(-1);
        assertThat(log.take()).isEqualTo("finished a: whole");
        assertThat(exported("a")).contains("first", "second").endsWith(END);
        assertThat(listener.address()).startsWith("127.0.0.1:");
    }

    @Test
    void streamsThatFailKeepTheirWholeTicksAndDisturbNoOther() throws Exception {
        listen(8, PATIENT);
        Socket healthy = begin("healthy");

        begin("closed").close();
        assertThat(log.take()).isEqualTo("finished closed: the capture stops without its end event");
        send(begin("bad"), "{\"e\":\"destroy\",\"actor\":9}\n");
        assertThat(log.take()).startsWith("finished bad: stream 3, line 6: ");
        send(begin("long"), "x".repeat((4 << 20) + 1));
        assertThat(log.take()).endsWith("longer than the limit of 4 MiB");
        Socket reset = begin("reset");
        reset.setSoLinger(true, 0);
        reset.close();
        assertThat(log.take()).startsWith("finished reset: the connection dropped");
        send(healthy, END);

        assertThat(log.take()).isEqualTo("finished healthy: whole");
        for (String name : List.of("closed", "bad", "long", "reset")) {
            assertThat(exported(name)).contains("first", "\"complete\":false").doesNotContain("second");
        }
    }

    @Test
    void aStalledStreamIsClosedInTheEnd() throws Exception {
        listen(4, Duration.ofSeconds(1));
        begin("stalled");

        assertThat(log.take()).isEqualTo("finished stalled: the server sent nothing for 1 s");
        assertThat(exported("stalled")).contains("first").doesNotContain("second");
    }

    @Test
    void stoppingKeepsWhatWasAlreadySent() throws Exception {
        listen(4, PATIENT);
        send(begin("live"), "{\"e\":\"tick\",\"n\":2}\n");
        listener.close();

        assertThat(log).containsExactly("finished live: the recorder was stopped");
        assertThat(exported("live")).contains("first", "second");
    }

    @Test
    void aStreamBeyondTheLimitIsRefusedUntilAPlaceIsFree() throws Exception {
        listen(1, PATIENT);
        Socket first = begin("first");

        assertThat(connect().getInputStream().read()).isEqualTo(-1);
        assertThat(log.take()).startsWith("refused stream 2: the limit of 1 ");
        send(first, END);
        assertThat(first.getInputStream().read()).isEqualTo(-1);
        assertThat(log.take()).isEqualTo("finished first: whole");
        begin("next");
    }

    @Test
    void aNameNeitherLeavesTheFolderNorOverwritesAnything() throws Exception {
        Files.writeString(dir.resolve("up"), "the user's");
        listen(4, PATIENT);

        send(connect(), session("../up"));
        assertThat(log.take()).isEqualTo("started up-2");
        send(connect(), session("../up"));
        assertThat(log.take()).isEqualTo("started up-3");
        assertThat(dir.resolve("up")).hasContent("the user's");
    }

    @Test
    void aClientWithNoUsableSessionLeavesNothing() throws Exception {
        listen(4, PATIENT);

        send(connect(), "GET / HTTP/1.1\r\n");
        assertThat(log.take()).contains("nothing was recorded", "not capture text");
        send(connect(), "{\"e\":\"session\",\"format\":1,\"tickRate\":0}\n");
        assertThat(log.take()).contains("nothing was recorded", "tickRate");
        assertThat(dir).isEmptyDirectory();
    }

    @Test
    void aPortInUseIsNamed() throws Exception {
        listen(4, PATIENT);

        assertThatThrownBy(() -> new Listener(new Listener.Options(listener.port(), dir, 1, PATIENT), this))
                .hasMessageStartingWith("cannot listen on port " + listener.port());
    }

    private void listen(int maxStreams, Duration idleTimeout) throws IOException {
        listener = new Listener(new Listener.Options(0, dir, maxStreams, idleTimeout), this);
        serving = new FutureTask<>(() -> {
            listener.serve();
            return null;
        });
        new Thread(serving).start();
    }

    private Socket connect() throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), listener.port());
        sockets.add(socket);
        return socket;
    }

    private Socket begin(String name) throws IOException, InterruptedException {
        Socket socket = connect();
        send(socket, session(name) + ONE_TICK_AND_A_PART);
        assertThat(log.take()).isEqualTo("started " + name);
        return socket;
    }

    private static String session(String name) {
        return "{\"e\":\"session\",\"format\":1,\"name\":\"" + name + "\"}\n";
    }

    private static void send(Socket socket, String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(UTF_8));
    }

    private String exported(String name) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try (Recording recording = Recording.open(dir.resolve(name))) {
            recording.playInto(new CaptureWriter(text));
        }
        return text.toString(UTF_8);
    }
}

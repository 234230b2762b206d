package dev.repscope.capture;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repscope.event.EventSink;
import dev.repscope.event.EventValidator;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;

/** The calls that a sink received, as text that tests can compare. */
final class Transcript {
    static final String SESSION = "{\"e\":\"session\",\"format\":1}\n";

    final List<String> calls = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();

    static Transcript of(String text) {
        return of(text.getBytes(UTF_8));
    }

    static Transcript of(byte[] bytes) {
        return of(new ByteArrayInputStream(bytes));
    }

    static Transcript of(InputStream in) {
        Transcript transcript = new Transcript();
        new CaptureReader(in, "match.jsonl", transcript.warnings::add)
                .playInto(new EventValidator(transcript.sink()), reason -> transcript.calls.add("cut: " + reason));
        return transcript;
    }

    /** A capture with every event and every field. */
    static String everything() {
        try (InputStream in = Transcript.class.getResourceAsStream("everything.jsonl")) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static byte[] gzip(byte[] bytes) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    EventSink sink() {
        return (EventSink) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {EventSink.class}, (proxy, method, arguments) -> {
                    if (method.isDefault()) {
                        return InvocationHandler.invokeDefault(proxy, method);
                    }
                    calls.add(method.getName() + Arrays.toString(arguments));
                    return null;
                });
    }

    String last() {
        return calls.get(calls.size() - 1);
    }
}

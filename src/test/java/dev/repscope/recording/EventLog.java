package dev.repscope.recording;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.EventSink;
import dev.repscope.event.EventSource;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Every event of a match as a line of text, so that matches can be compared. */
public final class EventLog {
    private EventLog() {}

    public static List<String> of(EventSource source) {
        List<String> lines = new ArrayList<>();
        source.playInto(into(lines));
        return lines;
    }

    public static List<String> of(Path folder) {
        try (Recording recording = Recording.open(folder)) {
            return of(recording);
        }
    }

    public static EventSink into(List<String> lines) {
        return (EventSink) Proxy.newProxyInstance(
                EventSink.class.getClassLoader(),
                new Class<?>[] {EventSink.class},
                (sink, method, arguments) -> method.isDefault()
                        ? InvocationHandler.invokeDefault(sink, method)
                        : lines.add(method.getName() + Arrays.toString(arguments)));
    }

    static String last(List<String> lines) {
        return lines.get(lines.size() - 1);
    }

    /** Checks that these are the first ticks of the match, each of them whole, and then an incomplete end. */
    static int assertWholeTicksOf(List<String> match, List<String> played) {
        int length = played.size() - 1;
        assertThat(last(played)).startsWith("end[false, the recording ");
        assertThat(played.subList(0, length)).isEqualTo(match.subList(0, length));
        assertThat(match.get(length)).matches("(tick|end).*");
        return (int) played.stream().filter(event -> event.startsWith("tick")).count();
    }
}

package dev.repscope.capture;

import dev.repscope.event.EventSink;
import dev.repscope.event.EventSource;
import dev.repscope.event.InputException;
import dev.repscope.event.Session;
import dev.repscope.text.SavedText;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * Streams capture text into a sink, once. It checks the form of each event and leaves their sense to the sink; either
 * kind of {@link InputException} comes out with the capture's name and line in front. The caller closes the stream.
 */
public final class CaptureReader implements EventSource {
    private final InputStream in;
    private final String name;
    private final Consumer<String> warnings;
    private final boolean live;
    private @Nullable Lines lines;

    /** Reads UTF-8 or UTF-16, plain or gzip. {@code name} stands for the capture in errors and warnings. */
    public CaptureReader(InputStream in, String name, Consumer<String> warnings) {
        this(in, name, warnings, false);
    }

    private CaptureReader(InputStream in, String name, Consumer<String> warnings, boolean live) {
        this.in = in;
        this.name = name;
        this.warnings = warnings;
        this.live = live;
    }

    /** Reads from a running server, which must send {@code end} and need not hang up after it. */
    public static CaptureReader live(InputStream in, String name, Consumer<String> warnings) {
        return new CaptureReader(in, name, warnings, true);
    }

    /** Whether a file that starts with these bytes may be capture text. */
    public static boolean couldStartWith(byte[] head) {
        return HexFormat.of().formatHex(head).startsWith(Compression.GZIP)
                || SavedText.decode(head).strip().startsWith("{");
    }

    /** Plays a whole capture, and refuses one that was cut off. */
    @Override
    public void playInto(EventSink sink) {
        playInto(sink, reason -> {
            throw new InputException(reason);
        });
    }

    /**
     * Plays the capture as far as it goes. If it was cut off, {@code cutShort} gets the reason in place of the call of
     * {@link EventSink#end}, and must drop the unfinished tick: the events since the latest {@code tick}.
     */
    public void playInto(EventSink sink, Consumer<String> cutShort) {
        playIntoSinkFor(session -> sink, cutShort);
    }

    /** As {@link #playInto(EventSink, Consumer)}, for a sink that cannot be made until the session is known. */
    public void playIntoSinkFor(Function<Session, EventSink> sinkFor, Consumer<String> cutShort) {
        LineDecoder decoder = new LineDecoder(sinkFor, warning -> warnings.accept(place() + ": " + warning));
        try {
            String cut = decodeUntilCut(decoder);
            if (!decoder.hasStarted()) {
                throw new InputException(
                        "there is no session event: " + Objects.requireNonNullElse(cut, "it is empty"));
            }
            if (cut != null && !decoder.hasSeenEnd()) {
                cutShort.accept("the capture breaks off at line " + lineNumber() + ": " + cut);
            } else if ((live || decoder.requiresEnd()) && !decoder.hasSeenEnd()) {
                cutShort.accept("the capture stops without its end event");
            } else {
                decoder.finish();
            }
        } catch (InputException e) {
            throw e.at(place());
        }
    }

    /** Returns what broke the text off, or null if it came to a clean stop. */
    private @Nullable String decodeUntilCut(LineDecoder decoder) {
        try {
            decodeAll(decoder);
            return null;
        } catch (TruncatedTextException e) {
            return e.getMessage();
        } catch (EOFException e) {
            return "the gzip data is unfinished";
        } catch (ZipException e) {
            throw new InputException("the gzip data is damaged (" + e.getMessage() + ")", e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void decodeAll(LineDecoder decoder) throws IOException {
        Lines text = new Lines(SavedText.open(Compression.unpack(in)).asUtf8());
        lines = text;
        LineParser parser = new LineParser(text);
        while (!decoder.hasSeenEnd() && text.next()) {
            if (!decoder.decodeIfScannedAsMove(text)) {
                decoder.decode(parser.parse());
            }
        }
        if (!live && text.next()) {
            throw new InputException("text follows the end event; expected one match in a capture");
        }
    }

    private long lineNumber() {
        return lines == null ? 1 : lines.number();
    }

    private String place() {
        return lines == null ? name : name + ", line " + lines.number();
    }
}

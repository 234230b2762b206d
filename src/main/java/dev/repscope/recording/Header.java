package dev.repscope.recording;

import dev.repscope.event.InputException;
import dev.repscope.event.Session;
import java.nio.file.Path;
import java.util.Objects;

/** A recording's first document. Every format starts it the same way, so that any release can say what it needs. */
final class Header {
    static final int FORMAT = 2;

    /** "RepScope", in ASCII. */
    static final long MAGIC = 0x6570_6F63_5370_6552L;

    private Header() {}

    static void pack(Packer out, Session session) {
        out.fixed(MAGIC, Long.BYTES);
        out.unsigned(FORMAT);
        out.text(Objects.requireNonNullElse(Header.class.getPackage().getImplementationVersion(), ""));
        Layouts.packSession(out, session);
    }

    static Session unpack(Unpacker in, Path folder) {
        if (in.fixed(Long.BYTES) != MAGIC) {
            throw new MalformedException("its first document is not a header");
        }
        long format = in.unsigned();
        String release = in.text();
        if (format < 1) {
            throw new MalformedException("its header gives the format as " + format);
        }
        if (format > FORMAT) {
            throw new InputException(folder + " is a recording of format " + format
                    + ", and this release reads up to format " + FORMAT + "; it needs "
                    + (release.isEmpty() ? "a newer RepScope" : "RepScope " + release + " or later"));
        }
        in.setFormat((int) format);
        return Layouts.session(in);
    }
}

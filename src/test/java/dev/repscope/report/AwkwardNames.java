package dev.repscope.report;

import dev.repscope.analysis.Run;
import dev.repscope.event.EventSink;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import java.io.IOException;
import java.nio.file.Path;

/** A match with saturation, churn, misses and readings, in which everything that can be named has the same name. */
final class AwkwardNames {
    static final String MARKUP = "'\"></script></title></option><blink id=leak>&amp;<!--";
    static final String KOREAN = "폭발하는 통";

    private AwkwardNames() {}

    static Path report(String name, Path folder) throws IOException {
        Match match = Match.atRate(30)
                .declare(Blueprint.actor(name).property(name, 80_000).reliableMulticast(name + "()", 8))
                .spawn(new Spawn(7, name, name, new Vector(1000, 0, 0), false, false, null, Fields.all()));
        for (long connection = 1; connection <= 2; connection++) {
            long id = connection;
            match.event(sink -> sink.connect(id, name, EventSink.NONE, LinkFields.UNCHANGED))
                    .netSpeed(id, 5000)
                    .camera(id, 0, 0);
        }
        match.during(10, 12, tick -> tick.change(7, name))
                .at(150)
                .event(sink -> sink.mark(name))
                .camera(1, -20_000, 0)
                .at(390)
                .rpc(7, name + "()")
                .at(400)
                .camera(1, 0, 0)
                .at(600)
                .event(sink -> sink.measured(1, 1000, 1, EventSink.NOT_COUNTED))
                .event(sink -> sink.measured(2, 1000, 1, EventSink.NOT_COUNTED));
        return Reports.write(name, match, match.session(), Run.DEFAULT, folder);
    }
}

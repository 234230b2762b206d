package dev.repscope.analysis.experience;

import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.LossEvent;
import dev.repscope.world.Actor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Holds back what an opening or a close does on the client until its bunch gets through a lossy link. */
final class LateBunches {
    private record Late(LossEvent.BunchSetBack bunch, double sentSeconds, Runnable effect) {}

    private final Clock clock;
    private final List<Late> waiting = new ArrayList<>();

    /** The bunch that is about to be reported as sent, if the link has set it back. */
    private LossEvent.@Nullable BunchSetBack next;

    LateBunches(Clock clock) {
        this.clock = clock;
    }

    void setBack(LossEvent.BunchSetBack bunch) {
        if (bunch.kind() != Bunch.Kind.UPDATE && bunch.kind() != Bunch.Kind.RPC) {
            next = bunch;
        }
    }

    void whenItRuns(Actor actor, Bunch.Kind kind, Runnable effect) {
        if (next != null && next.actor() == actor && next.kind() == kind) {
            waiting.add(new Late(next, clock.seconds(), effect));
            next = null;
        } else {
            effect.run();
        }
    }

    void ranLate(LossEvent.BunchRanLate ran) {
        run(late -> late.bunch.actor() == ran.actor()
                && late.bunch.kind() == ran.kind()
                && late.sentSeconds == ran.sentSeconds());
    }

    /** A new channel does not wait for what was lost on the old one (Z66), so that is taken to have come first. */
    void reopened(Actor actor) {
        if (!waiting.isEmpty()) {
            run(late -> late.bunch.actor() == actor);
        }
    }

    /** An unreliable bunch is never sent again. */
    void released(Actor actor) {
        waiting.removeIf(late -> late.bunch.actor() == actor && !late.bunch.reliable());
    }

    private void run(Predicate<Late> due) {
        List<Late> running = waiting.stream().filter(due).toList();
        waiting.removeIf(due);
        running.forEach(late -> late.effect.run());
    }
}

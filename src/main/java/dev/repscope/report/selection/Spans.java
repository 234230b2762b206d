package dev.repscope.report.selection;

import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.Sighting;
import dev.repscope.report.page.SelectionLink;
import dev.repscope.report.page.Span;
import dev.repscope.text.Units;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Client;
import org.jspecify.annotations.Nullable;

/** Players, classes and actors as links that select them. What is not known is a dash. */
public final class Spans {
    private Spans() {}

    public static Span of(@Nullable Client client) {
        return client == null
                ? new Span(Units.UNKNOWN)
                : new Span(client.toString(), SelectionLink.toConnection(client.id()));
    }

    public static Span of(ActorType type) {
        return new Span(type.name(), SelectionLink.toClass(type.name()));
    }

    public static Span of(ClassStats stats) {
        return of(stats.type());
    }

    public static Span of(Actor actor) {
        return new Span(
                actor.toString(), SelectionLink.toActor(actor.id(), actor.type().name()));
    }

    public static Span actorOf(@Nullable Sighting sighting) {
        return sighting == null ? new Span(Units.UNKNOWN) : of(sighting.actor());
    }

    public static Span connectionOf(@Nullable Sighting sighting) {
        return of(sighting == null ? null : sighting.client());
    }

    /** Such as "NetMulticast, reliable". */
    public static String kindOf(ActorType.Rpc rpc) {
        return rpc.kind().engineName() + (rpc.reliable() ? ", reliable" : "");
    }
}

package dev.repscope.event;

import it.unimi.dsi.fastutil.longs.LongList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Passes on the events that make sense, and refuses the others with an {@link InputException} that gives the value and
 * what was expected. A refused event changes nothing, so the caller may go on.
 *
 * <p>What it passes on is canonical: names are spelt as declared (levels and groups as first seen), positions are
 * rounded to 0.01 cm, times never decrease, and a reference to a destroyed actor is {@link #NONE}, or is left out
 * of {@code refs}.
 */
public final class EventValidator implements EventSink {
    private final EventSink next;
    private final Spellings levels = new Spellings("level");
    private final Spellings groups = new Spellings("group");
    private final KnownClasses classes = new KnownClasses(groups);
    private final KnownActors actors = new KnownActors();
    private final KnownConnections connections = new KnownConnections();

    /** Null before {@code session} and after {@code end}. */
    private @Nullable TickOrder ticks;

    private boolean ended;

    public EventValidator(EventSink next) {
        this.next = next;
    }

    @Override
    public void session(Session session) {
        if (ticks != null || ended) {
            throw new InputException("a second session; expected only one, as the first event");
        }
        Values.checkDisplayName(session.name(), "the name of the session");
        Values.checkDisplayName(session.driver(), "the name of the driver");
        Values.checkRange(session.tickRateHz(), Limits.MIN_TICK_RATE_HZ, Limits.MAX_TICK_RATE_HZ, "tickRate");
        Values.checkSentences(List.copyOf(session.settings().keySet()), "keys of settings");
        Values.checkSentences(List.copyOf(session.settings().values()), "values of settings");
        if (session.source() != null) {
            Values.checkSource(session.source());
        }
        ticks = new TickOrder(session.tickRateHz());
        next.session(session);
    }

    @Override
    public void declareClass(ClassDeclaration declaration) {
        requireSession();
        next.declareClass(classes.declare(declaration));
    }

    @Override
    public void tickNumber(long number) {
        requireSession().advanceToNumber(number);
        next.tickNumber(number);
    }

    @Override
    public void tickAt(double seconds) {
        next.tickAt(requireSession().advanceToTime(seconds));
    }

    @Override
    public void connect(long connection, @Nullable String name, long controller, LinkFields link) {
        requireSession();
        Values.checkDisplayName(name, "the name of a connection");
        checkLink(link);
        long liveController = actors.resolve(controller, "controller");
        connections.connect(connection, liveController);
        next.connect(connection, name, liveController, spelt(link));
    }

    @Override
    public void link(long connection, LinkFields link) {
        requireOpen(connection);
        checkLink(link);
        next.link(connection, spelt(link));
    }

    @Override
    public void view(long connection, View view) {
        requireOpen(connection);
        Values.checkRange(view.player(), 0, Limits.MAX_SPLIT_SCREEN_PLAYERS - 1, "player");
        Values.checkDirection(view.direction());
        Vector position = Values.rounded(view.position());
        Long target = resolve(view.target(), "target");
        Long controller = resolve(view.controller(), "controller");
        if (controller != null) {
            connections.assignController(connection, view.player(), controller);
        }
        next.view(connection, new View(view.player(), position, view.direction(), target, controller));
    }

    @Override
    public void level(long connection, String level, boolean loaded) {
        requireOpen(connection);
        levels.check(List.of(level));
        next.level(connection, levels.spell(level), loaded);
    }

    @Override
    public void disconnect(long connection, @Nullable String reason) {
        requireSession();
        Values.checkText(reason, "a reason");
        connections.disconnect(connection);
        next.disconnect(connection, reason);
    }

    @Override
    public void spawn(Spawn spawn) {
        requireSession();
        ActorClass type = classes.require(spawn.className());
        Values.checkDisplayName(spawn.name(), "the name of an actor");
        Vector position = Values.rounded(spawn.position());
        if (position != null && spawn.positionUnknown()) {
            throw new InputException(
                    "actor " + spawn.actor() + " has a position and positionUnknown; expected one at most");
        }
        String level = spawn.level();
        if (level != null) {
            levels.check(List.of(level));
        }
        ActorFields fields = actors.spawn(spawn.actor(), type, spawn.fields());
        next.spawn(new Spawn(
                spawn.actor(),
                type.name(),
                spawn.name(),
                position,
                spawn.positionUnknown(),
                spawn.placed(),
                level == null ? null : levels.spell(level),
                fields));
    }

    @Override
    public void move(long actor, double x, double y, double z, int bits, boolean interpolated) {
        requireLive(actor);
        Values.checkOptionalBits(bits, "bits");
        next.move(
                actor,
                Values.rounded(x, "position x"),
                Values.rounded(y, "position y"),
                Values.rounded(z, "position z"),
                bits,
                interpolated);
    }

    @Override
    public void set(long actor, ActorFields fields) {
        requireSession();
        next.set(actor, actors.set(actor, fields));
    }

    @Override
    public void change(long actor, String property, int bits, long value, int totalBits, LongList refs) {
        String declared = declaredProperty(actor, property);
        Values.checkOptionalBits(bits, "bits");
        Values.checkOptionalBits(totalBits, "totalBits");
        next.change(actor, declared, bits, value, totalBits, actors.resolveAll(refs));
    }

    @Override
    public void condition(long actor, String property, @Nullable Condition condition, @Nullable Boolean active) {
        String declared = declaredProperty(actor, property);
        KnownClasses.checkPropertyCondition(condition, declared);
        next.condition(actor, declared, condition, active);
    }

    @Override
    public void rpc(long actor, String name, int bits, LongList refs) {
        requireSession();
        ActorClass type = actors.requireSpawned(actor);
        Values.checkOptionalBits(bits, "bits");
        next.rpc(actor, type.rpcs().declaredName(name, type.name()), bits, actors.resolveAll(refs));
    }

    @Override
    public void force(long actor) {
        requireLive(actor);
        next.force(actor);
    }

    @Override
    public void flush(long actor) {
        requireLive(actor);
        next.flush(actor);
    }

    @Override
    public void tearOff(long actor) {
        requireLive(actor);
        next.tearOff(actor);
    }

    @Override
    public void destroy(long actor) {
        requireSession();
        actors.destroy(actor);
        next.destroy(actor);
    }

    @Override
    public void override(long actor, long connection, GameOverride override) {
        requireLive(actor);
        requireOpen(connection);
        override.priority().answer().ifPresent(priority -> Values.checkNotNegative(priority, "priority"));
        next.override(actor, connection, override);
    }

    @Override
    public void measured(long connection, long bytes, int channels, long packetsLost) {
        requireOpen(connection);
        Values.checkRange((double) bytes, 0, (double) Limits.MAX_ID, "bytes");
        if (packetsLost != NOT_COUNTED) {
            Values.checkRange((double) packetsLost, 0, (double) Limits.MAX_ID, "packetsLost");
        }
        next.measured(connection, bytes, channels, packetsLost);
    }

    @Override
    public void measuredReplication(double milliseconds) {
        requireSession();
        Values.checkRange(milliseconds, 0, Limits.MAX_MATCH_SECONDS * 1_000.0, "replicationMs");
        next.measuredReplication(milliseconds);
    }

    @Override
    public void measuredCapture(double milliseconds) {
        requireSession();
        Values.checkRange(milliseconds, 0, Limits.MAX_MATCH_SECONDS * 1_000.0, "captureMs");
        next.measuredCapture(milliseconds);
    }

    @Override
    public void unmeasured(String className, String member) {
        requireSession();
        ActorClass type = classes.require(className);
        Values.checkDisplayName(member, "the name of a member");
        next.unmeasured(type.name(), type.declaredMemberName(member));
    }

    @Override
    public void mark(String label) {
        requireSession();
        Values.checkText(label, "a label");
        next.mark(label);
    }

    @Override
    public void end(boolean complete, @Nullable String reason) {
        requireSession();
        Values.checkText(reason, "a reason");
        ticks = null;
        ended = true;
        next.end(complete, !complete && reason == null ? "its source marked it incomplete" : reason);
    }

    private TickOrder requireSession() {
        if (ticks == null) {
            throw new InputException(
                    ended
                            ? "an event after end; expected nothing more"
                            : "an event before session; expected session first");
        }
        return ticks;
    }

    private void requireLive(long actor) {
        requireSession();
        actors.requireLive(actor);
    }

    private void requireOpen(long connection) {
        requireSession();
        connections.requireOpen(connection);
    }

    private String declaredProperty(long actor, String property) {
        requireSession();
        ActorClass type = actors.requireLive(actor);
        return type.properties().declaredName(property, type.name());
    }

    private @Nullable Long resolve(@Nullable Long actor, String what) {
        return actor == null ? null : actors.resolve(actor, what);
    }

    private void checkLink(LinkFields link) {
        if (link.netSpeedBytesPerSecond() != null) {
            Values.checkRange(link.netSpeedBytesPerSecond(), 1, Integer.MAX_VALUE, "netSpeed");
        }
        if (link.rttMs() != null) {
            Values.checkRange(link.rttMs(), 0, Limits.MAX_RTT_MS, "rttMs");
        }
        if (link.loss() != null) {
            Values.checkLoss(link.loss());
        }
        if (link.jitterMs() != null) {
            Values.checkRange(link.jitterMs(), 0, Limits.MAX_RTT_MS, "jitterMs");
        }
        if (link.groups() != null) {
            Limits.require(link.groups().size(), Limits.MAX_LIST_LENGTH, "groups in one list");
            groups.check(link.groups());
        }
    }

    private LinkFields spelt(LinkFields link) {
        return link.groups() == null ? link : link.withGroups(groups.spell(link.groups()));
    }
}

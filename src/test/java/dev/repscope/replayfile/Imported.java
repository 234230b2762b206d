package dev.repscope.replayfile;

import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.EventValidator;
import dev.repscope.event.IgnoringSink;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Session;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import dev.repscope.event.View;
import it.unimi.dsi.fastutil.longs.LongList;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The events of an import, after validation. Each is a line that starts with its tick. */
final class Imported extends IgnoringSink {
    record Move(long tick, long actor, Vector position, int bits, boolean interpolated) {}

    final List<String> warnings = new ArrayList<>();
    final List<Move> moves = new ArrayList<>();
    final Map<String, ClassDeclaration> classes = new LinkedHashMap<>();
    final Map<Long, Spawn> spawns = new LinkedHashMap<>();
    final List<Vector> viewDirections = new ArrayList<>();
    Session session;
    Boolean complete;
    String reason;
    long lastTick;

    private final List<String> lines = new ArrayList<>();

    static Imported from(Path file, ReplayImporter.Options options) {
        Imported imported = new Imported();
        new ReplayImporter(file, options, imported.warnings::add).playInto(new EventValidator(imported));
        return imported;
    }

    static Imported from(Path folder, byte[] bytes, ReplayImporter.Options options) {
        return from(write(folder, bytes), options);
    }

    static Imported from(Path folder, ReplayWriter replay) {
        return from(folder, replay.toBytes(), ReplayImporter.Options.DEFAULT);
    }

    static Path write(Path folder, byte[] bytes) {
        try {
            return Files.write(folder.resolve("Match.replay"), bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The lines of these kinds of event, in order. */
    List<String> events(String... kinds) {
        Set<String> wanted = Set.of(kinds);
        return lines.stream()
                .filter(line -> wanted.contains(line.split(" ", 3)[1]))
                .toList();
    }

    String assumptions() {
        return String.join("\n", session.source().assumptions());
    }

    @Override
    public void session(Session given) {
        session = given;
    }

    @Override
    public void declareClass(ClassDeclaration declaration) {
        classes.put(declaration.name(), declaration);
    }

    @Override
    public void tickNumber(long number) {
        lastTick = number;
    }

    @Override
    public void connect(long connection, String name, long controller, LinkFields link) {
        add("connect " + name);
    }

    @Override
    public void disconnect(long connection, String reason) {
        add("disconnect " + connection);
    }

    @Override
    public void view(long connection, View view) {
        if (view.target() != null) {
            add("view " + connection + " " + view.target());
        }
        if (view.direction() != null) {
            viewDirections.add(view.direction());
        }
    }

    @Override
    public void spawn(Spawn spawn) {
        spawns.put(spawn.actor(), spawn);
        add("spawn " + spawn.actor() + " " + spawn.className());
    }

    @Override
    public void move(long actor, double x, double y, double z, int bits, boolean interpolated) {
        moves.add(new Move(lastTick, actor, new Vector(x, y, z), bits, interpolated));
    }

    @Override
    public void set(long actor, ActorFields fields) {
        add("set " + actor + " " + fields);
    }

    @Override
    public void change(long actor, String property, int bits, long value, int totalBits, LongList refs) {
        add("change " + actor + " " + property + " " + bits);
    }

    @Override
    public void rpc(long actor, String name, int bits, LongList refs) {
        add("rpc " + actor + " " + name + " " + bits);
    }

    @Override
    public void flush(long actor) {
        add("flush " + actor);
    }

    @Override
    public void tearOff(long actor) {
        add("tearOff " + actor);
    }

    @Override
    public void destroy(long actor) {
        add("destroy " + actor);
    }

    @Override
    public void end(boolean whole, String why) {
        complete = whole;
        reason = why;
    }

    private void add(String event) {
        lines.add(lastTick + " " + event);
    }
}

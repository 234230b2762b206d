package dev.repscope.replication.plain;

import dev.repscope.replication.Entry;
import dev.repscope.traffic.Bunch;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** One batch or destroy, and what it costs (I36, I38). */
final class IrisMessage {
    final IrisPair pair;
    final Bunch.Kind kind;
    final List<Property> properties;
    final List<Call> calls;
    final List<IrisReplica.SentCall> requeued;
    final long exportBits;

    private final Run run;
    private final Connection connection;
    private final Actor actor;
    private final boolean creation;

    IrisMessage(Run run, Connection connection, IrisPair pair, Bunch.Kind kind, List<Property> properties) {
        this.run = run;
        this.connection = connection;
        this.pair = pair;
        this.actor = pair.actor();
        this.kind = kind;
        this.creation = kind == Bunch.Kind.INITIAL;
        this.properties = properties;
        this.requeued = List.copyOf(pair.requeued);
        // Those of a pair that is back in scope wait for its creation.
        this.calls = pair.calls.stream()
                .filter(call -> kind != Bunch.Kind.CLOSE || pair.created)
                .sorted(Comparator.comparing(IrisConnection::isUnreliableMulticast))
                .toList();
        boolean exports = creation
                ? !connection.exported.contains(path())
                : kind == Bunch.Kind.DESTRUCTION_INFO && pair.namesPath;
        this.exportBits = !exports || !run.settings.exportPaths() ? 0 : actor.placed ? 300 : 480;
    }

    Object path() {
        return actor.placed ? actor : actor.type;
    }

    boolean hasReliableCall() {
        return !requeued.isEmpty() || calls.stream().anyMatch(Call::reliable);
    }

    /** What it takes of a packet. */
    long bits() {
        return ownBits()
                + requeued.stream().mapToLong(each -> bitsOfCall(each.call)).sum();
    }

    /** It has been written, and pays for the headers of this many packets. */
    void report(long packets) {
        properties.forEach(property -> connection.log(Entry.Kind.PROPERTY, actor, property.name, bitsOf(property)));
        reportRepairs(ownBits() + 67 * packets);
        boolean reliable = kind != Bunch.Kind.UPDATE || hasReliableCall();
        String parts =
                Entry.parts(reliable, headerBits() + 67 * packets, spawnBits(), exportBits, propertyBits(), rpcBits());
        connection.log(Entry.Kind.BUNCH, actor, kind.name(), parts, ownBits() + 67 * packets);
        if (creation) {
            connection.exported.add(path());
        }
    }

    private void reportRepairs(long totalBits) {
        List<Property> repeated = properties.stream()
                .filter(property ->
                        !creation && pair.object.versions.get(property).equals(pair.sentVersions.get(property)))
                .toList();
        boolean allOld = kind == Bunch.Kind.UPDATE
                ? repeated.equals(properties) && calls.isEmpty()
                : pair.creationLost || pair.destroyLost;
        long bits = allOld
                ? totalBits - rpcBits()
                : repeated.stream().mapToLong(this::bitsOf).sum();
        if (bits > 0) {
            connection.log(Entry.Kind.RESENT, actor, "values", bits);
        }
        requeued.forEach(each -> connection.log(Entry.Kind.RESENT, actor, "RPC", bitsOfCall(each.call)));
    }

    private long ownBits() {
        return headerBits() + spawnBits() + exportBits + objectBits() + propertyBits() + rpcBits();
    }

    private long headerBits() {
        return creation || !properties.isEmpty() || !calls.isEmpty() || !requeued.isEmpty() ? 39 : 0;
    }

    private long spawnBits() {
        return creation ? 1 + (actor.placed ? 16 : 133) : kind == Bunch.Kind.UPDATE ? 0 : 22;
    }

    private long objectBits() {
        if (headerBits() == 0) {
            return 0;
        }
        Set<String> components = new HashSet<>();
        properties.forEach(property -> components.add(property.component));
        calls.forEach(call -> components.add(call.rpc().component()));
        requeued.forEach(each -> components.add(each.call.rpc().component()));
        components.remove(null);
        return 6
                + maskBits(null)
                + components.stream().mapToLong(name -> 6 + 19 + maskBits(name)).sum();
    }

    private long maskBits(String component) {
        Predicate<Property> own = property -> Objects.equals(property.component, component);
        long count = actor.properties().stream().filter(own).count();
        List<Integer> changed = properties.stream()
                .filter(own)
                .map(property -> property.handle - 1)
                .toList();
        if (creation || changed.isEmpty()) {
            return creation ? 2 + count : 0;
        }
        long bits = 1 + (long) Math.ceil(count / 32.0) + (pair.object.isDeltaCompressed() ? 3 : 0);
        for (List<Integer> group : changed.stream()
                .collect(Collectors.groupingBy(index -> index / 32))
                .values()) {
            bits += group.size() <= 3
                    ? 2 + 5L * group.size()
                    : 6 + 8 * group.stream().map(index -> index / 8).distinct().count();
        }
        return bits;
    }

    private long propertyBits() {
        return properties.stream().mapToLong(this::bitsOf).sum();
    }

    private long bitsOf(Property property) {
        int bits = pair.object.polledBits.get(property);
        if (creation) {
            return property.totalBits != null ? property.totalBits : bits;
        }
        return pair.object.isDeltaCompressed()
                ? (long) Math.ceil(bits * run.settings.iris().deltaValueScale())
                : bits;
    }

    private long rpcBits() {
        return calls.stream().mapToLong(IrisMessage::bitsOfCall).sum();
    }

    private static long bitsOfCall(Call call) {
        return (call.reliable() ? 70L : 50L) + call.parameterBits();
    }
}

package dev.repscope.whatif;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.text.Units;
import dev.repscope.world.ActorType;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntFunction;

/** How a class differs between two replays: in its defaults, its properties and its RPCs. */
public final class DeclarationChanges {
    private static final String ABSENT = "not declared";

    private DeclarationChanges() {}

    /**
     * Each as "BP_Npc:NetPriority: 1 -> 3". A replay declares only the members that were sent, and its sizes are
     * samples, so with {@code sampled} neither is a difference.
     */
    static List<String> between(ActorType before, ActorType after, boolean sampled) {
        return between(after.name(), declarationsOf(before, !sampled), declarationsOf(after, !sampled), sampled);
    }

    /** The same, given what {@link #declarationsOf} gave for each side. */
    public static List<String> between(
            String className, Map<String, String> was, Map<String, String> is, boolean sampled) {
        Set<String> keys = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        keys.addAll(is.keySet());
        keys.addAll(was.keySet());
        return keys.stream()
                .filter(key -> !sampled || (was.containsKey(key) && is.containsKey(key)))
                .filter(key -> !Objects.equals(was.get(key), is.get(key)))
                .map(key ->
                        className + key + ": " + was.getOrDefault(key, ABSENT) + " -> " + is.getOrDefault(key, ABSENT))
                .toList();
    }

    /** By what follows the class's name in a setting, such as ":NetPriority" or ".Health". */
    public static Map<String, String> declarationsOf(ActorType type, boolean withSizes) {
        Map<String, String> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        IntFunction<String> size = bits -> withSizes ? ", " + Units.count(bits, "bit") : "";
        all.put(":base", type.engineClass().engineName());
        type.defaults().given().forEach(field -> all.put(":" + field.engineName(), valueOf(field, type.defaults())));
        for (ActorType.Property property : type.properties()) {
            all.put("." + property.name(), property.condition().engineName() + size.apply(property.defaultBits()));
        }
        for (ActorType.Rpc rpc : type.rpcs()) {
            String reliability = rpc.reliable() ? "reliable " : "unreliable ";
            all.put("." + rpc.name() + "()", reliability + rpc.kind().engineName() + size.apply(rpc.defaultBits()));
        }
        return all;
    }

    private static String valueOf(ActorField field, ActorFields fields) {
        return switch (field.kind()) {
            case FLAG -> Boolean.toString(fields.flag(field));
            case NUMBER -> Units.exactly(fields.number(field));
            case DORMANCY -> fields.dormancy().engineName();
            case ROLE -> fields.remoteRole().engineName();
            case ACTOR -> Long.toString(fields.actor(field));
        };
    }
}

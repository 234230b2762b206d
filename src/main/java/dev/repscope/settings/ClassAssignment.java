package dev.repscope.settings;

import dev.repscope.event.ActorClass;
import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.Condition;
import dev.repscope.event.Dormancy;
import dev.repscope.event.EngineClass;
import dev.repscope.event.EngineNamed;
import dev.repscope.event.InputException;
import dev.repscope.event.Names;
import dev.repscope.event.Role;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A value for the classes, or the members, that match a pattern.
 *
 * @param target {@code Class} or {@code Class.Member}, with {@code *} for any run of characters
 */
record ClassAssignment(String target, String key, Object value, Origin origin) implements Assignment {
    static final String BASE = "base";
    static final String FLUSH_ON_CHANGE = "FlushOnChange";
    static final String CONDITION = "Condition";
    static final String RELIABLE = "Reliable";

    static final String GRAPH_NODE = "GraphNode";
    static final String PERIOD = "ReplicationPeriodFrame";
    static final String CHANNEL_TIMEOUT = "ActorChannelFrameTimeout";
    static final String IRIS_FILTER = "IrisFilter";
    static final String IRIS_PRIORITIZER = "IrisPrioritizer";
    static final String IRIS_POLL_FREQUENCY = "IrisPollFrequency";
    static final String IRIS_DELTA_COMPRESSION = "IrisDeltaCompression";

    /** Leaves a key of Replication Graph or Iris to that system's own rule. */
    static final String AUTO = "auto";

    private static final NavigableMap<String, ValueType> TYPES = types();

    static boolean isKey(String name) {
        return TYPES.containsKey(name);
    }

    /** Every key of a class, those of its members left out. */
    static List<String> classKeys() {
        return TYPES.keySet().stream().filter(key -> !isMemberKey(key)).toList();
    }

    /** A key in the engine's letter case. */
    static String keyNamed(String name) {
        if (!isKey(name)) {
            throw new InputException("unknown class setting \"" + name + "\"" + Names.suggestion(name, TYPES.keySet()));
        }
        return TYPES.floorKey(name);
    }

    /** Null for a key that sets no actor field. */
    static @Nullable ActorField fieldOf(String key) {
        return key.equals(ActorField.NET_CULL_DISTANCE)
                ? ActorField.NET_CULL_DISTANCE_SQUARED
                : EngineNamed.find(ActorField.values(), key);
    }

    static ClassAssignment parse(String target, String name, String value, Origin origin) {
        String key = keyNamed(name);
        if (target.isEmpty() || (isMemberKey(key) && !target.contains("."))) {
            throw new InputException(key + " needs " + (isMemberKey(key) ? "CLASS.MEMBER" : "a class") + " before it");
        }
        try {
            return new ClassAssignment(
                    target, key, Objects.requireNonNull(TYPES.get(key)).parse(value), origin);
        } catch (InputException e) {
            throw e.at(target + ":" + key);
        }
    }

    @Override
    public String name() {
        return target + ":" + key;
    }

    @Nullable
    ActorField field() {
        return fieldOf(key);
    }

    boolean isForMember() {
        return isMemberKey(key);
    }

    /** Whether this sets a field of {@code type}, or any of its members. */
    boolean reaches(ActorClass type) {
        return isForMember()
                ? mayReachMemberOf(type) && candidateMembers(type).anyMatch(name -> reaches(type, name))
                : Wildcard.names(target, type);
    }

    /** Whether the target begins with a name of the class, which may gain the member later. */
    boolean mayReachMemberOf(ActorClass type) {
        for (int dot = target.indexOf('.'); dot >= 0; dot = target.indexOf('.', dot + 1)) {
            if (Wildcard.names(target.substring(0, dot), type)) {
                return true;
            }
        }
        return false;
    }

    /** Class names and component members can both hold dots, so each dot of the target is tried as the divider. */
    boolean reaches(ActorClass type, String member) {
        return reaches(target, type, member);
    }

    static boolean reaches(String target, ActorClass type, String member) {
        for (int dot = target.indexOf('.'); dot >= 0; dot = target.indexOf('.', dot + 1)) {
            if (Wildcard.matches(target.substring(dot + 1), member) && Wildcard.names(target.substring(0, dot), type)) {
                return true;
            }
        }
        return false;
    }

    /** The targets that this key could have in {@code type}. */
    Stream<String> candidateTargets(ActorClass type) {
        return isForMember() ? candidateMembers(type).map(name -> type.name() + "." + name) : type.lineage().stream();
    }

    /** {@code fields} with this value on top, if it is an actor field. */
    ActorFields applyTo(ActorFields fields) {
        if (key.equals(ActorField.NET_CULL_DISTANCE)) {
            return fields.withCullDistance((Double) value);
        }
        ActorField field = field();
        if (field == null) {
            return fields;
        }
        return switch (field.kind()) {
            case FLAG -> fields.withFlag(field, (Boolean) value);
            case NUMBER -> fields.withNumber(field, (Double) value);
            case DORMANCY -> fields.withDormancy((Dormancy) value);
            case ROLE -> fields.withRemoteRole((Role) value);
            case ACTOR -> throw new IllegalStateException(key + " is not a class setting");
        };
    }

    private Stream<String> candidateMembers(ActorClass type) {
        if (key.equals(RELIABLE)) {
            return type.rpcs().all().stream().map(ClassDeclaration.Rpc::qualifiedName);
        }
        Stream<String> components = type.components().all().stream().map(ClassDeclaration.Component::name);
        Stream<String> properties = type.properties().all().stream().map(ClassDeclaration.Property::qualifiedName);
        return value == Condition.NET_GROUP ? components : Stream.concat(properties, components);
    }

    static boolean isMemberKey(String key) {
        return key.equals(CONDITION) || key.equals(RELIABLE);
    }

    private static NavigableMap<String, ValueType> types() {
        NavigableMap<String, ValueType> types = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (ActorField field : ActorField.values()) {
            if (field.kind() == ActorField.Kind.FLAG) {
                types.put(field.engineName(), ValueType.FLAG);
            }
        }
        types.put(ActorField.NET_PRIORITY.engineName(), ValueType.number(0, 1e6));
        types.put(ActorField.NET_UPDATE_FREQUENCY.engineName(), ValueType.number(0, 1e6));
        types.put(ActorField.MIN_NET_UPDATE_FREQUENCY.engineName(), ValueType.number(0, 1e6));
        types.put(ActorField.NET_CULL_DISTANCE_SQUARED.engineName(), ValueType.number(0, 1e40));
        types.put(ActorField.NET_CULL_DISTANCE, ValueType.number(0, 1e20));
        types.put(ActorField.NET_DORMANCY.engineName(), ValueType.oneOf(Dormancy.values()));
        types.put(ActorField.REMOTE_ROLE.engineName(), ValueType.oneOf(Role.values()));
        types.put(BASE, ValueType.oneOf(EngineClass.values()));
        types.put(FLUSH_ON_CHANGE, ValueType.FLAG);
        types.put(CONDITION, ValueType.oneOf(Condition.values()));
        types.put(RELIABLE, ValueType.FLAG);
        types.put(GRAPH_NODE, ValueType.oneOf(GraphNode.values()).or(AUTO));
        types.put(PERIOD, ValueType.whole(1, 65_535).or(AUTO));
        types.put(CHANNEL_TIMEOUT, ValueType.whole(0, 255).or(AUTO));
        types.put(IRIS_FILTER, ValueType.oneOf(IrisFilter.values()).or(AUTO));
        types.put(IRIS_PRIORITIZER, ValueType.oneOf(IrisPrioritizer.values()).or(AUTO));
        types.put(IRIS_POLL_FREQUENCY, ValueType.number(0, 1e6).or(AUTO));
        types.put(IRIS_DELTA_COMPRESSION, ValueType.FLAG.or(AUTO));
        return types;
    }
}

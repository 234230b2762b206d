package dev.repscope.settings;

import dev.repscope.event.ActorClass;
import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.Condition;
import dev.repscope.event.EngineClass;
import dev.repscope.event.Role;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What the settings make of one class. Of two that match, the later wins (Z52). Immutable, and good for members that
 * the class gains later. Each answer about a member matches patterns afresh, so keep it out of inner loops.
 */
public final class ClassSettings {
    private final ActorClass type;
    private final List<ClassAssignment> classAssignments;
    private final List<ClassAssignment> memberAssignments;
    private final EngineClass engineClass;
    private final ActorFields observed;
    private final ActorFields fields;
    private final ActorFields defaults;

    ClassSettings(ActorClass type, List<ClassAssignment> assignments, List<ClassAssignment> lowerBounds) {
        this.type = type;
        memberAssignments = assignments.stream()
                .filter(assignment -> assignment.isForMember() && assignment.mayReachMemberOf(type))
                .toList();
        classAssignments = assignments.stream()
                .filter(assignment -> !assignment.isForMember() && assignment.reaches(type))
                .toList();
        engineClass = (EngineClass) inForce(ClassAssignment.BASE, type.engineClass(), Origin.RECORDING)
                .value();
        ActorFields engineDefaults = engineClass.defaults();
        observed = fieldsOf(lowerBounds.stream()
                .filter(bound -> raises(bound, engineDefaults))
                .toList());
        fields = fieldsOf(classAssignments);
        defaults = engineDefaults
                .overlaidWith(observed)
                .overlaidWith(type.fields())
                .overlaidWith(fields);
    }

    /** The engine class whose defaults and rules apply (P7). */
    public EngineClass engineClass() {
        return engineClass;
    }

    /** Only the fields that settings force. They beat every value in the recording. */
    public ActorFields fields() {
        return fields;
    }

    /** What an actor starts with. Later wins: the engine's defaults, observed bounds, the declaration, {@link #fields}. */
    public ActorFields defaults() {
        return defaults;
    }

    /** Whether to act as if the game flushed dormancy before each change. */
    public boolean flushOnChange() {
        return (Boolean) inForce(ClassAssignment.FLUSH_ON_CHANGE).value();
    }

    public Condition condition(ClassDeclaration.Property property) {
        return (Condition) inForce(property).value();
    }

    public Condition condition(ClassDeclaration.Component component) {
        return (Condition) inForce(component).value();
    }

    public boolean reliable(ClassDeclaration.Rpc rpc) {
        return (Boolean) inForce(rpc).value();
    }

    /** Empty, like the six below, when the replication system's own rule decides. */
    public Optional<GraphNode> graphNode() {
        return given(ClassAssignment.GRAPH_NODE, GraphNode.class);
    }

    /** Also the polling period under Iris. */
    public OptionalInt replicationPeriodFrame() {
        return givenInteger(ClassAssignment.PERIOD);
    }

    public OptionalInt actorChannelFrameTimeout() {
        return givenInteger(ClassAssignment.CHANNEL_TIMEOUT);
    }

    public Optional<IrisFilter> irisFilter() {
        return given(ClassAssignment.IRIS_FILTER, IrisFilter.class);
    }

    public Optional<IrisPrioritizer> irisPrioritizer() {
        return given(ClassAssignment.IRIS_PRIORITIZER, IrisPrioritizer.class);
    }

    /** Takes the place of NetUpdateFrequency in I4. The engine reads 0 as every tick, so that gives infinity. */
    public OptionalDouble irisPollFrequencyHz() {
        return given(ClassAssignment.IRIS_POLL_FREQUENCY, Double.class).stream()
                .mapToDouble(hertz -> hertz > 0 ? hertz : Double.POSITIVE_INFINITY)
                .findFirst();
    }

    public Optional<Boolean> irisDeltaCompression() {
        return given(ClassAssignment.IRIS_DELTA_COMPRESSION, Boolean.class);
    }

    /** Every class key that has a value. What the class's declaration gives has the source {@code recording}. */
    public List<SettingEntry> entries() {
        return ClassAssignment.classKeys().stream()
                .map(this::inForce)
                .filter(value -> !value.value().equals(ClassAssignment.AUTO))
                .map(value -> entry(value.key(), value))
                .toList();
    }

    /** {@code Member:Condition} of each property and component, and {@code Member:Reliable} of each RPC. */
    public List<SettingEntry> memberEntries() {
        return members().map(member -> entry(member.name(), member)).toList();
    }

    /** The value of each member, with the member's name alone as its target. */
    Stream<ClassAssignment> members() {
        return Stream.of(
                        type.components().all().stream().map(this::inForce),
                        type.properties().all().stream().map(this::inForce),
                        type.rpcs().all().stream().map(this::inForce))
                .flatMap(Function.identity());
    }

    /** The value of a class key, and where it came from. */
    ClassAssignment inForce(String key) {
        ActorField field = ClassAssignment.fieldOf(key);
        if (field == null) {
            return switch (key) {
                case ClassAssignment.BASE -> inForce(key, type.engineClass(), Origin.RECORDING);
                case ClassAssignment.FLUSH_ON_CHANGE -> inForce(key, false, Origin.DEFAULT);
                default -> inForce(key, ClassAssignment.AUTO, Origin.DEFAULT);
            };
        }
        Origin unforced =
                type.fields().has(field) ? Origin.RECORDING : observed.has(field) ? Origin.OBSERVED : Origin.DEFAULT;
        Origin origin = last(classAssignments, given -> given.field() == field)
                .map(ClassAssignment::origin)
                .orElse(unforced);
        return new ClassAssignment(type.name(), key, valueOf(key, field), origin);
    }

    private <T> Optional<T> given(String key, Class<T> valueType) {
        return Optional.of(inForce(key).value()).filter(valueType::isInstance).map(valueType::cast);
    }

    private OptionalInt givenInteger(String key) {
        return given(key, Double.class).stream().mapToInt(Double::intValue).findFirst();
    }

    private Object valueOf(String key, ActorField field) {
        return switch (field.kind()) {
            case FLAG -> defaults.flag(field);
            case NUMBER ->
                key.equals(ActorField.NET_CULL_DISTANCE) ? Math.sqrt(defaults.number(field)) : defaults.number(field);
            case DORMANCY -> defaults.dormancy();
            case ROLE -> defaults.has(field) ? defaults.remoteRole() : Role.SIMULATED_PROXY;
            case ACTOR -> throw new IllegalArgumentException(key + " is not a class setting");
        };
    }

    private ClassAssignment inForce(String key, Object otherwise, Origin origin) {
        return last(classAssignments, given -> given.key().equals(key))
                .orElseGet(() -> new ClassAssignment(type.name(), key, otherwise, origin));
    }

    private ClassAssignment inForce(ClassDeclaration.Property property) {
        return ofMember(
                property.qualifiedName(),
                ClassAssignment.CONDITION,
                property.condition(),
                given -> given.value() != Condition.NET_GROUP);
    }

    private ClassAssignment inForce(ClassDeclaration.Component component) {
        return ofMember(component.name(), ClassAssignment.CONDITION, component.condition(), given -> true);
    }

    private ClassAssignment inForce(ClassDeclaration.Rpc rpc) {
        return ofMember(rpc.qualifiedName(), ClassAssignment.RELIABLE, rpc.reliable(), given -> true);
    }

    private ClassAssignment ofMember(String member, String key, Object declared, Predicate<ClassAssignment> fits) {
        return last(memberAssignments, fits.and(given -> given.key().equals(key) && given.reaches(type, member)))
                .map(given -> new ClassAssignment(member, key, given.value(), given.origin()))
                .orElseGet(() -> new ClassAssignment(member, key, declared, Origin.RECORDING));
    }

    private static SettingEntry entry(String key, ClassAssignment value) {
        return SettingEntry.of(
                key, value.value(), value.origin(), value.origin().isChosen());
    }

    private static boolean raises(ClassAssignment bound, ActorFields fields) {
        ActorField field = Objects.requireNonNull(bound.field());
        return bound.applyTo(ActorFields.NONE).number(field) > fields.number(field);
    }

    private static ActorFields fieldsOf(List<ClassAssignment> assignments) {
        ActorFields result = ActorFields.NONE;
        for (ClassAssignment assignment : assignments) {
            result = assignment.applyTo(result);
        }
        return result;
    }

    private static Optional<ClassAssignment> last(List<ClassAssignment> assignments, Predicate<ClassAssignment> test) {
        return assignments.stream().filter(test).reduce((earlier, later) -> later);
    }
}

package dev.repscope.project.source;

import dev.repscope.event.ActorField;
import dev.repscope.event.RpcKind;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one C++ class says for itself, with nothing inherited. A <em>place</em> is {@code FILE:LINE}.
 *
 * @param fields those that its constructor sets
 * @param conditions by the name of the property, which may be an ancestor's
 * @param components each one's C++ class, by the component's name
 * @param setAtRunTime the fields that its other functions set or overrule
 * @param notes what it does that no setting can stand for, each as {@code PLACE: sentence}
 */
public record NativeClass(
        Map<ActorField, Stated> fields,
        Map<String, Stated> conditions,
        List<NetFunction> functions,
        Map<String, String> components,
        Set<ActorField> setAtRunTime,
        List<String> notes) {

    /**
     * A value and where it is given.
     *
     * @param whyUnknown empty unless the statement cannot be applied; {@code value} is then an earlier one's, if any
     */
    public record Stated(@Nullable Object value, String place, String whyUnknown) {
        static Stated of(Object value, String place) {
            return new Stated(value, place, "");
        }

        static Stated unknown(String place, String why) {
            return new Stated(null, place, why);
        }

        public boolean isKnown() {
            return whyUnknown.isEmpty();
        }

        Stated followedBy(Stated later) {
            return later.isKnown() ? later : new Stated(value, later.place, later.whyUnknown);
        }
    }

    /** The setting that a member or a setter of AActor changes. A Blueprint's graph uses the same names. */
    public static Optional<ActorField> settingWrittenBy(String name) {
        return FieldWrite.fieldOf(name).filter(FieldWrite::isSetting);
    }

    /** A UFUNCTION that the server sends. */
    public record NetFunction(String name, RpcKind kind, boolean reliable, String place) {}
}

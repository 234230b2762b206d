package dev.repscope.project;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.Dormancy;
import dev.repscope.event.EngineNamed;
import dev.repscope.event.Role;
import java.math.BigDecimal;

/** Actor fields as plain values: a Boolean, a Double, a {@link Dormancy} or a {@link Role}. */
final class FieldValues {
    private static final double FLOAT_PRECISION = 1e-6;

    private FieldValues() {}

    static Object get(ActorFields fields, ActorField field) {
        return switch (field.kind()) {
            case FLAG -> fields.flag(field);
            case NUMBER -> fields.number(field);
            case DORMANCY -> fields.dormancy();
            case ROLE -> fields.remoteRole();
            case ACTOR -> fields.actor(field);
        };
    }

    static ActorFields with(ActorFields fields, ActorField field, Object value) {
        return switch (field.kind()) {
            case FLAG -> fields.withFlag(field, (Boolean) value);
            case NUMBER -> fields.withNumber(field, (Double) value);
            case DORMANCY -> fields.withDormancy((Dormancy) value);
            case ROLE -> fields.withRemoteRole((Role) value);
            case ACTOR -> fields.withActor(field, (Long) value);
        };
    }

    static boolean areDormant(ActorFields fields) {
        return fields.has(ActorField.NET_DORMANCY) && fields.dormancy().isDormantState();
    }

    /** False for a number that no float holds or that is negative, and for a name that the stock engine lacks. */
    static boolean isUsable(Object value) {
        return value instanceof Double number ? number >= 0 && number <= Float.MAX_VALUE : !(value instanceof String);
    }

    /** The game rounds each number to a float, which source code does not show. */
    static boolean same(Object one, Object other) {
        return (one instanceof Double a && other instanceof Double b)
                ? Math.abs(a - b) <= FLOAT_PRECISION * Math.max(a, b)
                : one.equals(other);
    }

    static String format(Object value) {
        if (value instanceof Double number && Double.isFinite(number)) {
            return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        }
        return value instanceof EngineNamed named ? named.engineName() : value.toString();
    }
}

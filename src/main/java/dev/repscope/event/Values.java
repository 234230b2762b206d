package dev.repscope.event;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The checks that need only the value itself. */
final class Values {
    private static final int LONGEST_PLAIN_NUMBER = 24;

    private Values() {}

    static void checkId(long id, String what) {
        if (id < 0 || id > Limits.MAX_ID) {
            throw new InputException(what + " id is " + id + "; expected a whole number from 0 to below 2^53");
        }
    }

    static void checkRange(double value, double least, double most, String what) {
        if (!(value >= least && value <= most)) {
            throw new InputException(what + " is " + show(value) + "; expected a number from " + show(least)
                    + " to the limit of " + show(most));
        }
    }

    static void checkNotNegative(double value, String what) {
        if (!Double.isFinite(value) || value < 0) {
            throw new InputException(what + " is " + show(value) + "; expected a finite number, 0 or more");
        }
    }

    static void checkBits(int bits, String what) {
        checkRange(bits, 0, Limits.MAX_BITS, what);
    }

    static void checkOptionalBits(int bits, String what) {
        if (bits != EventSink.NO_BITS) {
            checkBits(bits, what);
        }
    }

    /** The engine's PktLoss is a percentage, so that is the likely mistake. */
    static void checkLoss(double share) {
        if (!(share >= 0 && share <= 1)) {
            throw new InputException("loss is " + show(share) + "; expected a share from 0 to 1, such as 0.05 for 5%");
        }
    }

    static double rounded(double coordinate, String what) {
        checkRange(coordinate, -Limits.MAX_COORDINATE_CM, Limits.MAX_COORDINATE_CM, what);
        return Positions.toCentimetres(Positions.toSteps(coordinate));
    }

    static @Nullable Vector rounded(@Nullable Vector position) {
        if (position == null) {
            return null;
        }
        return new Vector(
                rounded(position.x(), "position x"),
                rounded(position.y(), "position y"),
                rounded(position.z(), "position z"));
    }

    static void checkDirection(@Nullable Vector direction) {
        if (direction == null) {
            return;
        }
        double x = direction.x();
        double y = direction.y();
        double z = direction.z();
        double lengthSquared = x * x + y * y + z * z;
        if (!Double.isFinite(lengthSquared) || lengthSquared < Double.MIN_NORMAL) {
            throw new InputException("direction is [" + show(x) + "," + show(y) + "," + show(z)
                    + "]; expected a finite vector that is not zero");
        }
    }

    static void checkNumbers(ActorFields fields) {
        for (ActorField field : fields.given()) {
            if (field.kind() == ActorField.Kind.NUMBER) {
                checkNotNegative(fields.number(field), field.engineName());
            }
        }
    }

    /** For a name that other events refer to. */
    static void checkName(String name, String what) {
        if (name.isBlank()) {
            throw new InputException(what + " is \"" + name + "\"; expected a name that is not blank");
        }
        checkDisplayName(name, what);
    }

    /** For a name that is only shown. */
    static void checkDisplayName(@Nullable String name, String what) {
        checkLength(name, Limits.MAX_NAME_LENGTH, what);
    }

    static void checkText(@Nullable String text, String what) {
        checkLength(text, Limits.MAX_TEXT_LENGTH, what);
    }

    static void checkSentences(List<String> sentences, String what) {
        Limits.require(sentences.size(), Limits.MAX_LIST_LENGTH, what);
        sentences.forEach(sentence -> checkText(sentence, "one of the " + what));
    }

    static void checkSource(Source source) {
        checkDisplayName(source.kind(), "the kind of the source");
        checkText(source.description(), "the description of the source");
        checkSentences(source.assumptions(), "assumptions");
        checkSentences(source.unchecked(), "unchecked points");
        checkSentences(source.maps(), "maps");
        Limits.require(source.observations().size(), Limits.MAX_OBSERVATIONS, "observations");
        for (Observation observation : source.observations()) {
            checkText(observation.setting(), "the setting of an observation");
            checkNotNegative(observation.value(), "the observed " + observation.setting());
            checkNotNegative(observation.proven(), "the proven " + observation.setting());
            checkText(observation.evidence(), "the evidence of an observation");
        }
    }

    private static void checkLength(@Nullable String text, int limit, String what) {
        if (text != null && text.length() > limit) {
            Limits.require(text.length(), limit, "characters in " + what);
        }
    }

    /** A number as a person would write it. */
    static String show(double value) {
        if (Double.isFinite(value)) {
            String plain = BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
            if (plain.length() <= LONGEST_PLAIN_NUMBER) {
                return plain;
            }
        }
        return Double.toString(value);
    }
}

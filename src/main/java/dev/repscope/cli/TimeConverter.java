package dev.repscope.cli;

import java.math.BigDecimal;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a time as people write one: 72, 72s, 1:12, 1:12.5 or 1:02:03. */
final class TimeConverter implements ITypeConverter<Double> {
    private static final Pattern CLOCK = Pattern.compile("(?:(\\d+):(?=[0-5]\\d:))?(\\d+):([0-5]\\d(?:\\.\\d+)?)");
    private static final Pattern UNIT = Pattern.compile("(?<=[\\d.])\\s*[sS]$");
    private static final BigDecimal SIXTY = BigDecimal.valueOf(60);

    @Override
    public Double convert(String text) {
        String time = UNIT.matcher(text.strip()).replaceFirst("");
        Matcher clock = CLOCK.matcher(time);
        if (clock.matches()) {
            // Added up in decimals, so that 1:12.1 is the very same number as 72.1.
            BigDecimal hours = new BigDecimal(Objects.requireNonNullElse(clock.group(1), "0"));
            BigDecimal minutes = hours.multiply(SIXTY).add(new BigDecimal(clock.group(2)));
            return minutes.multiply(SIXTY).add(new BigDecimal(clock.group(3))).doubleValue();
        }
        try {
            return Double.valueOf(time);
        } catch (NumberFormatException e) {
            throw new TypeConversionException(
                    "'" + text + "' is not a time; write it as 72, 72.5, 72s, 1:12 or 1:12.5");
        }
    }

    /** For an option that counts whole seconds. */
    static final class WholeSeconds implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            double seconds = new TimeConverter().convert(text);
            if (seconds != (int) seconds) {
                throw new TypeConversionException("'" + text + "' is not a whole number of seconds in range");
            }
            return (int) seconds;
        }
    }
}

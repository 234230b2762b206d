package dev.repscope.capture;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.repscope.event.EngineNamed;
import dev.repscope.event.InputException;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value of the current line, with the name of its field. It converts itself to the type that is asked for
 * wherever the meaning is beyond doubt ({@code 1}, {@code 1.0} and {@code "1"}), and otherwise says what it is.
 */
final class JsonValue {
    /** A double holds every whole number up to here, and ids stay below it. */
    static final long MAX_EXACT = (1L << 53) - 1;

    private static final Pattern DECIMAL =
            Pattern.compile("[+-]?(\\d{1,40}(\\.\\d{0,40})?|\\.\\d{1,40})([eE][+-]?\\d{1,3})?");
    private static final int SHOWN_CHARACTERS = 60;

    private String name = "";
    private JsonToken token = JsonToken.VALUE_NULL;
    private double number;

    /** A string's content, or the digits of a number too large for {@link #number} to be exact; otherwise empty. */
    private String text = "";

    private @Nullable JsonValue firstChild;
    private @Nullable JsonValue lastChild;
    private @Nullable JsonValue nextSibling;
    private boolean claimed;

    /** Becomes the value at which the parser stands. */
    void load(String name, JsonToken token, JsonParser json, StringCache strings) throws IOException {
        this.name = name;
        this.token = token;
        number = token.isNumeric() ? json.getDoubleValue() : Double.NaN;
        text = token == JsonToken.VALUE_STRING || Math.abs(number) > MAX_EXACT ? strings.textOf(json) : "";
        firstChild = null;
        lastChild = null;
        nextSibling = null;
        claimed = false;
    }

    void add(JsonValue child) {
        if (lastChild == null) {
            firstChild = child;
        } else {
            lastChild.nextSibling = child;
        }
        lastChild = child;
    }

    String name() {
        return name;
    }

    @Nullable
    JsonValue firstChild() {
        return firstChild;
    }

    @Nullable
    JsonValue nextSibling() {
        return nextSibling;
    }

    /** Marks this field as read, so that it gets no warning as an unknown one. */
    void claim() {
        claimed = true;
    }

    boolean isClaimed() {
        return claimed;
    }

    boolean isNull() {
        return token == JsonToken.VALUE_NULL;
    }

    boolean isObject() {
        return token == JsonToken.START_OBJECT;
    }

    boolean isArray() {
        return token == JsonToken.START_ARRAY;
    }

    List<JsonValue> children() {
        List<JsonValue> children = new ArrayList<>();
        for (JsonValue child = firstChild; child != null; child = child.nextSibling) {
            children.add(child);
        }
        return children;
    }

    <T> List<T> asList(Function<JsonValue, T> element) {
        if (!isArray()) {
            throw expected("a list in [ ]");
        }
        return children().stream().map(element).toList();
    }

    /** Any scalar as text. */
    String asText() {
        if (token == JsonToken.VALUE_STRING) {
            return text;
        }
        if (token.isStructStart() || isNull()) {
            throw expected("text, a number, true or false");
        }
        return spelling();
    }

    <T extends EngineNamed> T asConstant(T[] constants) {
        return EngineNamed.parse(constants, asText().strip(), name);
    }

    boolean asFlag() {
        if (token.isBoolean()) {
            return token == JsonToken.VALUE_TRUE;
        }
        double digit = numberOrNaN();
        if (digit == 1 || text.strip().equalsIgnoreCase("true")) {
            return true;
        }
        if (digit == 0 || text.strip().equalsIgnoreCase("false")) {
            return false;
        }
        throw expected("true or false");
    }

    double asNumber() {
        double value = numberOrNaN();
        if (!Double.isFinite(value)) {
            throw expected("a finite number, such as 1234.5");
        }
        return value;
    }

    int asInt() {
        return (int) asWholeNumber(Integer.MAX_VALUE);
    }

    long asLong() {
        return asWholeNumber(MAX_EXACT);
    }

    /** Any scalar as the {@code value} of a change. */
    long asValueHash() {
        if (!token.isNumeric()) {
            return ValueHashes.ofText(asText());
        }
        return text.isEmpty() || Double.isInfinite(number)
                ? ValueHashes.ofNumber(number)
                : ValueHashes.ofLargeNumber(new BigDecimal(text));
    }

    InputException expected(String what) {
        return new InputException(
                "\"" + name + "\" is " + StringUtils.abbreviate(spelling(), SHOWN_CHARACTERS) + "; expected " + what);
    }

    private long asWholeNumber(long max) {
        double value = numberOrNaN();
        if (!(value >= 0 && value <= (double) max && value == Math.rint(value))) {
            throw expected("a whole number from 0 to " + max);
        }
        return (long) value;
    }

    private double numberOrNaN() {
        return token == JsonToken.VALUE_STRING && DECIMAL.matcher(text.strip()).matches()
                ? Double.parseDouble(text.strip())
                : number;
    }

    private String spelling() {
        return switch (token) {
            case VALUE_STRING -> '"' + text + '"';
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> text.isEmpty() ? plain(number) : text;
            case START_ARRAY -> children().stream().map(JsonValue::spelling).collect(Collectors.joining(",", "[", "]"));
            case START_OBJECT -> "{...}";
            default -> token.asString();
        };
    }

    private static String plain(double number) {
        return Double.isNaN(number)
                ? "NaN"
                : BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}

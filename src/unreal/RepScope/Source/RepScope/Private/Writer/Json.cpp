#include "Json.h"

#include "Encoder.h"

#include <charconv>
#include <cstdio>

namespace repscope {
namespace {

/// Nanoseconds, for a time: well inside the microsecond within which the recorder takes two times as equal.
constexpr int kNumberDecimals = 9;

template <typename T>
T take(Ring& ring) {
    T value;
    ring.take(&value, sizeof value);
    return value;
}

void appendInteger(std::string& out, std::int64_t value) {
    char digits[20];
    out.append(digits, std::to_chars(digits, digits + sizeof digits, value).ptr);
}

/// The length of the well-formed sequence of two to four bytes that starts the text, or 0 (RFC 3629, section 4).
std::size_t sequenceLength(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    const std::size_t length = lead < 0xC2 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : lead < 0xF5 ? 4 : 0;
    if (length > text.size()) {
        return 0;
    }
    for (std::size_t i = 1; i < length; ++i) {
        const int lowest = i == 1 && lead == 0xE0 ? 0xA0 : i == 1 && lead == 0xF0 ? 0x90 : 0x80;
        const int highest = i == 1 && lead == 0xED ? 0x9F : i == 1 && lead == 0xF4 ? 0x8F : 0xBF;
        const auto next = static_cast<unsigned char>(text[i]);
        if (next < lowest || next > highest) {
            return 0;
        }
    }
    return length;
}

void appendAscii(std::string& out, char c) {
    if (c == '"' || c == '\\') {
        out += '\\';
        out += c;
    } else if (c < ' ') {
        out += c < 16 ? "\\u000" : "\\u001";
        out += "0123456789abcdef"[c % 16];
    } else {
        out += c;
    }
}

void appendKey(std::string& out, const char* key) {
    if (out.back() != '{' && out.back() != '[') {
        out += ',';
    }
    if (key != nullptr) {
        appendText(out, key);
        out += ':';
    }
}

void appendVector(std::string& out, const Vec3& value, int decimals) {
    char separator = '[';
    for (const double part : {value.x, value.y, value.z}) {
        out += separator;
        appendNumber(out, part, decimals);
        separator = ',';
    }
    out += ']';
}

void appendMove(std::string& out, const MoveRecord& move) {
    out += R"({"e":"move","actor":)";
    appendInteger(out, move.actor);
    out += R"(,"position":)";
    appendVector(out, move.position, kPositionDecimals);
    if (move.bits != kNoBits) {
        out += R"(,"bits":)";
        appendInteger(out, move.bits);
    }
    out += "}\n";
}

void appendValue(std::string& out, Token token, Ring& ring) {
    if (token == Token::Object || token == Token::Array) {
        out += token == Token::Object ? '{' : '[';
    } else if (token == Token::Flag) {
        out += take<bool>(ring) ? "true" : "false";
    } else if (token == Token::Integer) {
        appendInteger(out, take<std::int64_t>(ring));
    } else if (token == Token::Number) {
        appendNumber(out, take<double>(ring), kNumberDecimals);
    } else if (token == Token::Vector) {
        const int decimals = take<char>(ring);
        appendVector(out, take<Vec3>(ring), decimals);
    } else if (token == Token::Text) {
        std::string text(take<std::size_t>(ring), '\0');
        ring.take(text.data(), text.size());
        appendText(out, text);
    } else {
        out += "null";
    }
}

} // namespace

void appendLine(std::string& out, Ring& ring) {
    if (ring.peek() == static_cast<char>(Token::Move)) {
        appendMove(out, take<MoveRecord>(ring));
        return;
    }
    while (true) {
        const auto token = take<Token>(ring);
        const auto* key = take<const char*>(ring);
        if (token == Token::Event) {
            out += "{\"e\":";
            appendText(out, key);
        } else if (token == Token::EndEvent) {
            out += "}\n";
            return;
        } else if (token == Token::EndObject || token == Token::EndArray) {
            out += token == Token::EndObject ? '}' : ']';
        } else {
            appendKey(out, key);
            appendValue(out, token, ring);
        }
    }
}

void appendText(std::string& out, std::string_view text) {
    out += '"';
    while (!text.empty()) {
        std::size_t used = 1;
        if (static_cast<unsigned char>(text[0]) < 0x80) {
            appendAscii(out, text[0]);
        } else if (const std::size_t length = sequenceLength(text); length > 0) {
            out += text.substr(0, length);
            used = length;
        } else {
            out += "\\ufffd";
        }
        text.remove_prefix(used);
    }
    out += '"';
}

// Digits come from integers: printf's decimal point follows the locale, and not every engine toolchain has to_chars
// for doubles.
void appendNumber(std::string& out, double value, int decimals) {
    std::int64_t scale = 1;
    for (int i = 0; i < decimals; ++i) {
        scale *= 10;
    }
    if (std::fabs(value) >= 1e15) {
        char digits[320]; // The largest double has 309; with no decimals there is no point to localise.
        out.append(digits, static_cast<std::size_t>(std::snprintf(digits, sizeof digits, "%.0f", value)));
        return;
    }
    double wholePart = 0;
    const std::int64_t rounded = std::llround(std::modf(std::fabs(value), &wholePart) * static_cast<double>(scale));
    const std::int64_t whole = static_cast<std::int64_t>(wholePart) + rounded / scale;
    std::int64_t fraction = rounded % scale;
    if (value < 0 && (whole > 0 || fraction > 0)) {
        out += '-';
    }
    appendInteger(out, whole);
    if (fraction > 0) {
        out += '.';
    }
    while (fraction > 0) {
        scale /= 10;
        out += static_cast<char>('0' + fraction / scale);
        fraction %= scale;
    }
}

} // namespace repscope

#include "Json.h"

#include <cfloat>
#include <clocale>
#include <doctest/doctest.h>

namespace repscope::test {
namespace {

std::string number(double value, int decimals) {
    std::string out;
    appendNumber(out, value, decimals);
    return out;
}

std::string text(std::string_view value) {
    std::string out;
    appendText(out, value);
    return out;
}

} // namespace

TEST_CASE("numbers are rounded, with no trailing zeros and no negative zero") {
    CHECK(number(0, 2) == "0");
    CHECK(number(1200, 2) == "1200");
    CHECK(number(1.5, 2) == "1.5");
    CHECK(number(-0.054, 2) == "-0.05");
    CHECK(number(-0.004, 2) == "0");
    CHECK(number(-9.996, 2) == "-10");
    CHECK(number(86400 + 1.0 / 30, 9) == "86400.033333333");
}

TEST_CASE("the cull distances that games use for never are written in full") {
    CHECK(number(9e14, 9) == "900000000000000");
    CHECK(number(FLT_MAX, 9) == "340282346638528859811704183484516925440");
    CHECK(number(-DBL_MAX, 9).size() == 310);
}

TEST_CASE("numbers ignore a locale with a decimal comma") {
    REQUIRE(std::setlocale(LC_ALL, "de_DE.UTF-8") != nullptr);
    CHECK(std::to_string(1.5) == "1,500000");
    CHECK(number(1234567.5, 2) == "1234567.5");
    CHECK(number(1e18, 2) == "1000000000000000000");
    std::setlocale(LC_ALL, "C");
}

TEST_CASE("quotes, backslashes and control characters are escaped") {
    CHECK(text("a\"b\\c\n\x1b") == R"("a\"b\\c\u000a\u001b")");
    CHECK(text(std::string_view("a\0b", 3)) == R"("a\u0000b")");
}

TEST_CASE("UTF-8 passes through") {
    CHECK(text("é 보스 🎮") == "\"é 보스 🎮\"");
}

TEST_CASE("bytes that are not UTF-8 are replaced") {
    CHECK(text("caf\xe9!") == R"("caf\ufffd!")");                       // Latin-1
    CHECK(text("\xeb\xb3") == R"("\ufffd\ufffd")");                     // cut off
    CHECK(text("\xe0\x80\xaf") == R"("\ufffd\ufffd\ufffd")");           // overlong
    CHECK(text("\xed\xa0\x80") == R"("\ufffd\ufffd\ufffd")");           // a surrogate
    CHECK(text("\xf4\x90\x80\x80") == R"("\ufffd\ufffd\ufffd\ufffd")"); // past U+10FFFF
}

} // namespace repscope::test

#include "PropertyTracker.h"

#include "Capture.h"
#include "Reflection.h"

namespace repscope::test {
namespace {

using Samples = std::vector<Sample>;

const std::string kName = "Items";
constexpr Sample a{32, 1}, b{32, 2}, c{10, 3};

/// The `change` events of a property that starts at the first of these values and takes the others in turn.
Lines changes(Shape shape, const std::vector<Samples>& values) {
    Capture capture;
    PropertyTracker property(1, kName, shape, values.front());
    for (const Samples& value : values) {
        property.update(capture.writer, value);
    }
    return linesOf(capture.events());
}

int bitsOfOnlyChange(Shape shape, const Samples& before, const Samples& after) {
    const Lines lines = changes(shape, {before, after});
    CHECK(lines.size() == 1);
    return std::stoi(lines.at(0).substr(lines.at(0).find("'bits':") + 7));
}

} // namespace

TEST_CASE("a property at its default has not changed") {
    CHECK(changes(Shape::Value, {{a}, {a}}).empty());
}

TEST_CASE("a value that comes back is written as the same value") {
    const Lines lines = changes(Shape::Value, {{c}, {a, b}, {b, a}, {a, b}});
    CHECK(lines.size() == 3);
    CHECK(lines.at(0) != lines.at(1));
    CHECK(lines.at(0) == lines.at(2));
}

TEST_CASE("a value is sent whole") {
    CHECK(bitsOfOnlyChange(Shape::Value, {a, b}, {a, c}) == 32 + 10);
}

TEST_CASE("an array sends its length, and a handle with each element that differs") {
    CHECK(bitsOfOnlyChange(Shape::Array, {a, b}, {a, c, b}) == 16 + (8 + 10) + (8 + 32) + 8);
    CHECK(bitsOfOnlyChange(Shape::Array, {a, b}, {a}) == 16 + 8);
    CHECK(bitsOfOnlyChange(Shape::Array, Samples(126, a), Samples(128, a)) == 16 + (8 + 32) + (16 + 32) + 8);
}

TEST_CASE("a fast array sends changed items and removed ids, wherever they stand") {
    CHECK(bitsOfOnlyChange(Shape::FastArray, {a, b, c}, {b, c}) == 128 + 32);
    CHECK(bitsOfOnlyChange(Shape::FastArray, {a, b}, {a, c}) == 128 + 32 + 10);
    CHECK(bitsOfOnlyChange(Shape::FastArray, {a}, {a, a}) == 128 + 32 + 32);
}

TEST_CASE("an array also says how large all of it is") {
    CHECK(contains(changes(Shape::Array, {{a, b}, {a, c}}).at(0), "'bits':42,'totalBits':82,"));       // 24 + 40 + 18
    CHECK(contains(changes(Shape::FastArray, {{a, b}, {a, c}}).at(0), "'bits':170,'totalBits':234,")); // 128 + 64 + 42
    CHECK(!contains(changes(Shape::Value, {{a}, {c}}).at(0), "totalBits"));
}

TEST_CASE("a change names the actors that the value refers to") {
    for (const Shape shape : {Shape::Value, Shape::Array}) {
        Capture capture;
        const Id target = 7;
        PropertyTracker(1, kName, shape, {}).update(capture.writer, {a}, {&target, 1});
        CHECK(contains(capture.events(), "'refs':[7]"));
    }
}

TEST_CASE("a struct holds unreflected bytes if padding cannot explain a gap") {
    CHECK(!hasUnreflectedBytes({{8, 8, 8}, {0, 1, 1}, {16, 4, 4}}, 24, 8)); // bool, double, int
    CHECK(!hasUnreflectedBytes({{0, 1, 1}, {0, 1, 1}, {4, 4, 4}}, 8, 4));   // Two bit fields, int
    CHECK(hasUnreflectedBytes({}, 24, 8));                                  // A shared pointer, as in an effect context
    CHECK(hasUnreflectedBytes({{80, 8, 8}}, 88, 8));                        // A map before it, as in loose tags
    CHECK(hasUnreflectedBytes({{0, 4, 4}, {8, 4, 4}}, 12, 4));
    CHECK(hasUnreflectedBytes({{0, 4, 4}}, 8, 4));
}

TEST_CASE("a sample covers its own bits and their number, and no others") {
    const unsigned char clean[] = {0xAB, 0x01}, dirty[] = {0xAB, 0xF1};
    CHECK(sampleOfBits(clean, 12).hash == sampleOfBits(dirty, 12).hash);
    CHECK(sampleOfBits(clean, 13).hash != sampleOfBits(dirty, 13).hash);
    CHECK(sampleOfBits(clean, 12).hash != sampleOfBits(clean, 13).hash);
}

} // namespace repscope::test

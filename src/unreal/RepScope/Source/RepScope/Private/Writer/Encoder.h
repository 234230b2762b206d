#pragma once

#include "Events.h"
#include "Ring.h"

#include <cmath>

namespace repscope {

/// One piece of a JSON line. In the ring, each is followed by its key's address and then by its value, except that
/// Move is a whole line: most events are moves, so each is one copy.
enum class Token : char {
    Move,
    Event,
    EndEvent,
    Object,
    EndObject,
    Array,
    EndArray,
    Null,
    Flag,
    Integer,
    Number,
    Vector,
    Text
};

struct MoveRecord {
    Token token;
    int bits;
    Id actor;
    Vec3 position;
};

constexpr char kPositionDecimals = 2;

/// The game thread's half of writing JSON: it copies values, and leaves the formatting to `appendLine`.
/// Only a key's address is copied, so it must outlive the ring, as a literal does. An array's element has a null key.
class Encoder {
public:
    explicit Encoder(Ring& ring) : ring_(ring) {}

    Encoder& event(const char* kind) { return token(Token::Event, kind); }
    void endEvent() { token(Token::EndEvent, nullptr); }
    Encoder& object(const char* key) { return token(Token::Object, key); }
    Encoder& endObject() { return token(Token::EndObject, nullptr); }
    Encoder& array(const char* key) { return token(Token::Array, key); }
    Encoder& endArray() { return token(Token::EndArray, nullptr); }
    Encoder& null(const char* key) { return token(Token::Null, key); }
    Encoder& flag(const char* key, bool value) { return token(Token::Flag, key).put(value); }
    Encoder& integer(const char* key, std::int64_t value) { return token(Token::Integer, key).put(value); }
    Encoder& reference(const char* key, Id actor) { return actor == kNone ? null(key) : integer(key, actor); }
    Encoder& bits(int size) { return size == kNoBits ? *this : integer("bits", size); }

    void move(Id actor, const Vec3& position, int size) {
        requireFinite("position", position.x + position.y + position.z);
        put(MoveRecord{Token::Move, size, actor, position});
    }

    Encoder& number(const char* key, double value) {
        requireFinite(key, value);
        return token(Token::Number, key).put(value);
    }

    Encoder& vector(const char* key, const Vec3& value, char decimals) {
        requireFinite(key, value.x + value.y + value.z);
        return token(Token::Vector, key).put(decimals).put(value);
    }

    Encoder& text(const char* key, std::string_view value) {
        token(Token::Text, key).put(value.size());
        return value.empty() ? *this : copy(value.data(), value.size());
    }

    Encoder& textIfAny(const char* key, std::string_view value) { return value.empty() ? *this : text(key, value); }

    /// Once either of these is set, what follows the last publication must never be published.
    bool overflowed() const { return overflowed_; }
    const char* nonFiniteKey() const { return nonFiniteKey_; }

private:
    Encoder& token(Token kind, const char* key) { return put(kind).put(key); }

    template <typename T>
    Encoder& put(const T& value) {
        return copy(&value, sizeof value);
    }

    Encoder& copy(const void* data, std::size_t size) {
        if (!ring_.put(data, size)) {
            overflowed_ = true;
        }
        return *this;
    }

    void requireFinite(const char* key, double value) {
        if (!std::isfinite(value)) {
            nonFiniteKey_ = key;
        }
    }

    Ring& ring_;
    bool overflowed_ = false;
    const char* nonFiniteKey_ = nullptr;
};

} // namespace repscope

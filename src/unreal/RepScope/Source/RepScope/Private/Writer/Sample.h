#pragma once

#include "Events.h"

#include <cmath>

namespace repscope {

/// A value as it would be sent: its size, and a hash that stands for it.
struct Sample {
    int bits = 0;
    std::uint64_t hash = 0;
};

/// 64-bit FNV-1a. Pass an earlier result as `hash` to go on from it.
inline std::uint64_t hashBytes(const void* data, std::size_t size, std::uint64_t hash = 0xcbf29ce484222325) {
    for (std::size_t i = 0; i < size; ++i) {
        hash = (hash ^ static_cast<const unsigned char*>(data)[i]) * 0x100000001b3;
    }
    return hash;
}

/// Samples what a bit writer holds, lowest bit first. The unused bits of the last byte play no part.
inline Sample sampleOfBits(const unsigned char* data, int bits) {
    const auto wholeBytes = static_cast<std::size_t>(bits / 8);
    const int rest = bits % 8 == 0 ? 0 : data[wholeBytes] & ((1 << (bits % 8)) - 1);
    const int tail[] = {bits, rest};
    return {bits, hashBytes(tail, sizeof tail, hashBytes(data, wholeBytes))};
}

/// The size of a packed integer (W1).
inline int packedBits(std::size_t value) {
    return value < 128 ? 8 : 8 + packedBits(value / 128);
}

/// Values sent one after another, as one.
inline Sample joined(const std::vector<Sample>& parts) {
    Sample whole{0, hashBytes(nullptr, 0)};
    for (const Sample& part : parts) {
        whole = {whole.bits + part.bits, hashBytes(&part.hash, sizeof part.hash, whole.hash)};
    }
    return whole;
}

/// Whether a recording can hold it. False for NaN too.
inline bool isInRange(const Vec3& v) {
    constexpr double kLargest = 1e10;
    return std::fabs(v.x) <= kLargest && std::fabs(v.y) <= kLargest && std::fabs(v.z) <= kLargest;
}

/// Whether two vectors are `step` or more apart along some axis.
inline bool differ(const Vec3& a, const Vec3& b, double step) {
    return std::fabs(a.x - b.x) >= step || std::fabs(a.y - b.y) >= step || std::fabs(a.z - b.z) >= step;
}

/// Half of the 0.01 cm to which a recording keeps positions.
constexpr double kPositionStep = 0.005;

} // namespace repscope

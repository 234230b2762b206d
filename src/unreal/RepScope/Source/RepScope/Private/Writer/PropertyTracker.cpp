#include "PropertyTracker.h"

#include <unordered_set>

namespace repscope {
namespace {

constexpr int kArrayLengthBits = 16;
constexpr int kArrayEndBits = 8;

/// Two replication keys and two counts.
constexpr int kFastArrayHeaderBits = 4 * 32;
constexpr int kFastArrayIdBits = 32;
/// The recorder's limit, which is far more than the engine would send.
constexpr int kMostBits = 1 << 24;

bool sameValue(const Sample& a, const Sample& b) {
    return a.hash == b.hash;
}

int arrayBits(const std::vector<Sample>& before, const std::vector<Sample>& samples) {
    int bits = kArrayLengthBits + kArrayEndBits;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (i >= before.size() || !sameValue(samples[i], before[i])) {
            bits += packedBits(i + 1) + samples[i].bits;
        }
    }
    return bits;
}

int fastArrayBits(const std::vector<Sample>& before, const std::vector<Sample>& samples) {
    std::unordered_multiset<std::uint64_t> unmatched;
    for (const Sample& item : before) {
        unmatched.insert(item.hash);
    }
    int bits = kFastArrayHeaderBits;
    for (const Sample& item : samples) {
        if (const auto kept = unmatched.find(item.hash); kept != unmatched.end()) {
            unmatched.erase(kept);
        } else {
            bits += kFastArrayIdBits + item.bits;
        }
    }
    const int removed = static_cast<int>(before.size()) - static_cast<int>(samples.size());
    return bits + std::max(removed, 0) * kFastArrayIdBits;
}

} // namespace

bool PropertyTracker::differs(const std::vector<Sample>& samples) const {
    return !std::equal(samples.begin(), samples.end(), last_.begin(), last_.end(), sameValue);
}

void PropertyTracker::update(Writer& writer, const std::vector<Sample>& samples, Refs refs) {
    if (!differs(samples)) {
        return;
    }
    const Sample whole = joined(samples);
    if (shape_ == Shape::Value) {
        writer.change(actor_, *name_, whole.bits, whole.hash, kNoBits, refs);
    } else {
        // A client that has none of the array is sent its difference from an empty one.
        const auto deltaBits = shape_ == Shape::Array ? arrayBits : fastArrayBits;
        writer.change(actor_, *name_, std::min(deltaBits(last_, samples), kMostBits), whole.hash,
                      std::min(deltaBits({}, samples), kMostBits), refs);
    }
    last_ = samples;
}

} // namespace repscope

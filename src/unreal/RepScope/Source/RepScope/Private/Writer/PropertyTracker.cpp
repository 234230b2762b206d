#include "PropertyTracker.h"

#include <unordered_set>

namespace repscope {
namespace {

constexpr int kArrayLengthBits = 16;
constexpr int kArrayEndBits = 8;

/// Two replication keys and two counts.
constexpr int kFastArrayHeaderBits = 4 * 32;
constexpr int kFastArrayIdBits = 32;

/// W1.
int packedBits(std::size_t value) {
    return value < 128 ? 8 : 8 + packedBits(value / 128);
}

bool sameValue(const Sample& a, const Sample& b) {
    return a.hash == b.hash;
}

} // namespace

void PropertyTracker::update(Writer& writer, const std::vector<Sample>& samples) {
    if (std::equal(samples.begin(), samples.end(), last_.begin(), last_.end(), sameValue)) {
        return;
    }
    const Sample whole = joined(samples);
    const int bits = shape_ == Shape::Array       ? arrayBits(samples)
                     : shape_ == Shape::FastArray ? fastArrayBits(samples)
                                                  : whole.bits;
    writer.change(actor_, *name_, bits, whole.hash);
    last_ = samples;
}

bool PropertyTracker::memoryChanged(const void* data, std::size_t size) {
    const std::string_view memory(static_cast<const char*>(data), size);
    if (memory == memory_) {
        return false;
    }
    memory_ = memory;
    return true;
}

int PropertyTracker::arrayBits(const std::vector<Sample>& samples) const {
    int bits = kArrayLengthBits + kArrayEndBits;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (i >= last_.size() || !sameValue(samples[i], last_[i])) {
            bits += packedBits(i + 1) + samples[i].bits;
        }
    }
    return bits;
}

int PropertyTracker::fastArrayBits(const std::vector<Sample>& samples) const {
    std::unordered_multiset<std::uint64_t> unmatched;
    for (const Sample& item : last_) {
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
    const int removed = static_cast<int>(last_.size()) - static_cast<int>(samples.size());
    return bits + std::max(removed, 0) * kFastArrayIdBits;
}

} // namespace repscope

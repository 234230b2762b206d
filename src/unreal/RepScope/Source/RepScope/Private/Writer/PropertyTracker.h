#pragma once

#include "Sample.h"
#include "Writer.h"

namespace repscope {

/// How the engine sends a change of a property (W7).
enum class Shape {
    Value,    ///< All of it. The samples are its parts.
    Array,    ///< The elements that differ by position. The samples are its elements, or their members.
    FastArray ///< The items that are new or changed, and the ids of those removed. The samples are its items.
};

/// Turns one property of one actor, sampled every tick, into `change` events.
class PropertyTracker {
public:
    /// `name` must outlive this. `defaults` is the archetype's value, from which the engine too starts (L5).
    PropertyTracker(Id actor, const std::string& name, Shape shape, std::vector<Sample> defaults)
        : actor_(actor), name_(&name), shape_(shape), last_(std::move(defaults)) {}

    void update(Writer& writer, const std::vector<Sample>& samples);

    /// For a value that lies wholly in its own bytes: false if they are as at the last call, and sampling can be
    /// skipped.
    bool memoryChanged(const void* data, std::size_t size);

private:
    Id actor_;
    const std::string* name_;
    Shape shape_;
    std::vector<Sample> last_;
    std::string memory_;
};

} // namespace repscope

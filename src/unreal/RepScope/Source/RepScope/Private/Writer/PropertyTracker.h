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

/// Turns one property of one actor into `change` events.
class PropertyTracker {
public:
    /// `name` must outlive this. `defaults` is the archetype's value, from which the engine too starts (L5).
    PropertyTracker(Id actor, const std::string& name, Shape shape, std::vector<Sample> defaults)
        : actor_(actor), name_(&name), shape_(shape), last_(std::move(defaults)) {}

    const std::string& name() const { return *name_; }

    bool differs(const std::vector<Sample>& samples) const;

    /// Writes a `change` if the samples differ from the last ones.
    void update(Writer& writer, const std::vector<Sample>& samples, Refs refs = {});

private:
    Id actor_;
    const std::string* name_;
    Shape shape_;
    std::vector<Sample> last_;
};

} // namespace repscope

#pragma once

#include <algorithm>
#include <vector>

namespace repscope {

/// Where a member lies in its struct, in bytes.
struct MemberPlace {
    std::size_t offset;
    std::size_t size;
    std::size_t alignment;
};

/// Whether a struct holds more than these members and their padding. Its serializer may then send what they do not
/// show.
inline bool hasUnreflectedBytes(std::vector<MemberPlace> members, std::size_t structBytes,
                                std::size_t structAlignment) {
    std::sort(members.begin(), members.end(), [](const auto& a, const auto& b) { return a.offset < b.offset; });
    members.push_back({structBytes, 0, structAlignment});
    std::size_t end = 0;
    for (const MemberPlace& member : members) {
        if (member.offset >= end + member.alignment) {
            return true;
        }
        end = std::max(end, member.offset + member.size);
    }
    return false;
}

} // namespace repscope

#include "ClassTracker.h"

namespace repscope {
namespace {

/// The recorder ignores letter case, as the engine does. std::tolower would follow the locale.
std::string folded(std::string_view name) {
    std::string result(name);
    for (char& c : result) {
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return result;
}

std::string qualified(std::string_view component, std::string_view member) {
    return component.empty() ? std::string(member) : std::string(component).append(".").append(member);
}

} // namespace

void TrackedClass::component(std::string_view name, Condition condition) {
    if (components_.insert(folded(name)).second) {
        writer_.declareComponent(name_, name, condition);
    }
}

const std::string& TrackedClass::property(const Property& member) {
    const std::string fullName = qualified(member.component, member.name);
    const auto [entry, isNew] = properties_.try_emplace(folded(fullName), fullName);
    if (isNew) {
        writer_.declareProperty(name_, member);
        hasReplicatedMovement_ = hasReplicatedMovement_ || fullName == kReplicatedMovement;
    }
    return entry->second;
}

const std::string& TrackedClass::rpc(const Rpc& member) {
    const std::string fullName = qualified(member.component, member.name);
    const auto [entry, isNew] = rpcs_.try_emplace(folded(fullName), fullName);
    if (isNew) {
        writer_.declareRpc(name_, member);
    }
    return entry->second;
}

void TrackedClass::unmeasured(const std::string& member) {
    if (unmeasured_.insert(member).second) {
        writer_.unmeasured(name_, member);
    }
}

ClassTracker::ClassTracker(Writer& writer) : writer_(writer) {
    for (int base = 0; base <= static_cast<int>(BaseClass::GameStateBase); ++base) {
        builtIn_.insert(folded(nameOf(static_cast<BaseClass>(base))));
    }
}

TrackedClass& ClassTracker::declare(std::string_view name, BaseClass base, ActorFields defaults,
                                    std::string_view path) {
    const std::string wanted = std::string(builtIn_.count(folded(name)) > 0 ? "A" : "").append(name);
    std::string unique = wanted;
    for (int number = 2; !taken_.insert(folded(unique)).second; ++number) {
        unique = wanted + "_" + std::to_string(number);
    }
    defaults = clamped(defaults);
    defaults.owner = defaults.instigator = defaults.attachedTo = kNone;
    defaults.attachedToSkeletalMesh = false;
    writer_.declareClass(unique, base, defaults, path);
    return classes_.emplace_back(writer_, std::move(unique), defaults);
}

} // namespace repscope

#pragma once

#include "Writer.h"

#include <deque>
#include <unordered_map>
#include <unordered_set>

namespace repscope {

/// A declared class. Each member is declared at its first mention, so instances may bring components of their own.
class TrackedClass {
public:
    TrackedClass(Writer& writer, std::string name, const ActorFields& defaults)
        : writer_(writer), name_(std::move(name)), defaults_(defaults) {}

    const std::string& name() const { return name_; }
    const ActorFields& defaults() const { return defaults_; }
    bool hasReplicatedMovement() const { return hasReplicatedMovement_; }

    /// Must come before the component's members.
    void component(std::string_view name, Condition condition);

    /// These return the name by which events know the member. It lasts as long as the class.
    const std::string& property(const Property& member);
    const std::string& rpc(const Rpc& member);

    /// Says, once, that only a part of the member with this returned name can be sized.
    void unmeasured(const std::string& member);

private:
    using NamesByFoldedName = std::unordered_map<std::string, std::string>;

    Writer& writer_;
    std::string name_;
    ActorFields defaults_;
    bool hasReplicatedMovement_ = false;
    std::unordered_set<std::string> components_;
    std::unordered_set<std::string> unmeasured_;
    NamesByFoldedName properties_;
    NamesByFoldedName rpcs_;
};

/// Gives each class a name of its own, as the recorder requires.
class ClassTracker {
public:
    explicit ClassTracker(Writer& writer);

    /// Declares a new class. One named as a built-in base gets its C++ prefix (`APawn`); a later namesake, a number.
    TrackedClass& declare(std::string_view name, BaseClass base, ActorFields defaults, std::string_view path = {});

private:
    Writer& writer_;
    std::unordered_set<std::string> builtIn_;
    std::unordered_set<std::string> taken_;
    std::deque<TrackedClass> classes_;
};

constexpr std::string_view kReplicatedMovement = "ReplicatedMovement";

} // namespace repscope

#pragma once

#include "ActorTracker.h"

#include <cstring>

namespace repscope {

/// The raw values that go into ReplicatedMovement. All are doubles, so that it has no padding and compares as bytes.
struct Pose {
    Vec3 position;
    double rotation[4] = {};
    Vec3 velocity;
    Vec3 angularVelocity;
    double physicsFlags = 0;
};

/// What can be read from an actor without serializing anything.
struct RawState {
    ActorFields fields;
    Pose pose;
    bool hasPosition = false;
    bool replicatesMovement = false;
    bool tornOff = false;
};

/// Keeps one actor's last state, so that a still actor costs one comparison and no serializing.
class StateSampler {
public:
    /// False if nothing has changed. `serialize()` samples ReplicatedMovement, and is called only for a new pose.
    template <typename Serialize>
    bool update(const RawState& now, Serialize serialize) {
        const bool samePose = !isNew_ && now.replicatesMovement == raw_.replicatesMovement &&
                              std::memcmp(&now.pose, &raw_.pose, sizeof(Pose)) == 0;
        if (samePose && now.fields == raw_.fields && now.hasPosition == raw_.hasPosition &&
            now.tornOff == raw_.tornOff) {
            return false;
        }
        if (!samePose) {
            movement_ = now.replicatesMovement ? std::optional<Sample>(serialize()) : std::nullopt;
        }
        raw_ = now;
        isNew_ = false;
        return true;
    }

    const std::optional<Sample>& movement() const { return movement_; }

    ActorState state() const {
        return {raw_.fields, raw_.hasPosition ? std::optional(raw_.pose.position) : std::nullopt, movement_,
                raw_.tornOff};
    }

private:
    RawState raw_;
    std::optional<Sample> movement_;
    bool isNew_ = true;
};

} // namespace repscope

#pragma once

#include "ClassTracker.h"
#include "Sample.h"

namespace repscope {

struct ActorState {
    ActorFields fields;
    std::optional<Vec3> position;   ///< Empty without a root component.
    std::optional<Sample> movement; ///< ReplicatedMovement; empty while the actor's movement is not replicated.
    bool tornOff = false;
};

/// Turns the state of actors, given whole and in any order, into the events that lead there from the last state given.
/// A reference to an actor that is not spawned counts as null, until it is given again after that spawn.
class ActorTracker {
public:
    explicit ActorTracker(Writer& writer) : writer_(writer) {}

    void spawn(const Spawn& spawn, const TrackedClass& type, const ActorState& state);

    /// These do nothing for an actor that is not spawned.
    void update(Id actor, const ActorState& state);
    void destroy(Id actor);

    /// Writes an `override` if the game's answers have changed.
    void relevancy(Id actor, Id connection, bool relevant, bool paused = false);

    /// The actor if it is spawned, else kNone.
    Id known(Id actor) const { return actor != kNone && actors_.count(actor) > 0 ? actor : kNone; }

private:
    struct Actor {
        const TrackedClass* type = nullptr;
        ActorState last;
        bool movementActive = true;
        bool positionLost = false;
        std::unordered_map<Id, std::pair<bool, bool>> relevantAndPaused;
    };

    Actor* find(Id actor);
    ActorFields resolved(ActorFields fields) const;
    void updateFields(Id id, Actor& actor, const ActorFields& given);
    void updatePosition(Id id, Actor& actor, const ActorState& state, bool reattached);
    void breakCycle(Id actor, Id target, Id ActorFields::*reference);

    Writer& writer_;
    std::unordered_map<Id, Actor> actors_;
};

} // namespace repscope

#include "ActorTracker.h"

namespace repscope {

void ActorTracker::spawn(const Spawn& spawn, const TrackedClass& type, const ActorState& state) {
    Actor actor;
    actor.type = &type;
    actor.last.fields = resolved(state.fields);
    actor.last.fields.attachedTo = kNone; // Left to the update below, which also says where the actor then is.
    if (state.position && isInRange(*state.position)) {
        actor.last.position = state.position;
    }
    if (spawn.placed && state.fields.dormancy == Dormancy::Initial) {
        actor.last.movement = state.movement; // Clients have it from the map; a move would be an unflushed change.
    }
    writer_.spawn(spawn, type.name(), actor.last.position, type.defaults(), actor.last.fields);
    actors_.emplace(spawn.actor, std::move(actor));
    update(spawn.actor, state);
}

void ActorTracker::update(Id id, const ActorState& state) {
    Actor* actor = find(id);
    if (actor == nullptr) {
        return;
    }
    const Id formerParent = actor->last.fields.attachedTo;
    updateFields(id, *actor, state.fields);
    const Id parent = actor->last.fields.attachedTo;
    updatePosition(id, *actor, state, parent != kNone && parent != formerParent);
    if (state.tornOff && !std::exchange(actor->last.tornOff, true)) {
        writer_.tearOff(id);
    }
}

void ActorTracker::destroy(Id actor) {
    if (actors_.erase(actor) > 0) {
        writer_.destroy(actor);
    }
}

void ActorTracker::relevancy(Id id, Id connection, bool relevant, bool paused) {
    if (Actor* actor = find(id)) {
        const std::pair answers(relevant, paused);
        const auto [last, isNew] = actor->relevantAndPaused.try_emplace(connection, answers);
        if (std::exchange(last->second, answers) != answers || isNew) {
            writer_.gameOverride(id, connection, {relevant, {}, {}, paused ? std::optional(true) : std::nullopt});
        }
    }
}

ActorTracker::Actor* ActorTracker::find(Id actor) {
    const auto found = actors_.find(actor);
    return found == actors_.end() ? nullptr : &found->second;
}

ActorFields ActorTracker::resolved(ActorFields fields) const {
    fields.owner = known(fields.owner);
    fields.instigator = known(fields.instigator);
    fields.attachedTo = known(fields.attachedTo);
    return clamped(fields);
}

void ActorTracker::updateFields(Id id, Actor& actor, const ActorFields& given) {
    if (given == actor.last.fields) {
        return;
    }
    ActorFields before = resolved(actor.last.fields); // The recorder has cleared references to destroyed actors.
    ActorFields after = resolved(given);
    for (const auto reference : {&ActorFields::owner, &ActorFields::attachedTo}) {
        if (after.*reference == id) {
            after.*reference = kNone;
        } else if (after.*reference != before.*reference) {
            breakCycle(id, after.*reference, reference);
        }
    }
    if (before.dormancy == Dormancy::Initial && after.dormancy == Dormancy::DormantAll) {
        writer_.flush(id); // D8: that is what a flush does, and other settings need to know that one happened.
        before.dormancy = after.dormancy;
    }
    writer_.set(id, before, after);
    actor.last.fields = after;
}

/// Two actors can swap places in a chain within one tick. The link that closes the circle is then a stale one.
void ActorTracker::breakCycle(Id actor, Id target, Id ActorFields::*reference) {
    while (Actor* link = find(target)) {
        ActorFields& fields = link->last.fields;
        if (fields.*reference == actor) {
            const ActorFields before = fields;
            fields.*reference = kNone;
            writer_.set(target, before, fields);
        }
        target = fields.*reference;
    }
}

/// Every `move` is also a change of ReplicatedMovement. So, while that property is sent, an actor moves exactly when it
/// changes, if only by turning; and while it is not, it is switched off, as the engine does, and moves are free.
void ActorTracker::updatePosition(Id id, Actor& actor, const ActorState& state, bool reattached) {
    if (!state.position) {
        return;
    }
    if (!isInRange(*state.position)) {
        if (!std::exchange(actor.positionLost, true)) {
            writer_.mark("actor " + std::to_string(id) + " has a position that cannot be recorded");
        }
        return;
    }
    ActorState& last = actor.last;
    const bool changed = state.movement ? !last.movement || last.movement->hash != state.movement->hash
                                        : !last.position || differ(*last.position, *state.position, kPositionStep);
    if (!changed && !reattached) { // A new parent puts the actor at the parent's position (Z13).
        return;
    }
    const bool active = state.movement.has_value();
    if (actor.type->hasReplicatedMovement() && std::exchange(actor.movementActive, active) != active) {
        writer_.active(id, kReplicatedMovement, active);
    }
    writer_.move(id, *state.position, active ? state.movement->bits : kNoBits);
    last.position = state.position;
    last.movement = state.movement;
}

} // namespace repscope

#pragma once

#include "Writer.h"

namespace repscope {

/// What the net driver keeps about an actor. It is the only trace of ForceNetUpdate and FlushNetDormancy (H8).
struct Schedule {
    double nextUpdateSeconds = 0;
    int recentlyDormantConnections = 0;
    int dormantConnections = 0;
};

/// Infers one actor's `force` and `flush` events.
class ScheduleTracker {
public:
    /// Notes the schedule as replication left it, so that the engine's own updates are not taken for the game's.
    void afterReplication(const Schedule& schedule) { last_ = schedule; }

    /// Writes the event that explains the schedule, and says whether there was one. Call it before the actor's changes.
    bool afterGameplay(Writer& writer, Id actor, const Schedule& schedule, double worldSeconds) {
        const std::optional<Schedule> before = std::exchange(last_, schedule);
        if (!before) {
            return false;
        }
        // ForceNetUpdate moves the next update into the past (C12). An actor that has just been registered has 0.
        const double next = schedule.nextUpdateSeconds;
        if (next != before->nextUpdateSeconds && next > 0 && next < worldSeconds) {
            writer.force(actor);
        } else if (schedule.recentlyDormantConnections > before->recentlyDormantConnections) {
            writer.flush(actor); // D8. An RPC also wakes a connection, but leaves it not recently dormant (D9).
        } else {
            return false;
        }
        flushedSinceVisit_ = true;
        return true;
    }

    /// Begins a look at the actor, which has this dormancy now.
    void beginVisit(Dormancy dormancy) {
        const bool held = last_ && last_->dormantConnections > 0;
        const bool stayedDormant =
            dormancy == dormancy_ && (dormancy == Dormancy::DormantAll || dormancy == Dormancy::DormantPartial);
        flushMayBeUnseen_ = stayedDormant && !flushedSinceVisit_ && !(held && heldAtVisit_);
        dormancy_ = dormancy;
        heldAtVisit_ = held;
        flushedSinceVisit_ = false;
    }

    /// A flush leaves no trace unless a connection holds the actor dormant, and none at all under Iris. Where it could
    /// not have been seen, a change is taken as flushed, lest a correct game be blamed (D10). True if this wrote one.
    bool beforeChange(Writer& writer, Id actor) {
        if (!std::exchange(flushMayBeUnseen_, false)) {
            return false;
        }
        writer.flush(actor);
        return true;
    }

    /// As at the last visit.
    Dormancy dormancy() const { return dormancy_; }

private:
    std::optional<Schedule> last_;
    Dormancy dormancy_ = Dormancy::Awake;
    bool heldAtVisit_ = false;
    bool flushedSinceVisit_ = false;
    bool flushMayBeUnseen_ = false;
};

} // namespace repscope

// What keeps the cost of a tick in step with what changes in it.

#include "Visits.h"

#include "Capture.h"
#include "ScheduleTracker.h"
#include "Shadow.h"
#include "StateSampler.h"

namespace repscope::test {
namespace {

struct Entry {
    Found state = Found::Dormant;
    int visits = 0;
    int lastTick = 0;
};

constexpr int kRotationTicks = 8;

struct World {
    Visits<Entry>::Slot& add(Found state) {
        auto& slot = visits.add();
        slot.state = state;
        slot.lastTick = now;
        return slot;
    }

    /// Returns the number of visits.
    int play(int ticks) {
        int count = 0;
        for (int tick = 0; tick < ticks; ++tick) {
            ++now;
            visits.visitDue([&](Entry& entry) {
                const int wait = now - std::exchange(entry.lastTick, now);
                longestWait = std::max(longestWait, wait);
                shortestWait = std::min(shortestWait, wait);
                ++entry.visits;
                ++count;
                return entry.state;
            });
        }
        return count;
    }

    Visits<Entry> visits{kRotationTicks};
    int now = 0;
    int longestWait = 0;
    int shortestWait = 1;
};

struct Object {
    int health = 0;
    int unreplicated = 0;
    unsigned char flags = 0;
    char far[100] = {};
    int ammo = 0;
};

struct Shadowed {
    /// The numbers of the changed fields.
    std::string changes() {
        std::string changed;
        shadow.compare(
            &object, [&](std::size_t field) { return field == 1 ? std::string_view(items) : "still"; },
            [&](std::size_t field) { changed += std::to_string(field); });
        std::sort(changed.begin(), changed.end());
        return changed;
    }

    Object object;
    std::string items;
    ShadowLayout layout{{{offsetof(Object, ammo), 4},
                         {},
                         {offsetof(Object, health), 4},
                         {offsetof(Object, flags), 1},
                         {offsetof(Object, flags), 1},
                         {}}};
    Shadow shadow{layout};
};

struct Scheduled : Capture {
    bool afterGameplay(const Schedule& now, double seconds) { return schedule.afterGameplay(writer, 1, now, seconds); }

    /// Whether a visit that finds a change assumes a flush.
    bool change(Dormancy dormancy) {
        schedule.beginVisit(dormancy);
        return schedule.beforeChange(writer, 1);
    }

    ScheduleTracker schedule;
};

} // namespace

TEST_CASE_FIXTURE(World, "awake actors are visited in every tick, and dormant ones in rotation") {
    const Entry& awake = add(Found::Awake);
    for (int i = 0; i < 80; ++i) {
        add(Found::Dormant);
    }
    CHECK(play(1) == 81);
    CHECK(play(16) == 16 * (1 + 80 / kRotationTicks));
    CHECK(awake.visits == 17);
    CHECK(longestWait == kRotationTicks);
}

TEST_CASE_FIXTURE(World, "a woken actor is visited at once, and for a while after") {
    for (int i = 0; i < 79; ++i) {
        add(Found::Dormant);
    }
    auto& door = add(Found::Dormant);
    play(1);
    visits.wake(door);
    visits.wake(door);
    play(Visits<Entry>::kWatchedTicks);
    CHECK(door.visits == 1 + Visits<Entry>::kWatchedTicks);
    play(kRotationTicks);
    CHECK(door.visits == 2 + Visits<Entry>::kWatchedTicks);
}

TEST_CASE_FIXTURE(World, "an actor that the last visit of a tick brings in is visited in that tick") {
    add(Found::Gone);
    int count = 0;
    visits.visitDue([&](Entry& entry) {
        if (++count == 1) {
            add(Found::Awake);
        }
        return entry.state;
    });
    CHECK(count == 2);
    CHECK(play(3) == 3);
}

TEST_CASE_FIXTURE(World, "no actor waits longer than the rotation or is visited twice, however the world changes") {
    std::uint32_t seed = 7;
    const auto below = [&](std::size_t limit) { return ((seed = seed * 1664525 + 1013904223) >> 8) % limit; };
    std::vector<Visits<Entry>::Slot*> alive;
    for (int tick = 0; tick < 400; ++tick) {
        for (int i = 0; i < (tick % 100 == 0 ? 300 : 1); ++i) {
            alive.push_back(&add(Found::Dormant));
        }
        for (std::size_t i = below(alive.size() / 4 + 1); i > 0; --i) {
            auto*& slot = alive[below(alive.size())];
            slot->state = static_cast<Found>(below(3));
            if (below(10) == 0) {
                visits.wake(*slot);
            }
            if (slot->state == Found::Gone) {
                slot = alive.back();
                alive.pop_back();
            }
        }
        play(1);
    }
    CHECK(longestWait == kRotationTicks);
    CHECK(shortestWait == 1);
}

TEST_CASE_FIXTURE(Shadowed, "every field is new at first, and then only those whose memory differs") {
    CHECK(changes() == "012345");
    CHECK(changes() == "");
    object.health = 1 << 24;
    object.ammo = 1;
    CHECK(changes() == "02");
    CHECK(changes() == "");
}

TEST_CASE_FIXTURE(Shadowed, "bytes between fields are no change, and bit fields share theirs") {
    changes();
    object.unreplicated = object.far[50] = 1;
    CHECK(changes() == "");
    object.flags = 2;
    CHECK(changes() == "34");
}

TEST_CASE_FIXTURE(Shadowed, "an array has changed only if its contents have") {
    items = "ab";
    changes();
    CHECK(changes() == "");
    for (const char* contents : {"ba", "b", "", "much longer than it was"}) {
        items = contents;
        CHECK(changes() == "1");
    }
}

TEST_CASE("any part of the state counts as a change, but only a new pose is serialized") {
    StateSampler sampler;
    RawState raw;
    raw.replicatesMovement = true;
    int calls = 0;
    const auto changed = [&] { return sampler.update(raw, [&] { return Sample{++calls, 0}; }); };
    CHECK(changed());
    for (bool* flag : {&raw.fields.hidden, &raw.hasPosition, &raw.tornOff}) {
        CHECK(!changed());
        *flag = true;
        CHECK(changed());
    }
    CHECK(calls == 1);
    for (double* number : {&raw.pose.rotation[3], &raw.pose.velocity.z}) {
        *number = std::nan("");
        CHECK(changed());
        CHECK(!changed());
    }
    CHECK(sampler.state().movement->bits == 3);
    raw.replicatesMovement = false;
    CHECK(changed());
    CHECK(!sampler.state().movement);
}

TEST_CASE_FIXTURE(Scheduled, "a next update that gameplay moved into the past is one forced update") {
    schedule.afterReplication({10.5, 0});
    CHECK(afterGameplay({9.99, 2}, 10));
    CHECK(!afterGameplay({9.99, 2}, 10));
    CHECK(events() == "{'e':'force','actor':1}\n");
}

TEST_CASE_FIXTURE(Scheduled, "the engine's own forced update, and a fresh registration, are not the game's") {
    schedule.afterReplication({9.99, 0});
    afterGameplay({9.99, 0}, 10.03);
    afterGameplay({0, 0}, 10.06);
    CHECK(events() == "");
}

TEST_CASE_FIXTURE(Scheduled, "more recently dormant connections mean a flush, and fewer do not") {
    schedule.afterReplication({5, 1});
    CHECK(afterGameplay({5, 3}, 10));
    CHECK(!afterGameplay({5, 2}, 10));
    CHECK(events() == "{'e':'flush','actor':1}\n");
}

TEST_CASE_FIXTURE(Scheduled, "changes of a dormant actor that no connection holds are taken as flushed, once") {
    CHECK(!change(Dormancy::DormantAll));
    CHECK(change(Dormancy::DormantAll));
    CHECK(!schedule.beforeChange(writer, 1));
    CHECK(events() == "{'e':'flush','actor':1}\n");
}

TEST_CASE_FIXTURE(Scheduled, "a change is unflushed only if a connection held the actor dormant all along") {
    change(Dormancy::DormantAll);
    schedule.afterReplication({5, 0, 2});
    CHECK(change(Dormancy::DormantAll));
    CHECK(!change(Dormancy::DormantAll));
}

TEST_CASE_FIXTURE(Scheduled, "no flush is assumed where one was seen, or would have been") {
    for (const Dormancy dormancy :
         {Dormancy::Awake, Dormancy::Awake, Dormancy::Initial, Dormancy::Initial, Dormancy::DormantAll}) {
        CHECK(!change(dormancy));
    }
    schedule.afterReplication({5, 0, 2});
    afterGameplay({5, 2, 0}, 10);
    CHECK(!change(Dormancy::DormantAll));
}

} // namespace repscope::test

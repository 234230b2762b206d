// The game thread's CPU time for capturing a tick of a world in the shape of the royale scenario, written to a file.
//
// It drives the library as the engine layer does, over plain structs. So it leaves out the engine's getters, weak
// pointers and serializers. Between ticks it walks 64 MB, as a game would, so that each tick starts with cold caches.

#include "ConnectionTracker.h"
#include "PropertyTracker.h"
#include "ScheduleTracker.h"
#include "Shadow.h"
#include "StateSampler.h"
#include "Visits.h"

#include <cstdio>
#include <ctime>
#include <filesystem>
#include <unistd.h>

using namespace repscope;

namespace {

constexpr std::size_t kActors = 50'000;
constexpr std::size_t kMoving = 2'000;
constexpr std::size_t kAwake = 10'000;
constexpr Id kConnections = 100;
constexpr std::size_t kChangesPerTick = 200;
constexpr std::size_t kTicksPerFlush = 3;
constexpr std::size_t kTicks = 600;
constexpr double kTickSeconds = 1.0 / 30;
constexpr int kRotationTicks = 64;

/// Thirteen numbers and an array.
constexpr std::size_t kNumbers = 13;

struct GameActor {
    ActorFields fields;
    Pose pose;
    std::uint32_t numbers[kNumbers] = {};
    std::vector<std::uint32_t> items{1, 2, 3, 4};
    Schedule schedule;
    char unreplicated[700] = {};
};

struct Entry {
    const GameActor* actor = nullptr;
    Id id = kNone;
    ScheduleTracker schedule;
    StateSampler state;
    std::optional<Shadow> shadow;
    std::vector<PropertyTracker> properties;
};

Sample sampleOf(const void* data, int bits) {
    return sampleOfBits(static_cast<const unsigned char*>(data), bits);
}

std::vector<Span> fieldSpans() {
    std::vector<Span> spans;
    for (std::size_t i = 0; i < kNumbers; ++i) {
        spans.push_back({offsetof(GameActor, numbers) + 4 * i, 4});
    }
    spans.emplace_back();
    return spans;
}

struct Game {
    Game() {
        for (std::size_t i = 0; i < kActors; ++i) {
            actors[i].pose.position = {static_cast<double>(i) * 3.7, 0, 88};
            actors[i].fields.dormancy = i < kAwake ? Dormancy::Awake : Dormancy::Initial;
            if (i < kAwake) {
                active.push_back(&actors[i]);
            }
        }
    }

    void play(std::size_t tick) {
        for (std::size_t i = 0; i < kMoving; ++i) {
            actors[i].pose.position.y += 9.87;
        }
        for (std::size_t i = 0; i < kChangesPerTick; ++i) {
            GameActor& actor = actors[(tick * 131 + i * 47) % kAwake];
            ++(i % 10 == 0 ? actor.items[i % 4] : actor.numbers[i % kNumbers]);
        }
        if (tick % kTicksPerFlush == 0) {
            GameActor& flushed = actors[kAwake + tick * 61];
            flushed.fields.dormancy = Dormancy::DormantAll;
            ++flushed.numbers[0];
            active.push_back(&flushed);
        }
        for (std::size_t i = 0; i < otherMemory.size(); i += 64) {
            ++otherMemory[i];
        }
    }

    std::vector<GameActor> actors{kActors};
    std::vector<const GameActor*> active; ///< The net driver's list.
    std::vector<char> otherMemory = std::vector<char>(64 << 20);
};

class Capture {
public:
    Capture(Writer& writer, const Game& game) : writer_(writer), game_(game) {}

    void spawnAll() {
        TrackedClass& type = classes_.declare("Thing", BaseClass::Actor, {});
        type.property({kReplicatedMovement});
        std::vector<const std::string*> names;
        for (std::size_t field = 0; field <= kNumbers; ++field) {
            names.push_back(&type.property({"Field" + std::to_string(field)}));
        }
        for (const GameActor& actor : game_.actors) {
            Slot& entry = visits_.add();
            entry.actor = &actor;
            entry.id = &actor - game_.actors.data();
            entry.shadow.emplace(layout_);
            for (const std::string* name : names) { // No field is at its default: the largest first tick.
                entry.properties.emplace_back(entry.id, *name, name == names.back() ? Shape::Array : Shape::Value,
                                              std::vector<Sample>{{}});
            }
            entries_[&actor] = &entry;
            sampleState(entry);
            actors_.spawn({entry.id, "Thing_C_12345", true}, type, entry.state.state());
        }
        for (Id id = 0; id < kConnections; ++id) {
            connections_.connect(id, "Player", connectionState(id), 0);
        }
    }

    void tick(std::size_t number) {
        const double seconds = static_cast<double>(number) * kTickSeconds;
        writer_.tick(seconds);
        listed_.clear();
        for (const GameActor* actor : game_.active) {
            Slot& entry = *entries_.find(actor)->second;
            if (entry.schedule.afterGameplay(writer_, entry.id, actor->schedule, seconds) ||
                (number > 0 && entry.schedule.dormancy() != actor->fields.dormancy)) {
                visits_.wake(entry);
            }
            listed_.push_back(&entry);
        }
        visits_.visitDue([&](Slot& entry) { return visit(entry); });
        for (Id id = 0; id < kConnections; ++id) {
            connections_.update(id, connectionState(id));
            connections_.measure(id, static_cast<std::uint32_t>(number * 900), 300, 0);
        }
        for (Slot* entry : listed_) {
            entry->schedule.afterReplication(entry->actor->schedule);
        }
    }

private:
    using Slot = Visits<Entry>::Slot;

    static bool sampleState(Entry& entry) {
        const Pose& pose = entry.actor->pose;
        return entry.state.update({entry.actor->fields, pose, true, true}, [&] { return sampleOf(&pose, 130); });
    }

    ConnectionState connectionState(Id id) const {
        return {{}, {Camera{game_.actors[static_cast<std::size_t>(id)].pose.position, {1, 0, 0}, id, id}}, {}};
    }

    Found visit(Slot& entry) {
        const GameActor& actor = *entry.actor;
        entry.schedule.beginVisit(actor.fields.dormancy);
        if (sampleState(entry)) {
            actors_.update(entry.id, entry.state.state());
        }
        const auto contentsOf = [&](std::size_t) {
            return std::string_view(reinterpret_cast<const char*>(actor.items.data()), 4 * actor.items.size());
        };
        entry.shadow->compare(&actor, contentsOf, [&](std::size_t field) {
            samples_.clear();
            for (std::size_t i = 0; i < (field < kNumbers ? 1 : actor.items.size()); ++i) {
                samples_.push_back(sampleOf(field < kNumbers ? &actor.numbers[field] : &actor.items[i], 32));
            }
            entry.schedule.beforeChange(writer_, entry.id);
            entry.properties[field].update(writer_, samples_);
        });
        return actor.fields.dormancy == Dormancy::Awake ? Found::Awake : Found::Dormant;
    }

    Writer& writer_;
    const Game& game_;
    ClassTracker classes_{writer_};
    ActorTracker actors_{writer_};
    ConnectionTracker connections_{writer_, actors_};
    ShadowLayout layout_{fieldSpans()};
    Visits<Entry> visits_{kRotationTicks};
    std::unordered_map<const GameActor*, Slot*> entries_;
    std::vector<Slot*> listed_;
    std::vector<Sample> samples_;
};

template <typename Work>
double threadCpuMs(Work work) {
    timespec start{}, end{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &start);
    work();
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &end);
    return static_cast<double>(end.tv_sec - start.tv_sec) * 1e3 +
           static_cast<double>(end.tv_nsec - start.tv_nsec) / 1e6;
}

} // namespace

int main() {
    const auto file = std::filesystem::temp_directory_path() / ("repscope-benchmark-" + std::to_string(getpid()));
    Writer writer(fileOutput(file), {});
    Game game;
    Capture capture(writer, game);

    const double firstMs = threadCpuMs([&] {
        capture.spawnAll();
        capture.tick(0);
    });
    std::vector<double> ms;
    for (std::size_t tick = 1; tick <= kTicks; ++tick) {
        game.play(tick);
        ms.push_back(threadCpuMs([&] { capture.tick(tick); }));
    }
    std::sort(ms.begin(), ms.end());
    std::printf("first tick %.0f ms; then median %.2f ms, 99th percentile %.2f ms, worst %.2f ms\n", firstMs,
                ms[kTicks / 2], ms[kTicks * 99 / 100], ms.back());

    writer.finish();
    if (!writer.awaitOutcome(std::chrono::minutes(2))) {
        std::fputs("The output did not take the capture in time\n", stderr);
        return 1;
    }
    std::filesystem::remove(writer.outcome()->destination);
    if (!writer.outcome()->problem.empty()) {
        std::fprintf(stderr, "The figures do not count: %s\n", writer.outcome()->problem.c_str());
        return 1;
    }
}

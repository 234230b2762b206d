// The game thread's CPU time for a tick in which 2,000 actors move, at 60 ticks a second, written to a file.

#include "ActorTracker.h"

#include <cstdio>
#include <ctime>
#include <filesystem>
#include <unistd.h>

using namespace repscope;

namespace {

constexpr Id kActors = 2000;
constexpr int kTicks = 600;
constexpr std::chrono::microseconds kTickLength{16'667};

double threadCpuMs() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

Vec3 positionOf(Id actor, int tick) {
    return {static_cast<double>(actor) * 37.13 + tick * 9.87, tick * -4.21, 88.15};
}

template <typename MoveActor>
void measure(const char* label, Writer& writer, MoveActor moveActor) {
    std::vector<double> ms;
    for (int tick = 0; tick < kTicks; ++tick) {
        const double start = threadCpuMs();
        writer.tick(std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count());
        for (Id actor = 0; actor < kActors; ++actor) {
            moveActor(actor, tick);
        }
        ms.push_back(threadCpuMs() - start);
        std::this_thread::sleep_for(kTickLength);
    }
    std::sort(ms.begin(), ms.end());
    std::printf("%-22s median %.3f ms, 99th percentile %.3f ms, worst %.3f ms\n", label, ms[kTicks / 2],
                ms[kTicks * 99 / 100], ms.back());
}

} // namespace

int main() {
    const auto file = std::filesystem::temp_directory_path() / ("repscope-benchmark-" + std::to_string(getpid()));
    Writer writer(fileOutput(file), {});
    ClassTracker classes(writer);
    ActorTracker actors(writer);
    TrackedClass& npc = classes.declare("Npc", BaseClass::Pawn, {});
    npc.property({kReplicatedMovement});
    for (Id actor = 0; actor < kActors; ++actor) {
        actors.spawn({actor}, npc, {});
    }

    measure("Writer::move", writer, [&](Id actor, int tick) { writer.move(actor, positionOf(actor, tick), 130); });
    measure("ActorTracker::update", writer, [&](Id actor, int tick) {
        actors.update(actor, {{}, positionOf(actor, tick), Sample{130, static_cast<std::uint64_t>(tick)}});
    });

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

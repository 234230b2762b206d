// Random states, most of which contradict the last ones. Whatever the trackers make of them, the recorder must accept.

#include "Game.h"
#include "ScheduleTracker.h"

#include <random>

namespace repscope::test {
namespace {

constexpr int kTicks = 300;
constexpr Id kLiveActors = 12;
constexpr Id kLiveConnections = 3;

class Chaos {
public:
    explicit Chaos(Game& game) : game_(game), type_(game.classes.declare("Pawn", BaseClass::Pawn, {})) {
        type_.property({kReplicatedMovement, Condition::SimulatedOrPhysics});
    }

    /// The oldest actor gives way to a new one every tick, and the oldest connection every ten.
    void play(int tick) {
        game_.writer.tick(tick / kTickRateHz + below(100) / 10'000.0);
        newest_ = tick;
        game_.actors.destroy(newest_ - kLiveActors);
        game_.actors.spawn({newest_, "\xff\n", below(4) == 0, below(3) == 0 ? "Cave" : ""}, type_, anyActorState());
        const Id connection = tick / 10;
        if (tick % 10 == 0) {
            game_.connections.disconnect(connection - kLiveConnections, "Kicked");
            game_.connections.connect(connection, "", anyConnectionState(), 0);
        }
        for (Id id = connection - kLiveConnections; id <= connection; ++id) {
            game_.connections.update(id, anyConnectionState());
            game_.connections.measure(id, static_cast<std::uint32_t>(tick * 100), below(9),
                                      static_cast<std::uint32_t>(tick));
        }
        for (int i = 0; i < 10; ++i) {
            game_.actors.update(anyActor(), anyActorState());
            schedule_.afterGameplay(game_.writer, newest_, {below(20) / 2.0, below(3)}, tick / kTickRateHz);
            game_.actors.relevancy(anyActor(), connection, below(2) == 0, below(4) == 0);
        }
        game_.writer.measuredReplication(below(100) / 10.0);
        game_.writer.measuredCapture(tick % 2 == 0 ? 1 : 2);
        useMembers();
    }

private:
    int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }

    /// Some of these are destroyed, and some not yet spawned.
    Id anyActor() { return std::max(newest_ + 2 - below(kLiveActors + 4), kNone); }

    double anyNumber() {
        const double odd[] = {0, -1, 1e30, HUGE_VAL, std::nan("")};
        return below(10) == 0 ? odd[below(5)] : below(20'000) / 3.0;
    }

    Vec3 anyVector() { return below(10) == 0 ? Vec3{} : Vec3{anyNumber(), anyNumber(), anyNumber()}; }

    ActorState anyActorState() {
        ActorState state{{}, anyVector(), {}, below(100) == 0};
        if (below(2) == 0) {
            state.movement = Sample{below(200), random_()};
        }
        ActorFields& fields = state.fields;
        for (bool* flag :
             {&fields.alwaysRelevant, &fields.onlyRelevantToOwner, &fields.netUseOwnerRelevancy, &fields.netTemporary,
              &fields.hidden, &fields.repPhysics, &fields.collision, &fields.attachedToSkeletalMesh}) {
            *flag = below(5) == 0;
        }
        for (double* number : {&fields.netPriority, &fields.netUpdateFrequency, &fields.minNetUpdateFrequency,
                               &fields.netCullDistanceSquared}) {
            *number = anyNumber();
        }
        for (Id* reference : {&fields.owner, &fields.instigator, &fields.attachedTo}) {
            *reference = anyActor();
        }
        fields.dormancy = static_cast<Dormancy>(below(5));
        fields.remoteRole = static_cast<Role>(below(3));
        return state;
    }

    ConnectionState anyConnectionState() {
        ConnectionState state{{below(3) * 5000, below(200) - 10, below(10) == 0, below(10) == 0}, {}, {}};
        state.link.loss = anyNumber() / 5000;
        state.link.jitterMs = below(200) - 10;
        for (int players = below(10); players > 0; --players) {
            state.cameras.push_back({anyVector(), anyVector(), anyActor(), anyActor()});
        }
        if (below(2) == 0) {
            state.loadedLevels.push_back(cave_);
        }
        return state;
    }

    void useMembers() {
        const std::string part = "Part" + std::to_string(below(20));
        const std::string name = "Items/Count[" + std::to_string(below(3)) + "]";
        type_.component(part, static_cast<Condition>(below(16)));
        const std::string& property = type_.property({name, static_cast<Condition>(below(16)), part});
        PropertyTracker(newest_, property, static_cast<Shape>(below(3)), {}).update(game_.writer, {{8, random_()}});
        game_.writer.condition(newest_, property, static_cast<Condition>(below(16)));
        if (below(50) == 0) {
            type_.unmeasured(property);
        }
        const Id refs[] = {newest_, game_.actors.known(anyActor())};
        game_.writer.rpc(newest_, type_.rpc({"Call", static_cast<RpcKind>(below(2)), below(2) == 0, part}), below(99),
                         {refs, 2});
    }

    Game& game_;
    TrackedClass& type_;
    std::size_t cave_ = game_.connections.level("Cave");
    ScheduleTracker schedule_;
    std::mt19937 random_{7};
    Id newest_ = 0;
};

} // namespace

void playChaos(Game& game) {
    Chaos chaos(game);
    for (int tick = 0; tick < kTicks; ++tick) {
        chaos.play(tick);
    }
}

} // namespace repscope::test

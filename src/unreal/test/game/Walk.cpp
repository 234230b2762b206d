// A player walks away from a barrel and comes back. The figures that end-to-end.sh expects are worked out here.
//
// Each row is one packet: 92 bits of header, the bunches and 1 bit, rounded up to bytes, plus 28 (W3, W4). A block is
// 2 + packed(body) + body, and a body of properties is 9 + (8 + value) for each (W7). Spawn data is 133 bits, or 16.
//
//   tick  what is sent                                        bunch bits                        bytes
//      0  the controller opens; the barrel opens with Health  (48 + 133) + (48 + 133 + 59) = 421   93
//     10  Health                                              27 + 59                      =  86   51
//     20  ReplicatedMovement, 90 bits                         27 + 117                     = 144   58
//     30  a reliable Client RPC, 20 bits                      46 + 10 + (6 + 8 + 20)       =  90   51
//    160  the barrel closes, 4 s after its test at tick 32                                    52   47
//    250  nothing: a reliable multicast finds no channel
//    260  the barrel reopens with both properties             48 + 133 + (18 + 147)        = 346   83
//    270  the placed door is flushed, and opens with 1 bit    48 + 16 + 28                 =  92   52
//    271  the door falls dormant                                                              52   47
//    300  the barrel is destroyed                                                             52   47
//                                                                                           1335  529

#include "Game.h"

namespace repscope::test {
namespace {

constexpr Id kPlayer = 1;
constexpr Id kController = 1;
constexpr Id kBarrel = 2;
constexpr Id kDoor = 3;

ActorState controllerState() {
    ActorState state;
    state.fields.onlyRelevantToOwner = true;
    state.fields.hidden = true;
    return state;
}

ActorState barrelAt(int tick) {
    return {{}, Vec3{tick < 20 ? 1000 : 1000.5, 0, 0}, tick < 20 ? std::nullopt : std::optional(Sample{90, 1})};
}

ActorState doorAt(int tick) {
    ActorState state{{}, Vec3{0, 500, 0}, {}};
    state.fields.dormancy = tick < 270 ? Dormancy::Initial : Dormancy::DormantAll;
    return state;
}

ConnectionState playerAt(int tick) {
    const bool away = tick >= 40 && tick < 260;
    return {{}, {Camera{{away ? -20'000.0 : 0, 0, 0}, {1, 0, 0}, kNone, kController}}, {}};
}

} // namespace

void playWalk(Game& game) {
    TrackedClass& controller = game.classes.declare("PlayerController", BaseClass::PlayerController, {});
    TrackedClass& barrel = game.classes.declare("Barrel", BaseClass::Actor, {});
    TrackedClass& door = game.classes.declare("문 \"1\"", BaseClass::Actor, {});
    barrel.property({kReplicatedMovement});
    PropertyTracker health(kBarrel, barrel.property({"Health"}), Shape::Value, {{32, 0}});
    PropertyTracker open(kDoor, door.property({"bOpen"}), Shape::Value, {{1, 0}});

    game.actors.spawn({kController}, controller, controllerState());
    game.actors.spawn({kBarrel}, barrel, barrelAt(0));
    game.actors.spawn({kDoor, "Door", true}, door, doorAt(0));
    game.connections.connect(kPlayer, "Player 256", playerAt(0), 0);

    for (int tick = 0; tick < 320; ++tick) {
        game.writer.tick(5000 + tick / kTickRateHz);
        game.actors.update(kBarrel, barrelAt(tick));
        game.actors.update(kDoor, doorAt(tick));
        game.connections.update(kPlayer, playerAt(tick));
        health.update(game.writer, {{32, tick < 10 ? 100U : 75U}});
        open.update(game.writer, {{1, tick < 270 ? 0U : 1U}});
        if (tick == 30) {
            game.writer.rpc(kController, controller.rpc({"ClientHint", RpcKind::Client, true}), 20);
        } else if (tick == 250) {
            game.writer.rpc(kBarrel, barrel.rpc({"Explode", RpcKind::NetMulticast, true}), 33);
        } else if (tick == 300) {
            game.actors.destroy(kBarrel);
        }
    }
}

} // namespace repscope::test

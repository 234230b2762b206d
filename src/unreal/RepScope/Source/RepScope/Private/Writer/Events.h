#pragma once

// What the events of capture text carry. Units are centimetres, seconds and bits; text is UTF-8.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace repscope {

/// An actor or a connection: from 0 to 2^53 - 1, and never reused.
using Id = std::int64_t;
constexpr Id kNone = -1;

/// Stands for a size that the event leaves as it was.
constexpr int kNoBits = -1;

/// The actors that a value or a call's parameters refer to. It points into the caller's array, where kNone is a null.
struct Refs {
    const Id* actors = nullptr;
    std::size_t count = 0;
};

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;
};

// These three have the values of the engine's ENetDormancy, ENetRole and ELifetimeCondition.
enum class Dormancy { Never, Awake, DormantAll, DormantPartial, Initial };
enum class Role { None, SimulatedProxy, AutonomousProxy };
enum class Condition {
    None,
    InitialOnly,
    OwnerOnly,
    SkipOwner,
    SimulatedOnly,
    AutonomousOnly,
    SimulatedOrPhysics,
    InitialOrOwner,
    Custom,
    ReplayOrOwner,
    ReplayOnly,
    SimulatedOnlyNoReplay,
    SimulatedOrPhysicsNoReplay,
    SkipReplay,
    Dynamic,
    Never,
};

enum class BaseClass { Actor, Pawn, Character, PlayerController, Info, PlayerState, GameStateBase };
enum class RpcKind { NetMulticast, Client };

/// Each gives the spelling in capture text.
std::string_view nameOf(Dormancy dormancy);
std::string_view nameOf(Role role);
std::string_view nameOf(Condition condition);
std::string_view nameOf(BaseClass base);
std::string_view nameOf(RpcKind kind);

/// A lower bound on a setting that the game could not read, in the setting's own unit.
struct Observation {
    std::string setting; ///< Spelled as for --set.
    double value = 0;    ///< The least at which the model sends all that was seen to arrive.
    double proven = 0;   ///< The least that the game's own value can have been.
    std::string evidence;
};

struct Session {
    std::string name;
    double tickRateHz = 30;
    std::vector<std::pair<std::string, double>> settings; ///< A switch is 0 or 1.
    std::string driver;                                   ///< Empty for the default replication system.
    std::string description;
    std::vector<std::string> assumptions;
    std::vector<std::string> unchecked; ///< What this capture cannot show.
    std::vector<std::string> maps = {};
    std::vector<Observation> observations = {};
    std::string engine = {}; ///< Unreal's version, such as 5.6, which chooses the model's defaults and wire format.
};

/// Starts as a replicated AActor does.
struct ActorFields {
    bool alwaysRelevant = false;
    bool onlyRelevantToOwner = false;
    bool netUseOwnerRelevancy = false;
    bool netTemporary = false;
    bool hidden = false;
    bool repPhysics = false;
    bool collision = true;
    bool attachedToSkeletalMesh = false;
    double netPriority = 1;
    double netUpdateFrequency = 100;
    double minNetUpdateFrequency = 2;
    double netCullDistanceSquared = 225'000'000;
    Dormancy dormancy = Dormancy::Awake;
    Role remoteRole = Role::SimulatedProxy;
    Id owner = kNone;
    Id instigator = kNone;
    Id attachedTo = kNone;
};

bool operator==(const ActorFields& a, const ActorFields& b);

/// Brings each number into the range that the recorder takes: an infinite cull distance must not end a capture.
ActorFields clamped(ActorFields fields);

struct Property {
    std::string_view name;
    Condition condition = Condition::None;
    std::string_view component = {};
};

struct Rpc {
    std::string_view name;
    RpcKind kind = RpcKind::NetMulticast;
    bool reliable = false;
    std::string_view component = {};
};

struct Spawn {
    Id actor = kNone;
    std::string_view name = {};
    bool placed = false;
    std::string_view level = {}; ///< Empty for the persistent level.
};

struct Link {
    int netSpeed = 100'000; ///< Bytes a second.
    int rttMs = 0;
    bool silent = false;
    bool replay = false;
    std::optional<double> loss = {}; ///< The share of packets lost, from 0 to 1, each way.
    std::optional<int> jitterMs = {};
};

/// A change to one player's camera; what is not given stays as it was.
struct View {
    int player = 0;
    std::optional<Vec3> position;
    std::optional<Vec3> direction;
    std::optional<Id> target;
    std::optional<Id> controller;
};

/// The game's own answers about one actor on one connection; what is not given is cleared.
struct Override {
    std::optional<bool> relevant;
    std::optional<double> priority = {};
    std::optional<bool> dormant = {};
    std::optional<bool> paused = {};
};

} // namespace repscope

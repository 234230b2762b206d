#include "Events.h"

#include <algorithm>
#include <cfloat>
#include <tuple>

namespace repscope {
namespace {

/// A value that a newer engine added is written as such, so that the recorder refuses it instead of misreading it.
template <typename Enum, std::size_t Count>
std::string_view pick(Enum value, const std::string_view (&names)[Count]) {
    const auto index = static_cast<std::size_t>(value);
    return index < Count ? names[index] : "unknown";
}

auto tied(const ActorFields& f) {
    return std::tie(f.alwaysRelevant, f.onlyRelevantToOwner, f.netUseOwnerRelevancy, f.netTemporary, f.hidden,
                    f.repPhysics, f.collision, f.attachedToSkeletalMesh, f.netPriority, f.netUpdateFrequency,
                    f.minNetUpdateFrequency, f.netCullDistanceSquared, f.dormancy, f.remoteRole, f.owner, f.instigator,
                    f.attachedTo);
}

} // namespace

std::string_view nameOf(Dormancy dormancy) {
    return pick(dormancy, {"DORM_Never", "DORM_Awake", "DORM_DormantAll", "DORM_DormantPartial", "DORM_Initial"});
}

std::string_view nameOf(Role role) {
    return pick(role, {"None", "SimulatedProxy", "AutonomousProxy"});
}

std::string_view nameOf(Condition condition) {
    return pick(condition, {"COND_None", "COND_InitialOnly", "COND_OwnerOnly", "COND_SkipOwner", "COND_SimulatedOnly",
                            "COND_AutonomousOnly", "COND_SimulatedOrPhysics", "COND_InitialOrOwner", "COND_Custom",
                            "COND_ReplayOrOwner", "COND_ReplayOnly", "COND_SimulatedOnlyNoReplay",
                            "COND_SimulatedOrPhysicsNoReplay", "COND_SkipReplay", "COND_Dynamic", "COND_Never"});
}

std::string_view nameOf(BaseClass base) {
    return pick(base, {"Actor", "Pawn", "Character", "PlayerController", "Info", "PlayerState", "GameStateBase"});
}

std::string_view nameOf(RpcKind kind) {
    return pick(kind, {"NetMulticast", "Client"});
}

bool operator==(const ActorFields& a, const ActorFields& b) {
    return tied(a) == tied(b);
}

ActorFields clamped(ActorFields fields) {
    for (double* number : {&fields.netPriority, &fields.netUpdateFrequency, &fields.minNetUpdateFrequency,
                           &fields.netCullDistanceSquared}) {
        *number = *number > 0 ? std::min<double>(*number, FLT_MAX) : 0;
    }
    return fields;
}

} // namespace repscope

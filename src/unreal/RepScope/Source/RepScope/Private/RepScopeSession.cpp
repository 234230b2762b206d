#include "RepScopeSession.h"

#include "Engine/Engine.h"
#include "Engine/NetDriver.h"
#include "Engine/World.h"
#include "GameFramework/GameNetworkManager.h"
#include "HAL/IConsoleManager.h"
#include "Misc/EngineVersion.h"
#include "RepScopeState.h"
#include "UObject/Package.h"

namespace repscope {
namespace {

double TickRateOf(const UNetDriver& Driver) {
    if (Driver.GetWorld()->GetNetMode() == NM_DedicatedServer) {
        return Driver.GetNetServerMaxTickRate();
    }
    // A listen server ticks as fast as it draws, up to MaxNetTickRate (B5).
    const double Limit = Driver.MaxNetTickRate > 0 ? Driver.MaxNetTickRate : 120;
    const double Cap = GEngine->GetMaxTickRate(0, false);
    return Cap > 0 && Cap < Limit ? Cap : Limit;
}

std::vector<std::pair<std::string, double>> SettingsOf(const UNetDriver& Driver) {
    std::vector<std::pair<std::string, double>> Settings = {
        {"RelevantTimeout", Driver.RelevantTimeout},
        {"SpawnPrioritySeconds", Driver.SpawnPrioritySeconds},
        {"KeepAliveTime", Driver.KeepAliveTime},
        {"MaxClientRate", Driver.MaxClientRate},
        {"MaxInternetClientRate", Driver.MaxInternetClientRate},
        {"MaxNetTickRate", Driver.MaxNetTickRate},
        {"bUseDistanceBasedRelevancy", GetDefault<AGameNetworkManager>()->bUseDistanceBasedRelevancy ? 1 : 0},
    };
    for (const char* Name : {"net.UseAdaptiveNetUpdateFrequency", "net.DisableRandomNetUpdateDelay",
                             "net.DormancyEnable", "net.DormancyHysteresis", "net.MaxRPCPerNetUpdate",
                             "net.DiscardTornOffActorRPCs", "net.AllowReliableMulticastToNonRelevantChannels",
                             "net.PartialBunchReliableThreshold", "net.MaxConstructedPartialBunchSizeBytes"}) {
        if (const IConsoleVariable* Variable = IConsoleManager::Get().FindConsoleVariable(*FString(Name))) {
            Settings.emplace_back(Name, Variable->GetFloat());
        }
    }
    return Settings;
}

} // namespace

Session SessionOf(const UNetDriver& Driver) {
    Session Result;
    Result.name = ToUtf8(Driver.GetWorld()->GetMapName());
    Result.tickRateHz = TickRateOf(Driver);
    Result.settings = SettingsOf(Driver);
    Result.driver = Driver.IsUsingIrisReplication() ? "Iris" : Driver.GetReplicationDriver() ? "Replication Graph" : "";
    Result.description = "Unreal Engine " + ToUtf8(FEngineVersion::Current().ToString()) + ", from inside the server";
    Result.engine = std::to_string(FEngineVersion::Current().GetMajor()) + "." +
                    std::to_string(FEngineVersion::Current().GetMinor());
    Result.maps = {ToUtf8(UWorld::RemovePIEPrefix(Driver.GetWorld()->GetPackage()->GetName()))};
    Result.assumptions = {
        "Forced updates and dormancy flushes are inferred from their effect on the net driver, at most one a tick.",
        "A change of a dormant actor counts as flushed where a flush would have left no trace, and may be seen late.",
        "An object reference is 16 bits, and so is a gameplay tag under dynamic tag replication.",
        "A struct whose serializer needs a connection is as large as its members.",
        "Values that PreReplication refreshes (physics state, attachment, view pitch) are seen only as often as the "
        "recorded server considered the actor, so a higher update rate gains them nothing here.",
        "A subobject that supports networking replicates to everyone, unless the registered lists leave it out.",
        "A connection's loss is the engine's running average for packets sent, and counts for both directions.",
        "A client that missed several changes of an array is charged for the latest one only.",
        "A placed DORM_Initial actor starts from the values first seen, so its wake counts only later changes.",
        "An actor whose level is hidden or streams out on the server counts as destroyed, and as new if it returns.",
    };
    if (Driver.IsUsingIrisReplication()) {
        Result.assumptions.push_back("Iris leaves no trace of ForceNetUpdate, so no update is forced.");
    }
    if (!Driver.ClientConnections.IsEmpty()) {
        Result.assumptions.push_back(
            "Clients were connected before the capture began; they are modelled as joining then.");
    }
    Result.unchecked =
    { "Properties of subobjects whose outer is not the actor that replicates them may be missing.",
      "Run-time property conditions, active overrides and net groups are not recorded; those members always replicate.",
      "The game's own priority and dormancy functions are not recorded, nor its relevancy and pauses outside "
      "RepScope.RelevancyClasses.",
#if UE_BUILD_SHIPPING
      "RPCs are not recorded, because a Shipping build has no hook for them.",
#else
      "RPCs that the engine drops before routing (destroyed, torn-off or unowned actors) are not recorded.",
#endif
    };
    return Result;
}

} // namespace repscope

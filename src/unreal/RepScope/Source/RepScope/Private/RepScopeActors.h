#pragma once

#include "RepScopeParts.h"
#include "Writer/ScheduleTracker.h"
#include "Writer/Visits.h"

#include <map>

class ULevel;
class UNetDriver;
struct FNetworkObjectInfo;

namespace repscope {

/// Follows a world's replicated actors, and those that they name as owner or instigator.
class FActorCapture {
public:
    FActorCapture(Writer& InOut, UNetDriver& InDriver);

    ActorTracker& Tracker() { return Actors; }

    /// Spawns the actor in the capture if it is new. kNone for null, and for an actor that has left the world.
    Id IdOf(AActor* Actor);

    /// The actor may have entered or left the world. It is looked at after gameplay, when it has settled.
    void Notice(AActor* Actor);
    void NoticeAllIn(const ULevel& Level);

    void AfterGameplay();
    void AfterReplication();
    void OnRpc(AActor& Actor, UObject* SubObject, const UFunction& Function, const void* Parameters,
               const FOutParmRec* OutParameters);

    /// The actors of the classes in RepScope.RelevancyClasses.
    const std::map<Id, TWeakObjectPtr<AActor>>& WithOwnRelevancy() const { return OwnRelevancy; }

private:
    struct FActorEntry {
        TWeakObjectPtr<AActor> Actor;
        FObjectKey Key;
        Id Number = kNone;
        ScheduleTracker Updates;
        StateSampler State;
        FParts Parts;
        int64 NextSearchTick = 0;
    };

    using FEntry = Visits<FActorEntry>::Slot;

    struct FKnownClass {
        TrackedClass* Tracked = nullptr;
        bool bOwnRelevancy = false;
    };

    FEntry* Track(AActor* Actor);
    FKnownClass ClassOf(const AActor& Actor);
    void TrackArrivals();
    void ReadSchedule(FEntry& Entry, const FNetworkObjectInfo& Info);
    Found Visit(FEntry& Entry);
    void BeforeChange(FEntry& Entry);
    bool SampleState(FEntry& Entry, AActor& Actor);
    void UpdateState(FEntry& Entry, AActor& Actor);
    void UpdateProperties(FEntry& Entry, AActor& Actor);

    Writer& Out;
    UNetDriver& Driver;
    const int32 RotationTicks;
    ClassTracker Classes;
    ActorTracker Actors;
    FSampler Sampler;
    FPartCapture Parts;
    Id NextId = 1;
    int64 Tick = 0;

    // The engine's containers move their elements bit by bit, so standard types live in standard containers.
    Visits<FActorEntry> Entries;
    std::map<Id, TWeakObjectPtr<AActor>> OwnRelevancy;
    TMap<FObjectKey, FEntry*> EntryByActor;
    TMap<FObjectKey, FKnownClass> KnownClasses;
    TArray<TWeakObjectPtr<AActor>> Arrivals;

    /// From AfterGameplay to AfterReplication: the actors that the driver had in its active list.
    TArray<TPair<FEntry*, TSharedPtr<FNetworkObjectInfo>>> Listed;
};

} // namespace repscope

#pragma once

#include "RepScopeSampling.h"
#include "UObject/ObjectKey.h"
#include "UObject/WeakObjectPtrTemplates.h"

#include <list>

class UActorChannel;
class UNetDriver;

namespace repscope {

/// Follows a world's replicated actors, and those that they name as owner or instigator.
class FActorCapture {
public:
    FActorCapture(Writer& InOut, UNetDriver& InDriver) : Out(InOut), Driver(InDriver), Classes(InOut), Actors(InOut) {}

    ActorTracker& Tracker() { return Actors; }

    /// Spawns the actor in the capture if it is new. kNone for null, and for an actor that is being destroyed.
    Id IdOf(AActor* Actor);

    /// Placed DORM_Initial actors are not in the driver's list (H3), so the world must be searched for them.
    void SearchWorldSoon() { bSearchWorld = true; }

    void AfterGameplay();
    void AfterReplication();
    void OnRpc(AActor& Actor, const UObject* SubObject, const UFunction& Function, int32 Bits);

    /// The actors of the classes in RepScope.RelevancyClasses.
    void ForEachWithOwnRelevancy(TFunctionRef<void(const AActor&, Id)> Visit) const;

private:
    /// The actor itself, or one of its replicated components.
    struct FPart {
        TWeakObjectPtr<UObject> Object;
        std::string Name;
        std::vector<std::pair<const FReplicatedField*, PropertyTracker>> Properties;
    };

    struct FEntry {
        TWeakObjectPtr<AActor> Actor;
        FObjectKey Key;
        Id Number;
        TrackedClass* Class;
        bool bOwnRelevancy;
        std::vector<FPart> Parts;
    };

    FEntry* Track(AActor* Actor);
    TrackedClass& ClassOf(const AActor& Actor);
    const std::vector<FReplicatedField>& LayoutOf(UClass& Class);
    ActorState StateOf(AActor& Actor);
    Schedule ScheduleOf(AActor& Actor) const;
    void UpdateState(const FEntry& Entry, AActor& Actor);
    void UpdateProperties(FEntry& Entry, AActor& Actor);
    const FPart& PartOf(FEntry& Entry, UObject& Object, Condition When);

    Writer& Out;
    UNetDriver& Driver;
    ClassTracker Classes;
    ActorTracker Actors;
    Id NextId = 1;
    bool bSearchWorld = true;

    // The engine's containers move their elements bit by bit, so standard types live in standard containers.
    std::list<FEntry> Entries;
    std::list<std::vector<FReplicatedField>> Layouts;
    TMap<FObjectKey, FEntry*> EntryByActor;
    TMap<FObjectKey, TrackedClass*> TrackedByClass;
    TMap<FObjectKey, const std::vector<FReplicatedField>*> LayoutByClass;
    TArray<TWeakObjectPtr<UActorChannel>> FallingDormant;
    std::vector<Sample> Samples;
};

} // namespace repscope

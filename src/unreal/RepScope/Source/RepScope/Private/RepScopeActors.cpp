#include "RepScopeActors.h"

#include "Components/SkeletalMeshComponent.h"
#include "Engine/Level.h"
#include "Engine/NetDriver.h"
#include "Engine/NetworkObjectList.h"
#include "Engine/World.h"
#include "GameFramework/Pawn.h"
#include "HAL/IConsoleManager.h"
#include "UObject/Package.h"

namespace repscope {
namespace {

TAutoConsoleVariable<FString> CVarRelevancyClasses(TEXT("RepScope.RelevancyClasses"), TEXT(""),
                                                   TEXT("Classes, separated by commas, whose own relevancy and pauses "
                                                        "are recorded. Set it before the capture starts."));

TAutoConsoleVariable<int32>
    CVarRotationTicks(TEXT("RepScope.RotationTicks"), 64,
                      TEXT("The most ticks between two looks at a dormant actor. Set it before the capture starts."));

bool HasOwnRelevancy(const AActor& Actor) {
    TArray<FString> Listed;
    CVarRelevancyClasses.GetValueOnGameThread().Replace(TEXT(" "), TEXT("")).ParseIntoArray(Listed, TEXT(","));
    for (const UClass* Class = Actor.GetClass(); Class && !Listed.IsEmpty(); Class = Class->GetSuperClass()) {
        if (Listed.Contains(ShortName(*Class)) || Listed.Contains(Class->GetName())) {
            return true;
        }
    }
    return false;
}

/// A hidden level keeps its actors, but the engine no longer replicates them.
bool IsInWorld(const AActor* Actor) {
    if (!IsValid(Actor) || Actor->IsActorBeingDestroyed()) {
        return false;
    }
    const ULevel* Level = Actor->GetLevel();
    return Level && (Level->bIsVisible || Level->IsPersistentLevel());
}

Schedule ScheduleOf(const FNetworkObjectInfo& Info) {
    return {Info.NextUpdateTime, Info.RecentlyDormantConnections.Num(), Info.DormantConnections.Num()};
}

Dormancy DormancyOf(const AActor& Actor) {
    return static_cast<Dormancy>(Actor.NetDormancy.GetValue());
}

} // namespace

FActorCapture::FActorCapture(Writer& InOut, UNetDriver& InDriver)
    : Out(InOut), Driver(InDriver), RotationTicks(FMath::Max(CVarRotationTicks.GetValueOnGameThread(), 1)),
      Classes(InOut), Actors(InOut), Parts(InOut, Sampler, [this](AActor* Actor) { return IdOf(Actor); }),
      Entries(RotationTicks) {
    for (const ULevel* Level : Driver.GetWorld()->GetLevels()) {
        NoticeAllIn(*Level);
    }
}

Id FActorCapture::IdOf(AActor* Actor) {
    const FEntry* Entry = Track(Actor);
    return Entry ? Entry->Number : kNone;
}

void FActorCapture::Notice(AActor* Actor) {
    if (FEntry* Known = EntryByActor.FindRef(FObjectKey(Actor))) {
        Entries.wake(*Known);
    } else if (Actor) {
        Arrivals.Add(Actor);
    }
}

void FActorCapture::NoticeAllIn(const ULevel& Level) {
    for (AActor* Actor : Level.Actors) {
        Notice(Actor);
    }
}

void FActorCapture::AfterGameplay() {
    ++Tick;
    TrackArrivals();
    // A flush puts an actor in this list (D8). Under Iris the list is empty.
    Listed.Reset();
    for (const TSharedPtr<FNetworkObjectInfo>& Info : Driver.GetNetworkObjectList().GetActiveObjects()) {
        AActor* Actor = Info->WeakActor.Get();
        if (FEntry* Entry = Track(Actor)) {
            ReadSchedule(*Entry, *Info);
            if (Entry->Updates.dormancy() != DormancyOf(*Actor)) {
                Entries.wake(*Entry);
            }
            Listed.Emplace(Entry, Info);
        }
    }
    Entries.visitDue([this](FEntry& Entry) { return Visit(Entry); });
}

void FActorCapture::AfterReplication() {
    for (const TPair<FEntry*, TSharedPtr<FNetworkObjectInfo>>& Pair : Listed) {
        Pair.Key->Updates.afterReplication(ScheduleOf(*Pair.Value));
    }
    Listed.Reset();
}

void FActorCapture::OnRpc(AActor& Actor, UObject* SubObject, const UFunction& Function, const void* Parameters,
                          const FOutParmRec* OutParameters) {
    FEntry* Entry = Track(&Actor);
    if (!Entry) {
        return;
    }
    Entries.wake(*Entry);
    // The call is routed by where the actor is, and who owns it, at this moment (N2, N3).
    for (AActor* InChain = &Actor; FEntry* Known = Track(InChain); InChain = InChain->GetOwner()) {
        if (const TSharedPtr<FNetworkObjectInfo> Info = Driver.GetNetworkObjectList().Find(InChain)) {
            ReadSchedule(*Known, *Info);
        }
        UpdateState(*Known, *InChain);
    }
    if (Entry->Parts.All.empty()) {
        UpdateProperties(*Entry, Actor); // The call may send the initial bunch (N6).
    }
    Parts.WriteRpc(Entry->Parts, Actor, SubObject, Function, Parameters, OutParameters);
}

FActorCapture::FEntry* FActorCapture::Track(AActor* Actor) {
    if (!IsInWorld(Actor)) {
        return nullptr;
    }
    const FObjectKey Key(Actor);
    if (FEntry* Known = EntryByActor.FindRef(Key)) {
        return Known;
    }
    const FKnownClass Class = ClassOf(*Actor);
    FEntry& Entry = Entries.add();
    Entry.Actor = Actor;
    Entry.Key = Key;
    Entry.Number = Entry.Parts.Number = NextId++;
    Entry.Parts.Class = Class.Tracked;
    if (Actor->IsNetStartupActor()) {
        Entry.Updates.beginVisit(DormancyOf(*Actor)); // The dormancy that the map gave it is no reason to wake it.
    }
    if (Actor->IsNetStartupActor() && DormancyOf(*Actor) == Dormancy::Initial) {
        Entry.Updates.afterReplication({}); // So that a ForceNetUpdate which first lists it is seen.
    }
    EntryByActor.Add(Key, &Entry); // Before SampleState, which follows references that may lead back here.
    if (Class.bOwnRelevancy) {
        OwnRelevancy.emplace(Entry.Number, Actor);
    }

    const ULevel* Level = Actor->GetLevel();
    const std::string LevelName = Level->IsPersistentLevel() ? "" : ToUtf8(Level->GetPackage()->GetName());
    const std::string Name = ToUtf8(Actor->GetName());
    SampleState(Entry, *Actor);
    Actors.spawn({Entry.Number, Name, Actor->IsNetStartupActor(), LevelName}, *Class.Tracked, Entry.State.state());
    return &Entry;
}

FActorCapture::FKnownClass FActorCapture::ClassOf(const AActor& Actor) {
    UClass& Class = *Actor.GetClass();
    FKnownClass& Known = KnownClasses.FindOrAdd(FObjectKey(&Class));
    if (!Known.Tracked) {
        Known.bOwnRelevancy = HasOwnRelevancy(Actor);
        Known.Tracked = &Classes.declare(ToUtf8(ShortName(Class)), BaseOf(Actor),
                                         FieldsOf(*Class.GetDefaultObject<AActor>()), ToUtf8(Class.GetPathName()));
        for (const FReplicatedField& Field : Parts.LayoutOf(Class).Fields) {
            Known.Tracked->property({Field.Name, Field.When});
        }
    }
    return Known;
}

void FActorCapture::TrackArrivals() {
    const auto TrackIfReplicated = [this](AActor* Actor) {
        Track(Actor && Actor->GetIsReplicated() ? Actor : nullptr);
    };
    for (const TWeakObjectPtr<AActor>& Arrival : Arrivals) {
        TrackIfReplicated(Arrival.Get());
    }
    Arrivals.Reset();
    // No event tells of a later SetReplicates, and Iris has no list to find it in.
    if (Driver.IsUsingIrisReplication()) {
        for (const ULevel* Level : Driver.GetWorld()->GetLevels()) {
            for (int32 Index = static_cast<int32>(Tick % RotationTicks); Index < Level->Actors.Num();
                 Index += RotationTicks) {
                TrackIfReplicated(Level->Actors[Index]);
            }
        }
    }
}

void FActorCapture::ReadSchedule(FEntry& Entry, const FNetworkObjectInfo& Info) {
    if (Entry.Updates.afterGameplay(Out, Entry.Number, ScheduleOf(Info), Driver.GetWorld()->GetTimeSeconds())) {
        Entries.wake(Entry);
    }
}

Found FActorCapture::Visit(FEntry& Entry) {
    AActor* Actor = Entry.Actor.Get();
    if (!IsInWorld(Actor)) {
        Actors.destroy(Entry.Number);
        EntryByActor.Remove(Entry.Key);
        OwnRelevancy.erase(Entry.Number);
        return Found::Gone;
    }
    const Dormancy Now = DormancyOf(*Actor);
    Entry.Updates.beginVisit(Now);
    UpdateState(Entry, *Actor);
    UpdateProperties(Entry, *Actor);
    // The engine honours DORM_Initial only in a placed actor, and DORM_DormantPartial is awake for some connections.
    const bool bDormant = Now == Dormancy::DormantAll || (Now == Dormancy::Initial && Actor->IsNetStartupActor());
    return bDormant ? Found::Dormant : Found::Awake;
}

void FActorCapture::BeforeChange(FEntry& Entry) {
    if (Entry.Updates.beforeChange(Out, Entry.Number)) {
        Entries.wake(Entry);
    }
}

bool FActorCapture::SampleState(FEntry& Entry, AActor& Actor) {
    RawState State = RawStateOf(Actor);
    State.fields.owner = IdOf(Actor.GetOwner());
    State.fields.instigator = IdOf(Actor.GetInstigator());
    if (const USceneComponent* Root = Actor.GetRootComponent()) {
        const USceneComponent* Socket = Root->GetAttachParent();
        const APawn* Pawn = Cast<APawn>(&Actor);
        AActor* Parent = Pawn ? APawn::GetMovementBaseActor(Pawn) : Socket ? Socket->GetOwner() : nullptr;
        if (Parent && Parent->GetIsReplicated()) { // Every floor that a pawn walks on is a movement base.
            State.fields.attachedTo = IdOf(Parent);
            State.fields.attachedToSkeletalMesh = Socket && Socket->IsA<USkeletalMeshComponent>();
        }
    }
    return Entry.State.update(State, [&] { return Sampler.SampleMovement(Actor); });
}

void FActorCapture::UpdateState(FEntry& Entry, AActor& Actor) {
    const std::optional<Sample> Before = Entry.State.movement();
    // Actors that name each other are spawned with one reference missing, which the first visit supplies.
    if (SampleState(Entry, Actor) || Entry.Parts.All.empty()) {
        if (const std::optional<Sample>& Now = Entry.State.movement(); Before && Now && Before->hash != Now->hash) {
            BeforeChange(Entry);
        }
        Actors.update(Entry.Number, Entry.State.state());
    }
}

void FActorCapture::UpdateProperties(FEntry& Entry, AActor& Actor) {
    if (!Actor.GetIsReplicated()) {
        return;
    }
    const bool bIsNew = Entry.Parts.All.empty();
    if (Tick >= Entry.NextSearchTick || Entry.Parts.ComponentCount != Actor.GetReplicatedComponents().Num()) {
        Parts.Search(Entry.Parts, Actor);
        Entry.NextSearchTick = Tick + RotationTicks - (Tick + Entry.Number) % RotationTicks; // Spread over the ticks.
    }
    Parts.Update(Entry.Parts, [&] {
        if (!bIsNew) {
            BeforeChange(Entry);
        }
    });
}

} // namespace repscope

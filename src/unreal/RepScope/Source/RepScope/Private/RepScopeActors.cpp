#include "RepScopeActors.h"

#include "Components/SkeletalMeshComponent.h"
#include "Engine/ActorChannel.h"
#include "Engine/Level.h"
#include "Engine/NetConnection.h"
#include "Engine/NetDriver.h"
#include "Engine/NetworkObjectList.h"
#include "Engine/World.h"
#include "EngineUtils.h"
#include "GameFramework/Pawn.h"
#include "HAL/IConsoleManager.h"
#include "UObject/Package.h"

namespace repscope {
namespace {

TAutoConsoleVariable<FString> CVarRelevancyClasses(
    TEXT("RepScope.RelevancyClasses"), TEXT(""),
    TEXT("Classes, separated by commas, whose own IsNetRelevantFor is recorded. Set it before the capture starts."));

FString ShortName(const UClass& Class) {
    FString Name = Class.GetName();
    Name.RemoveFromEnd(TEXT("_C"), ESearchCase::CaseSensitive);
    return Name;
}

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

bool IsAlive(const AActor* Actor) {
    return IsValid(Actor) && !Actor->IsActorBeingDestroyed();
}

} // namespace

Id FActorCapture::IdOf(AActor* Actor) {
    const FEntry* Entry = Track(Actor);
    return Entry ? Entry->Number : kNone;
}

void FActorCapture::AfterGameplay() {
    if (std::exchange(bSearchWorld, false)) {
        for (TActorIterator<AActor> It(Driver.GetWorld()); It; ++It) {
            Track(It->GetIsReplicated() ? *It : nullptr);
        }
    }
    for (const TSharedPtr<FNetworkObjectInfo>& Info : Driver.GetNetworkObjectList().GetAllObjects()) {
        Track(Info->WeakActor.Get());
    }
    for (const TWeakObjectPtr<UActorChannel>& Weak : FallingDormant) {
        const UActorChannel* Channel = Weak.Get();
        if (Channel && !Channel->bPendingDormancy && !Channel->Dormant && !Channel->Closing) {
            Actors.pendingDormancyCancelled(IdOf(Channel->GetActor()));
        }
    }
    for (auto It = Entries.begin(); It != Entries.end();) {
        if (AActor* Actor = It->Actor.Get(); IsAlive(Actor)) {
            UpdateState(*It, *Actor);
            UpdateProperties(*It++, *Actor);
        } else {
            Actors.destroy(It->Number);
            EntryByActor.Remove(It->Key);
            It = Entries.erase(It);
        }
    }
}

void FActorCapture::AfterReplication() {
    for (const FEntry& Entry : Entries) {
        if (AActor* Actor = Entry.Actor.Get()) {
            Actors.afterReplication(Entry.Number, ScheduleOf(*Actor));
        }
    }
    FallingDormant.Reset();
    for (const UNetConnection* Connection : Driver.ClientConnections) {
        for (UChannel* Channel : Connection->OpenChannels) {
            if (Channel && Channel->bPendingDormancy) {
                FallingDormant.Add(Cast<UActorChannel>(Channel));
            }
        }
    }
}

void FActorCapture::OnRpc(AActor& Actor, const UObject* SubObject, const UFunction& Function, int32 Bits) {
    const bool bIsNew = !EntryByActor.Contains(FObjectKey(&Actor));
    FEntry* Entry = Track(&Actor);
    if (!Entry) {
        return;
    }
    // The call is routed by where the actor is, and who owns it, at this moment (N2, N3).
    for (AActor* InChain = &Actor; const FEntry* Known = Track(InChain); InChain = InChain->GetOwner()) {
        UpdateState(*Known, *InChain);
    }
    if (bIsNew) {
        UpdateProperties(*Entry, Actor); // The call may send the initial bunch (N6).
    }
    std::string Component;
    if (const UActorComponent* AsComponent = Cast<UActorComponent>(SubObject)) {
        const Condition When = ToCondition(Actor.AllowActorComponentToReplicate(AsComponent));
        Component = PartOf(*Entry, *const_cast<UObject*>(SubObject), When).Name;
    } else if (SubObject && SubObject != &Actor) {
        Component = ToUtf8(ShortName(*SubObject->GetClass()));
        Entry->Class->component(Component, Condition::None);
    }
    const std::string Name = ToUtf8(Function.GetName());
    const RpcKind Kind = Function.HasAnyFunctionFlags(FUNC_NetMulticast) ? RpcKind::NetMulticast : RpcKind::Client;
    const bool bReliable = Function.HasAnyFunctionFlags(FUNC_NetReliable);
    Out.rpc(Entry->Number, Entry->Class->rpc({Name, Kind, bReliable, Component}), Bits);
}

void FActorCapture::ForEachWithOwnRelevancy(TFunctionRef<void(const AActor&, Id)> Visit) const {
    for (const FEntry& Entry : Entries) {
        if (const AActor* Actor = Entry.bOwnRelevancy ? Entry.Actor.Get() : nullptr) {
            Visit(*Actor, Entry.Number);
        }
    }
}

FActorCapture::FEntry* FActorCapture::Track(AActor* Actor) {
    if (!IsAlive(Actor)) {
        return nullptr;
    }
    const FObjectKey Key(Actor);
    if (FEntry* Known = EntryByActor.FindRef(Key)) {
        return Known;
    }
    Entries.push_back({Actor, Key, NextId++, &ClassOf(*Actor), HasOwnRelevancy(*Actor), {}});
    FEntry& Entry = Entries.back();
    EntryByActor.Add(Key, &Entry); // Before StateOf, which follows references that may lead back here.

    const ULevel* Level = Actor->GetLevel();
    const std::string LevelName = Level && !Level->IsPersistentLevel() ? ToUtf8(Level->GetPackage()->GetName()) : "";
    const std::string Name = ToUtf8(Actor->GetName());
    Actors.spawn({Entry.Number, Name, Actor->IsNetStartupActor(), LevelName}, *Entry.Class, StateOf(*Actor));
    return &Entry;
}

TrackedClass& FActorCapture::ClassOf(const AActor& Actor) {
    UClass& Class = *Actor.GetClass();
    TrackedClass*& Tracked = TrackedByClass.FindOrAdd(FObjectKey(&Class));
    if (!Tracked) {
        Tracked = &Classes.declare(ToUtf8(ShortName(Class)), BaseOf(Actor), FieldsOf(*Class.GetDefaultObject<AActor>()),
                                   ToUtf8(Class.GetPathName()));
        for (const FReplicatedField& Field : LayoutOf(Class)) {
            Tracked->property({Field.Name, Field.When});
        }
    }
    return *Tracked;
}

const std::vector<FReplicatedField>& FActorCapture::LayoutOf(UClass& Class) {
    const std::vector<FReplicatedField>*& Layout = LayoutByClass.FindOrAdd(FObjectKey(&Class));
    if (!Layout) {
        Layout = &Layouts.emplace_back(ReplicatedFieldsOf(Class));
    }
    return *Layout;
}

ActorState FActorCapture::StateOf(AActor& Actor) {
    ActorState State{FieldsOf(Actor), std::nullopt, SampleMovement(Actor), Actor.GetTearOff()};
    State.fields.owner = IdOf(Actor.GetOwner());
    State.fields.instigator = IdOf(Actor.GetInstigator());
    if (const USceneComponent* Root = Actor.GetRootComponent()) {
        State.position = ToVec3(Actor.GetActorLocation());
        const USceneComponent* Socket = Root->GetAttachParent();
        const APawn* Pawn = Cast<APawn>(&Actor);
        AActor* Parent = Pawn ? APawn::GetMovementBaseActor(Pawn) : Socket ? Socket->GetOwner() : nullptr;
        if (Parent && Parent->GetIsReplicated()) { // Every floor that a pawn walks on is a movement base.
            State.fields.attachedTo = IdOf(Parent);
            State.fields.attachedToSkeletalMesh = Socket && Socket->IsA<USkeletalMeshComponent>();
        }
    }
    return State;
}

Schedule FActorCapture::ScheduleOf(AActor& Actor) const {
    const TSharedPtr<FNetworkObjectInfo> Info = Driver.GetNetworkObjectList().Find(&Actor);
    return Info ? Schedule{Info->NextUpdateTime, Info->RecentlyDormantConnections.Num()} : Schedule{};
}

void FActorCapture::UpdateState(const FEntry& Entry, AActor& Actor) {
    Actors.afterGameplay(Entry.Number, ScheduleOf(Actor), Driver.GetWorld()->GetTimeSeconds());
    Actors.update(Entry.Number, StateOf(Actor));
}

void FActorCapture::UpdateProperties(FEntry& Entry, AActor& Actor) {
    if (!Actor.GetIsReplicated()) {
        return;
    }
    const auto IsGone = [](const FPart& Part) { return !Part.Object.IsValid(); };
    Entry.Parts.erase(std::remove_if(Entry.Parts.begin(), Entry.Parts.end(), IsGone), Entry.Parts.end());
    PartOf(Entry, Actor, Condition::None);
    for (UActorComponent* Component : Actor.GetReplicatedComponents()) {
        if (IsValid(Component)) {
            PartOf(Entry, *Component, ToCondition(Actor.AllowActorComponentToReplicate(Component)));
        }
    }
    for (FPart& Part : Entry.Parts) {
        const uint8* Object = reinterpret_cast<const uint8*>(Part.Object.Get());
        for (auto& [Field, Tracked] : Part.Properties) {
            if (Field->PlainBytes == 0 || Tracked.memoryChanged(Object + Field->Offset, Field->PlainBytes)) {
                SampleField(*Field, Object, Samples);
                Tracked.update(Out, Samples);
            }
        }
    }
}

const FActorCapture::FPart& FActorCapture::PartOf(FEntry& Entry, UObject& Object, Condition When) {
    for (const FPart& Known : Entry.Parts) {
        if (Known.Object.Get() == &Object) {
            return Known;
        }
    }
    FPart Part{&Object, {}, {}};
    if (!Object.IsA<AActor>()) {
        // A component made at run time has a new name in every actor, which would grow the class without end.
        const std::string Stem =
            ToUtf8(Object.IsNameStableForNetworking() ? Object.GetName() : ShortName(*Object.GetClass()));
        const auto IsNamesake = [&](const FPart& Other) { return Other.Name == Part.Name; };
        Part.Name = Stem;
        for (int32 Number = 2; std::any_of(Entry.Parts.begin(), Entry.Parts.end(), IsNamesake); ++Number) {
            Part.Name = Stem + "_" + std::to_string(Number);
        }
        Entry.Class->component(Part.Name, When);
    }
    UClass& Class = *Object.GetClass();
    // What the map gave a sleeping actor is no change: clients have it too, and nobody forgot to flush it (D1, D10).
    const bool bAsInMap = Entry.Actor->IsNetStartupActor() && Entry.Actor->NetDormancy == DORM_Initial;
    const UObject* Archetype = bAsInMap ? &Object : Object.GetArchetype();
    for (const FReplicatedField& Field : LayoutOf(Class)) {
        const std::string& Name = Entry.Class->property({Field.Name, Field.When, Part.Name});
        if (Name != kReplicatedMovement && Field.When != Condition::Never) {
            SampleField(Field, Archetype && Archetype->IsA(&Class) ? Archetype : Class.GetDefaultObject(), Samples);
            Part.Properties.emplace_back(&Field, PropertyTracker(Entry.Number, Name, Field.Sent, Samples));
        }
    }
    return Entry.Parts.emplace_back(std::move(Part));
}

} // namespace repscope

#include "RepScopeState.h"

#include "Components/SceneComponent.h"
#include "GameFramework/Character.h"
#include "GameFramework/GameStateBase.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/PlayerState.h"
#include "Misc/EngineVersionComparison.h"

namespace repscope {

static_assert(static_cast<int>(Dormancy::Initial) == DORM_Initial);
static_assert(static_cast<int>(Role::AutonomousProxy) == ROLE_AutonomousProxy);
static_assert(static_cast<int>(Condition::Never) == COND_Never);

std::string ToUtf8(const FString& Text) {
    return std::string(TCHAR_TO_UTF8(*Text));
}

FString ShortName(const UClass& Class) {
    FString Name = Class.GetName();
    Name.RemoveFromEnd(TEXT("_C"), ESearchCase::CaseSensitive);
    return Name;
}

Vec3 ToVec3(const FVector& Vector) {
    return {Vector.X, Vector.Y, Vector.Z};
}

Condition ToCondition(int32 LifetimeCondition) {
    return LifetimeCondition <= COND_Never ? static_cast<Condition>(LifetimeCondition) : Condition::None;
}

BaseClass BaseOf(const AActor& Actor) {
    return Actor.IsA<ACharacter>()          ? BaseClass::Character
           : Actor.IsA<APawn>()             ? BaseClass::Pawn
           : Actor.IsA<APlayerController>() ? BaseClass::PlayerController
           : Actor.IsA<APlayerState>()      ? BaseClass::PlayerState
           : Actor.IsA<AGameStateBase>()    ? BaseClass::GameStateBase
           : Actor.IsA<AInfo>()             ? BaseClass::Info
                                            : BaseClass::Actor;
}

ActorFields FieldsOf(const AActor& Actor) {
    ActorFields Fields;
    Fields.alwaysRelevant = Actor.bAlwaysRelevant;
    Fields.onlyRelevantToOwner = Actor.bOnlyRelevantToOwner;
    Fields.netUseOwnerRelevancy = Actor.bNetUseOwnerRelevancy;
    Fields.netTemporary = Actor.bNetTemporary;
    Fields.hidden = Actor.IsHidden();
    Fields.repPhysics = Actor.GetReplicatedMovement().bRepPhysics;
    Fields.collision = Actor.GetRootComponent() && Actor.GetRootComponent()->IsCollisionEnabled();
    Fields.netPriority = Actor.NetPriority;
#if UE_VERSION_OLDER_THAN(5, 5, 0)
    Fields.netUpdateFrequency = Actor.NetUpdateFrequency;
    Fields.minNetUpdateFrequency = Actor.MinNetUpdateFrequency;
    Fields.netCullDistanceSquared = Actor.NetCullDistanceSquared;
#else
    Fields.netUpdateFrequency = Actor.GetNetUpdateFrequency();
    Fields.minNetUpdateFrequency = Actor.GetMinNetUpdateFrequency();
    Fields.netCullDistanceSquared = Actor.GetNetCullDistanceSquared();
#endif
    Fields.dormancy = static_cast<Dormancy>(Actor.NetDormancy.GetValue());
    Fields.remoteRole = Actor.GetRemoteRole() < ROLE_Authority ? static_cast<Role>(Actor.GetRemoteRole()) : Role::None;
    return Fields;
}

RawState RawStateOf(const AActor& Actor) {
    RawState State;
    State.fields = FieldsOf(Actor);
    State.tornOff = Actor.GetTearOff();
    const USceneComponent* Root = Actor.GetRootComponent();
    if (!Root) {
        return State;
    }
    State.hasPosition = true;
    State.pose.position = ToVec3(Root->GetComponentLocation());
    State.replicatesMovement = Actor.IsReplicatingMovement() && !Root->GetAttachParent();
    if (State.replicatesMovement) {
        const FQuat Rotation = Root->GetComponentQuat();
        const FRepMovement& Gathered = Actor.GetReplicatedMovement();
        State.pose = {State.pose.position,
                      {Rotation.X, Rotation.Y, Rotation.Z, Rotation.W},
                      ToVec3(Actor.GetVelocity()),
                      ToVec3(Gathered.AngularVelocity),
                      (Gathered.bRepPhysics ? 1.0 : 0.0) + (Gathered.bSimulatedPhysicSleep ? 2.0 : 0.0)};
    }
    return State;
}

} // namespace repscope

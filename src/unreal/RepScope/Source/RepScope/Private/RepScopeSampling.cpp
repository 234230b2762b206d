#include "RepScopeSampling.h"

#include "Components/SceneComponent.h"
#include "GameFramework/Character.h"
#include "GameFramework/GameStateBase.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/PlayerState.h"
#include "Misc/EngineVersionComparison.h"
#include "UObject/CoreNet.h"
#include "UObject/Stack.h"
#include "UObject/UnrealType.h"

namespace repscope {
namespace {

constexpr int32 ReferenceBits = 16;
constexpr int32 ArrayLengthBits = 16;

static_assert(static_cast<int>(Dormancy::Initial) == DORM_Initial);
static_assert(static_cast<int>(Role::AutonomousProxy) == ROLE_AutonomousProxy);
static_assert(static_cast<int>(Condition::Never) == COND_Never);

int32 ElementBytes(const FProperty& Type) {
    return Type.GetSize() / Type.ArrayDim;
}

Sample SampleOf(FNetBitWriter& Bits) {
    return sampleOfBits(Bits.GetData(), static_cast<int>(Bits.GetNumBits()));
}

/// Calls Visit(member, offset, index) for each member of a struct that replicates.
template <typename FVisit>
void ForEachMember(const UStruct& Struct, FVisit Visit) {
    for (TFieldIterator<FProperty> It(&Struct); It; ++It) {
        for (int32 Index = 0; Index < It->ArrayDim && !It->HasAnyPropertyFlags(CPF_RepSkip); ++Index) {
            Visit(**It, It->GetOffset_ForInternal() + Index * ElementBytes(**It), Index);
        }
    }
}

// Only serializers that the engine itself runs without a connection are called. Any other could assign a NetGUID or
// assume a real package map, so a struct that has one is sized by its members (H9).
void SampleValue(const FProperty& Type, const uint8* Data, std::vector<Sample>& Out) {
    const FStructProperty* Struct = CastField<FStructProperty>(&Type);
    const bool bHasSerializer = Struct && (Struct->Struct->StructFlags & STRUCT_NetSerializeNative) != 0;
    if (const FArrayProperty* Array = CastField<FArrayProperty>(&Type)) {
        FScriptArrayHelper Elements(Array, Data);
        Out.push_back({ArrayLengthBits, static_cast<uint64>(Elements.Num())});
        for (int32 Index = 0; Index < Elements.Num(); ++Index) {
            SampleValue(*Array->Inner, Elements.GetRawPtr(Index), Out);
        }
    } else if (Struct && !(bHasSerializer && Type.SupportsNetSharedSerialization())) {
        std::vector<Sample> Parts;
        ForEachMember(*Struct->Struct, [&](const FProperty& Member, int32 Offset, int32) {
            SampleValue(Member, Data + Offset, bHasSerializer ? Parts : Out);
        });
        if (bHasSerializer) {
            Out.push_back(joined(Parts));
        }
    } else if (Type.SupportsNetSharedSerialization() && !Type.IsA<FMapProperty>() && !Type.IsA<FSetProperty>()) {
        FNetBitWriter Bits(nullptr, 256);
        Type.NetSerializeItem(Bits, nullptr, const_cast<uint8*>(Data));
        Out.push_back(SampleOf(Bits));
    } else {
        Out.push_back({ReferenceBits, hashBytes(Data, ElementBytes(Type))});
    }
}

std::string NameOf(const FProperty& Type, int32 Index) {
    return ToUtf8(Type.GetName()) + (Type.ArrayDim > 1 ? "[" + std::to_string(Index) + "]" : "");
}

void AddFields(const std::string& Name, const FProperty& Type, int32 Offset, Condition When,
               std::vector<FReplicatedField>& Out) {
    const FStructProperty* Struct = CastField<FStructProperty>(&Type);
    if (!Struct || (Struct->Struct->StructFlags & STRUCT_NetSerializeNative) != 0) {
        const bool bPlain = Type.HasAnyPropertyFlags(CPF_IsPlainOldData) || Type.IsA<FBoolProperty>();
        const Shape Sent = Type.IsA<FArrayProperty>() ? Shape::Array : Shape::Value;
        Out.push_back({Name, &Type, Offset, When, Sent, bPlain ? ElementBytes(Type) : 0});
        return;
    }
    const bool bFastArray = (Struct->Struct->StructFlags & STRUCT_NetDeltaSerializeNative) != 0;
    ForEachMember(*Struct->Struct, [&](const FProperty& Member, int32 MemberOffset, int32 Index) {
        const std::string MemberName = Name + "/" + NameOf(Member, Index);
        if (!bFastArray) {
            AddFields(MemberName, Member, Offset + MemberOffset, When, Out);
        } else if (Member.IsA<FArrayProperty>()) {
            Out.push_back({MemberName, &Member, Offset + MemberOffset, When, Shape::FastArray, 0});
        }
    });
}

} // namespace

std::string ToUtf8(const FString& Text) {
    return std::string(TCHAR_TO_UTF8(*Text));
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

// The engine refreshes its own copy only when it considers the actor, which would tie the capture to today's settings.
std::optional<Sample> SampleMovement(const AActor& Actor) {
    const USceneComponent* Root = Actor.GetRootComponent();
    if (!Actor.IsReplicatingMovement() || !Root || Root->GetAttachParent()) {
        return std::nullopt;
    }
    FRepMovement Movement = Actor.GetReplicatedMovement();
    Movement.Location = Actor.GetActorLocation();
    Movement.Rotation = Actor.GetActorRotation();
    Movement.LinearVelocity = Actor.GetVelocity();
    FNetBitWriter Bits(nullptr, 256);
    bool bSerialized = false;
    Movement.NetSerialize(Bits, nullptr, bSerialized);
    return SampleOf(Bits);
}

std::vector<FReplicatedField> ReplicatedFieldsOf(UClass& Class) {
    Class.SetUpRuntimeReplicationData();
    TArray<FLifetimeProperty> Replicated;
    Class.GetDefaultObject()->GetLifetimeReplicatedProps(Replicated);
    Replicated.Sort([](const FLifetimeProperty& A, const FLifetimeProperty& B) { return A.RepIndex < B.RepIndex; });
    std::vector<FReplicatedField> Fields;
    for (const FLifetimeProperty& Entry : Replicated) {
        const FRepRecord& Record = Class.ClassReps[Entry.RepIndex];
        const FProperty& Type = *Record.Property;
        const int32 Offset = Type.GetOffset_ForInternal() + Record.Index * ElementBytes(Type);
        AddFields(NameOf(Type, Record.Index), Type, Offset, ToCondition(Entry.Condition), Fields);
    }
    return Fields;
}

void SampleField(const FReplicatedField& Field, const void* Object, std::vector<Sample>& Out) {
    Out.clear();
    const uint8* Data = static_cast<const uint8*>(Object) + Field.Offset;
    if (Field.Sent == Shape::Value) {
        SampleValue(*Field.Type, Data, Out);
        return;
    }
    const FArrayProperty* Array = CastField<FArrayProperty>(Field.Type);
    FScriptArrayHelper Elements(Array, Data);
    std::vector<Sample> Item;
    for (int32 Index = 0; Index < Elements.Num(); ++Index) {
        SampleValue(*Array->Inner, Elements.GetRawPtr(Index), Field.Sent == Shape::FastArray ? Item : Out);
        if (Field.Sent == Shape::FastArray) {
            Out.push_back(joined(Item));
            Item.clear();
        }
    }
}

// A bool is one bit. Any other parameter has a presence bit, and is left out when it is zero (W7).
int32 ParameterBits(const UFunction& Function, const void* Parameters, const FOutParmRec* OutParameters) {
    std::vector<Sample> Parts;
    for (TFieldIterator<FProperty> It(&Function); It && It->HasAnyPropertyFlags(CPF_Parm); ++It) {
        const uint8* Data = It->ContainerPtrToValuePtr<uint8>(Parameters);
        if (It->HasAnyPropertyFlags(CPF_OutParm) && OutParameters && OutParameters->Property == *It) {
            Data = OutParameters->PropAddr; // Blueprints pass references apart, in the order of the parameters.
            OutParameters = OutParameters->NextOutParm;
        }
        Parts.push_back({1, 0});
        if (!It->IsA<FBoolProperty>() && !It->Identical(Data, nullptr)) {
            SampleValue(**It, Data, Parts);
        }
    }
    return joined(Parts).bits;
}

} // namespace repscope

#pragma once

// Reads the engine's objects into the writer's plain types. Nothing here keeps state or changes an object.

#include "CoreMinimal.h"
#include "Writer/ActorTracker.h"
#include "Writer/PropertyTracker.h"

class AActor;
class FProperty;
class UClass;
class UFunction;
struct FOutParmRec;

namespace repscope {

/// What the engine gives a handle of its own (W7): a property, or one member of a struct that has no serializer.
struct FReplicatedField {
    std::string Name;
    const FProperty* Type;
    int32 Offset;
    Condition When;
    Shape Sent;
    int32 PlainBytes; ///< Its size if it lies wholly in its own bytes, else 0.
};

std::string ToUtf8(const FString& Text);
Vec3 ToVec3(const FVector& Vector);

/// COND_NetGroup, and whatever a later engine adds, counts as COND_None.
Condition ToCondition(int32 LifetimeCondition);

BaseClass BaseOf(const AActor& Actor);

/// Leaves references to other actors empty.
ActorFields FieldsOf(const AActor& Actor);

std::optional<Sample> SampleMovement(const AActor& Actor);

std::vector<FReplicatedField> ReplicatedFieldsOf(UClass& Class);
void SampleField(const FReplicatedField& Field, const void* Object, std::vector<Sample>& Out);

int32 ParameterBits(const UFunction& Function, const void* Parameters, const FOutParmRec* OutParameters);

} // namespace repscope

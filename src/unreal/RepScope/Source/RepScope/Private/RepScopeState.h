#pragma once

// Reads an actor's settings and pose into the writer's plain types.

#include "CoreMinimal.h"
#include "Writer/StateSampler.h"

class AActor;
class UClass;

namespace repscope {

std::string ToUtf8(const FString& Text);

/// Without a Blueprint's `_C`.
FString ShortName(const UClass& Class);

Vec3 ToVec3(const FVector& Vector);

/// COND_NetGroup, and whatever a later engine adds, counts as COND_None.
Condition ToCondition(int32 LifetimeCondition);

BaseClass BaseOf(const AActor& Actor);

/// These two leave references to other actors empty.
ActorFields FieldsOf(const AActor& Actor);
RawState RawStateOf(const AActor& Actor);

} // namespace repscope

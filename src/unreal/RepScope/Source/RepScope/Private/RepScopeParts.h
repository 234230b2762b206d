#pragma once

#include "RepScopeSampling.h"
#include "Templates/Function.h"
#include "UObject/WeakObjectPtrTemplates.h"

#include <list>

namespace repscope {

/// The replicated fields of one class, of an actor or of a subobject.
struct FLayout {
    std::vector<FReplicatedField> Fields;
    ShadowLayout Watched;
};

/// An actor itself, or one of its replicated components or other subobjects.
struct FPart {
    TWeakObjectPtr<UObject> Object;
    std::string Name;
    const FLayout* Layout;
    Shadow Memory;
    std::vector<std::optional<PropertyTracker>> Properties; ///< By field; empty for one that is not sampled.
};

/// One actor's parts.
struct FParts {
    Id Number = kNone;
    TrackedClass* Class = nullptr;
    std::vector<FPart> All;
    int32 ComponentCount = 0; ///< As at the last search.
};

/// Finds the parts of actors, and writes the changes of their properties.
class FPartCapture {
public:
    using FIdOf = TFunction<Id(AActor*)>;

    FPartCapture(Writer& InOut, FSampler& InSampler, FIdOf InIdOf)
        : Out(InOut), Sampler(InSampler), IdOf(MoveTemp(InIdOf)) {}

    const FLayout& LayoutOf(UClass& Class);

    /// Adds the parts that are new, and drops those that are gone.
    void Search(FParts& Parts, AActor& Actor);

    void Update(FParts& Parts, TFunctionRef<void()> BeforeChange);

    void WriteRpc(FParts& Parts, AActor& Actor, UObject* SubObject, const UFunction& Function, const void* Parameters,
                  const FOutParmRec* OutParameters);

private:
    const FPart& PartOf(FParts& Parts, const AActor& Actor, UObject& Object);

    /// Valid until the next call.
    Refs RefsOf(const FSampled& Sampled);

    Writer& Out;
    FSampler& Sampler;
    FIdOf IdOf;
    std::list<FLayout> Layouts;
    TMap<FObjectKey, const FLayout*> LayoutByClass;
    std::vector<Id> Referred;
};

} // namespace repscope

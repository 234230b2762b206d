#include "RepScopeParts.h"

#include "Components/ActorComponent.h"
#include "GameFramework/Actor.h"
#include "UObject/UObjectHash.h"

namespace repscope {
namespace {

/// Only the registered lists can be asked. An owner that overrides ReplicateSubobjects may send anything.
bool MayReplicate(const AActor& Actor, const UObject& SubObject) {
    if (!Actor.IsUsingRegisteredSubObjectList() || Actor.IsReplicatedSubObjectRegistered(&SubObject)) {
        return true;
    }
    return Actor.GetReplicatedComponents().ContainsByPredicate([&](const UActorComponent* Component) {
        return IsValid(Component) && (!Component->IsUsingRegisteredSubObjectList() ||
                                      Actor.IsActorComponentReplicatedSubObjectRegistered(Component, &SubObject));
    });
}

/// An object made at run time has a new name in every actor, which would grow the class without end.
std::string NameAmong(const std::vector<FPart>& Others, const UObject& Object) {
    const std::string Stem =
        ToUtf8(Object.IsNameStableForNetworking() ? Object.GetName() : ShortName(*Object.GetClass()));
    std::string Name = Stem;
    const auto IsNamesake = [&](const FPart& Other) { return Other.Name == Name; };
    for (int32 Number = 2; std::any_of(Others.begin(), Others.end(), IsNamesake); ++Number) {
        Name = Stem + "_" + std::to_string(Number);
    }
    return Name;
}

bool IsSampled(const FReplicatedField& Field) {
    return Field.Name != kReplicatedMovement && Field.When != Condition::Never;
}

} // namespace

const FLayout& FPartCapture::LayoutOf(UClass& Class) {
    const FLayout*& Layout = LayoutByClass.FindOrAdd(FObjectKey(&Class));
    if (!Layout) {
        std::vector<FReplicatedField> Fields = ReplicatedFieldsOf(Class);
        std::vector<Span> Spans;
        for (const FReplicatedField& Field : Fields) {
            Spans.push_back(Field.Watched);
        }
        Layout = &Layouts.emplace_back(FLayout{std::move(Fields), ShadowLayout(Spans)});
    }
    return *Layout;
}

void FPartCapture::Search(FParts& Parts, AActor& Actor) {
    const auto IsGone = [](const FPart& Part) { return !Part.Object.IsValid(); };
    Parts.All.erase(std::remove_if(Parts.All.begin(), Parts.All.end(), IsGone), Parts.All.end());
    Parts.ComponentCount = Actor.GetReplicatedComponents().Num();
    PartOf(Parts, Actor, Actor);
    for (UActorComponent* Component : Actor.GetReplicatedComponents()) {
        if (IsValid(Component)) {
            PartOf(Parts, Actor, *Component);
        }
    }
    TArray<UObject*> Inner;
    GetObjectsWithOuter(&Actor, Inner);
    for (UObject* Object : Inner) {
        if (IsValid(Object) && !Object->IsA<UActorComponent>() && Object->IsSupportedForNetworking() &&
            !LayoutOf(*Object->GetClass()).Fields.empty() && MayReplicate(Actor, *Object)) {
            PartOf(Parts, Actor, *Object);
        }
    }
}

void FPartCapture::Update(FParts& Parts, TFunctionRef<void()> BeforeChange) {
    for (FPart& Part : Parts.All) {
        const UObject* Object = Part.Object.Get();
        if (!Object) {
            continue;
        }
        const std::vector<FReplicatedField>& Fields = Part.Layout->Fields;
        const auto ContentsOf = [&](std::size_t Index) {
            return Part.Properties[Index] ? Sampler.ContentsOf(Fields[Index], Object) : std::string_view("");
        };
        Part.Memory.compare(Object, ContentsOf, [&](std::size_t Index) {
            if (std::optional<PropertyTracker>& Tracked = Part.Properties[Index]) {
                const FSampled& Sampled = Sampler.SampleField(Fields[Index], Object);
                if (Sampled.bUnmeasured) {
                    Parts.Class->unmeasured(Tracked->name());
                }
                if (Tracked->differs(Sampled.Samples)) {
                    BeforeChange();
                    Tracked->update(Out, Sampled.Samples, RefsOf(Sampled));
                }
            }
        });
    }
}

void FPartCapture::WriteRpc(FParts& Parts, AActor& Actor, UObject* SubObject, const UFunction& Function,
                            const void* Parameters, const FOutParmRec* OutParameters) {
    const std::string Part = SubObject ? PartOf(Parts, Actor, *SubObject).Name : "";
    const RpcKind Kind = Function.HasAnyFunctionFlags(FUNC_NetMulticast) ? RpcKind::NetMulticast : RpcKind::Client;
    const bool bReliable = Function.HasAnyFunctionFlags(FUNC_NetReliable);
    const std::string& Name = Parts.Class->rpc({ToUtf8(Function.GetName()), Kind, bReliable, Part});
    const FSampled& Sampled = Sampler.SampleParameters(Function, Parameters, OutParameters);
    if (Sampled.bUnmeasured) {
        Parts.Class->unmeasured(Name);
    }
    Out.rpc(Parts.Number, Name, joined(Sampled.Samples).bits, RefsOf(Sampled));
}

const FPart& FPartCapture::PartOf(FParts& Parts, const AActor& Actor, UObject& Object) {
    for (const FPart& Known : Parts.All) {
        if (Known.Object.Get() == &Object) {
            return Known;
        }
    }
    UClass& Class = *Object.GetClass();
    const FLayout& Layout = LayoutOf(Class);
    FPart Part{&Object, {}, &Layout, Shadow(Layout.Watched), {}};
    if (&Object != &Actor) {
        const UActorComponent* Component = Cast<UActorComponent>(&Object);
        Part.Name = NameAmong(Parts.All, Object);
        Parts.Class->component(Part.Name, Component ? ToCondition(Actor.AllowActorComponentToReplicate(Component))
                                                    : Condition::None);
    }
    // What the map gave a sleeping actor is no change: clients have it too, and nobody forgot to flush it (D1, D10).
    const bool bAsInMap = Actor.IsNetStartupActor() && Actor.NetDormancy == DORM_Initial;
    const UObject* Archetype = bAsInMap ? &Object : Object.GetArchetype();
    const UObject* Defaults = Archetype && Archetype->IsA(&Class) ? Archetype : Class.GetDefaultObject();
    for (const FReplicatedField& Field : Layout.Fields) {
        const std::string& Name = Parts.Class->property({Field.Name, Field.When, Part.Name});
        std::optional<PropertyTracker>& Tracked = Part.Properties.emplace_back();
        if (IsSampled(Field)) {
            Tracked.emplace(Parts.Number, Name, Field.Sent, Sampler.SampleField(Field, Defaults).Samples);
        }
    }
    return Parts.All.emplace_back(std::move(Part));
}

Refs FPartCapture::RefsOf(const FSampled& Sampled) {
    Referred.clear();
    for (AActor* Actor : Sampled.References) {
        if (const Id Number = Actor->GetIsReplicated() ? IdOf(Actor) : kNone; Number != kNone) {
            Referred.push_back(Number);
        }
    }
    return {Referred.data(), Referred.size()};
}

} // namespace repscope

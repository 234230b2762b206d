#include "RepScopeSampling.h"

#include "GameFramework/Actor.h"
#include "GameFramework/CharacterMovementReplication.h"
#include "GameplayTagsManager.h"
#include "Misc/EngineVersionComparison.h"
#include "Net/Serialization/FastArraySerializer.h"
#include "UObject/Stack.h"
#include "UObject/UnrealType.h"
#include "Writer/Reflection.h"

#if !UE_VERSION_OLDER_THAN(5, 5, 0)
#include "StructUtils/InstancedStruct.h"
#endif

namespace repscope {
namespace {

constexpr int32 ReferenceBits = 16;
constexpr int32 ArrayLengthBits = 16;

int32 ElementBytes(const FProperty& Type) {
    return Type.GetSize() / Type.ArrayDim;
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

/// Whether a value lies wholly in its own bytes.
bool IsPlain(const FProperty& Type) {
    if (Type.HasAnyPropertyFlags(CPF_IsPlainOldData) || Type.IsA<FBoolProperty>() || Type.IsA<FObjectProperty>()) {
        return true;
    }
    const FStructProperty* Struct = CastField<FStructProperty>(&Type);
    if (!Struct || !TFieldIterator<FProperty>(Struct->Struct)) {
        return false;
    }
    bool bPlain = true;
    ForEachMember(*Struct->Struct, [&](const FProperty& Member, int32, int32) { bPlain = bPlain && IsPlain(Member); });
    return bPlain;
}

bool HasUnreflectedBytes(const UScriptStruct& Struct) {
    std::vector<MemberPlace> Members;
    for (TFieldIterator<FProperty> It(&Struct); It; ++It) {
        Members.push_back({static_cast<std::size_t>(It->GetOffset_ForInternal()),
                           static_cast<std::size_t>(It->GetSize()), static_cast<std::size_t>(It->GetMinAlignment())});
    }
    return hasUnreflectedBytes(std::move(Members), Struct.GetStructureSize(), Struct.GetMinAlignment());
}

/// Looks only so deep, since a struct may hold an array of itself.
bool HoldsTag(const FProperty& Type, int32 Depth = 8) {
    if (const FArrayProperty* Array = CastField<FArrayProperty>(&Type)) {
        return Depth > 0 && HoldsTag(*Array->Inner, Depth - 1);
    }
    const FStructProperty* Struct = CastField<FStructProperty>(&Type);
    bool bHolds = Struct && Struct->Struct->IsChildOf(FGameplayTag::StaticStruct());
    if (Struct) {
        ForEachMember(*Struct->Struct,
                      [&](const FProperty& Member, int32, int32) { bHolds = bHolds || HoldsTag(Member, Depth); });
    }
    return bHolds;
}

/// A template, so that it also compiles with an engine that has no such setting.
template <typename FManager>
bool UsesDynamicTags(const FManager& Manager) {
    if constexpr (requires { Manager.ShouldUseDynamicReplication(); }) {
        return Manager.ShouldUseDynamicReplication();
    } else {
        return false;
    }
}

/// What an FInstancedStruct holds. Before 5.5 that type is in a plugin which a project may not have, and is unmeasured.
struct FInstance {
    const UScriptStruct* Type = nullptr;
    const uint8* Data = nullptr;
};

std::optional<FInstance> InstanceIn([[maybe_unused]] const UScriptStruct& Struct, [[maybe_unused]] const uint8* Data) {
#if !UE_VERSION_OLDER_THAN(5, 5, 0)
    if (&Struct == FInstancedStruct::StaticStruct()) {
        const FInstancedStruct& Holder = *reinterpret_cast<const FInstancedStruct*>(Data);
        return FInstance{Holder.GetScriptStruct(), Holder.GetMemory()};
    }
#endif
    return std::nullopt;
}

Span SpanOf(int32 Offset, int32 Bytes) {
    return {static_cast<std::size_t>(Offset), static_cast<std::size_t>(Bytes)};
}

std::string NameOf(const FProperty& Type, int32 Index) {
    return ToUtf8(Type.GetName()) + (Type.ArrayDim > 1 ? "[" + std::to_string(Index) + "]" : "");
}

void AddFields(const std::string& Name, const FProperty& Type, int32 Offset, Condition When,
               std::vector<FReplicatedField>& Out) {
    const FStructProperty* Struct = CastField<FStructProperty>(&Type);
    const auto HasFlag = [&](EStructFlags Flag) { return Struct && (Struct->Struct->StructFlags & Flag) != 0; };
    const bool bDelta = HasFlag(STRUCT_NetDeltaSerializeNative);
    if (bDelta && Struct->Struct->IsChildOf(FFastArraySerializer::StaticStruct())) {
        // The engine too looks no further while this key stands still.
        const Span Key = SpanOf(Offset + STRUCT_OFFSET(FFastArraySerializer, ArrayReplicationKey), sizeof(int32));
        ForEachMember(*Struct->Struct, [&](const FProperty& Member, int32 MemberOffset, int32 Index) {
            if (Member.IsA<FArrayProperty>()) {
                Out.push_back(
                    {Name + "/" + NameOf(Member, Index), &Member, Offset + MemberOffset, When, Shape::FastArray, Key});
            }
        });
    } else if (!Struct || bDelta || HasFlag(STRUCT_NetSerializeNative)) {
        const Shape Sent = Type.IsA<FArrayProperty>() ? Shape::Array : Shape::Value;
        const Span Watched = SpanOf(Offset, IsPlain(Type) ? ElementBytes(Type) : 0);
        Out.push_back({Name, &Type, Offset, When, Sent, Watched, bDelta});
    } else {
        ForEachMember(*Struct->Struct, [&](const FProperty& Member, int32 MemberOffset, int32 Index) {
            AddFields(Name + "/" + NameOf(Member, Index), Member, Offset + MemberOffset, When, Out);
        });
    }
}

} // namespace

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

FSampler::FSampler() : bDynamicTags(UsesDynamicTags(UGameplayTagsManager::Get())), Bits(nullptr, 1024) {}

const FSampled& FSampler::SampleField(const FReplicatedField& Field, const void* Object) {
    Reset();
    Result.bUnmeasured = Field.bHasOwnDeltaSerializer;
    const uint8* Data = static_cast<const uint8*>(Object) + Field.Offset;
    if (Field.Sent == Shape::Value) {
        AddValue(*Field.Type, Data, Result.Samples);
        return Result;
    }
    const FArrayProperty* Array = CastField<FArrayProperty>(Field.Type);
    FScriptArrayHelper Elements(Array, Data);
    std::vector<Sample> Item;
    for (int32 Index = 0; Index < Elements.Num(); ++Index) {
        AddValue(*Array->Inner, Elements.GetRawPtr(Index), Field.Sent == Shape::FastArray ? Item : Result.Samples);
        if (Field.Sent == Shape::FastArray) {
            Result.Samples.push_back(joined(Item));
            Item.clear();
        }
    }
    return Result;
}

// A bool is one bit. Any other parameter has a presence bit, and is left out when it is zero (W7).
const FSampled& FSampler::SampleParameters(const UFunction& Function, const void* Parameters,
                                           const FOutParmRec* OutParameters) {
    Reset();
    for (TFieldIterator<FProperty> It(&Function); It && It->HasAnyPropertyFlags(CPF_Parm); ++It) {
        const uint8* Data = It->ContainerPtrToValuePtr<uint8>(Parameters);
        if (It->HasAnyPropertyFlags(CPF_OutParm) && OutParameters && OutParameters->Property == *It) {
            Data = OutParameters->PropAddr; // Blueprints pass references apart, in the order of the parameters.
            OutParameters = OutParameters->NextOutParm;
        }
        Result.Samples.push_back({1, 0});
        // Identical may see only reflected members, and so take a struct that is full of data for an empty one.
        const FStructProperty* Struct = CastField<FStructProperty>(*It);
        const EStructKind Kind = Struct ? KindOf(*Struct) : EStructKind::Members;
        const bool bOpaque = Kind == EStructKind::PackedMove || Kind == EStructKind::Unmeasured;
        if (bOpaque || (!It->IsA<FBoolProperty>() && !It->Identical(Data, nullptr))) {
            AddValue(**It, Data, Result.Samples);
        }
    }
    return Result;
}

// The engine refreshes its own copy only when it considers the actor, which would tie the capture to today's settings.
Sample FSampler::SampleMovement(const AActor& Actor) {
    FRepMovement Movement = Actor.GetReplicatedMovement();
    Movement.Location = Actor.GetActorLocation();
    Movement.Rotation = Actor.GetActorRotation();
    Movement.LinearVelocity = Actor.GetVelocity();
    bool bSerialized = false;
    Movement.NetSerialize(Bits, nullptr, bSerialized);
    return TakeBits();
}

std::string_view FSampler::ContentsOf(const FReplicatedField& Field, const void* Object) {
    Contents.clear();
    AppendContents(*Field.Type, static_cast<const uint8*>(Object) + Field.Offset);
    return Contents;
}

// Only serializers that the engine itself runs without a connection are called. Any other could assign a NetGUID or
// assume a real package map (H9). A dynamically replicated tag needs a connection too, though its flags say otherwise.
FSampler::EStructKind FSampler::KindOf(const FStructProperty& Type) {
    const UScriptStruct& Struct = *Type.Struct;
    if (const EStructKind* Known = KindByStruct.Find(FObjectKey(&Struct))) {
        return *Known;
    }
    EStructKind Kind = EStructKind::Estimated;
    if (bDynamicTags && Struct.IsChildOf(FGameplayTag::StaticStruct())) {
        Kind = EStructKind::TagToken;
    } else if (Struct.IsChildOf(FCharacterNetworkSerializationPackedBits::StaticStruct())) {
        Kind = EStructKind::PackedMove;
    } else if ((Struct.StructFlags & STRUCT_NetSerializeNative) == 0) {
        Kind = EStructKind::Members;
    } else if (Type.SupportsNetSharedSerialization() && !(bDynamicTags && HoldsTag(Type))) {
        Kind = EStructKind::SharedSerializer;
    } else if (HasUnreflectedBytes(Struct)) {
        Kind = EStructKind::Unmeasured;
    }
    return KindByStruct.Add(FObjectKey(&Struct), Kind);
}

void FSampler::Reset() {
    Result.Samples.clear();
    Result.References.Reset();
    Result.bUnmeasured = false;
}

void FSampler::AddValue(const FProperty& Type, const uint8* Data, std::vector<Sample>& Out) {
    if (const FArrayProperty* Array = CastField<FArrayProperty>(&Type)) {
        FScriptArrayHelper Elements(Array, Data);
        Out.push_back({ArrayLengthBits, static_cast<uint64>(Elements.Num())});
        for (int32 Index = 0; Index < Elements.Num(); ++Index) {
            AddValue(*Array->Inner, Elements.GetRawPtr(Index), Out);
        }
    } else if (const FStructProperty* Struct = CastField<FStructProperty>(&Type)) {
        AddStruct(*Struct, Data, Out);
    } else if (Type.IsA<FMapProperty>() || Type.IsA<FSetProperty>()) {
        Result.bUnmeasured = true; // Only a struct's own serializer can send one.
    } else if (Type.SupportsNetSharedSerialization()) {
        Out.push_back(Serialized(Type, Data));
    } else {
        Out.push_back({ReferenceBits, hashBytes(Data, ElementBytes(Type))});
        if (Type.IsA<FObjectProperty>() || Type.IsA<FWeakObjectProperty>()) {
            if (AActor* Actor = Cast<AActor>(CastField<FObjectPropertyBase>(&Type)->GetObjectPropertyValue(Data))) {
                Result.References.AddUnique(Actor);
            }
        }
    }
}

void FSampler::AddStruct(const FStructProperty& Type, const uint8* Data, std::vector<Sample>& Out) {
    const EStructKind Kind = KindOf(Type);
    if (Kind == EStructKind::Members) {
        AddMembers(*Type.Struct, Data, Out);
        return;
    }
    if (Kind == EStructKind::SharedSerializer) {
        Out.push_back(Serialized(Type, Data));
        return;
    }
    std::vector<Sample> Parts;
    if (Kind == EStructKind::TagToken) {
        Parts.push_back({ReferenceBits, GetTypeHash(*reinterpret_cast<const FGameplayTag*>(Data))});
    } else if (Kind == EStructKind::PackedMove) {
        const auto& Packed = reinterpret_cast<const FCharacterNetworkSerializationPackedBits*>(Data)->DataBits;
        Parts.push_back({packedBits(Packed.Num()), 0});
        Parts.push_back(sampleOfBits(reinterpret_cast<const uint8*>(Packed.GetData()), Packed.Num()));
    } else if (const std::optional<FInstance> Instance = InstanceIn(*Type.Struct, Data)) {
        Parts.push_back({1, 0});
        if (Instance->Type) {
            Parts.push_back({ReferenceBits, reinterpret_cast<UPTRINT>(Instance->Type)});
            AddMembers(*Instance->Type, Instance->Data, Parts);
            const bool bHasSerializer = (Instance->Type->StructFlags & STRUCT_NetSerializeNative) != 0;
            Result.bUnmeasured = Result.bUnmeasured || (bHasSerializer && HasUnreflectedBytes(*Instance->Type));
        }
    } else {
        AddMembers(*Type.Struct, Data, Parts);
        Result.bUnmeasured = Result.bUnmeasured || Kind == EStructKind::Unmeasured;
    }
    Out.push_back(joined(Parts));
}

void FSampler::AddMembers(const UScriptStruct& Struct, const uint8* Data, std::vector<Sample>& Out) {
    static const FName ParentTags(TEXT("ParentTags")); // A tag container works these out, and does not send them.
    ForEachMember(Struct, [&](const FProperty& Member, int32 Offset, int32) {
        if (Member.GetFName() != ParentTags || &Struct != FGameplayTagContainer::StaticStruct()) {
            AddValue(Member, Data + Offset, Out);
        }
    });
}

Sample FSampler::Serialized(const FProperty& Type, const uint8* Data) {
    Type.NetSerializeItem(Bits, nullptr, const_cast<uint8*>(Data));
    return TakeBits();
}

Sample FSampler::TakeBits() {
    const Sample Taken = sampleOfBits(Bits.GetData(), static_cast<int>(Bits.GetNumBits()));
    FBitWriterMark().Pop(Bits); // Back to the start. Reset would clear the whole buffer, however large it has grown.
    return Taken;
}

void FSampler::AppendContents(const FProperty& Type, const uint8* Data) {
    const auto Append = [&](const void* Bytes, SIZE_T Size) { Contents.append(static_cast<const char*>(Bytes), Size); };
    Append(Data, ElementBytes(Type)); // With the length of an array or a string.
    if (const FArrayProperty* Array = CastField<FArrayProperty>(&Type)) {
        FScriptArrayHelper Elements(Array, Data);
        if (Elements.Num() > 0 && IsPlain(*Array->Inner)) {
            Append(Elements.GetRawPtr(0), static_cast<SIZE_T>(Elements.Num()) * ElementBytes(*Array->Inner));
            return;
        }
        for (int32 Index = 0; Index < Elements.Num(); ++Index) {
            AppendContents(*Array->Inner, Elements.GetRawPtr(Index));
        }
    } else if (Type.IsA<FStrProperty>()) {
        const FString& Text = *reinterpret_cast<const FString*>(Data);
        Append(*Text, Text.Len() * sizeof(TCHAR));
    } else if (const FStructProperty* Struct = CastField<FStructProperty>(&Type)) {
        const FInstance Held = InstanceIn(*Struct->Struct, Data).value_or(FInstance{Struct->Struct, Data});
        if (Held.Type) {
            ForEachMember(*Held.Type, [&](const FProperty& Member, int32 Offset, int32) {
                AppendContents(Member, Held.Data + Offset);
            });
        }
    }
}

} // namespace repscope

#pragma once

// Finds replicated properties, and sizes their values. Nothing here changes an object.

#include "RepScopeState.h"
#include "UObject/CoreNet.h"
#include "UObject/ObjectKey.h"
#include "Writer/PropertyTracker.h"
#include "Writer/Shadow.h"

class FProperty;
class FStructProperty;
class UClass;
class UFunction;
class UScriptStruct;
struct FOutParmRec;

namespace repscope {

/// What the engine gives a handle of its own (W7): a property, or one member of a struct that has no serializer.
struct FReplicatedField {
    std::string Name;
    const FProperty* Type;
    int32 Offset;
    Condition When;
    Shape Sent;
    Span Watched; ///< As ShadowLayout takes it.
    bool bHasOwnDeltaSerializer = false;
};

/// One property's value, or one call's parameters.
struct FSampled {
    std::vector<Sample> Samples;
    TArray<AActor*> References;
    bool bUnmeasured = false; ///< The engine sends something that the samples leave out.
};

/// Sizes values with one bit writer. An FSampled is valid until the next one is asked for.
class FSampler {
public:
    FSampler();

    const FSampled& SampleField(const FReplicatedField& Field, const void* Object);
    const FSampled& SampleParameters(const UFunction& Function, const void* Parameters,
                                     const FOutParmRec* OutParameters);
    Sample SampleMovement(const AActor& Actor);

    /// The raw bytes of a value that does not lie wholly in its object. Far cheaper than sampling it.
    std::string_view ContentsOf(const FReplicatedField& Field, const void* Object);

private:
    enum class EStructKind {
        Members,          ///< It has no serializer, so its members are sent one by one.
        SharedSerializer, ///< The engine itself runs its serializer without a connection.
        PackedMove,
        TagToken,
        Estimated,  ///< Its serializer needs a connection, so its members stand in.
        Unmeasured, ///< The same, and it holds more than its members.
    };

    EStructKind KindOf(const FStructProperty& Type);
    void Reset();
    void AddValue(const FProperty& Type, const uint8* Data, std::vector<Sample>& Out);
    void AddStruct(const FStructProperty& Type, const uint8* Data, std::vector<Sample>& Out);
    void AddMembers(const UScriptStruct& Struct, const uint8* Data, std::vector<Sample>& Out);
    Sample Serialized(const FProperty& Type, const uint8* Data);
    Sample TakeBits();
    void AppendContents(const FProperty& Type, const uint8* Data);

    bool bDynamicTags;
    FNetBitWriter Bits;
    TMap<FObjectKey, EStructKind> KindByStruct;
    FSampled Result;
    std::string Contents;
};

std::vector<FReplicatedField> ReplicatedFieldsOf(UClass& Class);

} // namespace repscope

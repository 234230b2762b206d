#pragma once

#include "Engine/NetDriver.h"
#include "RepScopeConnections.h"
#include "Writer/TickTimer.h"

struct FFrame;

namespace repscope {

/// Feeds a writer from one net driver, for as long as it serves one world.
class FCapture {
public:
    FCapture(Writer& InOut, UNetDriver& InDriver);
    ~FCapture();

    /// False once the driver is gone or has travelled to another world. Nothing else may be called then.
    bool IsLive() const;

    const UWorld* GetWorld() const { return World.Get(); }

    void OnTickStart();
    void OnPostActorTick();

    /// The level was shown, hidden, or streamed in or out.
    void OnLevelChanged(const ULevel& Level);

private:
    void OnPostTickFlush();
    void OnActorSpawnedOrDestroyed(AActor* Actor);
    void OnRpc(AActor* Actor, UFunction* Function, void* Parameters, FOutParmRec* OutParameters, FFrame* Stack,
               UObject* SubObject, bool& bBlock);

    Writer& Out;
    TWeakObjectPtr<UNetDriver> Driver;
    TWeakObjectPtr<UWorld> World;
    TickTimer Timer;
    bool bHasTicked = false;
    FDelegateHandle SpawnHook;
    FDelegateHandle DestroyHook;
    FActorCapture Actors;
    FConnectionCapture Connections;
#if !UE_BUILD_SHIPPING
    FOnSendRPC EarlierRpcHook; ///< The hook holds one binding (H6), so whoever had it is called from ours.
#endif
};

} // namespace repscope

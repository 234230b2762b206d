#include "RepScopeCapture.h"

#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "HAL/PlatformTime.h"
#include "Misc/App.h"
#include "Misc/EngineVersionComparison.h"

namespace repscope {

FCapture::FCapture(Writer& InOut, UNetDriver& InDriver)
    : Out(InOut), Driver(&InDriver), World(InDriver.GetWorld()), Timer(InOut, [] { return FPlatformTime::Seconds(); }),
      Actors(InOut, InDriver), Connections(InOut, InDriver, Actors) {
    World->OnPostTickFlush().AddRaw(this, &FCapture::OnPostTickFlush);
    SpawnHook = World->AddOnActorSpawnedHandler(
        FOnActorSpawned::FDelegate::CreateRaw(this, &FCapture::OnActorSpawnedOrDestroyed));
    DestroyHook = World->AddOnActorDestroyedHandler(
        FOnActorDestroyed::FDelegate::CreateRaw(this, &FCapture::OnActorSpawnedOrDestroyed));
#if !UE_BUILD_SHIPPING
    EarlierRpcHook = InDriver.SendRPCDel;
    InDriver.SendRPCDel.BindRaw(this, &FCapture::OnRpc);
#endif
}

FCapture::~FCapture() {
    if (UWorld* Hooked = World.GetEvenIfUnreachable()) {
        Hooked->OnPostTickFlush().RemoveAll(this);
        Hooked->RemoveOnActorSpawnedHandler(SpawnHook);
#if UE_VERSION_OLDER_THAN(5, 5, 0)
        Hooked->RemoveOnActorDestroyededHandler(DestroyHook); // The engine's own spelling.
#else
        Hooked->RemoveOnActorDestroyedHandler(DestroyHook);
#endif
    }
#if !UE_BUILD_SHIPPING
    if (Driver.IsValid() && Driver->SendRPCDel.IsBoundToObject(this)) {
        Driver->SendRPCDel = EarlierRpcHook;
    }
#endif
}

bool FCapture::IsLive() const {
    return Driver.IsValid() && World.IsValid() && Driver->GetWorld() == World.Get();
}

void FCapture::OnTickStart() {
    if (std::exchange(bHasTicked, true)) {
        Timer.endTick();
    }
    Out.tick(FApp::GetCurrentTime());
}

void FCapture::OnPostActorTick() {
    {
        const TickTimer::Work Work(Timer);
        Actors.AfterGameplay();
        Connections.AfterGameplay();
    }
    Timer.beginReplication();
}

void FCapture::OnPostTickFlush() {
    if (IsLive()) {
        Timer.endReplication();
        const TickTimer::Work Work(Timer);
        Connections.AfterReplication();
        Actors.AfterReplication();
    }
}

void FCapture::OnLevelChanged(const ULevel& Level) {
    const TickTimer::Work Work(Timer);
    Actors.NoticeAllIn(Level);
}

void FCapture::OnActorSpawnedOrDestroyed(AActor* Actor) {
    const TickTimer::Work Work(Timer);
    Actors.Notice(Actor);
}

#if !UE_BUILD_SHIPPING
void FCapture::OnRpc(AActor* Actor, UFunction* Function, void* Parameters, FOutParmRec* OutParameters, FFrame* Stack,
                     UObject* SubObject, bool& bBlock) {
    EarlierRpcHook.ExecuteIfBound(Actor, Function, Parameters, OutParameters, Stack, SubObject, bBlock);
    if (!bBlock && IsInGameThread() && IsLive()) {
        const TickTimer::Work Work(Timer);
        Connections.Track(Actor->GetNetConnection());
        Actors.OnRpc(*Actor, SubObject, *Function, Parameters, OutParameters);
    }
}
#endif

} // namespace repscope

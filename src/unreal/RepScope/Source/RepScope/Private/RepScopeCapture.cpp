#include "RepScopeCapture.h"

#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "Misc/App.h"

namespace repscope {

FCapture::FCapture(Writer& InOut, UNetDriver& InDriver)
    : Out(InOut), Driver(&InDriver), World(InDriver.GetWorld()), Actors(InOut, InDriver),
      Connections(InOut, InDriver, Actors) {
#if !UE_BUILD_SHIPPING
    EarlierRpcHook = InDriver.SendRPCDel;
    InDriver.SendRPCDel.BindRaw(this, &FCapture::OnRpc);
#endif
}

FCapture::~FCapture() {
#if !UE_BUILD_SHIPPING
    if (Driver.IsValid() && Driver->SendRPCDel.IsBoundToObject(this)) {
        Driver->SendRPCDel = EarlierRpcHook;
    }
#endif
}

bool FCapture::IsLive() const {
    return Driver.IsValid() && World.IsValid() && Driver->GetWorld() == World.Get();
}

// The last tick's replication has run by now, so this is where it is measured.
void FCapture::OnTickStart() {
    Connections.AfterReplication();
    Actors.AfterReplication();
    Out.tick(FApp::GetCurrentTime());
}

void FCapture::OnPostActorTick() {
    Actors.AfterGameplay();
    Connections.AfterGameplay();
}

#if !UE_BUILD_SHIPPING
void FCapture::OnRpc(AActor* Actor, UFunction* Function, void* Parameters, FOutParmRec* OutParameters, FFrame* Stack,
                     UObject* SubObject, bool& bBlock) {
    EarlierRpcHook.ExecuteIfBound(Actor, Function, Parameters, OutParameters, Stack, SubObject, bBlock);
    if (!bBlock && IsInGameThread() && IsLive()) {
        Connections.Track(Actor->GetNetConnection());
        Actors.OnRpc(*Actor, SubObject, *Function, ParameterBits(*Function, Parameters, OutParameters));
    }
}
#endif

} // namespace repscope

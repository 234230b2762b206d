#include "RepScopeConnections.h"

#include "Engine/ChildConnection.h"
#include "Engine/NetConnection.h"
#include "Engine/NetDriver.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/PlayerState.h"
#include "GameFramework/WorldSettings.h"

namespace repscope {
namespace {

/// V1.
constexpr double SilentSeconds = 1.5;

struct FPlayerView {
    APlayerController* Controller;
    AActor* Target;
    FVector Location;
    FRotator Rotation;
};

/// The connection's player, then its split-screen children (V2, V3).
TArray<FPlayerView> ViewsOf(const UNetConnection& Connection) {
    TArray<FPlayerView> Views;
    const auto AddView = [&](APlayerController* Controller) {
        if (IsValid(Controller)) {
            AActor* Target = Controller->GetViewTarget();
            FPlayerView Seen{Controller, Target ? Target : Controller, FVector::ZeroVector, FRotator::ZeroRotator};
            Controller->GetPlayerViewPoint(Seen.Location, Seen.Rotation);
            Views.Add(Seen);
        }
    };
    AddView(Connection.PlayerController);
    for (const UChildConnection* Child : Connection.Children) {
        AddView(Child->PlayerController);
    }
    return Views;
}

/// A template, because pausing has been deprecated since 5.3 and a later engine may not have it.
template <typename FActor>
bool IsPaused(FActor& Actor, [[maybe_unused]] const FNetViewer& Viewer) {
    PRAGMA_DISABLE_DEPRECATION_WARNINGS
    if constexpr (requires { Actor.IsReplicationPausedForConnection(Viewer); }) {
        return Actor.IsReplicationPausedForConnection(Viewer);
    } else {
        return false;
    }
    PRAGMA_ENABLE_DEPRECATION_WARNINGS
}

} // namespace

void FConnectionCapture::Track(UNetConnection* Connection) {
    if (!Connection || !Connection->PlayerController || IdByConnection.Contains(Connection) ||
        !Driver.ClientConnections.Contains(Connection)) {
        return;
    }
    // By number, so that a report can be shared without naming anyone.
    const APlayerState* Player = Connection->PlayerController->PlayerState;
    const std::string Name = Player ? "Player " + std::to_string(Player->GetPlayerId()) : "";
    const Id Number = NextId++;
    IdByConnection.Add(Connection, Number);
    Connections.connect(Number, Name, StateOf(*Connection), static_cast<uint32>(Connection->OutTotalBytes),
                        static_cast<uint32>(Connection->OutTotalPacketsLost));
}

void FConnectionCapture::AfterGameplay() {
    for (UNetConnection* Connection : Driver.ClientConnections) {
        Track(Connection);
    }
    for (auto It = IdByConnection.CreateIterator(); It; ++It) {
        if (UNetConnection* Connection = It.Key().Get(); Connection && Driver.ClientConnections.Contains(Connection)) {
            Connections.update(It.Value(), StateOf(*Connection));
            RecordRelevancy(*Connection, It.Value());
        } else {
            Connections.disconnect(It.Value());
            It.RemoveCurrent();
        }
    }
}

void FConnectionCapture::AfterReplication() {
    for (const auto& Entry : IdByConnection) {
        if (UNetConnection* Connection = Entry.Key.Get()) {
            Connections.measure(Entry.Value, static_cast<uint32>(Connection->OutTotalBytes),
                                Connection->ActorChannelsNum(), static_cast<uint32>(Connection->OutTotalPacketsLost));
        }
    }
}

ConnectionState FConnectionCapture::StateOf(const UNetConnection& Connection) {
    ConnectionState State;
    State.link.netSpeed = Connection.CurrentNetSpeed;
    State.link.rttMs = static_cast<int>(Connection.AvgLag * 1000);
    State.link.jitterMs = static_cast<int>(Connection.GetAverageJitterInMS());
    State.link.loss = Connection.GetOutLossPercentage().GetAvgLossPercentage(); // From 0 to 1, despite its name.
    State.link.silent = Driver.GetElapsedTime() - Connection.LastReceiveTime >= SilentSeconds && !Connection.IsReplay();
    State.link.replay = Connection.IsReplay();
    for (const FPlayerView& Seen : ViewsOf(Connection)) {
        State.cameras.push_back({ToVec3(Seen.Location), ToVec3(Seen.Rotation.Vector()), Actors.IdOf(Seen.Target),
                                 Actors.IdOf(Seen.Controller)});
    }
    for (const FName& Level : Connection.ClientVisibleLevelNames) {
        const std::size_t* Known = NumberByLevel.Find(Level);
        State.loadedLevels.push_back(Known ? *Known
                                           : NumberByLevel.Add(Level, Connections.level(ToUtf8(Level.ToString()))));
    }
    return State;
}

void FConnectionCapture::RecordRelevancy(UNetConnection& Connection, Id Number) {
    if (Actors.WithOwnRelevancy().empty()) {
        return;
    }
    TArray<FNetViewer> Viewers;
    for (const FPlayerView& Seen : ViewsOf(Connection)) {
        FNetViewer& Viewer = Viewers.AddDefaulted_GetRef();
        Viewer.Connection = &Connection;
        Viewer.InViewer = Seen.Controller;
        Viewer.ViewTarget = Seen.Target;
        Viewer.ViewLocation = Seen.Location;
        Viewer.ViewDir = Seen.Rotation.Vector();
    }
    for (const auto& [ActorNumber, Weak] : Actors.WithOwnRelevancy()) {
        if (AActor* Actor = Weak.Get()) {
            bool bRelevant = false;
            bool bPaused = true;
            for (const FNetViewer& Viewer : Viewers) {
                bRelevant =
                    bRelevant || Actor->IsNetRelevantFor(Viewer.InViewer, Viewer.ViewTarget, Viewer.ViewLocation);
                bPaused = bPaused && IsPaused(*Actor, Viewer);
            }
            Actors.Tracker().relevancy(ActorNumber, Number, bRelevant, bRelevant && bPaused);
        }
    }
}

} // namespace repscope

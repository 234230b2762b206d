#pragma once

#include "RepScopeActors.h"
#include "Writer/ConnectionTracker.h"

class UNetConnection;

namespace repscope {

/// Follows a driver's client connections, each from the moment that it has a player controller.
class FConnectionCapture {
public:
    FConnectionCapture(Writer& Out, UNetDriver& InDriver, FActorCapture& InActors)
        : Driver(InDriver), Actors(InActors), Connections(Out, InActors.Tracker()) {}

    /// Connects it in the capture if it is new. A player's first Client RPCs come before the end of the tick.
    void Track(UNetConnection* Connection);

    void AfterGameplay();
    void AfterReplication();

private:
    ConnectionState StateOf(const UNetConnection& Connection);
    void RecordRelevancy(UNetConnection& Connection, Id Number);

    UNetDriver& Driver;
    FActorCapture& Actors;
    ConnectionTracker Connections;
    Id NextId = 1;
    TMap<TWeakObjectPtr<UNetConnection>, Id> IdByConnection;
    TMap<FName, std::size_t> NumberByLevel;
};

} // namespace repscope

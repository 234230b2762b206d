#pragma once

#include "ActorTracker.h"

namespace repscope {

struct Camera {
    Vec3 position;
    Vec3 direction{1, 0, 0};
    Id target = kNone;
    Id controller = kNone;
};

struct ConnectionState {
    Link link;
    std::vector<Camera> cameras;           ///< The player's, then those of split-screen children.
    std::vector<std::size_t> loadedLevels; ///< From ConnectionTracker::level, in any order.
};

/// Turns the state of connections, given whole, into the events that lead there from the last state given.
class ConnectionTracker {
public:
    ConnectionTracker(Writer& writer, const ActorTracker& actors) : writer_(writer), actors_(actors) {}

    /// Gives a level its number. Call it once for each.
    std::size_t level(std::string name);

    /// `totalBytes` and `totalPacketsLost` are the engine's counts so far.
    void connect(Id connection, std::string_view name, const ConnectionState& state, std::uint32_t totalBytes,
                 std::uint32_t totalPacketsLost = 0);

    /// These do nothing for a connection that is not connected.
    void update(Id connection, const ConnectionState& state);
    void measure(Id connection, std::uint32_t totalBytes, int channels,
                 std::optional<std::uint32_t> totalPacketsLost = {});
    void disconnect(Id connection, std::string_view reason = {});

private:
    struct Connection {
        ConnectionState last;
        std::uint32_t totalBytes = 0;
        std::uint32_t totalPacketsLost = 0;
    };

    void updateCamera(Id connection, std::size_t player, std::vector<Camera>& cameras, const Camera& camera);
    void releaseController(Id controller);
    void updateLevels(Id connection, std::vector<std::size_t>& before, const std::vector<std::size_t>& after);

    Writer& writer_;
    const ActorTracker& actors_;
    std::vector<std::string> levelNames_;
    std::unordered_map<Id, Connection> connections_;
};

} // namespace repscope

#include "ConnectionTracker.h"

#include <set>

namespace repscope {
namespace {

constexpr double kDirectionStep = 0.0005;

// The recorder's limits.
constexpr std::size_t kMostPlayers = 8;
constexpr int kLongestRttMs = 60'000;

Link clamped(Link link) {
    link.netSpeed = std::max(link.netSpeed, 1);
    link.rttMs = std::clamp(link.rttMs, 0, kLongestRttMs);
    if (link.loss) {
        link.loss = *link.loss > 0 ? std::min(*link.loss, 1.0) : 0;
    }
    if (link.jitterMs) {
        link.jitterMs = std::clamp(*link.jitterMs, 0, kLongestRttMs);
    }
    return link;
}

bool sameLink(const Link& a, const Link& b) {
    return a.netSpeed == b.netSpeed && a.rttMs == b.rttMs && a.silent == b.silent && a.replay == b.replay &&
           a.loss == b.loss && a.jitterMs == b.jitterMs;
}

} // namespace

std::size_t ConnectionTracker::level(std::string name) {
    levelNames_.push_back(std::move(name));
    return levelNames_.size() - 1;
}

void ConnectionTracker::connect(Id id, std::string_view name, const ConnectionState& state, std::uint32_t totalBytes,
                                std::uint32_t totalPacketsLost) {
    const Id controller = state.cameras.empty() ? kNone : actors_.known(state.cameras[0].controller);
    releaseController(controller);
    writer_.connect(id, name, controller, clamped(state.link));
    Connection& connection = connections_[id];
    connection.last.link = state.link;
    connection.totalBytes = totalBytes;
    connection.totalPacketsLost = totalPacketsLost;
    update(id, state);
}

void ConnectionTracker::update(Id id, const ConnectionState& state) {
    const auto found = connections_.find(id);
    if (found == connections_.end()) {
        return;
    }
    ConnectionState& last = found->second.last;
    if (!sameLink(std::exchange(last.link, state.link), state.link)) {
        writer_.link(id, clamped(state.link));
    }
    const std::size_t players = state.cameras.empty() ? 0 : std::max(state.cameras.size(), last.cameras.size());
    for (std::size_t player = 0; player < std::min(players, kMostPlayers); ++player) {
        // No event removes a split-screen player. One who has left shares the first camera, and so sees nothing more.
        const Camera& first = state.cameras[0];
        updateCamera(id, player, last.cameras,
                     player < state.cameras.size() ? state.cameras[player] : Camera{first.position, first.direction});
    }
    if (state.loadedLevels != last.loadedLevels) {
        updateLevels(id, last.loadedLevels, state.loadedLevels);
    }
}

void ConnectionTracker::measure(Id id, std::uint32_t totalBytes, int channels,
                                std::optional<std::uint32_t> totalPacketsLost) {
    if (const auto found = connections_.find(id); found != connections_.end()) {
        const std::uint32_t sent = totalBytes - std::exchange(found->second.totalBytes, totalBytes); // It wraps (H10).
        std::optional<std::int64_t> lost;
        if (totalPacketsLost) {
            lost = *totalPacketsLost - std::exchange(found->second.totalPacketsLost, *totalPacketsLost);
        }
        writer_.measured(id, sent, channels, lost);
    }
}

void ConnectionTracker::disconnect(Id connection, std::string_view reason) {
    if (connections_.erase(connection) > 0) {
        writer_.disconnect(connection, reason);
    }
}

void ConnectionTracker::updateCamera(Id connection, std::size_t player, std::vector<Camera>& cameras,
                                     const Camera& camera) {
    const bool isNew = player == cameras.size();
    Camera& last = isNew ? cameras.emplace_back() : cameras[player];
    View view;
    view.player = static_cast<int>(player);
    if (isInRange(camera.position) && differ(last.position, camera.position, kPositionStep)) {
        view.position = last.position = camera.position;
    } else if (isNew) {
        view.position = last.position;
    }
    if (isInRange(camera.direction) && differ(camera.direction, {}, kDirectionStep) &&
        differ(last.direction, camera.direction, kDirectionStep)) {
        view.direction = last.direction = camera.direction;
    }
    if (const Id target = actors_.known(camera.target); target != actors_.known(last.target)) {
        view.target = last.target = target;
    }
    if (const Id controller = actors_.known(camera.controller); controller != actors_.known(last.controller)) {
        releaseController(controller);
        view.controller = last.controller = controller;
    }
    if (view.position || view.direction || view.target || view.controller) {
        writer_.view(connection, view);
    }
}

/// A controller belongs to one player at a time, and its last player may not have been updated yet.
void ConnectionTracker::releaseController(Id controller) {
    for (auto& [id, connection] : connections_) {
        int player = 0;
        for (Camera& camera : connection.last.cameras) {
            if (controller != kNone && camera.controller == controller) {
                camera.controller = kNone;
                writer_.view(id, {player, {}, {}, {}, kNone});
            }
            ++player;
        }
    }
}

void ConnectionTracker::updateLevels(Id connection, std::vector<std::size_t>& before,
                                     const std::vector<std::size_t>& after) {
    std::set<std::size_t> unloaded(before.begin(), before.end());
    for (const std::size_t number : after) {
        if (unloaded.erase(number) == 0) {
            writer_.level(connection, levelNames_[number], true);
        }
    }
    for (const std::size_t number : unloaded) {
        writer_.level(connection, levelNames_[number], false);
    }
    before = after;
}

} // namespace repscope

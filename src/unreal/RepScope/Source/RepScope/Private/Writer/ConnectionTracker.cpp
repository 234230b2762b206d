#include "ConnectionTracker.h"

#include <set>

namespace repscope {
namespace {

constexpr double kDirectionStep = 0.0005;

bool sameLink(const Link& a, const Link& b) {
    return a.netSpeed == b.netSpeed && a.rttMs == b.rttMs && a.silent == b.silent && a.replay == b.replay;
}

} // namespace

std::size_t ConnectionTracker::level(std::string name) {
    levelNames_.push_back(std::move(name));
    return levelNames_.size() - 1;
}

void ConnectionTracker::connect(Id id, std::string_view name, const ConnectionState& state, std::uint32_t totalBytes) {
    writer_.connect(id, name, state.cameras.empty() ? kNone : actors_.known(state.cameras[0].controller), state.link);
    Connection& connection = connections_[id];
    connection.last.link = state.link;
    connection.totalBytes = totalBytes;
    update(id, state);
}

void ConnectionTracker::update(Id id, const ConnectionState& state) {
    const auto found = connections_.find(id);
    if (found == connections_.end()) {
        return;
    }
    ConnectionState& last = found->second.last;
    if (!sameLink(std::exchange(last.link, state.link), state.link)) {
        writer_.link(id, state.link);
    }
    for (std::size_t player = 0; player < state.cameras.size(); ++player) {
        const Camera& camera = state.cameras[player];
        if (player <= last.cameras.size() && isFinite(camera.position) && isFinite(camera.direction)) {
            updateCamera(id, player, last.cameras, camera);
        }
    }
    if (state.loadedLevels != last.loadedLevels) {
        updateLevels(id, last.loadedLevels, state.loadedLevels);
    }
}

void ConnectionTracker::measure(Id id, std::uint32_t totalBytes, int channels) {
    if (const auto found = connections_.find(id); found != connections_.end()) {
        const std::uint32_t sent = totalBytes - std::exchange(found->second.totalBytes, totalBytes); // It wraps (H10).
        writer_.measured(id, sent, channels);
    }
}

void ConnectionTracker::disconnect(Id connection) {
    if (connections_.erase(connection) > 0) {
        writer_.disconnect(connection);
    }
}

void ConnectionTracker::updateCamera(Id connection, std::size_t player, std::vector<Camera>& cameras,
                                     const Camera& camera) {
    const bool isNew = player == cameras.size();
    Camera& last = isNew ? cameras.emplace_back() : cameras[player];
    View view;
    view.player = static_cast<int>(player);
    if (isNew || differ(last.position, camera.position, kPositionStep)) {
        view.position = last.position = camera.position;
    }
    if (differ(last.direction, camera.direction, kDirectionStep)) {
        view.direction = last.direction = camera.direction;
    }
    if (const Id target = actors_.known(camera.target); target != actors_.known(last.target)) {
        view.target = last.target = target;
    }
    if (const Id controller = actors_.known(camera.controller); controller != actors_.known(last.controller)) {
        view.controller = last.controller = controller;
    }
    if (view.position || view.direction || view.target || view.controller) {
        writer_.view(connection, view);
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

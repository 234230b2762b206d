// A small game server for end-to-end.sh. Usage: game walk|chaos|overflow DESTINATION

#include "Game.h"

#include <cstdio>

using namespace repscope;

namespace {

constexpr std::size_t kBufferBytes = 16 * 1024 * 1024;

/// The walk's 320 ticks, then one that cannot fit.
void playOverflow(test::Game& game) {
    test::playWalk(game);
    game.writer.tick(10);
    game.writer.mark(std::string(kBufferBytes, 'x'));
}

} // namespace

int main(int count, char** arguments) {
    if (count != 3) {
        return 2;
    }
    const std::string match = arguments[1];
    Session session;
    session.name = match;
    session.tickRateHz = test::kTickRateHz;
    session.settings = {
        {"Model.Jitter", 0}, {"Model.IdlePackets", 0}, {"Model.ExportPaths", 0}, {"RelevantTimeout", 4}};
    session.engine = match == "chaos" ? "5.4" : "";
    session.description = "The writer's test game";

    test::Game game(arguments[2], session, {kBufferBytes});
    (match == "walk" ? test::playWalk : match == "chaos" ? test::playChaos : playOverflow)(game);
    game.writer.finish();
    if (!game.writer.awaitOutcome(std::chrono::minutes(2))) {
        std::fputs("The output did not take the capture in time\n", stderr);
        return 1;
    }
    const std::string& problem = game.writer.outcome()->problem;
    std::puts(problem.empty() ? "complete" : problem.c_str());
}

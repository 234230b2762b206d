#pragma once

#include "ConnectionTracker.h"
#include "PropertyTracker.h"

namespace repscope::test {

constexpr double kTickRateHz = 32;

/// What a game needs in order to be recorded.
struct Game {
    Game(std::string_view destination, Session session, WriterOptions options)
        : writer(outputFor(destination), std::move(session), options) {}

    Writer writer;
    ClassTracker classes{writer};
    ActorTracker actors{writer};
    ConnectionTracker connections{writer, actors};
};

void playWalk(Game& game);
void playChaos(Game& game);

} // namespace repscope::test

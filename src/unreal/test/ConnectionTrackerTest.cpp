#include "ConnectionTracker.h"

#include "Capture.h"

namespace repscope::test {
namespace {

/// Connection 7, whose controller is actor 1. Actor 2 is there to be looked at.
struct OneConnection : Capture {
    OneConnection() {
        const TrackedClass& type = classes.declare("Thing", BaseClass::Actor, {});
        actors.spawn({1}, type, {});
        actors.spawn({2}, type, {});
        state.cameras.push_back({{}, {1, 0, 0}, kNone, 1});
        fromHere();
        connections.connect(7, "Player 256", state, 0xFFFFFF00);
    }

    ClassTracker classes{writer};
    ActorTracker actors{writer};
    ConnectionTracker connections{writer, actors};
    ConnectionState state;
};

} // namespace

TEST_CASE_FIXTURE(OneConnection, "a new connection gets a view, and writes no more while it is unchanged") {
    connections.update(7, state);
    CHECK(events() == "{'e':'connect','connection':7,'name':'Player 256','controller':1,"
                      "'netSpeed':100000,'rttMs':0,'silent':false,'replay':false}\n"
                      "{'e':'view','connection':7,'position':[0,0,0],'controller':1}\n");
}

TEST_CASE_FIXTURE(OneConnection, "a view holds what changed, for each player of a split screen") {
    fromHere();
    state.cameras[0].direction = {0, 0.70711, 0.70711};
    state.cameras.push_back({{10, 0, 0}, {1, 0, 0}, 2, kNone});
    connections.update(7, state);
    CHECK(events() == "{'e':'view','connection':7,'direction':[0,0.7071,0.7071]}\n"
                      "{'e':'view','connection':7,'player':1,'position':[10,0,0],'target':2}\n");
}

TEST_CASE_FIXTURE(OneConnection, "a split-screen player who leaves is folded into the first") {
    state.cameras.push_back({{10, 0, 0}, {1, 0, 0}, 2, 2});
    connections.update(7, state);
    fromHere();
    state.cameras.pop_back();
    connections.update(7, state);
    CHECK(events() == "{'e':'view','connection':7,'player':1,'position':[0,0,0],'target':null,'controller':null}\n");
}

TEST_CASE_FIXTURE(OneConnection, "a controller leaves its player before it joins another, whose link is clamped") {
    fromHere();
    state.link = {0, 90'000};
    connections.connect(8, "", state, 0);
    CHECK(events() == "{'e':'view','connection':7,'controller':null}\n"
                      "{'e':'connect','connection':8,'controller':1,"
                      "'netSpeed':1,'rttMs':60000,'silent':false,'replay':false}\n"
                      "{'e':'view','connection':8,'position':[0,0,0],'controller':1}\n");
}

TEST_CASE_FIXTURE(OneConnection, "a camera that creeps is written once the steps add up") {
    fromHere();
    for (const double x : {0.003, 0.006}) {
        state.cameras[0].position.x = x;
        connections.update(7, state);
    }
    CHECK(events() == "{'e':'view','connection':7,'position':[0.01,0,0]}\n");
}

TEST_CASE_FIXTURE(OneConnection, "a changed link is written once") {
    fromHere();
    state.link.rttMs = 80;
    connections.update(7, state);
    connections.update(7, state);
    CHECK(events() == "{'e':'link','connection':7,'netSpeed':100000,'rttMs':80,'silent':false,'replay':false}\n");
}

TEST_CASE_FIXTURE(OneConnection, "levels are written as they load and unload, whatever their order") {
    fromHere();
    const std::size_t cave = connections.level("Cave");
    const std::size_t town = connections.level("Town");
    for (const std::vector<std::size_t>& loaded : {std::vector{cave, town}, {town, cave}, {town}}) {
        state.loadedLevels = loaded;
        connections.update(7, state);
    }
    CHECK(events() == "{'e':'level','connection':7,'level':'Cave','loaded':true}\n"
                      "{'e':'level','connection':7,'level':'Town','loaded':true}\n"
                      "{'e':'level','connection':7,'level':'Cave','loaded':false}\n");
}

TEST_CASE_FIXTURE(OneConnection, "measured bytes survive the wrap of the engine's counter") {
    fromHere();
    connections.measure(7, 44, 3);
    connections.measure(7, 82, 2);
    CHECK(events() == "{'e':'measured','connection':7,'bytes':300,'channels':3}\n"
                      "{'e':'measured','connection':7,'bytes':38,'channels':2}\n");
}

TEST_CASE_FIXTURE(OneConnection, "lost packets are counted from the last measurement") {
    connections.measure(7, 0, 3, 5);
    fromHere();
    connections.measure(7, 10, 3, 7);
    CHECK(events() == "{'e':'measured','connection':7,'bytes':10,'channels':3,'packetsLost':2}\n");
}

TEST_CASE_FIXTURE(OneConnection, "nothing follows a disconnect") {
    fromHere();
    connections.disconnect(7);
    connections.disconnect(7);
    connections.measure(7, 1, 1);
    connections.update(7, {{1}, {}, {}});
    CHECK(events() == "{'e':'disconnect','connection':7}\n");
}

} // namespace repscope::test

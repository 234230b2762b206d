#include "Capture.h"
#include "TickTimer.h"

namespace repscope::test {

TEST_CASE("the session requires an end and says where it came from") {
    Capture capture(
        {"Map \"1\"", 60, {{"RelevantTimeout", 2.5}, {"net.DormancyEnable", 1}}, "Iris", "a test", {"A.", "B."}, {}});
    finish(capture.writer);
    CHECK(capture.memory->text() ==
          R"({"e":"session","format":1,"name":"Map \"1\"","tickRate":60,"requiresEnd":true,"driver":"Iris",)"
          R"("settings":{"RelevantTimeout":2.5,"net.DormancyEnable":1},)"
          R"("source":{"kind":"plugin","description":"a test","assumptions":["A.","B."],"unchecked":[]}})"
          "\n{\"e\":\"end\"}\n");
}

TEST_CASE("tick times count from the first and never go back") {
    Capture capture;
    for (const double seconds : {16777216.0, 16777216.25, 16777216.125, 16777217.0}) {
        capture.writer.tick(seconds);
    }
    CHECK(capture.events() == "{'e':'tick','t':0}\n{'e':'tick','t':0.25}\n{'e':'tick','t':0.25}\n{'e':'tick','t':1}\n");
}

TEST_CASE("events leave out what is not given, and an override clears it") {
    Capture capture;
    capture.writer.change(1, "Health");
    capture.writer.change(1, "Health", 8, ~std::uint64_t{0});
    capture.writer.condition(1, "Health", Condition::SimulatedOrPhysicsNoReplay);
    capture.writer.rpc(1, "Explode");
    capture.writer.gameOverride(1, 2, {{}, 0.5, true});
    CHECK(capture.events() ==
          "{'e':'change','actor':1,'property':'Health'}\n"
          "{'e':'change','actor':1,'property':'Health','bits':8,'value':9007199254740991}\n"
          "{'e':'condition','actor':1,'property':'Health','condition':'COND_SimulatedOrPhysicsNoReplay'}\n"
          "{'e':'rpc','actor':1,'name':'Explode'}\n"
          "{'e':'override','actor':1,'connection':2,'relevant':null,'priority':0.5,'dormant':true,'paused':null}\n");
}

TEST_CASE("events carry deltas, references, pauses, loss and the server's time") {
    Capture capture;
    const Id refs[] = {7, kNone, 9};
    capture.writer.link(2, {20'000, 80, false, false, 0.05, 12});
    capture.writer.change(1, "Items", 40, {}, 400, {refs, 3});
    capture.writer.rpc(1, "Give", kNoBits, {refs, 1});
    capture.writer.gameOverride(1, 2, {{}, {}, {}, true});
    capture.writer.measured(2, 900, 4, 3);
    capture.writer.measuredReplication(1.25);
    capture.writer.disconnect(2, "ConnectionTimeout");

    CHECK(capture.events() ==
          "{'e':'link','connection':2,'netSpeed':20000,'rttMs':80,'loss':0.05,'jitterMs':12,'silent':false,"
          "'replay':false}\n"
          "{'e':'change','actor':1,'property':'Items','bits':40,'totalBits':400,'refs':[7,null,9]}\n"
          "{'e':'rpc','actor':1,'name':'Give','refs':[7]}\n"
          "{'e':'override','actor':1,'connection':2,'relevant':null,'priority':null,'dormant':null,'paused':true}\n"
          "{'e':'measured','connection':2,'bytes':900,'channels':4,'packetsLost':3}\n"
          "{'e':'measured','replicationMs':1.25}\n"
          "{'e':'disconnect','connection':2,'reason':'ConnectionTimeout'}\n");
}

TEST_CASE("a capture names its maps, its observations and the paths of its classes") {
    Session session;
    session.maps = {"/Game/Maps/Lobby"};
    session.observations = {{"NetSpeed", 20'000, 15'000, "Seen."}};
    Capture capture(session);
    capture.writer.declareClass("Bag", BaseClass::Actor, {}, "/Game/Bag.Bag_C");

    CHECK(contains(capture.events(), "'base':'Actor','path':'/Game/Bag.Bag_C',"));
    CHECK(contains(capture.memory->text(),
                   R"("maps":["/Game/Maps/Lobby"],"observations":)"
                   R"([{"setting":"NetSpeed","value":20000,"proven":15000,"evidence":"Seen."}]})"));
}

TEST_CASE("the engine's version is text, so that 5.10 is not 5.1") {
    Session session;
    session.engine = "5.10";
    Capture capture(session);
    finish(capture.writer);
    CHECK(contains(capture.memory->text(), R"("settings":{"Engine":"5.10"})"));
}

TEST_CASE("the capture's own time is counted once, and left out of the time for replication") {
    static double now = 100;
    Capture capture;
    TickTimer timer(capture.writer, [] { return now; });
    const auto work = [&](double seconds) {
        const TickTimer::Work outer(timer);
        const TickTimer::Work inner(timer);
        now += seconds;
    };
    work(0.25);
    now += 8;
    timer.beginReplication();
    work(0.5);
    now += 2;
    timer.endReplication();
    timer.endTick();
    timer.endReplication(); // A paused world's tick begins none.
    timer.endTick();
    CHECK(capture.events() == "{'e':'measured','replicationMs':2000}\n{'e':'measured','captureMs':750}\n"
                              "{'e':'measured','captureMs':0}\n");
}

TEST_CASE("the buffer takes memory for a large tick, and gives it back") {
    Ring ring(WriterOptions().bufferBytes);
    CHECK(ring.heldBytes() == 0);
    const std::string tick(40 << 20, 'x');
    CHECK(ring.put(tick.data(), tick.size()));
    ring.publish();
    std::string taken(tick.size(), ' ');
    ring.take(taken.data(), taken.size());
    ring.release();
    CHECK((taken == tick));
    CHECK(ring.put(tick.data(), Ring::kBlockBytes));
    CHECK(ring.heldBytes() < 5 << 20);
}

TEST_CASE("the buffer holds exactly its capacity, wherever in a block that starts") {
    constexpr std::size_t kBlock = Ring::kBlockBytes;
    for (const std::size_t capacity : {kBlock, 2 * kBlock - 1, 2 * kBlock + 1000}) {
        Ring ring(capacity);
        std::string queued;
        char fill = 0;
        for (const std::size_t size : {capacity, kBlock - 1, std::size_t{1}, kBlock, kBlock / 3, capacity, kBlock}) {
            const std::string more(capacity - queued.size(), ++fill);
            CHECK(ring.put(more.data(), more.size()));
            CHECK(!ring.put("x", 1));
            ring.publish();
            queued += more;
            std::string taken(size, ' ');
            ring.take(taken.data(), size);
            ring.release();
            CHECK((taken == queued.substr(0, size)));
            queued.erase(0, size);
        }
    }
}

TEST_CASE("a capture many times the size of the buffer arrives whole") {
    Capture capture;
    for (int tick = 0; tick < 100; ++tick) {
        playTick(capture.writer, tick);
        if (tick % 4 == 3) {
            const std::string previous = R"("t":)" + std::to_string(tick - 1) + "}";
            await([&] { return contains(capture.memory->text(), previous); });
        }
    }
    CHECK(finish(capture.writer).problem == "");
    CHECK(countWholeTicks(capture.memory->text()) == 100);
    CHECK(linesOf(capture.memory->text()).back() == R"({"e":"end"})");
}

TEST_CASE("an overflow ends the capture after its last whole tick, even if room comes back") {
    Capture capture;
    capture.memory->stuck = true;
    int tick = 0;
    while (capture.writer.recording()) {
        playTick(capture.writer, tick++);
    }
    capture.memory->stuck = false;
    await([&] { return capture.writer.outcome() != nullptr; });
    playTick(capture.writer, tick);

    const std::string problem = finish(capture.writer).problem;
    CHECK(contains(problem, "buffer of 64 KiB overflowed"));
    CHECK(linesOf(capture.memory->text()).back() == R"({"e":"end","complete":false,"reason":")" + problem + "\"}");
    // The overflow is found as the next tick begins, so neither of the last two is in the capture.
    CHECK(countWholeTicks(capture.memory->text()) == static_cast<std::size_t>(tick - 2));
}

TEST_CASE("a last tick that is larger than the buffer cuts the capture short") {
    Capture capture;
    playTick(capture.writer, 0);
    playTick(capture.writer, 1);
    capture.writer.mark(std::string(kSmallBuffer.bufferBytes, 'x'));
    capture.writer.mark("this one would fit");
    CHECK(contains(finish(capture.writer).problem, "overflowed"));
    CHECK(countWholeTicks(capture.memory->text()) == 1);
}

TEST_CASE("a number that JSON cannot hold cuts the capture short and is named") {
    Capture capture;
    playTick(capture.writer, 0);
    playTick(capture.writer, 1);
    capture.writer.move(1, {0, std::nan(""), 0});
    playTick(capture.writer, 2);
    CHECK(finish(capture.writer).problem == "the game gave a value for \"position\" that is not a finite number");
    CHECK(countWholeTicks(capture.memory->text()) == 1);
}

TEST_CASE("the destructor finishes the capture") {
    const auto memory = std::make_shared<Memory>();
    {
        Writer writer(std::make_unique<MemoryOutput>(memory), {}, {64 * 1024, std::chrono::minutes(1)});
        playTick(writer, 0);
    }
    CHECK(countWholeTicks(memory->text()) == 1);
    CHECK(linesOf(memory->text()).back() == R"({"e":"end"})");
}

TEST_CASE("an output that never returns does not keep the game from exiting") {
    const auto memory = std::make_shared<Memory>();
    memory->stuck = true;
    {
        Writer writer(std::make_unique<MemoryOutput>(memory), {}, {64 * 1024, std::chrono::milliseconds(0)});
        playTick(writer, 0);
    }
    CHECK(memory->text() == "");
    memory->stuck = false;
    await([&] { return memory->destroyed.load(); });
}

} // namespace repscope::test

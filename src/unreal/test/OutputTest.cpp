#include "Capture.h"

#include <arpa/inet.h>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <sys/resource.h>
#include <unistd.h>

namespace repscope::test {
namespace {

struct Folder {
    Folder() { REQUIRE(mkdtemp(path.data()) != nullptr); }
    ~Folder() { std::filesystem::remove_all(path); }
    std::string path = std::filesystem::temp_directory_path() / "repscope.XXXXXX";
};

std::string read(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
}

/// A port on loopback that the test controls.
class Recorder {
public:
    Recorder() {
        sockaddr_in address{};
        address.sin_family = AF_INET;
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        socklen_t size = sizeof address;
        REQUIRE(bind(listener_, reinterpret_cast<sockaddr*>(&address), size) == 0);
        getsockname(listener_, reinterpret_cast<sockaddr*>(&address), &size);
        address_ = "127.0.0.1:" + std::to_string(ntohs(address.sin_port));
    }

    ~Recorder() {
        hangUp();
        close(listener_);
    }

    const std::string& address() const { return address_; }

    std::unique_ptr<Output> start() {
        REQUIRE(listen(listener_, 1) == 0);
        return outputFor(address_);
    }

    void answer() { stream_ = accept(listener_, nullptr, nullptr); }
    void hangUp() { close(std::exchange(stream_, -1)); }

    std::string readToEnd() {
        std::string text;
        char chunk[65536];
        for (ssize_t size; (size = recv(stream_, chunk, sizeof chunk, 0)) > 0;) {
            text.append(chunk, static_cast<std::size_t>(size));
        }
        hangUp();
        return text;
    }

private:
    int listener_ = socket(AF_INET, SOCK_STREAM, 0);
    int stream_ = -1;
    std::string address_;
};

/// Plays slowly enough for the background thread to keep up for as long as the output takes what it is given.
void playUntilStopped(Writer& writer) {
    int tick = 0;
    await([&] {
        playTick(writer, tick++);
        return !writer.recording();
    });
}

constexpr WriterOptions kRoomyBuffer{2 * 1024 * 1024, std::chrono::milliseconds(0)};

} // namespace

TEST_CASE("a destination is an address only if it ends in a port and is not a path") {
    CHECK(outputFor("localhost:7788")->name() == "localhost:7788");
    CHECK(outputFor("[::1]:7788")->name() == "::1:7788");
    CHECK(isAddress("localhost:7788"));
    for (const char* path :
         {"match.jsonl", "C:\\Captures\\7788", "C:match.jsonl", "logs/12:30", ":7788", "host:", ""}) {
        CHECK_MESSAGE(!isAddress(path), path);
    }
}

TEST_CASE("a file is never overwritten") {
    const Folder folder;
    for (const std::string name : {"경기 1.jsonl", "plain"}) {
        std::ofstream(folder.path + "/" + name) << "earlier";
    }
    for (const auto& [wanted, got] : {std::pair{"/경기 1.jsonl", "/경기 1-2.jsonl"},
                                      {"/경기 1.jsonl", "/경기 1-3.jsonl"},
                                      {"/plain", "/plain-2"}}) {
        Writer writer(outputFor(folder.path + wanted), {}, kSmallBuffer);
        playTick(writer, 0);
        CHECK(finish(writer).destination == folder.path + got);
        CHECK(countWholeTicks(read(folder.path + got)) == 1);
        CHECK(read(folder.path + wanted) == "earlier");
    }
}

TEST_CASE("a file that cannot be created stops the capture and is named") {
    const Folder folder;
    const std::string path = folder.path + "/missing/match.jsonl";
    Writer writer(outputFor(path), {}, kSmallBuffer);
    await([&] { return !writer.recording(); });
    playTick(writer, 0);
    CHECK(finish(writer).problem == "cannot create " + path + ": No such file or directory");
}

TEST_CASE("a file that can grow no more is left unbroken and without an end") {
    const Folder folder;
    const std::string path = folder.path + "/match.jsonl";
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{20'000, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    Writer writer(outputFor(path), {}, kRoomyBuffer);
    for (int tick = 0; tick < 10; ++tick) {
        playTick(writer, tick);
    }
    const Outcome outcome = finish(writer);
    setrlimit(RLIMIT_FSIZE, &usual);

    CHECK(outcome.problem == "cannot write " + path + ": File too large");
    const std::string text = read(path);
    CHECK(text == (linesOf(text).front() + "\n" + textOfTicks(10)).substr(0, 20'000));
}

TEST_CASE("a recorder receives the whole capture") {
    Recorder recorder;
    Writer writer(recorder.start(), {}, kRoomyBuffer);
    for (int tick = 0; tick < 50; ++tick) {
        playTick(writer, tick);
    }
    writer.finish();
    recorder.answer();
    CHECK(countWholeTicks(recorder.readToEnd()) == 50);
    CHECK(finish(writer).problem == "");
}

TEST_CASE("with no recorder listening, the problem says what to start") {
    const Recorder notStarted;
    Writer writer(outputFor(notStarted.address()), {}, kSmallBuffer);
    CHECK(finish(writer).problem ==
          "cannot connect to " + notStarted.address() + ": Connection refused; is `repscope record --listen` running?");
}

TEST_CASE("a port that is too large is refused, not wrapped round") {
    const Recorder notStarted;
    const int port = std::stoi(notStarted.address().substr(notStarted.address().find(':') + 1));
    Writer writer(outputFor("127.0.0.1:" + std::to_string(port + 65536)), {}, kSmallBuffer);
    CHECK(contains(finish(writer).problem, "a port is at most 65535"));
}

TEST_CASE("a recorder that goes away stops the capture, not the game") {
    Recorder recorder;
    Writer writer(recorder.start(), {}, kRoomyBuffer);
    recorder.answer();
    recorder.hangUp();
    playUntilStopped(writer);
    CHECK(contains(finish(writer).problem, "the recorder at " + recorder.address() + " went away"));
}

TEST_CASE("a capture that the recorder never read is not called complete") {
    Recorder recorder;
    Writer writer(recorder.start(), {}, kRoomyBuffer);
    recorder.answer();
    playTick(writer, 0);
    writer.finish();
    std::this_thread::sleep_for(std::chrono::milliseconds(50)); // Usually lets all of it reach the system's buffer.
    recorder.hangUp();
    CHECK(contains(finish(writer).problem, "went away"));
}

TEST_CASE("a recorder that stalls and comes back gets whole ticks and the reason why they stop") {
    Recorder recorder;
    Writer writer(recorder.start(), {}, kRoomyBuffer);
    recorder.answer();
    playUntilStopped(writer);
    const std::string text = recorder.readToEnd();
    CHECK(countWholeTicks(text) > 100);
    CHECK(contains(linesOf(text).back(), R"({"e":"end","complete":false,"reason":"the writer's buffer)"));
}

TEST_CASE("a recorder that stalls for good is given up, and gets no end") {
    Recorder recorder;
    {
        Writer writer(recorder.start(), {}, kRoomyBuffer);
        recorder.answer();
        playUntilStopped(writer);
    }
    const std::string text = recorder.readToEnd();
    const std::string ticks = text.substr(text.find('\n') + 1);
    const bool unbroken = textOfTicks(linesOf(ticks).size() / kMovesPerTick + 1).compare(0, ticks.size(), ticks) == 0;
    CHECK(unbroken);
    CHECK(!contains(text, R"("e":"end")"));
}

} // namespace repscope::test

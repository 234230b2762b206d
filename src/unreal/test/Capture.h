#pragma once

#include "Writer.h"

#include <doctest/doctest.h>
#include <mutex>
#include <sstream>

namespace repscope::test {

using Lines = std::vector<std::string>;

/// Fails the whole run if the condition never comes; the limit is only there so that a fault cannot hang it.
template <typename Predicate>
void await(Predicate isTrue) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    while (!isTrue()) {
        if (std::chrono::steady_clock::now() > deadline) {
            FAIL("gave up waiting");
            std::abort();
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

inline Outcome finish(Writer& writer) {
    writer.finish();
    await([&] { return writer.awaitOutcome(std::chrono::seconds(1)); });
    return *writer.outcome();
}

inline Lines linesOf(const std::string& text) {
    Lines lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

inline bool contains(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

/// What a MemoryOutput has been given.
struct Memory {
    std::string text() {
        const std::lock_guard<std::mutex> lock(mutex);
        return written;
    }

    std::mutex mutex;
    std::string written;
    std::atomic<bool> stuck{false}; ///< Holds up a write whatever the writer does, as a dead disk would.
    std::atomic<bool> destroyed{false};
};

class MemoryOutput final : public Output {
public:
    explicit MemoryOutput(std::shared_ptr<Memory> memory) : memory_(std::move(memory)) {}
    ~MemoryOutput() override { memory_->destroyed = true; }
    std::string open(const std::atomic<bool>&) override { return {}; }
    std::string close(const std::atomic<bool>&) override { return {}; }
    std::string name() const override { return "memory"; }

    std::string write(std::string_view text, const std::atomic<bool>&) override {
        await([&] { return !memory_->stuck; });
        const std::lock_guard<std::mutex> lock(memory_->mutex);
        memory_->written += text;
        return {};
    }

private:
    std::shared_ptr<Memory> memory_;
};

constexpr WriterOptions kSmallBuffer{64 * 1024};

/// A writer whose lines a test can read.
struct Capture {
    explicit Capture(Session session = {}) : writer(std::make_unique<MemoryOutput>(memory), session, kSmallBuffer) {}

    /// Leaves what has been written so far out of `events`.
    void fromHere() { writer.mark("from here"); }

    /// Finishes, and gives the lines between the session (or `fromHere`) and the end, with ' in place of ".
    std::string events() {
        CHECK(finish(writer).problem == "");
        const Lines lines = linesOf(memory->text());
        std::string result;
        for (std::size_t i = 1; i + 1 < lines.size(); ++i) {
            result = contains(lines[i], "from here") ? "" : result + lines[i] + "\n";
        }
        std::replace(result.begin(), result.end(), '"', '\'');
        return result;
    }

    std::shared_ptr<Memory> memory = std::make_shared<Memory>();
    Writer writer;
};

constexpr Id kMovesPerTick = 100;

/// Writes tick `number`, whose every line says which tick it belongs to.
inline void playTick(Writer& writer, int number) {
    writer.tick(number);
    for (Id actor = 0; actor < kMovesPerTick; ++actor) {
        writer.move(actor, {static_cast<double>(number), 0, 0});
    }
}

/// The text of the first `count` ticks of `playTick`.
inline std::string textOfTicks(std::size_t count) {
    std::string text;
    for (std::size_t tick = 0; tick < count; ++tick) {
        text += R"({"e":"tick","t":)" + std::to_string(tick) + "}\n";
        for (Id actor = 0; actor < kMovesPerTick; ++actor) {
            text += R"({"e":"move","actor":)" + std::to_string(actor) + R"(,"position":[)" + std::to_string(tick) +
                    ",0,0]}\n";
        }
    }
    return text;
}

/// Checks that the text is a session, whole ticks of `playTick` with no gap, and a last line. Returns how many ticks.
inline std::size_t countWholeTicks(const std::string& text) {
    const Lines lines = linesOf(text);
    const std::size_t count = (lines.size() - 2) / (kMovesPerTick + 1);
    const bool unbroken = text == lines.front() + "\n" + textOfTicks(count) + lines.back() + "\n";
    CHECK(unbroken);
    return count;
}

} // namespace repscope::test

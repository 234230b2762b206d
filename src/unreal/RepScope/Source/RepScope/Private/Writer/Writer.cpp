#include "Writer.h"

namespace repscope {
namespace {

constexpr std::size_t kSmallestBufferBytes = 64 * 1024;
constexpr std::chrono::milliseconds kAbandonTimeout{250};

} // namespace

Writer::Writer(std::unique_ptr<Output> output, Session session, WriterOptions options)
    : sender_(std::make_shared<Sender>(std::move(output), std::move(session),
                                       std::max(options.bufferBytes, kSmallestBufferBytes))),
      json_(sender_->ring()), closeTimeout_(options.closeTimeout), thread_([sender = sender_] { sender->run(); }) {
    writeSession();
    publish();
}

Writer::~Writer() {
    finish();
    if (!awaitOutcome(closeTimeout_)) {
        sender_->abandon();
    }
    if (awaitOutcome(kAbandonTimeout)) {
        thread_.join();
    } else {
        thread_.detach(); // It is stuck in a system call, as on a dead network drive, and owns all that it uses.
    }
}

void Writer::tick(double seconds) {
    if (firstTickSeconds_) {
        publish();
    } else {
        firstTickSeconds_ = seconds;
    }
    elapsedSeconds_ = std::max(seconds - *firstTickSeconds_, elapsedSeconds_);
    json_.event("tick").number("t", elapsedSeconds_).endEvent();
}

void Writer::finish() {
    publish();
    end({});
}

void Writer::publish() {
    if (ended_) {
        return;
    }
    if (json_.overflowed()) {
        end("the writer's buffer of " + std::to_string(sender_->ring().capacityBytes() / 1024) +
            " KiB overflowed: the output was too slow, or one tick too large");
    } else if (const char* key = json_.nonFiniteKey()) {
        end(std::string("the game gave a value for \"") + key + "\" that is not a finite number");
    } else {
        sender_->ring().publish();
    }
}

void Writer::end(std::string reason) {
    if (!std::exchange(ended_, true)) {
        sender_->end(std::move(reason));
    }
}

bool Writer::awaitOutcome(std::chrono::milliseconds timeout) const {
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    while (outcome() == nullptr && std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return outcome() != nullptr;
}

} // namespace repscope

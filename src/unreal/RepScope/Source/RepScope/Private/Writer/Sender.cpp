#include "Sender.h"

#include "Json.h"

#include <chrono>
#include <thread>

namespace repscope {
namespace {

constexpr std::size_t kChunkBytes = 64 * 1024;

/// Polling spares the game thread the system call that waking this one would cost.
constexpr std::chrono::milliseconds kIdlePause{4};

} // namespace

void Sender::run() {
    outcome_.problem = sendAll();
    outcome_.destination = output_->name();
    output_.reset();
    done_ = true;
}

void Sender::end(std::string reason) {
    reason_ = std::move(reason);
    ended_ = true;
}

std::string Sender::sendAll() {
    std::string problem = output_->open(abandoned_);
    for (bool last = false; problem.empty() && !last;) {
        last = ended_; // Read before sending, or a tick published just before the end could be left behind.
        problem = sendPublished();
        if (!last) {
            std::this_thread::sleep_for(kIdlePause);
        }
    }
    if (problem.empty()) {
        problem = output_->write(endLine(), abandoned_);
    }
    if (problem.empty()) {
        problem = output_->close(abandoned_);
    }
    const std::string reason = ended_ ? reason_ : "";
    return reason.empty() || problem.empty() ? reason + problem : reason + "; then " + problem;
}

std::string Sender::sendPublished() {
    while (ring_.hasUnread()) {
        if (abandoned_) {
            return output_->name() + " did not take the rest of the capture in time";
        }
        text_.clear();
        while (text_.size() < kChunkBytes && ring_.hasUnread()) {
            appendLine(text_, ring_);
        }
        ring_.release();
        if (std::string problem = output_->write(text_, abandoned_); !problem.empty()) {
            return problem;
        }
    }
    return {};
}

std::string Sender::endLine() const {
    std::string line = R"({"e":"end")";
    if (!reason_.empty()) {
        line += R"(,"complete":false,"reason":)";
        appendText(line, reason_);
    }
    return line + "}\n";
}

} // namespace repscope

#pragma once

#include "Events.h"
#include "Output.h"
#include "Ring.h"

namespace repscope {

struct Outcome {
    std::string destination;
    std::string problem; ///< Empty if the whole capture was delivered.
};

/// All that the game thread shares with the background thread, which formats what is published and sends it.
class Sender {
public:
    Sender(std::unique_ptr<Output> output, Session session, std::size_t bufferBytes)
        : output_(std::move(output)), session_(std::move(session)), ring_(bufferBytes) {}

    Ring& ring() { return ring_; }

    /// Kept here because the keys of its settings must outlive the ring's contents.
    const Session& session() const { return session_; }

    /// The background thread's whole life.
    void run();

    /// Call once: nothing more will be published. A reason marks the capture as cut short.
    void end(std::string reason);

    /// Stops waiting for the output, and so leaves the capture without its `end`.
    void abandon() { abandoned_ = true; }

    /// Null until the background thread is done.
    const Outcome* outcome() const { return done_ ? &outcome_ : nullptr; }

private:
    std::string sendAll();
    std::string sendPublished();
    std::string endLine() const;

    std::unique_ptr<Output> output_;
    const Session session_;
    Ring ring_;
    std::string text_;
    std::string reason_; ///< Handed over by ended_.
    Outcome outcome_;    ///< Handed back by done_.
    std::atomic<bool> ended_{false};
    std::atomic<bool> abandoned_{false};
    std::atomic<bool> done_{false};
};

} // namespace repscope

#pragma once

#include "Encoder.h"
#include "Sender.h"

#include <chrono>
#include <thread>

namespace repscope {

struct WriterOptions {
    /// Must hold the largest tick, and all the ticks that pass while the output is slow. It is a limit: memory
    /// is taken as it is needed.
    std::size_t bufferBytes = 512 * 1024 * 1024;

    /// How long the destructor waits for the output to take what is left.
    std::chrono::milliseconds closeTimeout{2000};
};

/// Writes capture text, one method for each event. Use it from one thread. The events only copy into a bounded buffer:
/// they never wait for the output, and allocate only while the backlog grows.
///
/// A tick is handed to the background thread when the next begins. If one cannot be, the capture ends there, marked as
/// cut short, and later events are ignored. So the output is always an unbroken run of ticks from the start.
class Writer {
public:
    Writer(std::unique_ptr<Output> output, Session session, WriterOptions options = {});

    /// Finishes, and waits up to `closeTimeout` unless there is an outcome already.
    ~Writer();

    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;

    /// Ends the previous tick and begins the next, at a time on any steady clock. Earlier events join the first tick.
    void tick(double seconds);

    /// Ends the last tick and the capture.
    void finish();

    /// False once the capture has ended, for whatever reason: the game can stop gathering events.
    bool recording() const { return !ended_ && outcome() == nullptr; }

    /// Null until the background thread is done.
    const Outcome* outcome() const { return sender_->outcome(); }

    /// Waits, so it is for a game that is exiting. False if the time ran out.
    bool awaitOutcome(std::chrono::milliseconds timeout) const;

    void declareClass(std::string_view name, BaseClass base, const ActorFields& defaults, std::string_view path = {});
    void declareComponent(std::string_view className, std::string_view name, Condition condition);
    void declareProperty(std::string_view className, const Property& property);
    void declareRpc(std::string_view className, const Rpc& rpc);
    /// Says that only a part of a declared property or RPC can be sized.
    void unmeasured(std::string_view className, std::string_view member);

    void connect(Id connection, std::string_view name, Id controller, const Link& link);
    void link(Id connection, const Link& link);
    void view(Id connection, const View& view);
    void level(Id connection, std::string_view name, bool loaded);
    void measured(Id connection, std::int64_t bytes, int channels, std::optional<std::int64_t> packetsLost = {});
    /// The time that the server has spent replicating since the last such call.
    void measuredReplication(double milliseconds);
    /// The time that recording took from the server in this tick.
    void measuredCapture(double milliseconds);
    void disconnect(Id connection, std::string_view reason = {});

    /// Writes the fields that differ from the class's defaults. With no position, the actor has no root component.
    void spawn(const Spawn& spawn, std::string_view className, const std::optional<Vec3>& position,
               const ActorFields& defaults = {}, const ActorFields& fields = {});
    void set(Id actor, const ActorFields& before, const ActorFields& after);
    void move(Id actor, const Vec3& position, int bits = kNoBits);

    /// A component's member is `Component.Member`. Equal values have equal hashes, of which 53 bits are kept.
    /// Where `bits` is a delta, as in an array, `totalBits` is the whole value's size.
    void change(Id actor, std::string_view property, int bits = kNoBits, std::optional<std::uint64_t> hash = {},
                int totalBits = kNoBits, Refs refs = {});
    void condition(Id actor, std::string_view property, Condition condition);
    void active(Id actor, std::string_view property, bool isActive);
    void rpc(Id actor, std::string_view name, int bits = kNoBits, Refs refs = {});
    void force(Id actor);
    void flush(Id actor);
    void tearOff(Id actor);
    void destroy(Id actor);
    void gameOverride(Id actor, Id connection, const Override& answers);
    void mark(std::string_view label);

private:
    void writeSession();
    void publish();
    void end(std::string reason);
    Encoder& actorEvent(const char* kind, Id actor) { return json_.event(kind).integer("actor", actor); }
    Encoder& connectionEvent(const char* kind, Id id) { return json_.event(kind).integer("connection", id); }
    Encoder& extension(std::string_view className, const char* members);

    std::shared_ptr<Sender> sender_;
    Encoder json_;
    std::chrono::milliseconds closeTimeout_;
    std::optional<double> firstTickSeconds_;
    double elapsedSeconds_ = 0;
    bool ended_ = false;
    std::thread thread_;
};

} // namespace repscope

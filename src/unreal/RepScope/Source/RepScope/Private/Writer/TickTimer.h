#pragma once

#include "Writer.h"

namespace repscope {

/// Times the capture's own work in each tick, and the server's replication without that work.
class TickTimer {
public:
    using Clock = double (*)();

    /// The capture is at work for as long as one of these lives. They may nest.
    class Work {
    public:
        explicit Work(TickTimer& timer) : timer_(timer) {
            if (timer_.depth_++ == 0) {
                timer_.workStartSeconds_ = timer_.seconds_();
            }
        }

        ~Work() {
            if (--timer_.depth_ == 0) {
                timer_.workSeconds_ += timer_.seconds_() - timer_.workStartSeconds_;
            }
        }

        Work(const Work&) = delete;
        Work& operator=(const Work&) = delete;

    private:
        TickTimer& timer_;
    };

    TickTimer(Writer& writer, Clock seconds) : writer_(writer), seconds_(seconds) {}

    /// Call these three outside any Work.
    void beginReplication() { replicationStartSeconds_ = secondsWithoutWork(); }

    void endReplication() {
        if (const std::optional<double> start = std::exchange(replicationStartSeconds_, std::nullopt)) {
            writer_.measuredReplication(std::max(secondsWithoutWork() - *start, 0.0) * 1000);
        }
    }

    void endTick() { writer_.measuredCapture(std::exchange(workSeconds_, 0) * 1000); }

private:
    double secondsWithoutWork() const { return seconds_() - workSeconds_; }

    Writer& writer_;
    Clock seconds_;
    int depth_ = 0;
    double workStartSeconds_ = 0;
    double workSeconds_ = 0;
    std::optional<double> replicationStartSeconds_;
};

} // namespace repscope

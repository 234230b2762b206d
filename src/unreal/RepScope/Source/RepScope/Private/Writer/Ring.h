#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstring>
#include <vector>

namespace repscope {

/// A bounded queue of bytes between one producer and one consumer, with no lock. The consumer sees nothing until it is
/// published, so the producer can give up on a tick that it has half written.
class Ring {
public:
    /// Touches all of its memory now, so that the game meets no page fault later.
    explicit Ring(std::size_t capacityBytes) : bytes_(capacityBytes) {}

    std::size_t capacityBytes() const { return bytes_.size(); }

    /// Producer. Copies all of the data or, if there is no room, none of it.
    bool put(const void* data, std::size_t size) {
        if (size > room_) {
            room_ = bytes_.size() - static_cast<std::size_t>(written_ - released_.load(std::memory_order_acquire));
            if (size > room_) {
                return false;
            }
        }
        const std::size_t untilEnd = bytes_.size() - writeOffset_;
        if (size < untilEnd) {
            std::memcpy(bytes_.data() + writeOffset_, data, size);
            writeOffset_ += size;
        } else {
            std::memcpy(bytes_.data() + writeOffset_, data, untilEnd);
            std::memcpy(bytes_.data(), static_cast<const char*>(data) + untilEnd, size - untilEnd);
            writeOffset_ = size - untilEnd;
        }
        room_ -= size;
        written_ += size;
        return true;
    }

    /// Producer.
    void publish() { published_.store(written_, std::memory_order_release); }

    /// Consumer.
    bool hasUnread() const { return read_ != published_.load(std::memory_order_acquire); }

    /// Consumer. The next byte, which must have been published.
    char peek() const { return bytes_[static_cast<std::size_t>(read_ % bytes_.size())]; }

    /// Consumer. The bytes must have been published.
    void take(void* data, std::size_t size) {
        const auto offset = static_cast<std::size_t>(read_ % bytes_.size());
        const std::size_t first = std::min(size, bytes_.size() - offset);
        std::memcpy(data, bytes_.data() + offset, first);
        std::memcpy(static_cast<char*>(data) + first, bytes_.data(), size - first);
        read_ += size;
    }

    /// Consumer. Hands the room of all that was taken back to the producer.
    void release() { released_.store(read_, std::memory_order_release); }

private:
    /// Keeps the fields that each thread writes on cache lines of their own.
    struct Gap {
        char unused[64];
    };

    std::vector<char> bytes_;
    [[maybe_unused]] Gap beforeProducer_{};
    std::uint64_t written_ = 0;
    std::size_t writeOffset_ = 0;
    std::size_t room_ = 0;
    [[maybe_unused]] Gap beforeShared_{};
    std::atomic<std::uint64_t> published_{0};
    std::atomic<std::uint64_t> released_{0};
    [[maybe_unused]] Gap beforeConsumer_{};
    std::uint64_t read_ = 0;
};

} // namespace repscope

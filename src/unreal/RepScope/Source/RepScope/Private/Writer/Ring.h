#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstring>
#include <memory>
#include <vector>

namespace repscope {

/// A bounded queue of bytes between one producer and one consumer, with no lock. The consumer sees nothing until it is
/// published, so the producer can give up on a tick that it has half written.
///
/// Memory is taken a block at a time and given back, so the bound can allow for the first tick of a large map.
class Ring {
public:
    static constexpr std::size_t kBlockBytes = 64 * 1024;

    /// The bytes in the queue may start and end in the middle of a block, which makes two more.
    explicit Ring(std::size_t capacityBytes)
        : capacityBytes_(capacityBytes), blocks_(capacityBytes / kBlockBytes + 2) {}

    std::size_t capacityBytes() const { return capacityBytes_; }

    /// Producer. Copies all of the data or, if there is no room, none of it.
    bool put(const void* data, std::size_t size) {
        if (size >= room_) {
            return putAcrossBlocks(static_cast<const char*>(data), size);
        }
        std::memcpy(next_, data, size);
        next_ += size;
        room_ -= size;
        written_ += size;
        return true;
    }

    /// Producer.
    void publish() { published_.store(written_, std::memory_order_release); }

    /// Producer. The memory of the blocks in use, and of those kept for reuse.
    std::size_t heldBytes() const {
        return (static_cast<std::size_t>(endBlock_ - firstBlock_) + spare_.size()) * kBlockBytes;
    }

    /// Consumer.
    bool hasUnread() const { return read_ != published_.load(std::memory_order_acquire); }

    /// Consumer. The next byte, which must have been published.
    char peek() const { return *at(read_); }

    /// Consumer. The bytes must have been published.
    void take(void* data, std::size_t size) {
        for (std::size_t done = 0; done < size;) {
            const std::size_t part = std::min(size - done, restOfBlock(read_));
            std::memcpy(static_cast<char*>(data) + done, at(read_), part);
            done += part;
            read_ += part;
        }
    }

    /// Consumer. Hands the room of all that was taken back to the producer.
    void release() { released_.store(read_, std::memory_order_release); }

private:
    using Block = std::unique_ptr<char[]>;

    /// Enough that ordinary ticks allocate nothing.
    static constexpr std::size_t kMostSpareBlocks = 64;

    /// Keeps the fields that each thread writes on cache lines of their own.
    struct Gap {
        char unused[64];
    };

    static std::size_t restOfBlock(std::uint64_t position) {
        return kBlockBytes - static_cast<std::size_t>(position % kBlockBytes);
    }

    std::size_t slotOf(std::uint64_t block) const { return static_cast<std::size_t>(block % blocks_.size()); }

    char* at(std::uint64_t position) const {
        return blocks_[slotOf(position / kBlockBytes)].get() + position % kBlockBytes;
    }

    bool putAcrossBlocks(const char* data, std::size_t size) {
        const std::uint64_t released = released_.load(std::memory_order_acquire);
        const std::size_t available = capacityBytes_ - static_cast<std::size_t>(written_ - released);
        if (size > available) {
            return false;
        }
        holdBlocks(released / kBlockBytes, (written_ + size) / kBlockBytes + 1);
        for (std::size_t done = 0; done < size;) {
            const std::size_t part = std::min(size - done, restOfBlock(written_));
            std::memcpy(at(written_), data + done, part);
            done += part;
            written_ += part;
        }
        next_ = at(written_);
        room_ = std::min(available - size, restOfBlock(written_));
        return true;
    }

    void holdBlocks(std::uint64_t first, std::uint64_t end) {
        for (; firstBlock_ < first; ++firstBlock_) {
            Block block = std::move(blocks_[slotOf(firstBlock_)]);
            if (spare_.size() < kMostSpareBlocks) {
                spare_.push_back(std::move(block));
            }
        }
        for (; endBlock_ < end; ++endBlock_) {
            if (spare_.empty()) {
                spare_.push_back(std::make_unique<char[]>(kBlockBytes));
            }
            blocks_[slotOf(endBlock_)] = std::move(spare_.back());
            spare_.pop_back();
        }
    }

    const std::size_t capacityBytes_;
    std::vector<Block> blocks_;
    [[maybe_unused]] Gap beforeProducer_{};
    std::uint64_t written_ = 0;
    char* next_ = nullptr;
    std::size_t room_ = 0;
    std::uint64_t firstBlock_ = 0;
    std::uint64_t endBlock_ = 0;
    std::vector<Block> spare_;
    [[maybe_unused]] Gap beforeShared_{};
    std::atomic<std::uint64_t> published_{0};
    std::atomic<std::uint64_t> released_{0};
    [[maybe_unused]] Gap beforeConsumer_{};
    std::uint64_t read_ = 0;
};

} // namespace repscope

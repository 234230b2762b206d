#pragma once

#include <cstddef>
#include <list>
#include <vector>

#if defined(_MSC_VER) && defined(_M_X64)
#include <xmmintrin.h>
#endif

namespace repscope {

/// Asks for memory that will be read soon. A visit's time goes mostly into waiting for memory.
inline void prefetch([[maybe_unused]] const void* data, std::size_t size) {
    for (std::size_t offset = 0; offset < size; offset += 64) {
#if defined(_MSC_VER) && defined(_M_X64)
        _mm_prefetch(static_cast<const char*>(data) + offset, _MM_HINT_T0);
#elif defined(__GNUC__)
        __builtin_prefetch(static_cast<const char*>(data) + offset);
#endif
    }
}

/// What a visit found.
enum class Found { Awake, Dormant, Gone };

/// Holds an entry for each actor, and decides which to look at in a tick: every awake one, and a share of the dormant.
/// An entry stays at its address until a visit finds it gone.
template <typename Entry>
class Visits {
public:
    /// How many ticks a woken actor is visited for even if it is dormant. Its channels stay open for a while, and the
    /// changes that follow a flush are sent as they come.
    static constexpr int kWatchedTicks = 30;

    class Slot : public Entry {
        friend Visits;
        typename std::list<Slot>::iterator place_;
        std::size_t turn_ = 0;
        int watchedTicks_ = 0;
        bool isDue_ = false;
    };

    /// No more than `rotationTicks` pass between two visits of a dormant actor.
    explicit Visits(int rotationTicks) : byTurn_(static_cast<std::size_t>(rotationTicks)) {}

    /// The new entry is visited in this tick's `visitDue`, even if that has begun; after it, in the next.
    Slot& add() {
        const std::size_t turn = added_++ % byTurn_.size();
        Slot& slot = byTurn_[turn].emplace_back();
        slot.place_ = --byTurn_[turn].end();
        slot.turn_ = turn;
        makeDue(slot);
        return slot;
    }

    /// Has the entry visited in each of the next kWatchedTicks.
    void wake(Slot& slot) {
        slot.watchedTicks_ = kWatchedTicks;
        makeDue(slot);
    }

    /// Call once a tick. `visit(slot)` says what it found.
    template <typename Visit>
    void visitDue(Visit visit) {
        for (Slot& slot : byTurn_[ticks_++ % byTurn_.size()]) {
            makeDue(slot);
        }
        std::size_t kept = 0;
        for (std::size_t i = 0; i < due_.size(); ++i) { // By index, since a visit may add entries.
            if (i + kLookAhead < due_.size()) {
                prefetch(due_[i + kLookAhead], sizeof(Slot));
            }
            Slot& slot = *due_[i];
            const Found found = visit(slot);
            slot.watchedTicks_ -= slot.watchedTicks_ > 0 ? 1 : 0;
            if (found == Found::Gone) {
                byTurn_[slot.turn_].erase(slot.place_);
            } else if (found == Found::Dormant && slot.watchedTicks_ == 0) {
                slot.isDue_ = false;
            } else {
                due_[kept++] = &slot;
            }
        }
        due_.resize(kept);
    }

private:
    static constexpr std::size_t kLookAhead = 4;

    void makeDue(Slot& slot) {
        if (!slot.isDue_) {
            slot.isDue_ = true;
            due_.push_back(&slot);
        }
    }

    std::vector<std::list<Slot>> byTurn_; ///< Every entry, by the tick of the rotation in which its turn comes.
    std::vector<Slot*> due_;
    std::size_t added_ = 0;
    std::size_t ticks_ = 0;
};

} // namespace repscope

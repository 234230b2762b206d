#pragma once

#include <algorithm>
#include <cstring>
#include <string>
#include <vector>

namespace repscope {

/// Bytes of an object or a struct.
struct Span {
    std::size_t offset = 0;
    std::size_t size = 0;

    std::size_t end() const { return offset + size; }
};

/// Where the fields of a class lie, worked out once so that each object is compared in a few long runs.
class ShadowLayout {
public:
    /// Each field's span is the bytes that change whenever it does. An empty one marks a field that keeps its value
    /// elsewhere, as an array does.
    explicit ShadowLayout(const std::vector<Span>& fields) {
        std::vector<Field> direct;
        for (std::size_t index = 0; index < fields.size(); ++index) {
            if (fields[index].size == 0) {
                indirect_.push_back(index);
            } else {
                direct.push_back({index, fields[index]});
            }
        }
        std::stable_sort(direct.begin(), direct.end(),
                         [](const Field& a, const Field& b) { return a.span.offset < b.span.offset; });
        for (const Field& field : direct) {
            if (runs_.empty() || field.span.offset > runs_.back().span.end() + kLongestGapBytes) {
                runs_.push_back({field.span, {}});
            }
            Run& run = runs_.back();
            run.span.size = std::max(run.span.end(), field.span.end()) - run.span.offset;
            run.fields.push_back(field);
        }
        for (const Run& run : runs_) {
            bytes_ += run.span.size;
        }
    }

private:
    friend class Shadow;

    /// Comparing across a gap this short costs less than starting another run.
    static constexpr std::size_t kLongestGapBytes = 16;

    struct Field {
        std::size_t index;
        Span span;
    };

    struct Run {
        Span span;
        std::vector<Field> fields;
    };

    std::vector<Run> runs_;
    std::vector<std::size_t> indirect_;
    std::size_t bytes_ = 0;
};

/// A copy of one object's raw fields, so that only those whose memory has changed are serialized.
class Shadow {
public:
    /// `layout` must outlive this.
    explicit Shadow(const ShadowLayout& layout)
        : layout_(&layout), bytes_(layout.bytes_ + layout.indirect_.size() * sizeof(std::size_t), 0) {}

    /// Calls `changed(field)` for each field that differs from the last call; the first time, for all. For a field with
    /// an empty span, `contentsOf(field)` gives the raw bytes of its value as a string_view.
    template <typename ContentsOf, typename Changed>
    void compare(const void* object, ContentsOf contentsOf, Changed changed) {
        char* copy = bytes_.data();
        for (const ShadowLayout::Run& run : layout_->runs_) {
            const char* now = static_cast<const char*>(object) + run.span.offset;
            if (isNew_ || std::memcmp(now, copy, run.span.size) != 0) {
                for (const auto& [index, span] : run.fields) {
                    const std::size_t start = span.offset - run.span.offset;
                    if (isNew_ || std::memcmp(now + start, copy + start, span.size) != 0) {
                        changed(index);
                    }
                }
                std::memcpy(copy, now, run.span.size);
            }
            copy += run.span.size;
        }
        std::size_t at = layout_->bytes_;
        for (const std::size_t index : layout_->indirect_) {
            const std::string_view now = contentsOf(index);
            const std::size_t size = now.size();
            std::size_t lastSize = 0;
            std::memcpy(&lastSize, &bytes_[at], sizeof size);
            if (isNew_ || now != std::string_view(bytes_).substr(at + sizeof size, lastSize)) {
                std::memcpy(&bytes_[at], &size, sizeof size);
                bytes_.replace(at + sizeof size, lastSize, now);
                changed(index);
            }
            at += sizeof size + size;
        }
        isNew_ = false;
    }

private:
    const ShadowLayout* layout_;
    std::string bytes_; ///< The runs, then the size and the contents of each other field: one block, for the cache.
    bool isNew_ = true;
};

} // namespace repscope

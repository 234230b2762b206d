#pragma once

#include <atomic>
#include <memory>
#include <string>
#include <string_view>

namespace repscope {

/// Where capture text goes. Only the writer's background thread calls it, so it may wait, but it should stop waiting
/// once `abandoned` is set. Each method returns what went wrong, or an empty string.
class Output {
public:
    virtual ~Output() = default;
    virtual std::string open(const std::atomic<bool>& abandoned) = 0;
    virtual std::string write(std::string_view text, const std::atomic<bool>& abandoned) = 0;
    virtual std::string close(const std::atomic<bool>& abandoned) = 0;

    /// The file or address, which `open` may have settled.
    virtual std::string name() const = 0;
};

/// Never overwrites: if `Match.jsonl` exists, it writes `Match-2.jsonl`, and so on.
std::unique_ptr<Output> fileOutput(std::string path);

std::unique_ptr<Output> socketOutput(std::string host, std::string port);

/// A socket for `HOST:PORT` or `[IPV6]:PORT`, and a file for anything else.
std::unique_ptr<Output> outputFor(std::string_view destination);

bool isAddress(std::string_view destination);

} // namespace repscope

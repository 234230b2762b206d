#include "Output.h"

namespace repscope {

bool isAddress(std::string_view destination) {
    const std::size_t colon = destination.rfind(':');
    return colon != std::string_view::npos && colon > 0 && colon + 1 < destination.size() &&
           destination.find_first_not_of("0123456789", colon + 1) == std::string_view::npos &&
           destination.find_first_of("/\\") == std::string_view::npos;
}

std::unique_ptr<Output> outputFor(std::string_view destination) {
    if (!isAddress(destination)) {
        return fileOutput(std::string(destination));
    }
    const std::size_t colon = destination.rfind(':');
    std::string_view host = destination.substr(0, colon);
    if (host.front() == '[' && host.back() == ']') {
        host = host.substr(1, host.size() - 2);
    }
    return socketOutput(std::string(host), std::string(destination.substr(colon + 1)));
}

} // namespace repscope

#pragma once

#include "Ring.h"

#include <string>
#include <string_view>

namespace repscope {

/// Takes one published event from the ring, as an Encoder put it there, and appends it as a line of JSON.
void appendLine(std::string& out, Ring& ring);

/// Quotes and escapes. A byte that is not valid UTF-8 becomes U+FFFD.
void appendText(std::string& out, std::string_view text);

/// Rounds a finite number to at most nine decimals, and writes it the same way in every locale.
void appendNumber(std::string& out, double value, int decimals);

} // namespace repscope

#pragma once

#include "Writer/Events.h"

class UNetDriver;

namespace repscope {

/// The server's settings, and what a capture from it assumes and cannot show.
Session SessionOf(const UNetDriver& Driver);

} // namespace repscope

// How the process asks for its memory.
#pragma once

#include <cstdint>

namespace gabion::platform {

/// Asks the kernel to back the heap with huge pages, which spares a large battle about a tenth of its time. Call it
/// first in `main`. Where the kernel or the allocator has none to give, nothing changes.
void prefer_huge_pages();
/// The most memory that the process has had resident.
[[nodiscard]] std::int64_t peak_megabytes();

}  // namespace gabion::platform

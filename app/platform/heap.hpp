// How the process asks for its memory.
#pragma once

namespace gabion::platform {

/// Asks the kernel to back the heap with huge pages, which spares a large battle about a tenth of its time. Call it
/// first in `main`. Where the kernel or the allocator has none to give, nothing changes.
void prefer_huge_pages();

}  // namespace gabion::platform

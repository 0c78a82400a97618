#include "app/platform/heap.hpp"

#include <cstdint>
#include <cstdlib>

#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

namespace gabion::platform {

void prefer_huge_pages() {
#ifdef __GLIBC__
    // The advice covers only what is mapped when it is given, so the heap is grown once, by addresses that cost nothing
    // until they are used, and the grids and pools are kept in it.
    constexpr int kReserveBytes = 256 << 20;
    constexpr int kLargestBlockBytes = 32 << 20;
    constexpr int kUsualPadBytes = 128 << 10;
    const auto page_bytes = static_cast<std::uintptr_t>(getpagesize());
    char* const before = static_cast<char*>(sbrk(0));
    mallopt(M_MMAP_THRESHOLD, kLargestBlockBytes);
    mallopt(M_TRIM_THRESHOLD, 2 * kReserveBytes);
    mallopt(M_TOP_PAD, kReserveBytes);
    void* volatile block = std::malloc(kLargestBlockBytes / 2);
    std::free(block);
    mallopt(M_TOP_PAD, kUsualPadBytes);
    char* const first = before - reinterpret_cast<std::uintptr_t>(before) % page_bytes;
    madvise(first, static_cast<std::size_t>(static_cast<char*>(sbrk(0)) - first), MADV_HUGEPAGE);
#endif
}

std::int64_t peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024;
}
}  // namespace gabion::platform

#include "sim/core/assert.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>

namespace gabion {

namespace {

std::array<char, 512>& fault_text() {
    static std::array<char, 512> text{};
    return text;
}

}  // namespace

void broken_invariant(const char* claim, const char* file, int line) {
    std::snprintf(fault_text().data(), fault_text().size(), "Gabion has a fault: \"%s\" does not hold at %s:%d", claim,
                  file, line);
    std::fprintf(stderr, "%s\n", fault_text().data());
    std::abort();
}

const char* last_broken_invariant() { return fault_text().data(); }

}  // namespace gabion

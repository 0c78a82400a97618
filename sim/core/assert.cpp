#include "sim/core/assert.hpp"

#include <cstdio>
#include <cstdlib>

namespace gabion {

void broken_invariant(const char* claim, const char* file, int line) {
    std::fprintf(stderr, "Gabion has a fault: \"%s\" does not hold at %s:%d\n", claim, file, line);
    std::abort();
}

}  // namespace gabion

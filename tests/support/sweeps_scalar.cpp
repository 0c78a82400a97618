#include "tests/support/sweeps.hpp"

namespace gabion::test {

std::vector<int> sweep_scalar(std::uint64_t seed, int count) { return sweep_random_rows<struct Scalar>(seed, count); }

}  // namespace gabion::test

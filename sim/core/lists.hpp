// Small operations on vectors and other lists.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace gabion {

template <class T>
void sort_unique(std::vector<T>& list) {
    std::sort(list.begin(), list.end());
    list.erase(std::unique(list.begin(), list.end()), list.end());
}

/// `std::count_if` for pools and areas too, whose iterators serve only a range-based loop.
template <class Things, class Test>
std::int32_t count_where(const Things& things, Test test) {
    std::int32_t count = 0;
    for (const auto& each : things) count += test(each) ? 1 : 0;
    return count;
}

}  // namespace gabion

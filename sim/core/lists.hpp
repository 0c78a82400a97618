// Small operations on vectors.
#pragma once

#include <algorithm>
#include <vector>

namespace gabion {

template <class T>
void sort_unique(std::vector<T>& list) {
    std::sort(list.begin(), list.end());
    list.erase(std::unique(list.begin(), list.end()), list.end());
}

}  // namespace gabion

// Whether every project of the research table can be had.
#pragma once

#include "sim/rules/frontier_defs.hpp"

namespace gabion {

[[nodiscard]] bool are_rivals(const Table<ResearchDef>& projects, Ref<ResearchDef> one, Ref<ResearchDef> other);

/// The project and all that it needs, each once and after what it needs itself. A loop is followed only once.
[[nodiscard]] std::vector<Ref<ResearchDef>> path_to(const Table<ResearchDef>& projects, Ref<ResearchDef> goal);

/// Why the project could never be finished: it is in a loop, or needs both ways of a fork. Empty if it can be.
[[nodiscard]] std::string why_out_of_reach(const Table<ResearchDef>& projects, Ref<ResearchDef> goal);

}  // namespace gabion

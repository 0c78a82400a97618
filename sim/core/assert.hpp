// Invariants. They are checked in every build: a lockstep game that runs on past a broken one only desyncs later.
#pragma once

namespace gabion {

[[noreturn]] void broken_invariant(const char* claim, const char* file, int line);
/// What that has printed, for a crash's report. It is empty until then.
[[nodiscard]] const char* last_broken_invariant();

}  // namespace gabion

#define GABION_ASSERT(claim) ((claim) ? void() : ::gabion::broken_invariant(#claim, __FILE_NAME__, __LINE__))

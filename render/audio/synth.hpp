// Makes a sound from its row of sounds.csv.
#pragma once

#include <cstdint>
#include <vector>

#include "sim/rules/defs.hpp"

namespace gabion::render {

constexpr std::int32_t kSamplesASecond = 22'050;

[[nodiscard]] std::vector<std::int16_t> synthesise(const SoundDef& def);

}  // namespace gabion::render

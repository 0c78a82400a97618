// JSON Schemas for the TOML files that modders write, made by asking the readers what they take.
#pragma once

#include <string>

#include "sim/core/fields.hpp"
#include "sim/rules/rules.hpp"

namespace gabion::files {

enum class SchemaKind : std::uint8_t { scenario, event, mod };
GABION_NAMES(SchemaKind, "scenario", "event", "mod");

/// The ids of the rules' rows are offered for completion, and any other id is allowed. Every seed gives the same.
[[nodiscard]] std::string json_schema(SchemaKind kind, const Rules& rules, std::uint32_t seed = 1);

}  // namespace gabion::files

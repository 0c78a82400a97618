// How a command declares itself.
//
// Its tag is how it is stored and sent, and never changes. Its name and its fields' names are the keys of a scene's
// [[order]]; a length there takes the suffix `_m`.
#pragma once

#include "sim/core/fields.hpp"

#define GABION_COMMAND(tag, name, ...)              \
    static constexpr std::uint8_t kTag = tag;       \
    static constexpr std::string_view kName = name; \
    GABION_FIELDS(__VA_ARGS__)

/// For a command that a scenario's script may always give, and a player only in a sandbox.
#define GABION_SANDBOX_COMMAND(...)            \
    static constexpr bool kSandboxOnly = true; \
    GABION_COMMAND(__VA_ARGS__)

// What happened in a turn, for the window and the logs. Nothing in the simulation reads it.
#pragma once

#include <string>

#include "sim/world/match.hpp"

namespace gabion {

struct Event {
    enum class Kind : std::uint8_t {
        /// From `at` to `to`, where it struck `material`, if any. `text` says what it met.
        shot,
        /// The same, for its way on from something that it pierced or glanced off.
        ricochet,
        blow,
        /// Of a grenade or a shell.
        launch,
        wound,
        death,
        blast,
        collapse,
        spadeful,
        /// `text` for `side`, or for everyone if that is the raiders.
        notice,
        /// `text` for `seat`, whose command was refused.
        refusal,
    };

    Kind kind = Kind::notice;
    Position at{};
    Position to{};
    Side side{};
    Id<Unit> unit{};
    Ref<WeaponDef> weapon{};
    Ref<MaterialDef> material{};
    Seat seat{};
    std::string text{};
    /// For a ricochet: it came off something, and not through.
    bool glanced = false;
};

}  // namespace gabion

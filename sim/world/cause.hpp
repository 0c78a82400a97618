// Who somebody is, and what hurt them, in a form that outlasts both.
#pragma once

#include "sim/core/pool.hpp"
#include "sim/rules/defs.hpp"
#include "sim/world/side.hpp"

namespace gabion {

struct Unit;

/// Enough to name a unit, alive or dead. With no `kind` it names nobody.
struct Identity {
    Id<Unit> id;
    Ref<UnitDef> kind;
    Ref<NameDef> name;
    Side side;
    GABION_FIELDS(id, kind, name, side);

    explicit operator bool() const { return static_cast<bool>(kind); }
};

enum class Harm : std::uint8_t { unknown, weapon, fire, fall, barbs, crash, hunger, effect, drowning, burial };
GABION_NAMES(Harm, "unknown", "weapon", "fire", "fall", "barbs", "crash", "hunger", "effect", "drowning", "burial");

/// What a wound came from.
struct Cause {
    Harm harm = Harm::unknown;
    Ref<WeaponDef> weapon{};
    /// The spikes or wire.
    Ref<StructureDef> structure{};
    /// Nobody, for an accident.
    Identity author{};
    /// The health was lost by bleeding from that wound, and not at once.
    bool bled = false;
    Ref<EffectDef> effect{};
    GABION_FIELDS(harm, weapon, structure, author, bled, effect);

    [[nodiscard]] static Cause of(Ref<WeaponDef> used, const Identity& by = {}) { return {Harm::weapon, used, {}, by}; }
    /// It wears health down a little each second, and leaves no wound.
    [[nodiscard]] bool is_gradual() const {
        return harm == Harm::hunger || harm == Harm::effect || harm == Harm::drowning || harm == Harm::burial;
    }
    /// Only a weapon's own hit meets armour, and makes its victim bleed.
    [[nodiscard]] bool is_blow() const { return weapon && !bled; }
};

/// One line of a game's record of the dead.
struct DeathRecord {
    Tick tick;
    Identity victim;
    Cause cause;
    GABION_FIELDS(tick, victim, cause);
};

/// The record keeps at least the latest half of this many.
constexpr std::size_t kMostDeathRecords = 2000;

}  // namespace gabion

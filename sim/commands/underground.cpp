#include "sim/commands/underground.hpp"

#include "sim/colony/work/tunnel.hpp"
#include "sim/combat/traps.hpp"
#include "sim/commands/soldiers.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/nearby.hpp"
#include "sim/terrain/support.hpp"

namespace gabion::commands {

Verdict check_kind(const Game& game, Side side, const order::Tunnel& tunnel) {
    return colony::check_tunnel(game, side, tunnel);
}

void apply_kind(Game& game, Side side, const order::Tunnel& tunnel) { colony::plan_tunnel(game, side, tunnel); }

Verdict check_kind(const Game& game, Side side, const order::Detonate& detonate) {
    GABION_TRY(check_truce(game, side));
    return combat::charge_at(game, side, detonate.at) != nullptr ? Verdict() : refuse(RefusalCause::no_charge);
}

void apply_kind(Game& game, Side side, const order::Detonate& detonate) {
    combat::fire_charge(game, combat::charge_at(game, side, detonate.at)->id);
    // A save may come before the next tick does, so nothing is left for that to do.
    terrain::settle_structures(game);
    game.refresh_routes();
}

const Structure* sluice_at(const Game& game, Side side, Place place) {
    for (const Slot slot : kSlots) {
        const Structure* piece = game.piece(place, slot);
        if (piece != nullptr && game.rules[piece->kind].is_sluice && piece->owner.user() == side) return piece;
    }
    return nullptr;
}

Verdict check_kind(const Game& game, Side side, const order::SetSluice& set) {
    return sluice_at(game, side, set.at) != nullptr ? Verdict() : refuse(RefusalCause::no_sluice);
}

void apply_kind(Game& game, Side side, const order::SetSluice& set) {
    constexpr std::int32_t kWidestGate = 16;
    const auto is_joined = [&](Place /*from*/, Place to) { return sluice_at(game, side, to) != nullptr; };
    for (const Place place : flood(game, set.at, kWidestGate, SIZE_MAX, is_joined))
        set_sluice(game, sluice_at(game, side, place)->id, set.open);
}

}  // namespace gabion::commands

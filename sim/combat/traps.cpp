#include "sim/combat/traps.hpp"

#include "sim/game/edit.hpp"
#include "sim/game/fronts.hpp"

namespace gabion::combat {

std::optional<Side> spring_trap(Game& game, Place place, Side side, Position at, std::uint32_t source, Trap kind) {
    const Structure* trap = game.piece(place, Slot::fitting);
    if (trap == nullptr || !game.rules[trap->kind].springs || !game.hostile(trap->owner.user(), side))
        return std::nullopt;
    const Side owner = trap->owner.user();
    const Ref<WeaponDef> weapon = game.rules[trap->kind].springs;
    const Edge edge = edge_toward(game.world.colony(owner).home, place);
    const bool is_mine = game.rules[weapon].damage > Health{};
    if (kind == Trap::mine && !is_mine) return std::nullopt;
    game.pending.blasts.push_back({weapon, at, source});
    if (is_mine)
        game.tell(owner, place, notice::LandMineSprung{edge});
    else
        game.tell(owner, place, notice::TripwireSprung{edge});
    remove_structure(game, trap->id);
    return owner;
}

const Structure* charge_at(const Game& game, Side side, Place place) {
    for (const Place each : {place, other_storey(place)}) {
        for (const Slot slot : kSlots) {
            const Structure* piece = game.piece(each, slot);
            if (piece != nullptr && game.rules[piece->kind].charge && piece->owner.user() == side) return piece;
        }
    }
    return nullptr;
}

Blast blast_of(const Game& game, const Structure& charge) {
    return {game.rules[charge.kind].charge, game.on_surface(charge.place), charge.id.index};
}

void fire_charge(Game& game, Id<Structure> id) {
    const Blast blast = blast_of(game, game.world.structures[id]);
    light_fuse(game, blast.weapon, blast.at);
    remove_structure(game, id);
}

}  // namespace gabion::combat

#include "sim/terrain/fire.hpp"

#include "sim/game/edit.hpp"
#include "sim/game/goods.hpp"
#include "sim/game/hulls.hpp"
#include "sim/game/seasons.hpp"
#include "sim/game/sky.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/fog.hpp"
#include "sim/terrain/seepage.hpp"

namespace gabion::terrain {
namespace {

Fixed catch_chance(const Game& game, const Structure* piece) {
    return piece != nullptr ? game.rules[game.rules[piece->kind].material].catches : Fixed{};
}

/// How many times likelier than in still air fire is to spread that way.
Fixed fanning(const Game& game, TilePos way) {
    const Angle wind = game.world.sky.wind;
    const Fixed following =
        (cos(wind) * way.x + sin(wind) * way.y) * Fixed::ratio(wind_speed(game.world, game.rules).value, 1000);
    return std::max(Fixed{}, kOne + following * game.tuning().wind_fanning);
}

/// Flames cross a small step in the ground, or run along whatever is built at one level.
bool within_a_step(const Game& game, TilePos a, TilePos b) {
    const auto built_on = [&](TilePos tile) { return game.caches.tiles.built[tile] > 0; };
    const Millimetres step =
        std::min(abs(game.ground(a) - game.ground(b)), abs(game.surface(on_top(a)) - game.surface(on_top(b))));
    return step <= game.tuning().fire_step || (built_on(a) && built_on(b));
}

const Pile* fuel_at(const Game& game, TilePos tile) {
    return pile_at(game, on_top(tile), [&](const Pile& pile) { return game.rules[pile.goods.kind].burns > Fixed{}; });
}

bool is_drowned(const Game& game, TilePos tile) { return game.water_at(on_top(tile)) >= game.tuning().quenches; }

/// The structures on the tile that a fire there reaches: all but those in its gallery.
template <class Visit>
void for_each_exposed(const Game& game, TilePos tile, Visit visit) {
    for (const Place place : game.caches.tiles.places_of(tile)) {
        for (const Slot slot : kSlots) {
            if (const Structure* piece = game.is_underground(place) ? nullptr : game.piece(place, slot)) visit(*piece);
        }
    }
}

void burn_tile(Game& game, TilePos tile) {
    Land& land = game.world.land;
    const Health damage = game.tuning().fire_damage;
    if (is_drowned(game, tile)) return set_fire(game, tile, 0);
    bool fed = false;
    for_each_exposed(game, tile, [&](const Structure& piece) {
        if (catch_chance(game, &piece) == Fixed{}) return;
        game.pending.structure_damage.push_back({piece.id, damage});
        fed = true;
    });
    if (const Pile* pile = fuel_at(game, tile)) {
        const std::int32_t burnt = std::max(1, game.rules[pile->goods.kind].burns.of(pile->goods.count));
        add_to_ledger(game, take_goods(game, pile->id, burnt), -1);
        fed = true;
    }
    if (game.caches.bodies[tile] + game.caches.bodies[beneath(tile)] > 0) {
        game.caches.units.for_each_in({tile, tile}, [&](const ChunkIndex::Entry& entry) {
            const Unit& unit = game.world.units.slots[entry.slot];
            if (!is_shut_in(game, unit) && game.is_burning(unit.place()))
                game.pending.hits.push_back({unit.id, damage, {Harm::fire}});
        });
    }
    thicken_fog(game, tile, game.tuning().fire_smoke);
    const bool burns_down = land.fire[tile] > 1 || !fed || is_rained_on(game, on_top(tile));
    set_fire(game, tile, land.fire[tile] - (burns_down ? 1 : 0));
    if (land.fire[tile] > 1) return;
    land.grass[tile] = 0;
    land.marks[tile] |= kScorched;
    set_vines(game, tile, 0);
}

}  // namespace

Fixed flammability(const Game& game, TilePos tile) {
    const std::int32_t growth = std::max(game.world.land.grass[tile], game.world.land.vines[tile]);
    Fixed chance = growth >= game.tuning().grass_burns_at ? game.tuning().grass_catches * growth / kFullGrown : Fixed{};
    chance = chance * by_season(game, &SeasonDef::fire);
    for_each_exposed(game, tile,
                     [&](const Structure& piece) { chance = std::max(chance, catch_chance(game, &piece)); });
    if (fuel_at(game, tile) != nullptr) chance = std::max(chance, game.tuning().grass_catches);
    if (is_drowned(game, tile)) return {};
    return is_rained_on(game, on_top(tile)) ? chance * game.tuning().rain_catches : chance;
}

void ignite(Game& game, TilePos tile) {
    const std::int32_t rounds = std::clamp(game.tuning().fire_life / game.tuning().fire_period, 1, 255);
    if (game.world.land.fire[tile] == 0 && !is_drowned(game, tile))
        set_fire(game, tile, flammability(game, tile) > Fixed{} ? rounds : (rounds + 1) / 2);
}

void burn(Game& game) {
    const Grid<std::uint8_t>& fire = game.world.land.fire;
    std::vector<TilePos> burning;
    for (const TileRect area : game.caches.unrest.burning.take()) {
        for (const TilePos tile : area) {
            if (fire[tile] > 0) burning.push_back(tile);
        }
    }
    std::sort(burning.begin(), burning.end(), comes_earlier_by_rows);
    for (std::uint32_t way = 0; way < kSides.size() && !burning.empty(); ++way) {
        const Fixed wind = fanning(game, kSides[way]);
        for (const TilePos tile : burning) {
            const TilePos next = tile + kSides[way];
            if (!game.on_map(next) || fire[next] > 0 || !within_a_step(game, tile, next)) continue;
            if (game.roll(tile, Purpose::fire, way).under(flammability(game, next) * wind)) ignite(game, next);
        }
    }
    for (const TilePos tile : burning) burn_tile(game, tile);
}

}  // namespace gabion::terrain

#include "app/bot/desk.hpp"
#include "sim/colony/foreman.hpp"
#include "sim/colony/kit.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/space/nearby.hpp"

namespace gabion::bot {
namespace {

constexpr std::size_t kFullStrength = 8;
constexpr std::int64_t kTimberKept = 24;

void choose(Desk& desk) {
    const Bounty wanted = desk.soldiers.size() < kFullStrength ? Bounty::recruit : Bounty::supplies;
    for (const Ref<OfferDef> offer : desk.colony.offers) {
        if (desk.game.rules[offer].bounty == wanted || offer == desk.colony.offers.back()) {
            desk.give(order::Choose{offer});
            return;
        }
    }
}

/// Fells the nearest plant that yields something running short.
void fell(Desk& desk, std::span<const std::int64_t> stock) {
    const Structure* nearest = nullptr;
    for (const Structure& piece : desk.game.world.structures) {
        const StructureDef& def = desk.game.rules[piece.kind];
        if (!def.plant || !def.blocks || def.salvage.empty() || stock[def.salvage.front().kind.value] >= kTimberKept)
            continue;
        const bool reachable = std::any_of(kSides.begin(), kSides.end(), [&](TilePos side) {
            return desk.game.on_map(piece.tile + side) &&
                   desk.game.routes(*desk.soldiers.front()).connects(desk.soldiers.front()->tile(), piece.tile + side);
        });
        if (reachable && (nearest == nullptr ||
                          tiles_squared(piece.tile, desk.colony.home) < tiles_squared(nearest->tile, desk.colony.home)))
            nearest = &piece;
    }
    if (nearest != nullptr) desk.give(order::Cut{nearest->tile, nearest->tile});
}

/// Rebuilds a kitchen or workshop that it has orders for and has lost, and sows more when food is short.
void build_up(Desk& desk, std::span<const std::int64_t> stock) {
    const Context& game = desk.game;
    std::vector<std::int32_t> owned(game.rules.structures.rows.size());
    std::size_t fields = 0;
    for (const Structure& piece : game.world.structures) owned[piece.kind.value] += piece.side == desk.side ? 1 : 0;
    for (const Plan& plan : game.world.plans) {
        if (plan.side == desk.side && plan.work == Work::build) ++owned[plan.structure.value];
    }
    for (const StructureDef& def : game.rules.structures.rows)
        fields += def.crop.empty() ? 0 : owned[game.rules.structures.ref(def).value];
    const auto build_near_home = [&](Ref<StructureDef> kind) {
        for (const TilePos step : TileRect{{-3, -2}, {3, -1}}) {
            const TilePos tile = desk.colony.home + step;
            if (step.x != 0 && game.on_map(tile) && game.caches.tiles.built[tile] == 0 &&
                desk.give(order::Build{kind, tile, tile, 0}))
                return;
        }
    };
    for (const RecipeDef& recipe : game.rules.recipes.rows) {
        if (owned[recipe.station.value] == 0 && stock[recipe.output.kind.value] < recipe.keep)
            return build_near_home(recipe.station);
    }
    if (fields < desk.soldiers.size() + 1)
        build_near_home(desk.structure([](const StructureDef& def) { return !def.crop.empty(); }));
}

/// With nothing else to dig, it scrapes earth from outside a corner of its lines.
void borrow_earth(Desk& desk) {
    constexpr TilePos kCorner{-11, -11};
    const Context& game = desk.game;
    const auto yields_it = [&](TilePos tile) {
        const std::vector<Goods>& yield = game.rules[game.caches.tiles.soil[tile]].yield;
        return !yield.empty() && game.caches.tiles.built[tile] == 0 &&
               game.level(tile) == game.world.land.grade[tile] &&
               std::count(desk.colony.short_of.begin(), desk.colony.short_of.end(), yield.front().kind) > 0;
    };
    if (desk.colony.short_of.empty() || desk.denial == Denial::earthworks) return;
    for (const Plan& plan : game.world.plans) {
        if (plan.side == desk.side && plan.work == Work::dig && plan.stall == Stall::none) return;
    }
    if (const auto tile = space::nearest_tile(game, desk.colony.home + kCorner, 4, yields_it))
        desk.give(order::Dig{*tile, *tile, kVoxelHeight * 2, false, true});
}

/// Everybody is to wear whatever armour turns up.
void dress(Desk& desk, std::span<const std::int64_t> stock) {
    for (const ItemDef& def : desk.game.rules.items.rows) {
        const Ref<ItemDef> item = desk.game.rules.items.ref(def);
        if (def.layer == Layer::none || stock[item.value] == 0) continue;
        desk.give(order::Equip{desk.squad([&](const Unit& unit) {
                                   return std::find(unit.kit.begin(), unit.kit.end(), item) == unit.kit.end();
                               }),
                               item});
    }
}

}  // namespace

void keep_house(Desk& desk) {
    const Rules& rules = desk.game.rules;
    choose(desk);
    if (desk.soldiers.empty() || desk.game.world.stores.size() == 0) return;
    for (const RecipeDef& recipe : rules.recipes.rows) {
        const Ref<WeaponDef> weapon = colony::weapon_of(rules, recipe.output.kind);
        const bool is_bomb = weapon && rules[weapon].delivery == Delivery::thrown && rules[weapon].crater_depth > 0_mm;
        std::int32_t keep = is_bomb && desk.game.world.scenario.dawns > 0 ? 2 : recipe.keep;
        if (desk.denial == Denial::crafting && recipe.trade == Trade::craft) keep = 0;
        if (colony::kept_of(desk.game, desk.side, rules.recipes.ref(recipe)) != keep)
            desk.give(order::Keep{rules.recipes.ref(recipe), static_cast<std::uint16_t>(keep)});
    }
    const std::vector<std::int64_t> stock = colony::count_stock(desk.game, desk.side);
    fell(desk, stock);
    borrow_earth(desk);
    build_up(desk, stock);
    dress(desk, stock);
}

}  // namespace gabion::bot

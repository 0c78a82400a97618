#include "app/bot/bot_context.hpp"
#include "sim/colony/bills.hpp"
#include "sim/colony/kit.hpp"
#include "sim/colony/plans.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/game/nearby.hpp"

namespace gabion::bot {
namespace {

constexpr std::size_t kFullStrength = 8;
constexpr std::int64_t kTimberKept = 24;

void choose_reward(BotContext& context) {
    const Bounty wanted = context.soldiers.size() < kFullStrength ? Bounty::recruit : Bounty::supplies;
    for (const Bounty bounty : {Bounty::relief, wanted, Bounty::supplies}) {
        for (const Ref<OfferDef> offer : context.colony.offers) {
            if (context.game.rules[offer].bounty == bounty && context.give(order::Choose{offer})) return;
        }
    }
}

}  // namespace

void fell_trees(BotContext& context, std::span<const std::int64_t> stock, std::int64_t kept, bool one_at_a_time) {
    const Structure* nearest = nullptr;
    for (const Structure& piece : context.game.world.structures) {
        const StructureDef& def = context.game.rules[piece.kind];
        if (!def.plant || !def.blocks || def.salvage.empty() || stock[def.salvage.front().kind.value] >= kept) continue;
        if (nearest != nullptr &&
            tiles_squared(piece.place, context.colony.home) >= tiles_squared(nearest->place, context.colony.home))
            continue;
        if (!one_at_a_time && colony::find_plan(context.game, context.side, WorkKind::cut, piece.place) != nullptr)
            continue;
        const bool reachable = std::any_of(kSides.begin(), kSides.end(), [&](TilePos side) {
            return context.game.on_map(piece.place + side) &&
                   context.game.routes(*context.soldiers.front())
                       .connects(context.soldiers.front()->place(), piece.place + side);
        });
        if (reachable) nearest = &piece;
    }
    if (nearest != nullptr) context.give(order::Cut{nearest->place, nearest->place});
}

void borrow_earth(BotContext& context) {
    const TilePos corner{-context.ring - 5, -context.ring - 5};
    const Game& game = context.game;
    const auto yields_it = [&](TilePos tile) {
        const std::vector<Goods>& yield = game.rules[game.caches.tiles.soil[tile]].yield;
        return !yield.empty() && game.caches.tiles.built[tile] == 0 &&
               game.level(tile) == game.world.land.grade[tile] &&
               std::count(context.colony.short_of.begin(), context.colony.short_of.end(), yield.front().kind) > 0;
    };
    if (context.colony.short_of.empty()) return;
    for (const Plan& plan : game.world.plans) {
        if (plan.side == context.side && plan.work == WorkKind::dig && plan.stall == Stall::none) return;
    }
    if (const auto tile = nearest_place(game, context.colony.home + corner, 4, yields_it))
        context.give(order::Dig{*tile, *tile, kVoxelHeight * 2, false, true});
}

namespace {

/// Rebuilds a kitchen or workshop that it has orders for and has lost, and sows more when food is short.
void build_up(BotContext& context, std::span<const std::int64_t> stock) {
    const Game& game = context.game;
    std::vector<std::int32_t> owned(game.rules.structures.rows.size());
    std::size_t fields = 0;
    for (const Structure& piece : game.world.structures)
        owned[piece.kind.value] += piece.owner.user() == context.side ? 1 : 0;
    for (const Plan& plan : game.world.plans) {
        if (plan.side == context.side && plan.work == WorkKind::build) ++owned[plan.structure.value];
    }
    for (const StructureDef& def : game.rules.structures.rows)
        fields += def.crop.empty() ? 0 : owned[game.rules.structures.ref(def).value];
    const auto build_near_home = [&](Ref<StructureDef> kind) {
        for (const TilePos step : TileRect{{-3, -2}, {3, -1}}) {
            const TilePos tile = context.colony.home + step;
            if (step.x != 0 && game.on_map(tile) && game.caches.tiles.built[tile] == 0 &&
                context.give(order::Build{kind, tile, tile, 0}))
                return;
        }
    };
    for (const RecipeDef& recipe : game.rules.recipes.rows) {
        if (is_available(game, recipe.availability) && owned[recipe.station.value] == 0 &&
            stock[recipe.output.kind.value] < recipe.keep)
            return build_near_home(recipe.station);
    }
    if (fields < context.soldiers.size() + 1)
        build_near_home(context.structure([](const StructureDef& def) { return !def.crop.empty(); }));
}

/// Everybody is to wear whatever armour turns up.
void equip_soldiers(BotContext& context, std::span<const std::int64_t> stock) {
    for (const ItemDef& def : context.game.rules.items.rows) {
        const Ref<ItemDef> item = context.game.rules.items.ref(def);
        if (def.layer == Layer::none || stock[item.value] == 0) continue;
        context.give(order::Equip{context.squad([&](const Unit& unit) {
                                      return std::find(unit.kit.begin(), unit.kit.end(), item) == unit.kit.end();
                                  }),
                                  item});
    }
}

}  // namespace

void manage_colony(BotContext& context) {
    const Rules& rules = context.game.rules;
    choose_reward(context);
    if (context.soldiers.empty() || context.game.world.stores.size() == 0) return;
    for (const RecipeDef& recipe : rules.recipes.rows) {
        if (!is_available(context.game, recipe.availability)) continue;
        const Ref<WeaponDef> weapon = colony::weapon_of(rules, recipe.output.kind);
        const bool is_bomb = weapon && rules[weapon].delivery == Delivery::thrown && rules[weapon].crater_depth > 0_mm;
        std::int32_t keep = is_bomb && context.game.world.scenario.dawns > 0 ? 2 : recipe.keep;
        if (context.denial == Denial::crafting && recipe.category == WorkCategory::craft) keep = 0;
        if (colony::bill_for(context.game, context.side, rules.recipes.ref(recipe)).keep != keep)
            context.give(order::Keep{rules.recipes.ref(recipe), static_cast<std::uint16_t>(keep)});
    }
    const std::vector<std::int64_t> stock = colony::count_stock(context.game, context.side);
    fell_trees(context, stock, kTimberKept, true);
    borrow_earth(context);
    build_up(context, stock);
    equip_soldiers(context, stock);
}

}  // namespace gabion::bot

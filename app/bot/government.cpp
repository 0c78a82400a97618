// The steady bot's decisions for a settlement: answers, research, trade, prisoners and kit.
#include <ranges>

#include "app/bot/bot_context.hpp"
#include "sim/colony/ammunition.hpp"
#include "sim/colony/kit.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/colony/trade.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::bot {
namespace {

/// Its preferences, by id. One that a mod has removed is passed over, and the desks go on by themselves after the last.
constexpr auto kProjects =
    std::to_array<std::string_view>({"husbandry", "fieldworks", "powder", "pumping", "smelting", "coppicing", "armour",
                                     "machine_guns", "rotation", "smoking", "physic", "tiled_stoves"});

struct Want {
    std::string_view item;
    /// For every ten people.
    std::int32_t count = 0;
};

constexpr auto kShopping = std::to_array<Want>({{"ration", 20},
                                                {"timber", 30},
                                                {"meat", 10},
                                                {"ammunition", 20},
                                                {"medicine", 3},
                                                {"scrap", 20},
                                                {"vest", 1},
                                                {"coat", 2}});
/// It sells what it has beyond these.
constexpr auto kSurplus = std::to_array<Want>({{"idol", 0}, {"pistol", 0}, {"shotgun", 0}, {"hide", 4}, {"stone", 30}});

/// The last option that it can afford, which is the generous one.
void answer(BotContext& context) {
    for (const Question& question : context.game.world.script.questions) {
        for (auto option = static_cast<std::uint8_t>(question.options.size()); option > 0; --option) {
            if (context.give(order::Answer{question.number, option})) return;
        }
    }
}

void choose_research(BotContext& context) {
    const Game& game = context.game;
    for (const std::string_view id : kProjects) {
        const Ref<ResearchDef> project = game.rules.research.find(id);
        if (!project || is_researched(game.world, project)) continue;
        if (game.world.settlement.research.goal == project || context.give(order::Study{project})) return;
    }
}

/// One in six studies before anything else.
void appoint_scholars(BotContext& context) {
    constexpr auto kStudy = static_cast<std::size_t>(WorkCategory::study);
    const auto is_scholar = [](const Unit& unit) { return unit.priorities[kStudy] == 1; };
    if (context.squad(is_scholar).size() >= context.soldiers.size() / 6) return;
    context.give(order::Prioritise{{context.squad(std::not_fn(is_scholar)).back()}, WorkCategory::study, 1});
}

/// And one in five is to have the dearest gun that can be made.
void issue_heavy_guns(BotContext& context) {
    const Rules& rules = context.game.rules;
    Ref<ItemDef> best;
    for (const WeaponDef& weapon : rules.weapons.rows) {
        if (weapon.delivery == Delivery::bullet && weapon.item &&
            (!best || rules[weapon.item].price > rules[best].price))
            best = weapon.item;
    }
    const auto makes_it = [&](const RecipeDef& recipe) {
        return recipe.output.kind == best && is_available(context.game, recipe.availability);
    };
    const auto has_it = [&](const Unit& unit) { return std::ranges::count(unit.kit, best) > 0; };
    if (std::ranges::none_of(rules.recipes.rows, makes_it) ||
        context.squad(has_it).size() >= context.soldiers.size() / 5)
        return;
    context.give(order::Equip{{context.squad(std::not_fn(has_it)).front()}, best});
}

/// One deal at a time, since each changes what the next can be.
void trade(BotContext& context, std::span<const std::int64_t> stock) {
    constexpr std::int64_t kLot = 4;
    if (!context.game.world.settlement.caravan.has_arrived) return;
    const auto deal = [&](const Want& want, bool sell) {
        const Ref<ItemDef> item = context.game.rules.items.find(want.item);
        if (!item) return false;
        const std::int64_t spare = stock[item.value] - want.count * std::ssize(context.soldiers) / 10;
        for (std::int64_t count = std::min(kLot, sell ? spare : -spare); count > 0; --count) {
            if (context.give(order::Trade{item, static_cast<std::uint16_t>(count), sell})) return true;
        }
        return false;
    };
    if (std::ranges::any_of(kSurplus, [&](const Want& want) { return deal(want, true); })) return;
    std::ignore = std::ranges::any_of(kShopping, [&](const Want& want) { return deal(want, false); });
}

/// It keeps a few to win over, and ransoms the rest.
void ransom_prisoners(BotContext& context) {
    constexpr std::size_t kMostKept = 3;
    constexpr std::size_t kMostFed = 26;
    const std::vector<Captive>& captives = context.game.world.settlement.captives;
    const std::size_t room = kMostFed - std::min(kMostFed, context.soldiers.size());
    for (const Captive& captive : captives | std::views::drop(std::min(kMostKept, room)))
        context.give(order::Release{captive.unit, true});
}

bool has_chosen(const Unit& unit, Ref<ItemDef> item) { return std::count(unit.kit.begin(), unit.kit.end(), item) > 0; }

/// Whoever has nothing on a layer is given what is in store for it, and whoever has no gun is to have a settler's.
void issue_kit(BotContext& context, std::span<const std::int64_t> stock) {
    const Rules& rules = context.game.rules;
    for (const ItemDef& def : rules.items.rows) {
        const Ref<ItemDef> item = rules.items.ref(def);
        if (def.layer == Layer::none || (def.warmth > Fixed{} && context.denial == Denial::warmth)) continue;
        const auto awaits = [&](const Unit& unit) {
            return has_chosen(unit, item) && !colony::is_equipped_with(rules, unit, item);
        };
        const auto is_bare = [&](const Unit& unit) {
            return std::ranges::none_of(unit.kit, [&](Ref<ItemDef> each) { return rules[each].layer == def.layer; });
        };
        Squad bare = context.squad(is_bare);
        bare.resize(static_cast<std::size_t>(
            std::clamp<std::int64_t>(stock[item.value] - std::ssize(context.squad(awaits)), 0, std::ssize(bare))));
        context.give(order::Equip{bare, item});
    }
    const Ref<UnitDef> settler = context.game.tuning().settler;
    if (!settler || rules[settler].arms.empty()) return;
    const Ref<ItemDef> gun = rules[rules[settler].arms.front().kind].item;
    context.give(order::Equip{context.squad([&](const Unit& unit) {
                                  return colony::gun_of(rules, unit) == nullptr && !has_chosen(unit, gun);
                              }),
                              gun});
}

}  // namespace

void govern(BotContext& context) {
    answer(context);
    choose_research(context);
    appoint_scholars(context);
    issue_heavy_guns(context);
    ransom_prisoners(context);
    const std::vector<std::int64_t> stock = colony::count_stock(context.game, context.side);
    trade(context, stock);
    issue_kit(context, stock);
}

}  // namespace gabion::bot

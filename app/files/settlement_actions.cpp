#include "app/files/settlement_actions.hpp"

namespace gabion::files {
namespace {

template <class Def>
Ref<Def> row_if_given(TomlReader& table, const std::string& key, const Table<Def>& rows) {
    const auto id = table.find(key);
    return id ? id->row_of(rows) : Ref<Def>{};
}

template <class Def>
std::vector<Amount<Def>> amounts_if_given(TomlReader& table, const std::string& key, const Table<Def>& rows,
                                          std::int32_t most) {
    const auto list = table.find(key);
    return list ? list->amounts_of(rows, most) : std::vector<Amount<Def>>();
}

std::int32_t count_or(TomlReader& table, std::int32_t usual) {
    const auto count = table.find("count");
    return count ? static_cast<std::int32_t>(count->integer(1, kLargestSpawn)) : usual;
}

/// Whoever they bring is of the side that only a settlement keeps free.
void need_visitors(TomlReader& table, const SceneContext& context) {
    if (!context.setup.settlement.has_visitors())
        throw TomlFault(table.node(), "this action needs a scenario with a director, or with lives = true");
}

TriggerAction read_give(TomlReader& table, SceneContext& context) {
    return action::Give{table.need("goods").amounts_of(context.rules.items, kLargestPile)};
}

TriggerAction read_take(TomlReader& table, SceneContext& context) {
    action::Take take{{}, table.need("pct").number(0, 100).as_percent()};
    for (const TomlValue& item : table.need("items").items()) take.items.push_back(item.row_of(context.rules.items));
    return take;
}

TriggerAction read_remember(TomlReader& table, SceneContext& context) {
    return action::Befall{table.need("memory").row_of(context.rules.memories), {}, count_or(table, kLargestCount)};
}

TriggerAction read_afflict(TomlReader& table, SceneContext& context) {
    return action::Befall{{}, table.need("effect").row_of(context.rules.effects), count_or(table, kLargestCount)};
}

TriggerAction read_welcome(TomlReader& table, SceneContext& context) {
    return action::Welcome{count_or(table, 1), row_if_given(table, "past", context.rules.pasts),
                           row_if_given(table, "effect", context.rules.effects)};
}

TriggerAction read_depart(TomlReader& table, SceneContext& context) {
    need_visitors(table, context);
    return action::Depart{};
}

TriggerAction read_goodwill(TomlReader& table, SceneContext& context) {
    const auto change = static_cast<std::int32_t>(
        table.need("change").integer(-2 * std::int64_t{kHighestGoodwill}, 2 * std::int64_t{kHighestGoodwill}));
    return action::ChangeGoodwill{table.need("faction").row_of(context.rules.factions), change};
}

TriggerAction read_caravan(TomlReader& table, SceneContext& context) {
    need_visitors(table, context);
    return action::SendCaravan{table.need("faction").row_of(context.rules.factions)};
}

TriggerAction read_attack(TomlReader& table, SceneContext& context) {
    need_visitors(table, context);
    return action::Attack{table.need("plan").row_of(context.rules.attacks),
                          table.need("faction").row_of(context.rules.factions)};
}

TriggerAction read_discover(TomlReader& table, SceneContext& context) {
    constexpr std::int32_t kMostOfAKind = 50;
    need_visitors(table, context);
    const Rules& rules = context.rules;
    const auto fire = table.find("fire");
    return action::Discover{.title = printable(table.need("title").text(kLongestTitle)),
                            .distance = table.need("distance_m").number(1, kLargestMap).as_metres(),
                            .structures = amounts_if_given(table, "structures", rules.structures, kMostOfAKind),
                            .loot = amounts_if_given(table, "loot", rules.items, kLargestPile),
                            .guards = amounts_if_given(table, "guards", rules.units, kMostOfAKind),
                            .animals = amounts_if_given(table, "animals", rules.units, kMostOfAKind),
                            .is_alight = fire && fire->flag()};
}

TriggerAction read_blight(TomlReader& table, SceneContext& /*context*/) {
    return action::Blight{table.need("pct").number(0, 100).as_percent()};
}

TriggerAction read_inspire(TomlReader& table, SceneContext& /*context*/) {
    return action::Inspire{seconds_of(table.need("work_s"))};
}

}  // namespace

std::span<const std::pair<std::string_view, ActionReader>> settlement_action_readers() {
    static constexpr auto kReaders = std::to_array<std::pair<std::string_view, ActionReader>>({
        {"give", read_give},
        {"take", read_take},
        {"remember", read_remember},
        {"afflict", read_afflict},
        {"welcome", read_welcome},
        {"depart", read_depart},
        {"goodwill", read_goodwill},
        {"caravan", read_caravan},
        {"attack", read_attack},
        {"discover", read_discover},
        {"blight", read_blight},
        {"inspire", read_inspire},
    });
    return kReaders;
}

}  // namespace gabion::files

// The season, in a scenario that has them.
#pragma once

#include "sim/game/game.hpp"

namespace gabion {

struct CalendarDate {
    /// Both from 1.
    std::int32_t year = 1;
    std::int32_t day_of_season = 1;
    Ref<SeasonDef> season;
};

/// Of a day as `day_number` counts them. With no seasons in the table it is all one year.
[[nodiscard]] inline CalendarDate date_of(const Rules& rules, std::int32_t day) {
    std::int32_t year_length = 0;
    for (const SeasonDef& season : rules.seasons.rows) year_length += season.days;
    if (year_length == 0) return {1, day, {}};
    CalendarDate date{1 + (day - 1) / year_length, 1 + (day - 1) % year_length, Ref<SeasonDef>::at(0)};
    for (; date.day_of_season > rules[date.season].days; ++date.season.value)
        date.day_of_season -= rules[date.season].days;
    return date;
}

/// Null without seasons.
[[nodiscard]] inline const SeasonDef* season_now(const Game& game) {
    const Ref<SeasonDef> season = game.world.settlement.season;
    return season ? &game.rules[season] : nullptr;
}

/// One of the season's shares of the usual; 1 without seasons.
[[nodiscard]] inline Fixed by_season(const Game& game, Fixed SeasonDef::* column) {
    const SeasonDef* season = season_now(game);
    return season != nullptr ? season->*column : kOne;
}

[[nodiscard]] inline bool is_frozen(const Game& game) {
    return season_now(game) != nullptr && season_now(game)->freezes;
}

[[nodiscard]] inline bool is_in_season(const Game& game, const StructureDef& field) {
    const Ref<SeasonDef> now = game.world.settlement.season;
    const auto is_now = [&](const Amount<SeasonDef>& each) { return each.kind == now; };
    return !now || field.seasons.empty() || std::any_of(field.seasons.begin(), field.seasons.end(), is_now);
}

}  // namespace gabion

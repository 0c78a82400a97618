#include "sim/scenario/settlement.hpp"

#include "sim/colony/crops.hpp"
#include "sim/colony/living.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/game/chronicle.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/seasons.hpp"
#include "sim/game/sky.hpp"
#include "sim/people/character.hpp"
#include "sim/people/lives.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/scenario/director.hpp"
#include "sim/scenario/offensives.hpp"
#include "sim/scenario/visitors.hpp"
#include "sim/terrain/ice.hpp"

namespace gabion::scenario {
namespace {

void enter_season(Game& game, Ref<SeasonDef> season) {
    const bool was_frozen = is_frozen(game);
    const SeasonDef& def = game.rules[season];
    game.world.settlement.season = season;
    game.world.scenario.weather.clear();
    for (const Amount<WeatherDef>& spell : def.weather)
        game.world.scenario.weather.insert(game.world.scenario.weather.end(), static_cast<std::size_t>(spell.count),
                                           spell.kind);
    game.world.sky.weather = def.weather.front().kind;
    if (def.freezes && !was_frozen) terrain::freeze_waters(game);
    if (was_frozen && !def.freezes) terrain::thaw_waters(game);
    chronicle(game, {.what = Happening::season, .season = season});
}

void turn_seasons(Game& game) {
    constexpr Tick kFloodPeriod = kSecond * 4;
    const CalendarDate date = date_of(game.rules, day_number(game.world, game.rules));
    if (!game.world.settlement.has_seasons || !date.season) return;
    if (date.season != game.world.settlement.season) enter_season(game, date.season);
    const SeasonDef& def = game.rules[date.season];
    // The first day is spared, so that there is time to see it coming.
    const bool is_in_spate = date.day_of_season > 1 && date.day_of_season <= def.days / 2 + 1;
    if (game.world.tick % kFloodPeriod < kSecond) terrain::move_flood_toward(game, is_in_spate ? def.flood : 0_mm);
}

/// A post far from home is an outpost, and the workings near one are the colony's.
void claim_country(Game& game) {
    const Tuning& tuning = game.tuning();
    std::vector<Id<Structure>>& outposts = game.world.settlement.outposts;
    std::erase_if(outposts, [&](Id<Structure> id) { return !game.world.structures.holds(id); });
    std::vector<Structure> workings;
    for (const Structure& piece : game.world.structures) {
        const Use use = game.rules[piece.kind].use;
        if (use == Use::working) workings.push_back(piece);
        if (use != Use::outpost || piece.owner.colony() != kFirstSide ||
            std::count(outposts.begin(), outposts.end(), piece.id) > 0)
            continue;
        if (within(piece.place, game.world.colony(kFirstSide).home, tuning.outpost_from)) continue;
        outposts.push_back(piece.id);
        chronicle(game, piece.place, {.what = Happening::outpost});
    }
    for (const Structure& working : workings) {
        const auto claims = [&](Id<Structure> id) {
            return within(game.world.structures[id].place, working.place, tuning.claim_reach);
        };
        const Owner owner = std::any_of(outposts.begin(), outposts.end(), claims) ? Owner::of(kFirstSide) : kNobody;
        if (owner == working.owner) continue;
        remove_structure(game, working.id);
        place_structure(game, working.kind, owner, working.place, working.base, working.facing);
    }
}

void take_census(Game& game) {
    constexpr Tick kShortestPeriod = kSecond * 60;
    std::vector<Census>& censuses = game.world.settlement.censuses;
    const Tick period = censuses.size() < 2 ? kShortestPeriod : censuses[1].tick - censuses[0].tick;
    if (!censuses.empty() && game.world.tick < censuses.back().tick + period) return;
    if (censuses.size() >= kMostCensuses) {
        for (std::size_t kept = 0; kept < kMostCensuses / 2; ++kept) censuses[kept] = censuses[2 * kept];
        censuses.resize(kMostCensuses / 2);
    }
    const std::vector<std::int64_t> stock = colony::count_stock(game, kFirstSide);
    Fixed meals;
    for (std::size_t item = 0; item < stock.size(); ++item)
        meals = meals + game.rules.items.rows[item].nourishes * stock[item];
    censuses.push_back({game.world.tick, game.caches.headcount[kFirstSide.value], meals.of(1), mean_mood_pct(game),
                        static_cast<std::int32_t>(game.world.settlement.research.known.size())});
}

}  // namespace

Status open_settlement(Game& game) {
    World& world = game.world;
    if (world.settlement.has_visitors()) {
        if (world.colony(kVisitors).present)
            return fail("with lives or a director, side {} is kept for traders, prisoners and game", kVisitors.value);
        world.scenario.teams[kVisitors.value] = kNeutralTeam;
    }
    for (Unit& unit : world.units) people::begin_life(game, unit);
    turn_seasons(game);
    start_director(game);
    return {};
}

void advance_settlement(Game& game) {
    if (!game.world.settlement.has_any()) return;
    colony::update_lives(game);
    colony::grow_crops(game);
    colony::spoil_food(game);
    if (!is_due(game.world.tick, kSecond, 13)) return;
    turn_seasons(game);
    claim_country(game);
    lead_visitors(game);
    advance_offensive(game);
    run_director(game);
    take_census(game);
    game.refresh_routes();
}

std::int32_t mean_mood_pct(const Game& game) {
    Fixed total;
    for (const Unit& unit : game.world.units) {
        if (unit.side == kFirstSide) total = total + people::mood_of(game, unit);
    }
    return (total / std::max(1, game.caches.headcount[kFirstSide.value])).of(100);
}

}  // namespace gabion::scenario

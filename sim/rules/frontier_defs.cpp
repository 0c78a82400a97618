#include "sim/rules/frontier_defs.hpp"

#include "sim/rules/row_reader.hpp"

namespace gabion {
namespace {

constexpr Tick kLongestSpan = kSecond * 86'400;

}  // namespace

void SeasonDef::read(RowReader& row) {
    description = row.text({"description", "", "Said as it begins"});
    days = row.count({"days", "5", "How long it lasts"}, 1, 1000);
    weather = row.amounts<WeatherDef>({"weather", kNeeded, "What its spells are drawn from, in proportion"});
    cold = row.percent({"cold_pct", "0", "How fast it chills somebody out of doors by day"}, 0, 1000);
    flood = row.metres({"flood_m", "0", "How far rivers and ponds rise in its first half"}, 0_mm, 4000_mm);
    freezes = row.flag({"freezes", "no", "Open water turns to ice, and crops that are out of season die"});
    growth = row.percent({"growth_pct", "100", "How fast a watered crop grows"}, 0, 100);
    dry_growth = row.percent({"dry_growth_pct", "100", "The share of that for one with no water near"}, 0, 100);
    spoilage = row.percent({"spoil_pct", "100", "How fast food spoils"}, 0, 1000);
    fire = row.percent({"fire_pct", "100", "How readily grass catches"}, 0, 1000);
    digging = row.percent({"dig_pct", "100", "How fast the open ground is dug"}, 10, 200);
    tint = row.colour({"colour", "#ffffff", "What it turns the grass toward"});
    tinting = row.percent({"colour_pct", "0", "How far"}, 0, 100);
    has_snow = row.flag({"snow", "no", "That colour lies on all open ground, and not only on grass"});
    row.require(!weather.empty(), "weather", "a season needs some weather");
}

void ResearchDef::read(RowReader& row) {
    description = row.text({"description", "", "For the player"});
    work = row.seconds({"work_s", kNeeded, "Time at a desk"}, kSecond, kLongestSpan);
    needs = row.amounts<ResearchDef>({"needs", "", "All that must be known first"});
    excludes = row.amounts<ResearchDef>({"excludes", "", "The other ways of its fork; only one can be had"});
    boon = row.choice<Boon>({"boon", "none", "What it makes the colony better at"});
    boon_share = row.percent({"boon_pct", "0", "By how much"}, 0, 400);
}

void MemoryDef::read(RowReader& row) {
    description = row.text({"description", "", "For its tooltip"});
    from = row.choice<Occasion>({"from", "none", "What leaves it, unless a meal, a room or an event names it"});
    mood = row.percent({"mood_pct", kNeeded, "Added to his mood"}, -100, 100);
    lasts = row.seconds({"lasts_s", kNeeded, "From the last time"}, kSecond, kLongestSpan);
}

void PastDef::read(RowReader& row) {
    description = row.text({"description", "", "His story"});
    skill = row.choice<Skill>({"skill", "labour", "What it taught him"});
    levels = row.count({"levels", "2", "Added to that skill"}, 0, kTopLevel);
    likes = row.choice<WorkCategory>({"likes", kNeeded, "The work that cheers him"});
    dislikes = row.choice<WorkCategory>({"dislikes", kNeeded, "The work that galls him"});
    row.require(likes != dislikes, "dislikes", "nobody both likes and dislikes one trade");
}

void RoomDef::read(RowReader& row) {
    description = row.text({"description", "", "For the field guide"});
    work =
        row.percent({"work_pct", "100", "How fast its furniture is worked at, in one of the best quality"}, 100, 400);
    fine = row.ref<MemoryDef>({"fine", "", "Left by using a fine one"});
    poor = row.ref<MemoryDef>({"poor", "", "Left by using a poor one"});
}

void AttackDef::read(RowReader& row) {
    description = row.text({"description", "", "For the field guide"});
    warning = row.seconds({"warning_s", "60", "Before its first stage"}, 0_ticks, kLongestSpan);
    probes = row.count({"probes", "0", "Small parties, each at another side, who report what they find"}, 0, 16);
    probe_strength = row.percent({"probe_pct", "20", "Of the director's budget, for each"}, 1, 1000);
    assaults = row.count({"assaults", "1", "Each falls on the side that seemed weakest"}, 0, 16);
    assault_strength = row.percent({"assault_pct", "100", "Of the budget, for each"}, 1, 1000);
    guns = row.amounts<UnitDef>({"guns", "", "Who comes ahead of each assault, to shell the position"});
    gap = row.seconds({"gap_s", "120", "Between stages, and from the last to the withdrawal"}, kSecond, kLongestSpan);
    steals = row.flag({"steals", "no", "Each makes off with the first thing of value that he reaches"});
    least_points = row.count({"least_points", "0", "Its budget is never less, however small the colony"}, 0, 100'000);
    row.require(probes + assaults > 0, "assaults", "an attack needs a probe or an assault");
}

void TemperamentDef::read(RowReader& row) {
    constexpr std::array<std::string_view, kIncidentKindCount> kColumns{"attack_s", "caravan_s", "newcomer_s",
                                                                        "fortune_s", "trouble_s"};
    description = row.text({"description", "", "For the menu"});
    for (std::size_t kind = 0; kind < kIncidentKindCount; ++kind)
        gaps[kind] =
            row.seconds({kColumns[kind], "0", "Between events of that kind; 0 for none"}, 0_ticks, kLongestSpan);
    whim = row.percent({"whim_pct", "25", "How far a gap may stray from that"}, 0, 90);
    strength = row.percent({"strength_pct", "100", "Of the budget, for an attack on the first day"}, 1, 1000);
    growth = row.percent({"growth_pct", "0", "Added to that each day"}, 0, 100);
    peak_day = row.count({"peak_day", "20", "When it stops growing"}, 1, 1000);
    most_people = row.count({"most_people", "30", "It sends no newcomers to a colony of this many"}, 1, 1000);
}

}  // namespace gabion

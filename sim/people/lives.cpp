#include "sim/people/lives.hpp"

#include "sim/core/lists.hpp"
#include "sim/game/chronicle.hpp"
#include "sim/game/sky.hpp"
#include "sim/people/character.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::people {
namespace {

constexpr std::size_t kEveningHour = 19;

Ref<PastDef> rarest_past(const Game& game, const Unit& unit) {
    const std::size_t pasts = game.rules.pasts.rows.size();
    if (pasts == 0) return {};
    std::vector<std::int32_t> held(pasts);
    for (const Life& life : game.world.settlement.lives) {
        if (life.past && game.world.units.holds(life.unit)) ++held[life.past.value];
    }
    const auto first = static_cast<std::size_t>(game.roll(unit.id.index, Purpose::life).below(std::ssize(held)));
    std::size_t best = first;
    for (std::size_t tried = 0; tried < pasts; ++tried) {
        if (const std::size_t each = (first + tried) % pasts; held[each] < held[best]) best = each;
    }
    return Ref<PastDef>::at(best);
}

/// What a talk usually does to the regard between two. It is the same whenever it is asked, and from either side.
std::int32_t affinity(const Game& game, const Life& one, const Life& other) {
    const auto [low, high] = std::minmax(one.unit.index, other.unit.index);
    const std::int32_t chemistry =
        game.caches.dice.roll(std::max(one.arrived, other.arrived), low, Purpose::talk, high).between(-3, 4);
    if (!one.past || !other.past) return chemistry;
    const PastDef& first = game.rules[one.past];
    const PastDef& second = game.rules[other.past];
    const bool clash = first.likes == second.dislikes || second.likes == first.dislikes;
    return chemistry + (first.likes == second.likes ? 2 : 0) - (clash ? 1 : 0);
}

/// Null if all of his bonds are too strong to make way.
Bond* bond_with(const Game& game, Life& life, Id<Unit> other) {
    std::erase_if(life.bonds, [&](const Bond& bond) { return !game.world.units.holds(bond.other); });
    const auto known =
        std::find_if(life.bonds.begin(), life.bonds.end(), [&](const Bond& bond) { return bond.other == other; });
    if (known != life.bonds.end()) return &*known;
    if (life.bonds.size() < kMostBonds) return &life.bonds.emplace_back(Bond{other});
    const auto is_weaker = [](const Bond& a, const Bond& b) { return std::abs(a.regard) < std::abs(b.regard); };
    Bond& weakest = *std::min_element(life.bonds.begin(), life.bonds.end(), is_weaker);
    return tie_of(game, weakest) == Tie::acquaintance ? &(weakest = Bond{other}) : nullptr;
}

/// The tie that the change has made, if it is the first of its kind that he has.
Tie shift_bond(const Game& game, Life& life, Id<Unit> other, std::int32_t change) {
    Bond* bond = bond_with(game, life, other);
    if (bond == nullptr) return Tie::acquaintance;
    const Tie before = tie_of(game, *bond);
    bond->regard = std::clamp(bond->regard + change, -kHighestRegard, kHighestRegard);
    const Tie after = tie_of(game, *bond);
    // A tie that has just formed is pushed well past its threshold, so that it does not come and go.
    if (after != before && after != Tie::acquaintance)
        bond->regard = std::clamp(bond->regard * 3 / 2, -kHighestRegard, kHighestRegard);
    const bool is_first = count_where(life.bonds, [&](const Bond& each) { return tie_of(game, each) == after; }) == 1;
    return after != before && is_first ? after : Tie::acquaintance;
}

}  // namespace

void begin_life(Game& game, Unit& unit, Ref<PastDef> past) {
    Settlement& settlement = game.world.settlement;
    if (!settlement.has_lives || unit.side != kFirstSide || !unit.is_colonist() || life_of(game, unit) != nullptr)
        return;
    Life life{};
    life.unit = unit.id;
    life.past = past ? past : rarest_past(game, unit);
    life.arrived = game.world.tick;
    life.schedule[kEveningHour] = Routine::leisure;
    if (life.past) {
        const PastDef& def = game.rules[life.past];
        set_level(unit.character, def.skill, std::min(kTopLevel, level_of(unit, def.skill) + def.levels));
    }
    if (settlement.lives.size() <= unit.id.index) settlement.lives.resize(unit.id.index + 1);
    settlement.lives[unit.id.index] = std::move(life);
    remember(game, unit, Occasion::arrival);
}

void mourn(Game& game, const Unit& dead, const Cause& cause) {
    if (life_of(game, dead) == nullptr) return;
    chronicle(game, dead.place(), {.what = Happening::death, .who = dead.identity(), .cause = cause});
    *life_of(game, dead) = {};
    const Unit* closest = nullptr;
    std::int32_t highest = 0;
    for (const Life& life : game.world.settlement.lives) {
        const Unit* survivor = game.world.units.find(life.unit);
        const auto bond =
            std::find_if(life.bonds.begin(), life.bonds.end(), [&](const Bond& each) { return each.other == dead.id; });
        if (survivor == nullptr || bond == life.bonds.end() || tie_of(game, *bond) == Tie::acquaintance) continue;
        remember(game, *survivor, bond->regard > 0 ? Occasion::friend_died : Occasion::rival_died, dead.name);
        if (bond->regard > highest) std::tie(closest, highest) = std::pair(survivor, bond->regard);
    }
    if (closest != nullptr)
        chronicle(game, closest->place(),
                  {.what = Happening::grief, .who = closest->identity(), .whom = dead.identity()});
}

void remember(Game& game, const Unit& unit, Ref<MemoryDef> memory, Ref<NameDef> about) {
    Life* life = life_of(game, unit);
    if (life == nullptr || !memory) return;
    std::vector<Memory>& memories = life->memories;
    std::erase_if(memories, [&](const Memory& each) { return each.kind == memory; });
    const auto ends_sooner = [](const Memory& a, const Memory& b) { return a.until < b.until; };
    if (memories.size() >= kMostMemories)
        memories.erase(std::min_element(memories.begin(), memories.end(), ends_sooner));
    memories.push_back({memory, game.world.tick + game.rules[memory].lasts, about});
}

void remember(Game& game, const Unit& unit, Occasion occasion, Ref<NameDef> about) {
    if (life_of(game, unit) == nullptr) return;
    for (const MemoryDef& def : game.rules.memories.rows) {
        if (def.from == occasion) remember(game, unit, game.rules.memories.ref(def), about);
    }
}

Tie tie_of(const Game& game, const Bond& bond) {
    if (std::abs(bond.regard) < game.tuning().friend_at) return Tie::acquaintance;
    return bond.regard > 0 ? Tie::friendship : Tie::rivalry;
}

void talk(Game& game, const Unit& one, const Unit& other) {
    const Life* first = life_of(game, one);
    const Life* second = life_of(game, other);
    if (first == nullptr || second == nullptr) return;
    const std::int32_t change = affinity(game, *first, *second) + game.roll(one.id.index, Purpose::talk).between(-1, 1);
    change_regard(game, one, other, change);
    for (const Bond& bond : first->bonds) {
        if (bond.other != other.id || tie_of(game, bond) == Tie::acquaintance) continue;
        remember(game, one, bond.regard > 0 ? Occasion::talk : Occasion::quarrel, other.name);
    }
}

void change_regard(Game& game, const Unit& one, const Unit& other, std::int32_t change) {
    Life* first = life_of(game, one);
    Life* second = life_of(game, other);
    if (first == nullptr || second == nullptr || first == second) return;
    const Tie made = std::max(shift_bond(game, *first, other.id, change), shift_bond(game, *second, one.id, change));
    if (made == Tie::acquaintance) return;
    const Happening what = made == Tie::friendship ? Happening::friendship : Happening::rivalry;
    chronicle(game, one.place(), {.what = what, .who = one.identity(), .whom = other.identity()});
}

Routine routine_now(const Game& game, const Unit& unit) {
    const Life* life = life_of(game, unit);
    if (life == nullptr) return Routine::anything;
    return life->schedule[static_cast<std::size_t>(time_of_day(game.world, game.rules).of(kHoursInDay))];
}

bool is_broken_down(const Game& game, const Unit& unit) {
    const Life* life = life_of(game, unit);
    return life != nullptr && game.world.tick < life->broken_until;
}

}  // namespace gabion::people

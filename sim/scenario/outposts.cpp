#include "sim/scenario/outposts.hpp"

#include "sim/ai/places.hpp"
#include "sim/commands/commands.hpp"
#include "sim/game/fronts.hpp"
#include "sim/game/goods.hpp"
#include "sim/game/nearby.hpp"
#include "sim/game/sky.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::scenario {
namespace {

/// False once it has no guard left.
bool keep_watch(Game& game, const Outpost& outpost) {
    const bool is_night = darkness(game.world, game.rules) == kOne;
    bool is_held = false;
    for (Unit& unit : game.world.units) {
        if (unit.side != kRaiders || !unit.has_post || unit.post != outpost.site) continue;
        unit.raiding = is_night;
        unit.has_post = !is_night;
        is_held = is_held || (unit.able() && !is_night);
    }
    return is_held;
}

}  // namespace

Place choose_site(const Game& game, Millimetres distance, std::uint32_t number) {
    const Place home = game.world.colony(kFirstSide).home;
    constexpr std::int32_t kBearings = 16;
    const std::int32_t far = distance / kTileSide;
    const auto first = static_cast<std::uint32_t>(game.roll(number, Purpose::site).bits);
    const TileRect country = game.world.bounds();
    TilePos best = home;
    for (std::uint32_t turn = 0; turn < kBearings; ++turn) {
        const Angle way{static_cast<Angle::Stored>(first + turn * (Fixed::kScale / kBearings))};
        const TilePos wanted = home.tile() + TilePos{cos(way).of(far), sin(way).of(far)};
        const TilePos tile = country.clamp(wanted);
        if (tile == wanted || tiles_squared(tile, home) > tiles_squared(best, home)) best = tile;
        if (country.inner().inner().inner().contains(wanted)) break;
    }
    const auto is_open = [&](Place place) {
        return game.caches.routes.front().connects(place, game.world.scenario.entries.front());
    };
    return nearest_place(game, on_top(best), kChunkSide, is_open).value_or(on_top(best));
}

void leave_salvage(Game& game, Place site, std::span<const Goods> loot) {
    for (const Goods& goods : loot) make_goods(game, site, goods);
    game.caches.piles.for_each_in(game.near(site, 2), [&](const ChunkIndex::Entry& entry) {
        Pile& pile = game.world.piles.slots[entry.slot];
        const auto is_loot = [&](const Goods& goods) { return goods == pile.goods; };
        pile.is_salvage = pile.is_salvage || std::any_of(loot.begin(), loot.end(), is_loot);
    });
}

void man_outpost(Game& game, Outpost& outpost, Place site) {
    const Place home = game.world.colony(kFirstSide).home;
    outpost.has_come = true;
    outpost.site = site;
    game.world.colony(kRaiders).morale = kOne;
    for (const Id<Unit> id : ai::spawn_group(game, outpost.guards, kRaiders, outpost.site)) {
        game.world.units[id].has_post = true;
        game.world.units[id].post = outpost.site;
    }
    leave_salvage(game, site, outpost.loot);
    const TileRect pit = game.near(outpost.site, 1);
    const Command dig = order::Dig{pit.low, pit.high, {}};
    if (outpost.digs_in && commands::check(game, kRaiders, dig, commands::Source::script))
        commands::apply(game, kRaiders, dig);
    game.tell_everybody(outpost.site, notice::OutpostFound{outpost.title, edge_toward(home, outpost.site)});
}

void man_outposts(Game& game) {
    std::vector<Outpost>& outposts = game.world.scenario.outposts;
    if (outposts.empty() || !is_due(game.world.tick, kSecond)) return;
    for (Outpost& outpost : outposts) {
        const auto number = static_cast<std::uint32_t>(&outpost - outposts.data());
        if (!outpost.has_come && outpost.at <= game.world.clock())
            man_outpost(game, outpost, choose_site(game, game.tuning().outpost_distance, number));
    }
    std::erase_if(outposts, [&](const Outpost& outpost) { return outpost.has_come && !keep_watch(game, outpost); });
}

}  // namespace gabion::scenario

#include "sim/colony/listening.hpp"

#include "sim/game/edit.hpp"
#include "sim/game/nearby.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::colony {
namespace {

/// A colony takes a new bearing this often, and is told of one only after a silence or a longer wait.
constexpr Tick kBearingPeriod = kSecond * 4;
constexpr Tick kNewsPeriod = kSecond * 20;

struct Listener {
    TilePos tile;
    Identity unit{};
};

std::optional<Listener> nearest_listener(const Game& game, TilePos tile, Side side) {
    const Tuning& tuning = game.tuning();
    std::optional<Listener> best;
    const auto consider = [&](const Listener& listener, Millimetres reach) {
        if (reach > 0_mm && within(tile, listener.tile, reach) &&
            (!best || tiles_squared(tile, listener.tile) < tiles_squared(tile, best->tile)))
            best = listener;
    };
    const std::int32_t farthest = std::max(tuning.hearing_below, tuning.hearing_above) / kTileSide;
    game.caches.units.for_each_in(game.near(tile, farthest), [&](const ChunkIndex::Entry& entry) {
        const Unit& unit = game.world.units.slots[entry.slot];
        if (unit.side != side || !unit.able() || unit.vehicle || unit.job.asleep()) return;
        if (game.is_underground(unit.place()))
            consider({unit.tile(), unit.identity()}, tuning.hearing_below);
        else if (!unit.moving())
            consider({unit.tile(), unit.identity()}, tuning.hearing_above);
    });
    for (const Structure& post : game.world.structures) {
        if (post.owner.user() == side) consider({post.place}, game.rules[post.kind].hears);
    }
    return best;
}

}  // namespace

void hear_digging(Game& game, TilePos tile, Side digger) {
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        Noise& noise = game.world.colony(side).noise;
        const bool is_due_again = noise.heard_at == 0_ticks || game.world.tick >= noise.heard_at + kBearingPeriod;
        if (!game.world.colony(side).present || game.world.friendly(side, digger) || !is_due_again) continue;
        const std::optional<Listener> listener = nearest_listener(game, tile, side);
        if (!listener) continue;
        const std::int32_t doubt = 1 + steps_between(listener->tile, tile) / 6;
        const auto error = [&](std::uint32_t axis) {
            return game.roll(tile, Purpose::noise, axis).between(-doubt, doubt);
        };
        const bool is_news = noise.heard_at == 0_ticks || noise.heard_at / kNewsPeriod != game.world.tick / kNewsPeriod;
        noise = {game.world.tick + 1_ticks, listener->tile,
                 game.world.bounds().clamp(tile + TilePos{error(0), error(1)})};
        if (is_news)
            game.tell(side, on_top(noise.guess),
                      notice::DiggingHeard{listener->unit, facing_of(bearing(noise.listener, noise.guess))});
    }
}

bool explore_galleries(Game& game, Place place, Side side) {
    constexpr std::int32_t kSeenAhead = 4;
    bool has_found_any = false;
    const auto can_pass = [&](Place /*from*/, Place to) { return game.is_underground(to); };
    for (const Place each : flood(game, place, kSeenAhead, SIZE_MAX, can_pass))
        has_found_any = reveal_gallery(game, each, side) || has_found_any;
    return has_found_any;
}

}  // namespace gabion::colony

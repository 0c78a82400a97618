#include "sim/terrain/seepage.hpp"

#include "sim/game/edit.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/crater.hpp"
#include "sim/terrain/water.hpp"

namespace gabion::terrain {
namespace {

constexpr Tick kSeepPeriod = kSecond * 4;
constexpr std::int32_t kPassesPerMinute = kSecond * 60 / kSeepPeriod;
/// The rows that are visited in one tick. A map no taller is visited all at once.
constexpr std::int32_t kRowsAtOnce = 64;

bool is_wet(const Game& game, TilePos tile) {
    return game.world.land.water[on_top(tile)] > 0 || is_rained_on(game, on_top(tile));
}

/// None under a floor, which keeps feet off the soil.
std::int32_t worst_mud(const Game& game, TilePos tile) {
    return game.piece(on_top(tile), Slot::floor) != nullptr ? 0 : game.soil(on_top(tile)).muds.of(kFullMud);
}

class Seepage {
public:
    explicit Seepage(Game& game)
        : game_(game), land_(game.world.land), pass_(game.world.tick / kSeepPeriod % kPassesPerMinute) {
        const Ref<WeatherDef> weather = game.world.sky.weather;
        rain_ = {weather ? this_pass(game.rules[weather].rain.value) : 0};
        drying_ = {weather ? this_pass(game.rules[weather].dries.value) : 0};
        may_dry_ = weather || !game.world.scenario.waves.empty();
    }

    /// False if nothing in the area can change until it rains or is disturbed.
    bool visit(TileRect area) {
        bool is_active = false;
        for (const TilePos tile : area) {
            if (!is_raining(game_) && land_.water[on_top(tile)] == 0 && land_.mud[on_top(tile)] == 0) continue;
            const bool is_muddy = make_mud(tile);
            is_active = soak(on_top(tile)) || is_muddy || is_active;
        }
        std::vector<TilePos> flooded;
        land_.water.under.for_each_in(area, [&](TilePos tile, GridMm /*depth*/) { flooded.push_back(tile); });
        for (const TilePos tile : flooded) is_active = soak(beneath(tile)) || is_active;
        return is_active;
    }

private:
    /// This pass's share of an amount for each minute. The shares of a minute add up to it.
    [[nodiscard]] std::int32_t this_pass(std::int32_t per_minute) const {
        return per_minute * (pass_ + 1) / kPassesPerMinute - per_minute * pass_ / kPassesPerMinute;
    }

    bool soak(Place place) {
        const bool is_cut = place.is_under() || game_.sunken(place);
        const Millimetres soaks = game_.soil(place).soaks * (is_cut ? game_.tuning().dug_soak : kOne);
        const Millimetres rain = is_rained_on(game_, place) ? rain_ : 0_mm;
        const Millimetres depth = Millimetres{land_.water[place]} + rain;
        const Millimetres exposed = std::clamp(bed_of(game_, place) + depth - land_.water_table, 0_mm, depth);
        const Millimetres loss =
            std::min(exposed, Millimetres{this_pass(soaks.value)} + (place.is_under() ? 0_mm : drying_));
        shift_water(game_, place, rain - loss);
        return exposed > loss && (soaks > 0_mm || (may_dry_ && !place.is_under()));
    }

    bool make_mud(TilePos tile) {
        const Tuning& tuning = game_.tuning();
        const std::int32_t worst = worst_mud(game_, tile);
        const std::int32_t mud = std::min<std::int32_t>(land_.mud[on_top(tile)], worst);
        if (!is_wet(game_, tile)) {
            set_mud(game_, tile, std::max(0, mud - (game_.world.sky.weather ? this_pass(tuning.mud_dries) : 0)));
            return mud > 0;
        }
        // Turf holds the soil together until it is trodden away, or drowned.
        const bool is_drowned = game_.wading(on_top(tile)) == Wading::deep;
        const std::int32_t turf = is_drowned ? 0 : land_.grass[tile];
        const std::int32_t untrodden = tuning.wet_mud.of(worst) * (kFullGrown - turf) / kFullGrown;
        set_mud(game_, tile, std::max(mud, std::min(untrodden, mud + this_pass(tuning.mud_rise))));
        // A ditch that drains is only wet, and its walls stand.
        const Mire least = game_.wading(on_top(tile)) == Wading::dry ? Mire::bog : Mire::muddy;
        if (game_.mire(on_top(tile)) >= least) slump_into(game_, tile, tuning.mud_slump, Purpose::mud, 0);
        return worst > 0 && (!is_drowned || mud < untrodden || game_.sunken(tile));
    }

    Game& game_;
    const Land& land_;
    std::int32_t pass_;
    Millimetres rain_;
    Millimetres drying_;
    bool may_dry_ = false;
};

}  // namespace

void seep(Game& game) {
    constexpr Tick kStagger = kSeepPeriod / (kLargestMap / kRowsAtOnce);
    const Land& land = game.world.land;
    if (!is_due(game.world.tick, kStagger) || (!is_raining(game) && !land.water.is_used() && !land.mud.is_used()))
        return;
    const std::int32_t first_row = game.world.tick % kSeepPeriod / kStagger * kRowsAtOnce;
    const TileRect rows = TileRect{{0, first_row}, {kLargestMap, first_row + kRowsAtOnce - 1}}.clipped(land.bounds());
    if (rows.area() == 0) return;
    ChunkSet& seeping = game.caches.unrest.seeping;
    seeping.add_all(game.caches.unrest.flowing);
    Seepage seepage(game);
    for (const TilePos chunk : TileRect{chunk_of(rows.low), chunk_of(rows.high)}) {
        if (!is_raining(game) && !seeping.has_chunk(chunk)) continue;
        if (seepage.visit(tiles_of(chunk).clipped(rows)))
            seeping.add_chunk(chunk);
        else
            seeping.remove_chunk(chunk);
    }
}

void set_mud(Game& game, TilePos tile, std::int32_t mud) {
    PlaceField<std::uint8_t>& field = game.world.land.mud;
    if (field[on_top(tile)] == mud) return;
    field.set(game.world.bounds(), on_top(tile), static_cast<std::uint8_t>(mud));
    game.caches.hashes.mark(tile);
    game.caches.unrest.seeping.add(tile);
    const auto is_in = [&](Mire band, std::int32_t start) {
        return mud >= (game.mire(on_top(tile)) >= band ? std::max(1, start * 4 / 5) : start);
    };
    if (is_in(Mire::bog, game.tuning().bog_at))
        set_mire(game, tile, Mire::bog);
    else
        set_mire(game, tile, is_in(Mire::muddy, game.tuning().muddy_at) ? Mire::muddy : Mire::firm);
}

void churn(Game& game, TilePos tile, std::int32_t mud) {
    if (is_wet(game, tile))
        set_mud(game, tile, std::min(worst_mud(game, tile), game.world.land.mud[on_top(tile)] + mud));
}

}  // namespace gabion::terrain

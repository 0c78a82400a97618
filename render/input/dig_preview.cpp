#include "render/input/dig_preview.hpp"

#include "sim/colony/work/dig.hpp"
#include "sim/commands/commands.hpp"
#include "sim/terrain/earthworks.hpp"

namespace gabion::render {

DigPreview preview_dig(const Game& game, Side side, const order::Dig& dig) {
    DigPreview preview;
    const TileRect area = TileRect::spanning(dig.from, dig.to);
    if (area.area() > DigPreview::kLargestArea) return preview;
    for (const TilePos tile : area) {
        if (commands::tile_refusal(game, side, dig, on_top(tile))) continue;
        const Level floor = preview.floors[tile] = colony::dig_level(game, dig, tile);
        preview.depth = std::max(preview.depth, height_of(game.world.land.grade[tile] - floor));
    }
    if (!dig.keep_spoil) preview.banks = terrain::forecast_parapet(game, preview.floors);

    std::vector<Millimetres> rises;
    for (const auto& [tile, floor] : preview.floors) {
        for (const TilePos step : kSides) {
            const TilePos bank = tile + step;
            if (!game.on_map(bank) || area.contains(bank) || game.sunken(bank)) continue;
            rises.push_back((preview.banks.contains(bank) ? preview.banks[bank] : game.ground(bank)) -
                            height_of(floor));
        }
    }
    std::sort(rises.begin(), rises.end());
    if (!rises.empty()) preview.cover = rises[rises.size() / 2];
    return preview;
}

}  // namespace gabion::render

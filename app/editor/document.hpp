// A scenario as the editor holds it: its keys as they were written, and its drawn map as grids.
//
// Keys that the editor knows nothing of are kept, so a file that opens is held whole, but for its comments.
#pragma once

#include <toml++/toml.h>

#include "sim/core/result.hpp"
#include "sim/game/game.hpp"

namespace gabion::editor {

struct LegendEntry {
    /// Empty for one that the editor has made, which is given a letter when it is written.
    std::string letter;
    toml::table keys;
};

struct Document {
    /// With a drawn map, they lack "map", "heights" and "legend".
    toml::table keys;
    /// For each tile, a position in `legend`. Both grids are empty for a generated map.
    Grid<std::uint16_t> drawing{};
    Grid<std::uint8_t> heights{};
    /// The first is that of `.`.
    std::vector<LegendEntry> legend{};

    [[nodiscard]] bool is_drawn() const { return !drawing.cells.empty(); }
    /// The position of an entry with those keys, which is added if there is none.
    [[nodiscard]] std::uint16_t entry_with(const toml::table& entry);
    /// The tables of `[[key]]`, made if there are none.
    toml::array& list(std::string_view key);
};

[[nodiscard]] Document flat_document(std::int32_t size);
/// Fails if the text is not TOML, or its map cannot be made out. Other faults can be mended in the editor.
[[nodiscard]] Result<Document> parse_document(std::string_view text, const std::string& name);
/// The game's ground, people and things as a drawn map, with those of `keys` that do not describe a generated one.
/// Each tile keeps only its top material, and its grass to the nearest quarter.
[[nodiscard]] Document traced_document(const Game& game, toml::table keys);

/// Laid out for people to read and edit.
[[nodiscard]] std::string document_text(const Document& document);
/// On one line.
[[nodiscard]] std::string value_text(const toml::node& value);

/// A list of things under that key. A single thing is made a list of one.
toml::array& list_in(toml::table& table, std::string_view key);
[[nodiscard]] inline toml::array tile_value(TilePos tile) { return toml::array{tile.x, tile.y}; }
[[nodiscard]] std::optional<TilePos> tile_in(const toml::table& table, std::string_view key);

}  // namespace gabion::editor

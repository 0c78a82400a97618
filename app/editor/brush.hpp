// What the mouse does to a document's map.
#pragma once

#include <map>

#include "app/editor/document.hpp"

namespace gabion::editor {

/// Those up to `clear` paint a drawn map. The rest act on what is clicked, or on the rectangle that is dragged.
enum class BrushKind : std::uint8_t {
    raise,
    lower,
    smooth,
    dig,
    fill,
    material,
    grass,
    water,
    structure,
    clear,
    unit,
    vehicle,
    item,
    tag,
    area,
    home,
    select
};

struct Brush {
    static constexpr std::int32_t kWidest = 24;

    BrushKind kind = BrushKind::raise;
    /// In tiles. 0 is one tile.
    std::int32_t radius = 2;
    /// The id of the material or the thing.
    std::string row{};
    Millimetres depth = 1000_mm;
    std::int32_t grass = 100;
    Side side = kFirstSide;
    /// Of the tag, or of the area.
    std::string name{};

    [[nodiscard]] bool paints() const { return kind <= BrushKind::clear; }
    /// Things are put down one tile at a time.
    [[nodiscard]] std::int32_t reach() const { return paints() && kind != BrushKind::structure ? radius : 0; }
};

/// One press of a brush that paints, until it is let go.
class Stroke {
public:
    explicit Stroke(Brush brush) : brush_(std::move(brush)) {}

    /// Returns the tiles whose ground or structures it has changed.
    std::vector<TilePos> dab(Document& document, TilePos centre);

private:
    [[nodiscard]] std::uint16_t painted(Document& document, std::uint16_t entry);

    Brush brush_;
    /// What each entry of the legend becomes.
    std::map<std::uint16_t, std::uint16_t> becomes_;
};

/// One of the document's units, vehicles or items.
struct ListedThing {
    std::string_view list;
    std::size_t position = 0;
};

[[nodiscard]] std::optional<ListedThing> thing_at(const Document& document, TilePos tile);
/// For a brush that does not paint. Returns why it did nothing, if it could not.
Status apply_brush(Document& document, const Brush& brush, TilePos from, TilePos to);

}  // namespace gabion::editor

// Which part of the map the window shows.
#pragma once

#include <SFML/Graphics/View.hpp>

#include "render/paint/measure.hpp"

namespace gabion::render {

/// Pixels to a tile.
using Zoom = float;
constexpr Zoom kDefaultZoom = 32;

class Camera {
public:
    /// Follows the window's size, eases toward the wanted zoom, and keeps the centre on the map.
    void update(Pixel window, TileRect map, Seconds elapsed) {
        window_ = window;
        const Zoom whole_map = std::min(window.x / real(map.width()), window.y / real(map.height())) * 0.9F;
        wanted_ = std::clamp(wanted_, std::min(whole_map, kDefaultZoom), kDefaultZoom * 3);
        const Point held = point_at(anchor_);
        zoom_ = std::abs(wanted_ - zoom_) < zoom_ / 200 ? wanted_
                                                        : blend(zoom_, wanted_, std::min(1.F, elapsed.count() * 14));
        centre_ += held - point_at(anchor_);
        centre_ = {std::clamp(centre_.x, 0.F, real(map.width())), std::clamp(centre_.y, 0.F, real(map.height()))};
    }
    void look_at(Point point) { centre_ = point; }
    void pan(Pixel way) { centre_ += way / zoom_; }
    /// What is under `anchor` stays there.
    void zoom_by(float factor, Pixel anchor) {
        wanted_ *= factor;
        anchor_ = anchor;
    }

    [[nodiscard]] Point centre() const { return centre_; }
    [[nodiscard]] Zoom zoom() const { return zoom_; }
    [[nodiscard]] Point point_at(Pixel pixel) const { return centre_ + (pixel - window_ / 2.F) / zoom_; }
    [[nodiscard]] Pixel pixel_of(Point point) const { return (point - centre_) * zoom_ + window_ / 2.F; }
    [[nodiscard]] sf::View view() const { return {centre_, window_ / zoom_}; }
    /// The tiles in sight, and `margin` more on every side.
    [[nodiscard]] TileRect tiles(std::int32_t margin = 0) const {
        return {tile_at(point_at({})) - TilePos{margin, margin}, tile_at(point_at(window_)) + TilePos{margin, margin}};
    }

private:
    Point centre_;
    Pixel window_{1, 1};
    Pixel anchor_;
    Zoom zoom_ = kDefaultZoom;
    Zoom wanted_ = kDefaultZoom;
};

}  // namespace gabion::render

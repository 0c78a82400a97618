// Where the world is seen from. The camera looks at a point on the ground, and pans, zooms, turns and tilts about it.
// It moves only when it is told to.
#pragma once

#include "render/ground/picking.hpp"
#include "render/paint/transform.hpp"

namespace gabion::render {

/// Pixels to a metre.
using Zoom = float;

struct Orbit {
    Metres distance = 36;
    /// 0 looks north, and a quarter turn east.
    Radians yaw = 0;
    /// Below the horizontal.
    Radians pitch = 55 * kDegree;
};

/// As the command line gives it.
struct Viewpoint {
    TilePos tile;
    Orbit orbit;
};

class Camera {
public:
    static constexpr Radians kLowestPitch = 25 * kDegree;
    static constexpr Radians kPlanPitch = 90 * kDegree;
    static constexpr Metres kNearest = 9;

    explicit Camera(const Relief& relief) : relief_(relief) {}

    /// Follows the window's size, eases toward the wanted zoom and angles, and keeps the centre on the map.
    void update(Pixel window, Seconds elapsed);
    void look_at(Point point);
    /// It may be lower or nearer than the controls go.
    void set_viewpoint(const Viewpoint& viewpoint);
    /// By so many pixels at the middle of the window.
    void pan(Pixel way);
    /// The ground that was under one pixel comes under the other.
    void drag(Pixel from, Pixel to);
    /// What is under `anchor` stays there.
    void zoom_by(float factor, Pixel anchor);
    void orbit_by(Radians yaw, Radians pitch);
    /// Looks straight down with north up, or goes back to the angles from before that.
    void toggle_plan_view();
    void reset_orbit();
    /// Shifts the picture, and not what the cursor points at.
    void set_shake(Pixel shake) { shake_ = shake; }

    [[nodiscard]] Point centre() const { return target_; }
    [[nodiscard]] Vec3 target() const { return target_; }
    [[nodiscard]] const Orbit& orbit() const { return orbit_; }
    [[nodiscard]] bool is_plan_view() const { return wanted_.pitch > kPlanPitch - kDegree; }
    [[nodiscard]] Pixel window() const { return window_; }
    [[nodiscard]] Vec3 eye() const { return eye_; }
    /// The directions of the window's right and top.
    [[nodiscard]] Vec3 right() const { return right_; }
    [[nodiscard]] Vec3 up() const { return up_; }
    /// Nothing farther ahead than this is drawn.
    [[nodiscard]] Metres reach() const { return orbit_.distance * 3.2F + 40; }
    [[nodiscard]] Transform world_to_clip() const;

    /// At the centre, or at that point.
    [[nodiscard]] Zoom zoom() const { return focal_length() / orbit_.distance; }
    [[nodiscard]] Zoom zoom_at(Vec3 point) const {
        return focal_length() / std::max(glm::dot(point - eye_, ahead_), 0.1F);
    }
    [[nodiscard]] Ray ray_through(Pixel pixel) const;
    /// Where the ray through a pixel is level with the centre, or else at the end of its reach.
    [[nodiscard]] Vec3 level_point_at(Pixel pixel) const { return point_at_height(pixel, target_.z); }
    /// A point behind the eye gives a pixel far outside the window.
    [[nodiscard]] Pixel pixel_of(Vec3 point) const;
    [[nodiscard]] Pixel pixel_of(Point point) const { return pixel_of(relief_.on_surface(point)); }
    /// Whether any of that ball may be in the window.
    [[nodiscard]] bool sees(Vec3 middle, Metres radius) const;
    [[nodiscard]] std::array<Pixel, 4> window_corners() const {
        return {{{0, 0}, {window_.x, 0}, window_, {0, window_.y}}};
    }
    /// A rectangle of the map that holds all the ground in sight, and `margin` more on every side.
    [[nodiscard]] TileRect tiles(std::int32_t margin = 0) const {
        return widened(in_sight_, margin).clipped(relief_.game().world.bounds());
    }

private:
    [[nodiscard]] float focal_length() const;
    [[nodiscard]] Vec3 point_at_height(Pixel pixel, Metres height) const;
    /// The height of the land, which takes no notice of what has been dug.
    [[nodiscard]] Metres land_height(Point point) const;
    void move_by(Point way);
    void place_eye();
    void find_ground_in_sight();

    const Relief& relief_;
    Vec3 target_{};
    Orbit orbit_;
    Orbit wanted_;
    Orbit before_plan_view_;
    /// The point that a zoom closes in on.
    Vec3 anchor_{};
    Pixel window_{1, 1};
    Pixel shake_{};
    Vec3 eye_{};
    Vec3 ahead_{};
    Vec3 right_{};
    Vec3 up_{};
    TileRect in_sight_;
};

}  // namespace gabion::render

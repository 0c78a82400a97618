#include "render/input/camera.hpp"

#include <glm/ext/matrix_clip_space.hpp>

namespace gabion::render {
namespace {

/// From the top of the window to the bottom. A long lens keeps the far side of a fight nearly as large as the near.
constexpr Radians kFieldOfView = 30 * kDegree;

}  // namespace

float Camera::focal_length() const { return window_.y / 2 / std::tan(kFieldOfView / 2); }

Metres Camera::land_height(Point point) const {
    const Game& game = relief_.game();
    const Level grade = game.world.land.grade[relief_.nearest_tile(point)];
    return metres(height_of(std::min(grade, relief_.cut_away())));
}

void Camera::update(Pixel window, Seconds elapsed) {
    window_ = glm::max(window, Pixel(1));
    const float share = std::min(1.F, elapsed.count() * 14);
    const auto eased = [&](float now, float wanted, float close) {
        return std::abs(wanted - now) < close ? wanted : blend(now, wanted, share);
    };
    const Metres before = orbit_.distance;
    orbit_ = {eased(before, wanted_.distance, before / 200), eased(orbit_.yaw, wanted_.yaw, kDegree / 10),
              eased(orbit_.pitch, wanted_.pitch, kDegree / 10)};
    if (orbit_.distance != before) target_ = anchor_ + (target_ - anchor_) * (orbit_.distance / before);
    // Drawing back from a hilltop or a pit must not carry the centre far from the land.
    const Metres slack = orbit_.distance / 8;
    if (orbit_.distance > before)
        target_.z = std::clamp(target_.z, land_height(target_) - slack, land_height(target_) + slack);
    move_by({});
}

void Camera::look_at(Point point) {
    const Vec3 before = std::exchange(target_, {point, land_height(point)});
    anchor_ += target_ - before;
    move_by({});
}

void Camera::set_viewpoint(const Viewpoint& viewpoint) {
    orbit_ = wanted_ = viewpoint.orbit;
    target_ = {middle_of(viewpoint.tile), relief_.height_at(middle_of(viewpoint.tile))};
    move_by({});
}

/// The centre takes up the height of the land by degrees, and only as it moves.
void Camera::move_by(Point way) {
    const Point to =
        glm::clamp(Point(target_) + way, Point(), corner_of(relief_.game().world.bounds().high) + Point(1));
    const float settling = std::min(1.F, length_of(way) * 3 / orbit_.distance);
    const Vec3 before = std::exchange(target_, {to, blend(target_.z, land_height(to), settling)});
    anchor_ += target_ - before;
    place_eye();
    find_ground_in_sight();
}

void Camera::pan(Pixel way) {
    if (way != Pixel()) move_by(turned({way.x, way.y / std::max(std::sin(orbit_.pitch), 0.5F)}, right_) / zoom());
}

void Camera::drag(Pixel from, Pixel to) { move_by(level_point_at(from) - level_point_at(to)); }

void Camera::zoom_by(float factor, Pixel anchor) {
    const TileRect map = relief_.game().world.bounds();
    const Metres whole_map =
        focal_length() * 1.15F * std::max(real(map.width()) / window_.x, real(map.height()) / window_.y);
    wanted_.distance = std::clamp(wanted_.distance / factor, kNearest, std::max(whole_map, Orbit{}.distance * 1.5F));
    const auto hit = pick(relief_, ray_through(anchor), PickTarget::ground);
    anchor_ = hit ? hit->at : level_point_at(anchor);
}

void Camera::orbit_by(Radians yaw, Radians pitch) {
    wanted_.yaw += yaw;
    wanted_.pitch = std::clamp(wanted_.pitch + pitch, std::min(kLowestPitch, wanted_.pitch), kPlanPitch);
}

void Camera::toggle_plan_view() {
    const Orbit next = is_plan_view() ? before_plan_view_ : Orbit{.pitch = kPlanPitch};
    before_plan_view_ = is_plan_view() ? Orbit{} : wanted_;
    wanted_.pitch = next.pitch;
    wanted_.yaw += std::remainder(next.yaw - wanted_.yaw, kTurn);
}

void Camera::reset_orbit() {
    wanted_ = {.yaw = wanted_.yaw - std::remainder(wanted_.yaw, kTurn)};
    anchor_ = {centre(), land_height(centre())};
}

void Camera::place_eye() {
    constexpr Metres kClearance = 0.4F;
    right_ = {toward(orbit_.yaw), 0};
    const Vec3 level(right_.y, -right_.x, 0);
    eye_ = target_ + (kUp * std::sin(orbit_.pitch) - level * std::cos(orbit_.pitch)) * orbit_.distance;
    if (const TilePos below = tile_at(eye_); relief_.game().on_map(below))
        eye_.z = std::max(eye_.z,
                          metres(std::min(relief_.game().ground(below), height_of(relief_.cut_away()))) + kClearance);
    ahead_ = unit_vector(target_ - eye_);
    up_ = glm::cross(ahead_, right_);
}

void Camera::find_ground_in_sight() {
    constexpr std::int32_t kSamples = 12;
    const Game& game = relief_.game();
    const auto between = [&](Metres lowest, Metres highest) {
        TileRect area = TileRect::around(tile_at(target_), 0);
        for (const Pixel corner : window_corners()) {
            for (const Metres height : {lowest, highest})
                area = area.including(tile_at(point_at_height(corner, height)));
        }
        if (highest >= eye_.z) area = area.including(tile_at(eye_));
        return area.clipped(game.world.bounds());
    };
    const TileRect at_most = between(0, std::min(metres(height_of(kDepth)), eye_.z - 0.1F));
    Metres lowest = target_.z;
    Metres highest = target_.z;
    for (const TilePos step : TileRect{{0, 0}, {kSamples, kSamples}}) {
        const Point at =
            middle_of(at_most.low) + corner_of(step) * corner_of(at_most.high - at_most.low) / real(kSamples);
        lowest = std::min(lowest, land_height(at));
        highest = std::max(highest, land_height(at));
    }
    in_sight_ = between(lowest - 1.5F, std::min(highest + 1, eye_.z - 0.1F));
}

Transform Camera::world_to_clip() const {
    const Transform facing(glm::transpose(glm::mat3(right_, up_, -ahead_)));
    const Transform lens = glm::perspective(kFieldOfView, window_.x / window_.y, orbit_.distance / 25, reach());
    return translation({shake_ * 2.F / window_, 0}) * lens * facing * translation(-eye_);
}

Ray Camera::ray_through(Pixel pixel) const {
    const Pixel out = pixel - window_ / 2.F;
    return {eye_, unit_vector(ahead_ * focal_length() + right_ * out.x - up_ * out.y)};
}

Vec3 Camera::point_at_height(Pixel pixel, Metres height) const {
    const Ray ray = ray_through(pixel);
    const Metres farthest = reach() / glm::dot(ray.way, ahead_);
    return ray.at(ray.way.z < 0 ? std::clamp((height - eye_.z) / ray.way.z, 0.F, farthest) : farthest);
}

Pixel Camera::pixel_of(Vec3 point) const {
    const Vec3 way = point - eye_;
    return window_ / 2.F + Pixel(glm::dot(way, right_), -glm::dot(way, up_)) * zoom_at(point);
}

bool Camera::sees(Vec3 middle, Metres radius) const {
    const Vec3 way = middle - eye_;
    const Metres depth = glm::dot(way, ahead_);
    const Point spread = window_ / (2 * focal_length());
    const Point room = spread * depth + glm::sqrt(spread * spread + 1.F) * radius;
    return depth - radius < reach() && std::abs(glm::dot(way, right_)) < room.x &&
           std::abs(glm::dot(way, up_)) < room.y;
}

}  // namespace gabion::render

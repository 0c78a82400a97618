#include "render/ground/picking.hpp"

#include "render/ground/faces.hpp"
#include "sim/game/hulls.hpp"

namespace gabion::render {
namespace {

struct Box {
    Vec3 low{};
    Vec3 high{};
};

/// How far along the ray it enters the box, and leaves it.
std::optional<std::pair<Metres, Metres>> pass_through(const Ray& ray, const Box& box) {
    Metres enters = 0;
    Metres leaves = 1e6F;
    for (int axis = 0; axis < 3; ++axis) {
        const float speed = std::abs(ray.way[axis]) < 1e-9F ? 1e-9F : ray.way[axis];
        const Metres one = (box.low[axis] - ray.from[axis]) / speed;
        const Metres other = (box.high[axis] - ray.from[axis]) / speed;
        enters = std::max(enters, std::min(one, other));
        leaves = std::min(leaves, std::max(one, other));
    }
    return enters <= leaves ? std::optional(std::pair(enters, leaves)) : std::nullopt;
}

bool is_tree(const StructureDef& def) { return def.plant && def.height > 2000_mm; }

/// Roughly the room that a structure takes.
std::optional<Box> box_of(const Game& game, const Structure& piece, PickTarget target) {
    const StructureDef& def = game.rules[piece.kind];
    const bool is_solid = def.blocks || def.door || def.slot == Slot::floor;
    if (target != PickTarget::crowns && !is_solid) return std::nullopt;
    const bool is_post = def.slot == Slot::structure && !def.joins && !def.door && def.thickness <= 500_mm &&
                         def.height > 1500_mm && def.thickness > 0_mm;
    const Metres half = is_tree(def) && target == PickTarget::crowns ? 0.75F : (is_post ? 0.18F : 0.47F);
    const Point middle = middle_of(piece.place);
    const Metres top =
        is_tree(def) && target != PickTarget::crowns ? metres(piece.base) + 1.2F : metres(game.top_of(piece));
    return Box{{middle - Point(half), metres(piece.base)}, {middle + Point(half), top}};
}

class Picker {
public:
    Picker(const Relief& relief, const Ray& ray, PickTarget target)
        : relief_(relief), game_(relief.game()), ray_(ray), target_(target) {}

    std::optional<Hit> run() {
        // A wall's lip and a tree's crown reach a little into the next tile.
        constexpr Metres kStep = 0.7F;
        const TileRect map = game_.world.bounds();
        const auto inside =
            pass_through(ray_, {{-1, -1, 0}, {corner_of(map.high) + Point(2), metres(kHighestBase) + 8}});
        if (!inside) return std::nullopt;
        TileRect tried{{-9, -9}, {-9, -9}};
        for (Metres distance = inside->first; distance < std::min(inside->second, nearest_) + 2; distance += kStep) {
            const Vec3 at = ray_.at(distance);
            if (at.z - 2 > highest_near(tile_at(at))) continue;
            const TileRect near = game_.near(tile_at(at), 1);
            for (const TilePos tile : near) {
                if (!tried.contains(tile)) try_tile(tile);
            }
            tried = near;
        }
        return hit_;
    }

private:
    [[nodiscard]] Metres highest_near(TilePos middle) const {
        GridMm highest = 0;
        for (const TilePos tile : game_.near(middle, 2))
            highest = std::max({highest, game_.caches.tiles.ground[tile], game_.caches.tiles.built[tile]});
        return metres({highest});
    }

    void offer(std::optional<Metres> distance, TilePos tile) {
        if (!distance || *distance >= nearest_) return;
        nearest_ = *distance;
        hit_ = {ray_.at(*distance), tile};
    }
    void offer(const Box& box, TilePos tile) {
        if (const auto inside = pass_through(ray_, box)) offer(inside->first, tile);
    }

    void try_tile(TilePos tile) {
        const std::array<Vec3, 9>& nodes = relief_.shape(tile).nodes;
        for (std::size_t place = 0; place < TileShape::kRing.size(); ++place)
            offer(meet_triangle(ray_, nodes[TileShape::kMiddle], nodes[TileShape::kRing[place]],
                                nodes[TileShape::kRing[(place + 1) % 8]]),
                  tile);
        faces_.clear();
        find_faces(relief_, tile, faces_);
        for (const Face& face : faces_) {
            for (std::size_t last = 2; last < face.corners.size(); ++last)
                offer(meet_triangle(ray_, face.corners[0], face.corners[last - 1], face.corners[last]), tile);
        }
        if (target_ == PickTarget::ground) return;
        for (const Slot slot : kSlots) {
            const Structure* piece = game_.piece(relief_.shown_place(tile), slot);
            if (piece == nullptr || !relief_.shows(*piece)) continue;
            if (const auto box = box_of(game_, *piece, target_)) offer(*box, tile);
        }
        if (const Vehicle* vehicle = game_.caches.hulls[tile] > 0 ? vehicle_at(game_, tile) : nullptr) {
            const Metres top = metres(vehicle->at.z + game_.rules[vehicle->kind].height * 3 / 4);
            offer(Box{{corner_of(tile), metres(vehicle->at.z)}, {corner_of(tile) + Point(1), top}}, tile);
        }
    }

    const Relief& relief_;
    const Game& game_;
    Ray ray_;
    PickTarget target_;
    std::vector<Face> faces_;
    Metres nearest_ = 1e6F;
    std::optional<Hit> hit_;
};

}  // namespace

std::optional<Metres> meet_triangle(const Ray& ray, Vec3 a, Vec3 b, Vec3 c) {
    // So that rounding lets no ray slip between two triangles.
    constexpr float kSlack = 1e-3F;
    const Vec3 normal = glm::cross(b - a, c - a);
    const float approach = glm::dot(normal, ray.way);
    if (approach > -1e-9F) return std::nullopt;
    const Metres distance = glm::dot(normal, a - ray.from) / approach;
    const Vec3 at = ray.at(distance);
    const float least = -kSlack * glm::dot(normal, normal);
    const auto is_inside = [&](Vec3 from, Vec3 to) {
        return glm::dot(glm::cross(to - from, at - from), normal) >= least;
    };
    return distance >= 0 && is_inside(a, b) && is_inside(b, c) && is_inside(c, a) ? std::optional(distance)
                                                                                  : std::nullopt;
}

std::optional<Hit> pick(const Relief& relief, const Ray& ray, PickTarget target) {
    return Picker(relief, ray, target).run();
}

bool is_hidden_from(const Relief& relief, Vec3 point, Vec3 eye) {
    constexpr Metres kStep = 0.3F;
    constexpr Metres kFarthest = 14;
    const Game& game = relief.game();
    const Vec3 way = unit_vector(eye - point);
    for (std::int32_t step = 1; real(step) * kStep < kFarthest; ++step) {
        const Vec3 at = point + way * (real(step) * kStep);
        const TilePos tile = tile_at(at);
        if (!game.on_map(tile)) return false;
        const Place shown = relief.shown_place(tile);
        if (at.z < metres(std::min(game.ground(shown), height_of(relief.cut_at(tile)))) - 0.1F) return true;
        for (const Slot slot : kSlots) {
            const Structure* piece = game.piece(shown, slot);
            if (piece == nullptr || !relief.shows(*piece)) continue;
            const bool is_within = at.z > metres(piece->base) - kStep && at.z < metres(game.top_of(*piece));
            if (is_within && slot != Slot::roof && game.rules[piece->kind].screen != Screen::open) return true;
        }
        for (const TilePos side : kSides) {
            const Structure* piece =
                game.on_map(tile + side) ? game.piece(on_top(tile + side), Slot::structure) : nullptr;
            if (piece == nullptr || !is_tree(game.rules[piece->kind]) || !relief.shows(*piece)) continue;
            const float up_the_tree = (at.z - metres(piece->base)) / metres(game.rules[piece->kind].height);
            if (up_the_tree > 0.3F && up_the_tree < 0.8F && length_of(Point(at) - middle_of(piece->place)) < 1)
                return true;
        }
    }
    return false;
}

}  // namespace gabion::render

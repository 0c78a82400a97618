// The ground's mesh, and picking on it, with no display.
#include "app/files/games.hpp"
#include "render/ground/ground_mesh.hpp"
#include "render/ground/water_mesh.hpp"
#include "render/input/camera.hpp"
#include "render/input/dig_preview.hpp"
#include "sim/game/edit.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/crater.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

using render::Vec3;
using Triangle = std::array<Vec3, 3>;

/// Hills, with pits, banks, debris, craters and hollows put anywhere.
Game battered_ground(std::uint64_t seed) {
    Game game = must(files::open_game({.source = "sandbox", .seed = seed, .size = 64}));
    std::uint32_t rolls = 0;
    const auto below = [&](int count) { return game.roll(rolls++, Purpose::aim).below(count); };
    const auto anywhere = [&] { return TilePos{below(24), below(24)}; };
    for (int each = 0; each < 40; ++each) {
        const TilePos from = anywhere();
        const int depth = 1 + below(10);
        for (const TilePos tile : TileRect{from, from + TilePos{below(4), below(2)}}) {
            for (int voxel = 0; voxel < depth; ++voxel) remove_voxel(game, tile, kDug);
        }
        add_voxel(game, anywhere(), game.tuning().spoil);
        shift_debris(game, anywhere(), Millimetres{below(900)});
    }
    for (int each = 0; each < 6; ++each)
        terrain::carve_crater(game, {game.rules.weapons.find("mortar"), game.on_surface(on_top(anywhere())), rolls++});
    return game;
}

std::vector<Triangle> triangles_of(const render::Relief& relief, TileRect patches) {
    std::vector<Triangle> triangles;
    for (const TilePos patch : patches) {
        render::GroundMesh mesh;
        render::mesh_ground(relief, patch, 1, mesh);
        const auto corner = [&](std::size_t index) { return mesh.vertices[mesh.indices[index]].at; };
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3)
            triangles.push_back({corner(first), corner(first + 1), corner(first + 2)});
    }
    return triangles;
}

struct Meeting {
    float distance = 1e9F;
    Vec3 normal{};
};

/// The nearest triangle along the ray, from either side.
Meeting first_met(const std::vector<Triangle>& triangles, const render::Ray& ray) {
    Meeting nearest;
    for (const auto& [a, b, c] : triangles) {
        const auto front = render::meet_triangle(ray, a, b, c);
        const auto distance = front ? front : render::meet_triangle(ray, a, c, b);
        if (distance && *distance < nearest.distance) nearest = {*distance, glm::normalize(glm::cross(b - a, c - a))};
    }
    return nearest;
}

/// In a closed surface, each edge lies along edges that run the other way. This counts those that do not, but for the
/// foot of the map's sides, and any shorter than 5 mm.
int count_open_edges(const std::vector<Triangle>& triangles) {
    using Edge = std::pair<Vec3, Vec3>;
    std::map<TilePos, std::vector<Edge>> edges;
    for (const Triangle& corners : triangles) {
        for (std::size_t each = 0; each < 3; ++each) {
            const Edge edge{corners[each], corners[(each + 1) % 3]};
            edges[render::tile_at((edge.first + edge.second) / 2.F + 0.25F)].push_back(edge);
        }
    }
    const auto is_closed = [&](TilePos tile, const Edge& edge) {
        const Vec3 point = render::blend(edge.first, edge.second, 0.47F);
        const auto covers = [&](const Edge& other) {
            const Vec3 way = other.second - other.first;
            const float along = glm::dot(point - other.first, way) / glm::dot(way, way);
            return along >= 0 && along <= 1 && glm::dot(way, edge.second - edge.first) < 0 &&
                   glm::distance(other.first + way * along, point) < 0.002F;
        };
        const auto is_covered_in = [&](TilePos near) {
            return edges.contains(near) && std::any_of(edges[near].begin(), edges[near].end(), covers);
        };
        bool is_covered = is_covered_in(tile);
        for (const TilePos step : kAround) is_covered = is_covered || is_covered_in(tile + step);
        return is_covered;
    };
    int open = 0;
    for (const auto& [tile, here] : edges) {
        for (const Edge& edge : here) {
            const bool counts =
                std::max(edge.first.z, edge.second.z) > 0 && glm::distance(edge.first, edge.second) > 0.005F;
            open += counts && !is_closed(tile, edge) ? 1 : 0;
        }
    }
    return open;
}

void hollow_out(Game& game, TileRect area, Level floor, Level ceiling) {
    for (const TilePos tile : area) {
        VoxelColumn column = game.world.land.voxels.column(tile);
        std::fill(column.begin() + floor, column.begin() + ceiling, Voxel{});
        game.world.land.voxels.set_column(tile, column);
    }
}

TEST_CASE("the mesh has no crack after random digs and craters") {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        CAPTURE(seed);
        Game game = battered_ground(seed);
        if (seed > 2)
            hollow_out(game, {{4, 6}, {19, 7}}, game.world.land.grade[{8, 6}] - 12, game.world.land.grade[{8, 6}] - 4);
        render::Relief relief;
        relief.follow(game, {seed == 4 ? game.world.land.grade[{8, 6}] - 6 : kDepth});
        const std::vector<Triangle> triangles = triangles_of(relief, {{0, 0}, {7, 7}});
        CHECK(count_open_edges(triangles) == 0);
    }
}

TEST_CASE("a missing wall shows as a gap") {
    const Game game = battered_ground(1);
    render::Relief relief;
    relief.follow(game);
    std::vector<Triangle> triangles = triangles_of(relief, {{0, 0}, {7, 7}});
    triangles.erase(std::find_if(triangles.begin(), triangles.end(), [](const Triangle& each) {
        return each[0].x > 1 && glm::cross(each[1] - each[0], each[2] - each[0]).x > 0.1F;
    }));
    CHECK(count_open_edges(triangles) >= 3);
}

TEST_CASE("picking returns the tile that is drawn at random angles") {
    const Game game = battered_ground(5);
    render::Relief relief;
    relief.follow(game);
    const std::vector<Triangle> triangles = triangles_of(relief, {{0, 0}, {3, 3}});
    render::Camera camera(relief);
    camera.update({1280, 720}, {});
    int walls = 0;
    for (int each = 0; each < 150; ++each) {
        CAPTURE(each);
        const auto luck = [&](int salt) { return render::scatter(each, salt); };
        camera.set_viewpoint(
            {{14, 14},
             {.distance = 12, .yaw = luck(0) * render::kTurn, .pitch = (30 + 60 * luck(1)) * render::kDegree}});
        const render::Ray ray = camera.ray_through({1280 * luck(2), 720 * luck(3)});
        const Meeting drawn = first_met(triangles, ray);
        if (drawn.distance > 1000) continue;
        // Only a crack would show the back of a face.
        CHECK(glm::dot(drawn.normal, ray.way) < 0);
        const auto hit = render::pick(relief, ray, render::PickTarget::ground);
        REQUIRE(hit.has_value());
        CHECK(glm::distance(hit->at, ray.at(drawn.distance)) < 0.01F);
        const bool is_wall = std::abs(drawn.normal.z) < 0.4F;
        walls += is_wall ? 1 : 0;
        // A wall leans, so its lip and its foot lie a little to each side of the tile's edge.
        const render::Point off = glm::abs(render::middle_of(hit->tile) - render::Point(hit->at));
        CHECK(std::max(off.x, off.y) < 0.64F);
        if (is_wall) CHECK(render::metres(game.ground(hit->tile)) < hit->at.z + 0.4F);
    }
    CHECK(walls > 10);
}

TEST_CASE("a cut-away opens a hollow to the sky") {
    Scene scene(rows(16, std::string(16, '.')));
    const Level top = scene.game().level(TilePos{8, 8});
    hollow_out(scene.game(), {{6, 8}, {10, 8}}, top - 12, top - 4);
    const auto floor_seen = [&](Level cut_away) {
        render::Relief relief;
        relief.follow(scene.game(), {cut_away});
        return 100 - first_met(triangles_of(relief, {{0, 0}, {1, 1}}), {{8.4F, 8.3F, 100}, -render::kUp}).distance;
    };
    CHECK(floor_seen(kDepth) == doctest::Approx(render::metres(height_of(top))));
    CHECK(floor_seen(top - 6) == doctest::Approx(render::metres(height_of(top - 12))));
}

TEST_CASE("a trench's floor and its lip are drawn as high as the rules have them") {
    Scene scene("........\n..tttt..\n........\n........\n");
    render::Relief relief;
    relief.follow(scene.game());
    for (const TilePos tile : {TilePos{3, 1}, {3, 2}})
        CHECK(relief.height_at(render::middle_of(tile)) == doctest::Approx(render::metres(scene.game().ground(tile))));
}

TEST_CASE("a dig's preview has the depth and the parapet that digging leaves") {
    Scene scene(rows(14, std::string(14, '.')));
    const order::Dig dig{.from = {3, 7}, .to = {10, 7}};
    const render::DigPreview preview = render::preview_dig(scene.game(), kRed, dig);
    const Millimetres level = scene.game().ground(TilePos{0, 0});
    scene.worker({2, 7});
    scene.order(dig);
    REQUIRE(scene.finish_work(600));
    CHECK(preview.depth == level - scene.game().top(TilePos{6, 7}));
    Millimetres foreseen;
    Millimetres raised;
    for (const auto& [tile, height] : preview.banks) {
        foreseen += height - level;
        raised += scene.game().ground(tile) - level;
    }
    CHECK(foreseen > 2000_mm);
    CHECK(raised >= foreseen * 3 / 4);
    CHECK(raised <= foreseen * 5 / 4);
}

TEST_CASE("the view under lays open a side's own galleries, and draws another's as solid ground") {
    Scene scene(rows(3, "........") + ".uu..vv.\n" + rows(4, "........"),
                {.legend = "u = { gallery_m = 3.5 }\nv = { gallery_m = 3.5, side = 2 }"});
    render::Relief relief;
    const auto height_seen = [&](TilePos tile) {
        const render::Ray down{{tile.x + 0.5F, tile.y + 0.5F, 20}, {0, 0, -1}};
        return render::pick(relief, down, render::PickTarget::ground)->at.z;
    };
    relief.follow(scene.game(), {}, kRed);
    CHECK(height_seen(scene['u']) == doctest::Approx(6));
    CHECK_FALSE(relief.is_open_to_view(beneath(scene['u'])));

    relief.follow(scene.game(), {15, Storey::under}, kRed);
    CHECK(height_seen(scene['u']) == doctest::Approx(2.5));
    CHECK(relief.shown_place(scene['u']) == beneath(scene['u']));
    CHECK(height_seen(scene['v']) == doctest::Approx(3.75));
    CHECK_FALSE(relief.is_open_to_view(beneath(scene['v'])));
}

TEST_CASE("water is drawn at its level, and a dry patch has none") {
    Scene scene(rows(2, "................") + rows(3, "..WWW...........") + rows(3, "................"),
                {.legend = "W = { height_m = -2, water_m = 1.25 }"});
    render::Relief relief;
    relief.follow(scene.game());
    render::SolidMesh mesh;
    render::mesh_water(relief, {0, 0}, mesh);
    REQUIRE_FALSE(mesh.empty());
    for (const render::SolidVertex& vertex : mesh.vertices) CHECK(vertex.at.z == doctest::Approx(5.25).epsilon(0.01));
    CHECK(render::water_stamp(relief, {1, 0}) == 0);
}

}  // namespace
}  // namespace gabion::test

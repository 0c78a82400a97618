#include <numeric>
#include <set>

#include "app/files/picture.hpp"
#include "sim/world/checksum.hpp"
#include "tests/support/process.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

TEST_CASE("every start on every terrain is connected and supplied and settled") {
    for (const MapDef& map : base_rules().maps.rows) {
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            INFO(map.id << " seed " << seed);
            Scene scene(must(files::open_game(
                {.source = "sandbox", .seed = seed, .size = 49 + 15 * static_cast<int>(seed), .terrain = map.id})));
            const TilePos home = scene.world().colony(kRed).home;
            const RouteMap& routes = scene.game().caches.routes[0];
            for (const TilePos entry : scene.world().scenario.entries)
                CHECK(routes.connects(on_top(home), on_top(entry)));
            for (const Unit& unit : scene.world().units) CHECK(routes.connects(on_top(home), unit.place()));
            CHECK(scene.count_items("timber") >= 40);
            const Grid<GridMm> debris = scene.world().land.debris;
            scene.run(1);
            CHECK(scene.world().land.debris == debris);
        }
    }
}

TEST_CASE("a map follows from its seed and has strata and ore and an idol") {
    const auto generate = [](std::uint64_t seed) {
        return must(files::open_game({.source = "sandbox", .seed = seed}));
    };
    const Game game = generate(3);
    CHECK(world_checksum(game.world) == world_checksum(generate(3).world));
    CHECK_FALSE(game.world.land.grade == generate(4).world.land.grade);
    std::set<Voxel> found;
    for (const TilePos tile : game.world.bounds()) {
        for (const Voxel voxel : game.world.land.voxels.column(tile)) found.insert(voxel);
    }
    for (const char* id : {"soil", "clay", "rock", "peat", "ore", "larder", "idol"})
        CHECK(found.contains(game.rules.materials.find(id)));
}

TEST_CASE("digging up the idol wakes what guards it") {
    Scene scene(rows(6, "......") + ".....i", {.legend = R"(i = { material = "idol" })"});
    scene.worker({4, 6});
    scene.order(order::Dig{{5, 6}, {5, 6}, 250_mm});
    CHECK(scene.run_until(30, [&] { return scene.world().units.size() == 5; }));
    CHECK(scene.count_items("idol") == 1);
}

TEST_CASE("published heightmaps are read exactly") {
    const auto folder = public_data("heightmaps");
    if (!folder) return;
    const auto sum = [](const auto& relief) {
        return std::accumulate(relief.cells.begin(), relief.cells.end(), std::int64_t{0});
    };
    const auto crater = must(files::read_heightmap(*folder / "ngorongoro.png"));
    CHECK(sum(crater) == std::int64_t{21'031'123} * 257);
    CHECK(crater[{100, 200}] == 82 * 257);
    const auto alps = must(files::read_heightmap(*folder / "alps-montblanc.png"));
    CHECK(sum(alps) == 9'166'476'274);
    CHECK(alps[{100, 200}] == 6930);
}

TEST_CASE("a colour picture gives relief by brightness stretched to the map's range") {
    const Scratch folder;
    std::vector<std::uint8_t> pixels;
    for (int i = 0; i < 32 * 32; ++i) pixels.insert(pixels.end(), {90, static_cast<std::uint8_t>(100 + i % 32), 30});
    REQUIRE(files::write_png(folder / "slope.png", pixels.data(), 32, 32, 3).has_value());
    const Game game = must(files::open_game({.source = "sandbox", .heightmap = folder / "slope.png"}));
    CHECK(game.top(TilePos{126, 20}) - game.top(TilePos{1, 20}) >= 3000_mm);
}

TEST_CASE("a bad heightmap or size is refused with its cause") {
    const Scratch folder;
    const std::vector<std::uint8_t> pixels(9000, 7);
    REQUIRE(files::write_png(folder / "wide.png", pixels.data(), 9000, 1, 1).has_value());
    REQUIRE(files::write_png(folder / "good.png", pixels.data(), 90, 90, 1).has_value());
    const std::string good = must(files::read_file(folder / "good.png"));
    const auto with = [](const std::string& path) {
        return cli({"run", "sandbox", "--ticks", "0", "--heightmap", path});
    };
    CHECK(with(folder / "good.png").status == 0);
    CHECK(with(folder / "wide.png").refused("8192"));
    CHECK(with(folder.write("words.png", "not a picture at all")).refused("not a PNG"));
    CHECK(with(folder.write("cut.png", good.substr(0, good.size() - 20))).refused("cut short"));
    CHECK(cli({"run", "sandbox", "--size", "63"}).refused("from 64 to 1024"));
    CHECK(cli({"run", "sandbox", "--size", "1025"}).refused("from 64 to 1024"));
}

}  // namespace
}  // namespace gabion::test

#include <sstream>

#include "sim/game/nearby.hpp"
#include "tests/support/process.hpp"
#include "tests/support/property.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

bool can_walk(const std::string& picture, const std::string& legend = "") {
    Scene scene(picture, {.legend = legend});
    const auto walker = scene.post(scene['A']);
    const order::Move move{{walker}, on_top(scene['B'])};
    if (!scene.refusal(move).empty()) return false;
    scene.order(move);
    return scene.run_until(40, [&] { return scene[walker].tile() == scene['B']; });
}

TEST_CASE("a trench is climbed and a deeper cut needs a ladder or a ramp") {
    CHECK(can_walk("A.t.B"));
    CHECK_FALSE(can_walk("A.p.B"));
    CHECK(can_walk("A.l.B", R"(l = { height_m = -2.5, structure = "ladder" })"));
    CHECK(can_walk("AtptB"));
    CHECK(can_walk("A.b.B", R"(b = { height_m = -2.5, structure = "plank_bridge" })"));
    CHECK_FALSE(can_walk("A.#.B"));
}

TEST_CASE("a trench and debris and vines slow a walker and a low step does not") {
    const auto ticks_across = [](const std::string& picture) {
        Scene scene(
            picture,
            {.legend =
                 "s = { height_m = 0.25 }\nd = { debris_m = 0.3 }\nv = { vines = 100, structure = \"thicket\" }"});
        const auto walker = scene.post(scene['A']);
        scene.order(order::Move{{walker}, on_top(scene['B'])});
        REQUIRE(scene.run_until(30, [&] { return !scene[walker].moving(); }));
        return scene.world().tick;
    };
    const Tick level = ticks_across("A.....B");
    CHECK(ticks_across("A.sss.B") == level);
    CHECK(ticks_across("A..t..B") > level + kSecond);
    CHECK(ticks_across("A.ddd.B") > level + 5_ticks);
    CHECK(ticks_across("A.vvv.B") > level + kSecond);
}

TEST_CASE("tiles are labelled alike exactly when steps lead from one to the other") {
    for_all(20, [] {
        std::string picture;
        for (int y = 0; y < 21; ++y) {
            for (int x = 0; x < 37; ++x) picture += "......##tp"[pick(0, 9)];
            picture += '\n';
        }
        Scene scene(picture);
        const Game& game = scene.game();
        const RouteMap& map = game.caches.routes[0];
        for (const TilePos start : {TilePos{0, 0}, {18, 10}, {36, 20}}) {
            const auto reached = flood(game, on_top(start), 40, SIZE_MAX,
                                       [&](TilePos a, TilePos b) { return map.can_step(on_top(a), on_top(b)); });
            for (const TilePos tile : game.world.bounds())
                RC_ASSERT(map.connects(on_top(start), on_top(tile)) ==
                          (game.standable(on_top(start)) && std::ranges::count(reached, on_top(tile)) == 1));
        }
    });
}

TEST_CASE("routes on published maps are lawful and near the optimum") {
    const auto path = public_data("grids/den520d.map");
    if (!path) return;
    std::string picture = must(files::read_file(*path, SIZE_MAX));
    picture.erase(0, picture.find("map") + 3);
    std::replace_if(picture.begin(), picture.end(), [](char letter) { return letter == '@' || letter == 'T'; }, '#');
    Scene scene(picture);
    const Game& game = scene.game();
    std::istringstream cases(must(files::read_file(path->string() + ".scen", SIZE_MAX)));
    std::string word;
    std::getline(cases, word);
    path::RouteFinder finder;
    double walked = 0;
    double optimum = 0;
    bool lawful = true;
    TilePos from;
    TilePos to;
    for (double best = 0; cases >> word >> word >> word >> word >> from.x >> from.y >> to.x >> to.y >> best;
         optimum += best) {
        const auto route = finder.find(game, path::on_foot(game, game.rules.units.rows[0]), on_top(from), on_top(to))
                               .value_or(std::vector<Place>());
        for (std::size_t i = 1; i < route.size(); ++i) {
            const TilePos a = route[i - 1];
            const TilePos b = route[i];
            lawful = lawful && steps_between(a, b) == 1 && game.standable({a.x, b.y}) && game.standable({b.x, a.y});
            walked += std::sqrt(tiles_squared(a, b));
        }
    }
    CHECK(lawful);
    CHECK(walked > optimum * 0.999);
    CHECK(walked < optimum * 1.03);
}

}  // namespace
}  // namespace gabion::test

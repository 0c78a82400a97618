// Every kind of command with random fields, in a crowded game, beside a twin that is reloaded as it goes.
#include "tests/support/monkey.hpp"

#include "sim/persist/inspect.hpp"
#include "sim/persist/snapshot.hpp"
#include "sim/vehicles/crew.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

void let_loose(std::uint64_t seed) {
    INFO("seed " << seed);
    Scene scene(rows(5, "bb.ff.ggggggg..t.G..|.bb.f") + "k.w...gg..#d#..t..c...k..w\n" +
                    rows(3, "......gg..^^...p....gggggg") + rows(2, "..123456uuuuuPuuuMuuu.WWW.") +
                    "........uuuuuuu.uu.u..WWW.\n" + rows(2, ".ZZ.....uuuuuuu....u..pSp.") +
                    rows(4, "......gg..^^...p....gggggg"),
                {.keys = R"(
sandbox = true
clock = true
truce_s = 100
weather = ["rain", "clear"]
wave = [{ at_s = 150, from = "south", raiders = { sapper = 1, grenadier = 1, fishfolk = 1, horror = 1, mortarman = 1, gasman = 1, miner = 2, besieger = 2 } }])",
                 .legend = R"(
b = { structure = "bed" }
f = { structure = "field" }
k = { structure = "kitchen" }
w = { structure = "workshop" }
d = { structure = "door" }
c = { structure = "crate" }
1 = { height_m = -0.5 }
2 = { height_m = -1 }
3 = { height_m = -1.5 }
4 = { height_m = -2 }
5 = { height_m = -2.5 }
6 = { height_m = -3 }
u = { gallery_m = 3 }
P = { gallery_m = 3, under = "prop" }
M = { gallery_m = 3, under = "mine_charge" }
W = { height_m = -2, water_m = 1.8 }
S = { height_m = -2, structure = "sluice" }
Z = { height_m = -2, structure = "plank_bridge" })",
                 .seed = seed});
    for (int i = 0; i < 14; ++i)
        scene.post({i % 2 * 22 + 2, i + 1},
                   {.kind = i < 3 ? "barber" : "colonist", .side = i % 2 == 0 ? kRed : kBlue, .drafted = false});
    for (int i = 0; const ItemDef& item : scene.game().rules.items.rows) scene.stock({i++ % 26, 16}, item.id, 25);
    for (int i = 0; i < 6; ++i)
        vehicles::spawn_crewed_vehicle(scene.game(), Ref<VehicleDef>::at(1 + i / 2), i % 2 == 0 ? kRed : kBlue,
                                       {4 + i % 2 * 18, std::array{7, 14, 17}[i / 2]}, {});
    scene.game().gather_contacts();
    Monkey monkey(scene.game(), scene.world().bounds(), seed, Repertoire::underground);
    for (int spell = 0; spell < 40; ++spell) {
        Scene twin(must(persist::read_save(must(persist::write_save(scene.game(), {})))).game);
        for (int tick = 0; tick < 151; ++tick) {
            const std::optional<Order> order = tick % 8 == 0 ? std::optional(monkey.order()) : std::nullopt;
            for (Scene* each : {&scene, &twin}) {
                if (order) each->simulation.execute(*order);
                each->simulation.step();
            }
        }
        const auto differences = persist::diff(scene.game(), twin.game(), 12);
        for (const auto& each : differences) MESSAGE(each.path);
        REQUIRE_MESSAGE(differences.empty(), (differences.empty() ? "" : differences[0].path));
        REQUIRE(joined(scene.game().audit(), ", ") == "");
        for (const Unit& unit : scene.world().units) REQUIRE(scene.game().caches.tiles.has(unit.place()));
        for (const Pile& pile : scene.world().piles) REQUIRE(scene.game().caches.tiles.has(pile.place));
        for (const Structure& piece : scene.world().structures) REQUIRE(scene.game().caches.tiles.has(piece.place));
    }
}

TEST_CASE("random commands never break the caches or the ledger or a save") {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) let_loose(seed);
}

TEST_CASE("random commands over many seeds" * doctest::test_suite("soak") * doctest::skip()) {
    for (std::uint64_t seed = 11; seed <= 150; ++seed) let_loose(seed);
}

}  // namespace
}  // namespace gabion::test

// Every kind of command with random fields, in a crowded game, beside a twin that is reloaded as it goes.
#include "sim/persist/inspect.hpp"
#include "sim/persist/snapshot.hpp"
#include "sim/vehicles/crew.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

class Monkey {
public:
    Monkey(const Context& game, std::uint64_t seed) : game_(game), dice_(seed) {}

    Order order() {
        Order order{{}, Side{static_cast<Side::Stored>(below(2) + 1)}, 0, {}};
        side_ = order.side;
        anchor_ = {below(26), below(18)};
        int skipped = below(std::variant_size_v<Command>);
        for_each_command_kind([&](auto kind) {
            if (skipped-- != 0) return;
            for_each_field([&](std::string_view, auto& field) { fill(field); }, kind);
            order.command = kind;
        });
        // The drafted do no work, and most orders draft.
        if (below(6) == 0) order.command = order::Alarm{false};
        return order;
    }

private:
    int below(std::size_t count) { return dice_.roll({}, rolls_++, Purpose::queue).below(static_cast<int>(count)); }

    void fill(TilePos& tile) { tile = anchor_ + TilePos{below(4) - 1, below(3) - 1}; }
    void fill(Millimetres& length) { length = {below(2000)}; }
    void fill(bool& flag) { flag = below(2) == 0; }
    void fill(Id<Unit>& id) { id = game_.world.units.slots[below(game_.world.units.slots.size())].id; }
    void fill(Id<Vehicle>& id) { id = game_.world.vehicles.slots[below(game_.world.vehicles.slots.size())].id; }
    void fill(std::vector<Id<Vehicle>>& list) {
        if (below(3) == 0) fill(list.emplace_back());
    }
    void fill(std::vector<TilePos>& nodes) {
        for (int left = below(4); left > 0; --left) nodes.push_back({below(26), below(18)});
    }
    void fill(Side& owner) { owner = {static_cast<Side::Stored>(below(6))}; }
    static void fill(std::vector<TableFile>& /*tables*/) {}
    void fill(Squad& squad) {
        for (const Unit& unit : game_.world.units) {
            if (unit.side == side_ && below(4) == 0) squad.push_back(unit.id);
        }
    }
    template <class Def>
    void fill(Ref<Def>& row) {
        row = Ref<Def>::at(below(game_.rules.table<Def>().rows.size() + 1));
    }
    template <class Def>
    void fill(std::vector<Ref<Def>>& list) {
        fill(list.emplace_back());
    }
    template <class Plain>
    void fill(Plain& value) {
        if constexpr (std::is_enum_v<Plain>)
            value = static_cast<Plain>(below(kNamesOf<Plain>.size()));
        else
            value = static_cast<Plain>(below(6));
    }

    const Context& game_;
    Dice dice_;
    std::uint32_t rolls_ = 0;
    Side side_;
    TilePos anchor_;
};

void let_loose(std::uint64_t seed) {
    INFO("seed " << seed);
    Scene scene(
        rows(5, "bb.ff.ggggggg..t.G..|.bb.f") + "k.w...gg..#d#..t..c...k..w\n" + rows(12, "......gg..^^...p....gggggg"),
        {.keys = R"(
sandbox = true
clock = true
truce_s = 100
wave = [{ at_s = 150, from = "south", raiders = { sapper = 1, grenadier = 1, fishfolk = 1, horror = 1, mortarman = 1 } }])",
         .legend = R"(
b = { structure = "bed" }
f = { structure = "field" }
k = { structure = "kitchen" }
w = { structure = "workshop" }
d = { structure = "door" }
c = { structure = "crate" })",
         .seed = seed});
    for (int i = 0; i < 14; ++i)
        scene.post({i % 2 * 22 + 2, i + 1},
                   {.kind = i < 3 ? "barber" : "colonist", .side = i % 2 == 0 ? kRed : kBlue, .drafted = false});
    for (int i = 0; const ItemDef& item : scene.game().rules.items.rows) scene.stock({++i, 16}, item.id, 25);
    for (int i = 0; i < 6; ++i)
        vehicles::muster_vehicle(scene.game(), Ref<VehicleDef>::at(1 + i / 2), i % 2 == 0 ? kRed : kBlue,
                                 {4 + i % 2 * 18, 8 + i / 2 * 3}, {});
    scene.game().gather_contacts();
    Monkey monkey(scene.game(), seed);
    for (int spell = 0; spell < 40; ++spell) {
        Scene twin(must(persist::read_save(persist::write_save(scene.game(), {}))).game);
        for (int tick = 0; tick < 151; ++tick) {
            const std::optional<Order> order = tick % 8 == 0 ? std::optional(monkey.order()) : std::nullopt;
            for (Scene* each : {&scene, &twin}) {
                if (order) each->simulation.obey(*order);
                each->simulation.step();
            }
        }
        const auto differences = persist::diff(scene.game(), twin.game(), 1);
        REQUIRE_MESSAGE(differences.empty(), (differences.empty() ? "" : differences[0].path));
        REQUIRE(joined(scene.game().audit(), ", ") == "");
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

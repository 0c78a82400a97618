#include <cmath>

#include "sim/core/decimal.hpp"
#include "tests/support/property.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

TEST_CASE("the integer square root is exact") {
    for_all(500, [] {
        const std::int64_t root = pick(0, 2'000'000'000);
        RC_ASSERT(isqrt(root * root) == root);
        RC_ASSERT(isqrt(root * root + 2 * root) == root);
    });
}

TEST_CASE("sine and bearing agree with the real ones") {
    for (int turn = 0; turn < 65536; turn += 97) {
        const Angle angle{static_cast<Angle::Stored>(turn)};
        CHECK(std::abs(static_cast<double>(sin(angle).value) / 65536 - std::sin(turn * M_PI / 32768)) < 0.001);
        const Angle back = bearing(cos(angle).of(100'000), sin(angle).of(100'000));
        CHECK(std::abs(static_cast<std::int16_t>(back.value - angle.value)) < 64);
    }
}

TEST_CASE("a written length becomes exact millimetres") {
    const auto read = [](const char* text) { return Decimal::parse(text).value_or(Decimal{}); };
    CHECK(read("1.1").as_metres() == 1100_mm);
    CHECK(read("-0.35").as_metres() == -350_mm);
    CHECK(read("25").as_percent() == kOne / 4);
    for (const char* bad : {"", "1.2.3", "nan", "1e99", "two"}) CHECK_FALSE(Decimal::parse(bad).has_value());
}

TEST_CASE("rolls are even and near keys are unrelated") {
    const Dice dice(7);
    const auto roll = [&](int i, std::array<int, 4> nudge) {
        return dice.roll(Tick{i / 256 + nudge[0]}, i % 64 + nudge[1], static_cast<Purpose>(nudge[2]),
                         i / 64 % 4 + nudge[3]);
    };
    for (int part = 0; part < 4; ++part) {
        std::array<int, 4> nudge{};
        nudge[part] = 1;
        std::array<int, 64> pairs{};
        for (int i = 0; i < 64'000; ++i) ++pairs[roll(i, {}).below(8) * 8 + roll(i, nudge).below(8)];
        double chi_squared = 0;
        for (const int seen : pairs) chi_squared += (seen - 1000) * (seen - 1000) / 1000.0;
        // With 63 degrees of freedom, chance passes this once in ten thousand.
        CHECK(chi_squared < 114);
    }
    CHECK(Dice(8).roll({}, 0, Purpose::aim).bits != dice.roll({}, 0, Purpose::aim).bits);
}

struct Forgetful {
    int kept = 0;
    int forgotten = 0;
    GABION_FIELDS(kept);
};

TEST_CASE("a field left out of a list is noticed") {
    CHECK_FALSE(kListsEveryField<Forgetful>);
    CHECK(kListsEveryField<Unit>);
}

TEST_CASE("an old id finds nothing once its slot is reused") {
    Pool<Pile> pool;
    const Id<Pile> old = pool.add({}).id;
    pool.remove(old);
    const Id<Pile> fresh = pool.add({}).id;
    CHECK(fresh.index == old.index);
    CHECK(pool.find(old) == nullptr);
    CHECK(pool.find(fresh) != nullptr);
}

TEST_CASE("text that is shown carries no terminal escape") {
    const std::string shown = printable("a\x1b[2J\xc2\x9b\xff{}%s");
    CHECK(shown == "a?[2J??{}%s");
    CHECK(shown.find_first_of("\x1b\x9b") == std::string::npos);
    CHECK(shown.ends_with("{}%s"));
}

TEST_CASE("the voxel store matches a dense array under random edits") {
    for_all(30, [] {
        Voxels store = Voxels::empty(20, 18);
        auto dense = Grid<VoxelColumn>::filled(20, 18);
        for (int edit = 0; edit < 150; ++edit) {
            const TilePos tile{pick(12, 19), pick(13, 17)};
            const int low = pick(0, kDepth - 1);
            const int material = pick(-1, 3);
            std::fill_n(dense[tile].begin() + low, pick(1, kDepth - low), material < 0 ? Voxel{} : Voxel::at(material));
            store.set_column(tile, dense[tile]);
        }
        Voxels fresh = Voxels::empty(20, 18);
        const Grid<Voxels::Top> tops = store.tops();
        for (const TilePos tile : dense.bounds()) {
            RC_ASSERT(tops[tile].level == store.top(tile).level);
            RC_ASSERT(tops[tile].material == store.top(tile).material);
            RC_ASSERT(store.column(tile) == dense[tile]);
            fresh.set_column(tile, dense[tile]);
        }
        RC_ASSERT(store.well_formed(4));
        RC_ASSERT(store.chunks == fresh.chunks);
    });
}

}  // namespace
}  // namespace gabion::test

// A game drawn as a picture, for tests to act on.
//
//   .  level soil     G  gabion        #  stone wall     |  plank wall
//   t  trench, 1 m    p  pit, 2.5 m    ^  bank, 2 m      g  tall grass     ~  fog, 3 m
//
// The letters A to F mark level tiles, and `scene['A']` finds one.
#pragma once

#include <functional>

#include <doctest/doctest.h>

#include "app/files/games.hpp"
#include "sim/combat/bullet.hpp"
#include "sim/simulation.hpp"

namespace gabion::test {

constexpr Side kRed = kFirstSide;
constexpr Side kBlue{2};

struct Staging {
    /// TOML: keys of the scene, and further lines of its legend.
    std::string keys{};
    std::string legend{};
    std::vector<TableFile> mod{};
    std::uint64_t seed = 1;
};

struct Posting {
    std::string kind = "rifleman";
    Side side = kRed;
    StanceOrder stance = StanceOrder::automatic;
    bool drafted = true;
};

struct Volley {
    combat::ShotTrace seen;
    int hits = 0;
};

TableFile table(const std::string& name, const std::string& text);
tl::expected<Rules, Problems> rules_with(const std::vector<TableFile>& mod);
const Rules& base_rules();

/// The first seed of a balance test: 1, or later with `--rand-seed`, so that tuning can be done on other seeds.
inline std::uint64_t first_seed() { return 1 + doctest::getContextOptions()->rand_seed; }

/// That many copies of a row of a picture.
std::string rows(int count, const std::string& row);

template <class T>
T must(Result<T> result) {
    REQUIRE_MESSAGE(result.has_value(), (result ? std::string() : result.error()));
    return std::move(*result);
}

class Scene {
public:
    explicit Scene(const std::string& picture, const Staging& staging = {});
    explicit Scene(Game opened) : simulation(std::move(opened)) {}

    TilePos operator[](char mark) const;
    Unit& operator[](Id<Unit> id) { return world().units[id]; }
    Game& game() { return simulation.mutable_game(); }
    World& world() { return game().world; }

    template <class Def>
    Ref<Def> row(const std::string& id) {
        const Ref<Def> found = game().rules.table<Def>().find(id);
        REQUIRE_MESSAGE(static_cast<bool>(found), id);
        return found;
    }

    Id<Unit> post(TilePos tile, const Posting& posting = {});
    Id<Unit> worker(TilePos tile) { return post(tile, {.kind = "colonist", .drafted = false}); }
    /// The same at the place under the tile.
    Id<Unit> post_under(TilePos tile, const Posting& posting = {});
    void stock(TilePos tile, const std::string& item, int count);
    void build(const std::string& structure, TilePos from, TilePos to, Side side = kRed);

    /// The command must be accepted.
    void order(const Command& command, Side side = kRed);
    /// Why the command would be refused; empty if it would not.
    std::string refusal(const Command& command, Side side = kRed);

    void run(int seconds);
    /// Whether it came true in time.
    bool run_until(int seconds, const std::function<bool()>& done);
    bool finish_work(int seconds);

    /// Fires at the untouched scene that many times.
    Volley fire(Id<Unit> shooter, Id<Unit> target, int shots, bool exact = true, const std::string& weapon = "rifle");

    template <class Kind>
    [[nodiscard]] int count_events() const {
        return static_cast<int>(std::count_if(events.begin(), events.end(),
                                              [](const Event& event) { return std::holds_alternative<Kind>(event); }));
    }
    /// The unit that a scene's file lists in that place.
    Unit& listed(std::uint32_t index) { return world().units[{index, 1}]; }
    bool is_alive(std::uint32_t index) { return world().units.holds({index, 1}); }
    /// The sentence of each notice so far, one to a line.
    [[nodiscard]] std::string notices() const;

    int count_structures(const std::string& id);
    /// Wherever they are: on the ground, carried or brought to a plan.
    int count_items(const std::string& id);
    std::int64_t debris_mass();
    /// The depth on top of the tile, in millimetres.
    int water(TilePos tile) { return world().land.water[on_top(tile)]; }
    /// The caches and ledgers that are out of step; empty if none is.
    std::string audit() { return joined(game().audit(), ", "); }

    Simulation simulation;
    /// All that `run` and `run_until` have seen.
    std::vector<Event> events;

private:
    std::string picture_;
};

}  // namespace gabion::test

namespace gabion::test {

/// A file of tests/scenes, named without its ending.
Scene scene_file(const std::string& name, std::uint64_t seed = 1);

}  // namespace gabion::test

namespace doctest {

template <class Unit>
struct StringMaker<gabion::Quantity<Unit>> {
    static String convert(gabion::Quantity<Unit> amount) { return toString(amount.value); }
};

template <>
struct StringMaker<gabion::Fixed> {
    static String convert(gabion::Fixed number) { return toString(static_cast<double>(number.value) / 65536); }
};

template <>
struct StringMaker<gabion::TilePos> {
    static String convert(gabion::TilePos tile) { return fmt::format("{},{}", tile.x, tile.y).c_str(); }
};

}  // namespace doctest

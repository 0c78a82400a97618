#include "tests/support/scene.hpp"

#include <numeric>

#include "app/files/disk.hpp"
#include "app/files/mods.hpp"
#include "app/files/scene_file.hpp"
#include "sim/commands/commands.hpp"
#include "sim/describe/events.hpp"
#include "sim/describe/refusals.hpp"
#include "sim/game/edit.hpp"
#include "sim/people/spawn.hpp"
#include "sim/scenario/victory.hpp"

namespace gabion::test {
namespace {

constexpr std::string_view kLegend = R"(
[legend]
G = { structure = "gabion" }
"#" = { structure = "stone_wall" }
"|" = { structure = "plank_wall" }
t = { height_m = -1 }
p = { height_m = -2.5 }
"^" = { height_m = 2 }
g = { grass = 100 }
"~" = { fog_m = 3 }
A = {}
B = {}
C = {}
D = {}
E = {}
F = {}
)";

Game open_picture(const std::string& picture, const Staging& staging) {
    auto modded = staging.mod.empty() ? base_rules() : rules_with(staging.mod);
    REQUIRE_MESSAGE(modded.has_value(), (modded ? std::string() : describe_problems(modded.error())));
    const std::string text = fmt::format("{}\nmap = '''\n{}'''\n{}{}", staging.keys, picture, kLegend, staging.legend);
    scenario::Setup setup = must(files::parse_scene(text, "picture", *modded));
    setup.seed = staging.seed;
    return must(scenario::open_game(std::move(*modded), setup));
}

}  // namespace

TableFile table(const std::string& name, const std::string& text) { return {name, name + ".csv", text}; }

tl::expected<Rules, Problems> rules_with(const std::vector<TableFile>& mod) {
    Problems problems;
    std::vector<TableFile> all = files::read_tables({files::list_mod(GABION_SOURCE "/data")}, problems);
    all.insert(all.end(), mod.begin(), mod.end());
    return load_rules(all);
}

const Rules& base_rules() {
    static const Rules kRules = must(rules_with({}).map_error(describe_problems));
    return kRules;
}

std::string rows(int count, const std::string& row) {
    std::string text;
    for (int i = 0; i < count; ++i) text += row + '\n';
    return text;
}

Scene::Scene(const std::string& picture, const Staging& staging)
    : simulation(open_picture(picture, staging)), picture_(picture) {}

TilePos Scene::operator[](char mark) const {
    for (int y = 0; const std::string_view line : split(trimmed(picture_), '\n')) {
        if (const auto x = trimmed(line).find(mark); x != std::string_view::npos) return {static_cast<int>(x), y};
        ++y;
    }
    FAIL("the picture has no " << mark);
    return {};
}

Id<Unit> Scene::post(TilePos tile, const Posting& posting) {
    Unit& unit = people::spawn_unit(game(), row<UnitDef>(posting.kind), posting.side, on_top(tile));
    unit.drafted = posting.drafted;
    unit.stance_order = posting.stance;
    if (posting.stance != StanceOrder::automatic) unit.stance = static_cast<Stance>(posting.stance);
    const bool was_present = std::exchange(world().colony(posting.side).present, posting.side != kRaiders);
    if (!was_present && posting.side != kRaiders && world().scenario.victory != Victory::none)
        scenario::add_endings(world(), posting.side);
    game().refresh_routes();
    game().gather_contacts();
    return unit.id;
}

Id<Unit> Scene::post_under(TilePos tile, const Posting& posting) {
    const Id<Unit> id = post(tile, posting);
    REQUIRE(game().standable(beneath(tile)));
    move_unit(game(), (*this)[id], game().on_surface(beneath(tile)), Storey::under);
    return id;
}

void Scene::stock(TilePos tile, const std::string& item, int count) {
    make_goods(game(), on_top(tile), {row<ItemDef>(item), count});
}

void Scene::build(const std::string& structure, TilePos from, TilePos to, Side side) {
    order(order::Build{row<StructureDef>(structure), from, to, 0}, side);
}

std::string Scene::refusal(const Command& command, Side side) {
    const Status passed =
        describe::in_words(game().rules, commands::check(game(), side, command, commands::Source::script));
    return passed ? std::string() : passed.error();
}

void Scene::order(const Command& command, Side side) {
    REQUIRE(refusal(command, side) == "");
    commands::apply(game(), side, command);
    game().gather_contacts();
}

bool Scene::run_until(int seconds, const std::function<bool()>& done) {
    for (const Tick end = world().tick + kSecond * seconds; world().tick < end && !done();) {
        simulation.step();
        for (Event& event : simulation.take_events()) events.push_back(std::move(event));
    }
    return done();
}

void Scene::run(int seconds) {
    run_until(seconds, [] { return false; });
}

bool Scene::finish_work(int seconds) {
    return run_until(seconds, [&] { return world().plans.size() == 0; });
}

Volley Scene::fire(Id<Unit> shooter, Id<Unit> target, int shots, bool exact, const std::string& weapon) {
    const Unit& from = world().units[shooter];
    const Unit& to = world().units[target];
    combat::Shot shot = combat::shot_at(game(), from, from.stance, row<WeaponDef>(weapon), to, to.stance);
    if (exact) shot.spread = {};
    Volley volley{combat::trace_shot(game(), shot)};
    for (int i = 0; i < shots && volley.seen.can_fire; ++i)
        volley.hits += combat::lands(game(), shot, volley.seen, i) ? 1 : 0;
    return volley;
}

Scene scene_file(const std::string& name, std::uint64_t seed) {
    const std::string text = must(files::read_file(GABION_SOURCE "/tests/scenes/" + name + ".toml", SIZE_MAX));
    scenario::Setup setup = must(files::parse_scene(text, name, base_rules()));
    setup.seed = seed;
    return Scene(must(scenario::open_game(base_rules(), setup)));
}

std::string Scene::notices() const {
    std::string lines;
    for (const Event& event : events) {
        if (const auto* told = std::get_if<event::Notice>(&event))
            lines += describe::notice_text(simulation.game().rules, told->what) + '\n';
    }
    return lines;
}

int Scene::count_structures(const std::string& id) {
    const auto kind = row<StructureDef>(id);
    int count = 0;
    for (const Structure& piece : world().structures) count += piece.kind == kind ? 1 : 0;
    return count;
}

int Scene::count_items(const std::string& id) {
    return static_cast<int>(gabion::count_items(world(), game().rules)[row<ItemDef>(id).value]);
}

std::int64_t Scene::debris_mass() {
    return std::accumulate(world().land.debris.cells.begin(), world().land.debris.cells.end(), std::int64_t{0});
}

}  // namespace gabion::test

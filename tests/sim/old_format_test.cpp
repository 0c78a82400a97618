// What an older format lacks is supplied when it is read.
#include <fmt/ranges.h>

#include "sim/core/hash.hpp"
#include "sim/people/character.hpp"
#include "sim/persist/migration.hpp"
#include "sim/world/checksum.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {

namespace {

using persist::Layout;

/// The stored shape alone, with no name in it but a variant's tags.
std::string shape_of(const Layout& layout) {
    std::string shape = fmt::format("{}.{}(", static_cast<int>(layout.kind), layout.size);
    for (const Layout& part : layout.parts)
        shape += (layout.kind == Layout::Kind::variant ? part.key : "") + shape_of(part);
    return shape + ')';
}

void list_dropped(const Layout& old, const Layout& now, const std::string& path, std::vector<std::string>& dropped) {
    for (const Layout& part : old.parts) {
        if (const Layout* kept = now.find(part.key))
            list_dropped(part, *kept, path + '.' + part.key, dropped);
        else
            dropped.push_back(path + '.' + part.key);
    }
}

/// Today's format, with some text of its layout changed.
persist::StoredFormat format_with(std::initializer_list<std::pair<std::string, std::string>> changes) {
    std::string text = persist::layout_text(persist::current_format().layout);
    for (const auto& [from, to] : changes) {
        REQUIRE_MESSAGE(text.find(from) != std::string::npos, from);
        text.replace(text.find(from), from.size(), to);
    }
    return {persist::parse_layout(text)};
}

std::string stored_in(const persist::StoredFormat& format, const persist::Snapshot& snapshot) {
    return must(persist::convert(persist::encode(snapshot), persist::current_format().layout["snapshot"],
                                 format.layout["snapshot"]));
}

TEST_CASE("the stored layout of each released format is pinned") {
    CHECK(hex(hash_bytes(shape_of(persist::stored_format(1).layout))) == "012ade79838d8c44");
    CHECK(hex(hash_bytes(shape_of(persist::stored_format(2).layout))) == "56a58034afee678e");
}

TEST_CASE("no field of a released format is dropped unawares, as by a change of name") {
    std::vector<std::string> dropped;
    list_dropped(persist::stored_format(1).layout, persist::current_format().layout, "", dropped);
    CHECK_MESSAGE(dropped.empty(), fmt::format("{}", fmt::join(dropped, " ")));
}

TEST_CASE("the current layout reads back from its text") {
    const Layout& current = persist::current_format().layout;
    const std::string text = persist::layout_text(current);
    CHECK_MESSAGE(shape_of(persist::parse_layout(text)) == shape_of(current), text);
}

TEST_CASE("a grid that an older format lacks covers the map") {
    Scene scene("A...\n....");
    scene.worker(scene['A']);
    const persist::StoredFormat old = format_with({{" dread:Grid<char>", ""}});
    const Game opened =
        must(persist::restore_snapshot(stored_in(old, persist::copy_to_save(scene.game(), {})), old)).game;
    CHECK(opened.world.land.dread.cells.size() == 8);
    CHECK(world_checksum(opened.world) == world_checksum(scene.world()));
}

TEST_CASE("a trade that an older format lacks gets its usual priority, and the others keep theirs") {
    Scene scene("A...");
    const Id<Unit> worker = scene.worker(scene['A']);
    scene.game().world.units[worker].priorities.fill(1);
    const auto array_of = [](std::size_t length) { return fmt::format("priorities:1[{}]", length); };
    const persist::StoredFormat old = format_with({{array_of(kWorkCategoryCount), array_of(kWorkCategoryCount - 1)}});
    const Game opened =
        must(persist::restore_snapshot(stored_in(old, persist::copy_to_save(scene.game(), {})), old)).game;
    const Priorities& priorities = opened.world.units[worker].priorities;
    CHECK(priorities.back() == people::usual_priorities(opened.rules, opened.world.units[worker]).back());
    CHECK(priorities.back() > 1);
    CHECK(std::count(priorities.begin(), priorities.end(), 1) == kWorkCategoryCount - 1);
}

TEST_CASE("a table that an older format lacks comes from the migration, and not from the installed data") {
    Scene scene("A...");
    persist::Snapshot snapshot = persist::copy_to_save(scene.game(), {});
    REQUIRE(std::erase_if(snapshot.tables, [](const TableFile& file) { return file.table == "names"; }) == 1);
    persist::StoredFormat old = format_with({});
    old.later_tables = {table("names", "id,name\nnobody,Nobody")};
    const Game opened = must(persist::restore_snapshot(stored_in(old, snapshot), old)).game;
    REQUIRE(opened.rules.names.rows.size() == 1);
    CHECK(opened.rules.names.rows[0].name == "Nobody");
}

TEST_CASE("a field that an older format lacks takes its default, and one that it alone has is dropped") {
    const persist::StoredFormat without = format_with({{" speed:1 paused:1", " paused:1"}});
    const Match match{.speed = 3, .paused = true};
    const std::string shorter = must(
        persist::convert(persist::encode(match), persist::current_format().layout["match"], without.layout["match"]));
    const Match opened = must(persist::decode_stored<Match>(shorter, without));
    CHECK((opened.speed == 1 && opened.paused));

    const persist::StoredFormat with = format_with({{"Checksum = tick:4", "Checksum = motto:1[] tick:4"}});
    const Checksum checksum{7_ticks, 9};
    CHECK(must(persist::decode_stored<Checksum>("\x02hi" + persist::encode(checksum), with)) == checksum);
}

TEST_CASE("an older format's bytes that are cut short or have a byte changed give an error or a valid world") {
    Scene scene("A..");
    scene.worker(scene['A']);
    const persist::StoredFormat old = format_with({{" dread:Grid<char>", ""}});
    const std::string bytes = must(persist::convert(persist::encode(scene.world()),
                                                    persist::current_format().layout["world"], old.layout["world"]));
    for (std::size_t at = 0; at < bytes.size(); at += 7) {
        CHECK_FALSE(persist::restore_world(bytes.substr(0, at), old, base_rules()).has_value());
        std::string changed = bytes;
        changed[at] = static_cast<char>(~changed[at]);
        if (auto world = persist::restore_world(changed, old, base_rules()))
            CHECK(Game(base_rules(), std::move(*world)).audit().empty());
    }
}

}  // namespace

}  // namespace gabion::test

#include "app/editor/forms.hpp"
#include "app/editor/session.hpp"
#include "app/files/mods.hpp"
#include "app/files/scene_file.hpp"
#include "sim/world/checksum.hpp"
#include "tests/support/screen.hpp"

namespace gabion::test {
namespace {

using editor::BrushKind;

/// While it lasts, the player's folders are scratch ones.
class ScratchHome {
public:
    ScratchHome() {
        if (const char* old = std::getenv(kName)) old_ = old;  // NOLINT(concurrency-mt-unsafe)
        setenv(kName, (folder / "").c_str(), 1);               // NOLINT(concurrency-mt-unsafe)
    }
    ScratchHome(const ScratchHome&) = delete;
    ScratchHome& operator=(const ScratchHome&) = delete;
    ~ScratchHome() { old_ ? setenv(kName, old_->c_str(), 1) : unsetenv(kName); }  // NOLINT(concurrency-mt-unsafe)

    [[nodiscard]] std::vector<files::Path> drafts() const { return files::files_in(folder / "gabion/drafts", ".toml"); }

    Scratch folder;

private:
    static constexpr const char* kName = "XDG_DATA_HOME";
    std::optional<std::string> old_;
};

std::unique_ptr<editor::Session> flat_session() {
    return must(editor::Session::open(editor::flat_document(32), base_rules()));
}

void stroke_at(editor::Session& session, const editor::Brush& brush, TilePos tile, int dabs = 1) {
    editor::Stroke stroke(brush);
    for (int i = 0; i < dabs; ++i) session.dab(stroke, tile);
    session.settle();
}

Game game_of_text(const std::string& text) {
    return must(scenario::open_game(base_rules(), must(files::parse_scene(text, "edited", base_rules()))));
}

TEST_CASE("every shipped scenario is the same game after the editor has saved it") {
    const auto scenarios = files::list_scenarios(must(files::find_content({})));
    REQUIRE(scenarios.size() >= 12);
    for (const files::ListedScenario& listed : scenarios) {
        CAPTURE(listed.id);
        const std::string saved = editor::document_text(must(editor::read_document(listed.path)));
        CHECK(world_checksum(game_of_text(saved).world) == world_checksum(game_of_text(contents(listed.path)).world));
        CHECK(editor::document_text(must(editor::parse_document(saved, "saved"))) == saved);
    }
}

TEST_CASE("what a brush shows is what the saved scenario opens with") {
    const ScratchHome home;
    const auto session = flat_session();
    stroke_at(*session, {.kind = BrushKind::raise, .radius = 4}, {8, 8}, 30);
    stroke_at(*session, {.kind = BrushKind::lower}, {20, 8}, 3);
    stroke_at(*session, {.kind = BrushKind::smooth}, {20, 8});
    stroke_at(*session, {.kind = BrushKind::dig, .radius = 1}, {8, 20});
    stroke_at(*session, {.kind = BrushKind::water, .radius = 1, .depth = 500_mm}, {8, 20});
    stroke_at(*session, {.kind = BrushKind::structure, .row = "gabion"}, {20, 20});
    const files::Path path = must(editor::scenario_path("mine", "hill"));
    REQUIRE(session->save(path));
    const Game saved = must(files::open_game({.source = "hill", .mods = {"mine"}}));
    for (const TilePos tile : saved.world.bounds()) {
        REQUIRE(saved.level(tile) == session->preview().level(tile));
        if (tile.x > 0 && tile.y < 16) REQUIRE(std::abs(saved.level(tile) - saved.level(tile - TilePos{1, 0})) <= 2);
    }
    CHECK(saved.level(TilePos{8, 8}) > saved.level(TilePos{0, 0}) + 4);
    CHECK(saved.level(TilePos{20, 8}) < saved.level(TilePos{0, 0}));
    CHECK(saved.water_at({8, 20}) == 500_mm);
    CHECK(saved.piece({20, 20}, Slot::structure) != nullptr);
}

TEST_CASE("each stroke is undone and redone whole") {
    const ScratchHome home;
    const auto session = flat_session();
    std::vector<std::string> texts{editor::document_text(session->document())};
    for (const BrushKind kind : {BrushKind::raise, BrushKind::dig, BrushKind::water}) {
        stroke_at(*session, {.kind = kind}, {8, 8}, 2);
        texts.push_back(editor::document_text(session->document()));
        REQUIRE(texts.back() != texts[texts.size() - 2]);
    }
    for (const int step : {2, 1, 0}) {
        session->undo();
        CHECK(editor::document_text(session->document()) == texts[step]);
    }
    CHECK_FALSE(session->can_undo());
    session->redo();
    CHECK(editor::document_text(session->document()) == texts[1]);
    stroke_at(*session, {.kind = BrushKind::lower}, {20, 20});
    CHECK_FALSE(session->can_redo());
}

TEST_CASE("every form starts as something that the game reads") {
    editor::Document start = must(editor::parse_document(R"(clock = true
lives = true
map = '''
.........
.........
.........
'''
areas.a = { from = [0, 0], to = [1, 1] }
vehicle = [{ kind = "motorcycle", at = [1, 1], tag = "t" }]
objective = [{ id = "o", text = "O" }]
)",
                                                         "start"));
    const auto expect_read = [&](const std::string& list, const toml::table& entry) {
        editor::Document document = start;
        document.list(list).push_back(entry);
        const auto read = files::parse_scene(editor::document_text(document), "form", base_rules());
        CHECK_MESSAGE(read.has_value(), (read ? "" : read.error() + " in " + editor::value_text(entry)));
    };
    for (const char* list : {"unit", "vehicle", "item", "wave", "objective", "trigger"})
        expect_read(list, editor::blank(editor::entry_form(list), start, base_rules()));
    for (const editor::Form& form : editor::condition_forms()) {
        expect_read("trigger", toml::table{{"when", editor::blank(form, start, base_rules())},
                                           {"then", toml::table{{"do", "win"}}}});
    }
    for (const editor::Form& form : editor::action_forms())
        expect_read("trigger", toml::table{{"then", editor::blank_action(form, start, base_rules())}});
}

TEST_CASE("a scenario with faults opens to be mended, and its map is not traced until they are") {
    const ScratchHome home;
    for (const char* text : {"seed = -1\nmap = '..Z'\nlegend.Z = { structure = 'nothing' }",
                             "terrain = 'downs'\nsize = 64\nunit = [{ kind = 'nobody', at = [1, 1] }]"}) {
        const auto session = must(editor::Session::open(must(editor::parse_document(text, "")), base_rules()));
        CHECK(eventually(30, [&] {
            session->settle();
            return !session->problems().empty();
        }));
        CHECK_FALSE(session->trace_map());
    }
}

TEST_CASE("the editor keeps a recovery copy until the work is saved") {
    const ScratchHome home;
    auto session = flat_session();
    stroke_at(*session, {.kind = BrushKind::dig}, {8, 8});
    const std::string work = editor::document_text(session->document());
    REQUIRE(eventually(30, [&] {
        session->settle();
        return home.drafts().size() == 1 && contents(home.drafts()[0]) == work;
    }));
    session.reset();
    const files::Path draft = home.drafts().at(0);
    session = must(editor::Session::open(must(editor::read_document(draft)), base_rules(), draft));
    CHECK_FALSE(session->is_saved());
    REQUIRE(session->save(must(editor::scenario_path("mine", "pit"))));
    CHECK(home.drafts().empty());
}

TEST_CASE("the editor replaces no file that it cannot read, and keeps one written by hand") {
    const ScratchHome home;
    const auto session = flat_session();
    const std::string broken = "name = 'Mine\nmap = '..'\n";
    const std::string path = home.folder.write("gabion/mods/mine/scenarios/a.toml", broken);
    CHECK_FALSE(session->save(path));
    CHECK(contents(path) == broken);

    const std::string by_hand = "# A note\nmap = '..'\n";
    home.folder.write("gabion/mods/mine/scenarios/a.toml", by_hand);
    CHECK(session->save(path));
    CHECK(contents(home.folder / "gabion/mods/mine/scenarios/a.bak") == by_hand);
    CHECK_FALSE(editor::scenario_path("..", "a"));
    CHECK_FALSE(editor::scenario_path("mine", "../a"));
}

TEST_CASE("a small mission is made with the mouse and won") {
    const Window window({"--edit"});
    const auto draft_has = [&](std::string_view words) {
        const auto drafts = files::files_in(window.game.home / "data/gabion/drafts", ".toml");
        return !drafts.empty() && files::read_file(drafts[0]).value_or("").find(words) != std::string::npos;
    };
    // A panel lays itself out a frame after it changes, so the mouse goes slowly.
    const auto click = [&](const char* at, int button = 1) {
        window.act(fmt::format("mousemove {} sleep 0.6 click {} sleep 0.6", at, button));
    };
    window.act("search --sync --name Gabion");
    // Flat ground; Things; a man.
    REQUIRE(eventually(90, [&] {
        for (const char* at : {"790 160", "140 22", "600 420"}) click(at);
        return eventually(3, [&] { return draft_has("kind ="); });
    }));
    // Areas; a drag.
    click("228 22");
    window.act("mousemove 760 440 sleep 0.5 mousedown 1 sleep 0.5 mousemove 880 520 sleep 0.5 mouseup 1");
    REQUIRE(eventually(30, [&] { return draft_has("from ="); }));
    // Triggers; New trigger; its action; Win.
    for (const char* at : {"228 48", "80 79", "180 313", "290 355"}) click(at);
    REQUIRE(eventually(30, [&] { return draft_has(R"(do = "win")"); }));
    // Play.
    click("1085 22");
    const Game start = window.peek();
    REQUIRE(start.world.colony(kRed).outcome == Outcome::running);
    const auto pixel = [&](TilePos tile) {
        const render::Pixel at = tile_pixel(start, tile);
        return fmt::format("{} {}", std::lround(at.x), std::lround(at.y - 4));
    };
    click(pixel((*start.world.units.begin()).tile()).c_str());
    click(pixel(start.world.script.areas.at(0).middle()).c_str(), 3);
    CHECK(window.comes_to([](const Game& game) { return game.world.colony(kRed).outcome == Outcome::won; }));
}

}  // namespace
}  // namespace gabion::test

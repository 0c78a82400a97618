// From the mouse and the keys to the selection and to commands, with no display.
#include "render/input/action_handler.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

using render::MouseButton;

/// Two riflemen of the player's at A and B, and an enemy at C, with the input wired up as `PlayView` does it.
struct PlayerInput {
    PlayerInput() {
        relief.follow(scene.game());
        camera.look_at({8, 3});
        camera.update({1280, 720}, {});
    }

    void send(const render::InputEvent& event) {
        if (const auto action = controls.handle(frame, event, over_panel)) actions.perform(frame, *action);
    }
    void set_key(render::KeyCode code, bool down) { send(render::input_event::KeyChange{code, down}); }
    void tap(std::string_view key) {
        set_key(render::key_code(key), true);
        set_key(render::key_code(key), false);
    }
    /// Between two marks of the picture.
    void drag(char from, char to, MouseButton button = MouseButton::left) {
        // Not the middle, so that the box of a drag takes in whoever stands on its first tile.
        const render::Pixel start = camera.pixel_of(render::middle_of(scene[from]) - render::Point(0.2F, 0.2F));
        const render::Pixel end = from == to ? start : camera.pixel_of(render::middle_of(scene[to]));
        send(render::input_event::ButtonChange{button, true, start});
        send(render::input_event::MouseMove{end});
        send(render::input_event::ButtonChange{button, false, end});
    }
    void click(char mark, MouseButton button = MouseButton::left) { drag(mark, mark, button); }

    [[nodiscard]] bool has_selected(const Squad& units) const { return controls.selection().units() == units; }
    /// Exactly one command must have been queued.
    template <class Order>
    Order take_order() {
        const std::vector<Command> commands = requests.take().commands;
        REQUIRE_MESSAGE(commands.size() == 1, requests.refusal());
        REQUIRE(std::holds_alternative<Order>(commands[0]));
        return std::get<Order>(commands[0]);
    }

    Scene scene{R"(
................
.A..............
..B.....E....C..
...D............
........F.......
................
)"};
    Id<Unit> first = scene.post(scene['A']);
    Id<Unit> second = scene.post(scene['B']);
    Id<Unit> enemy = scene.post(scene['C'], {.side = kBlue});
    Match match{.roster = {{.role = Role::player, .presence = Presence::present}}, .started = true};
    render::Frame frame{.game = scene.game(), .match = match, .seat = {}, .side = kRed, .sees_all = true};
    render::Settings settings;
    render::Relief relief;
    render::Camera camera{relief};
    render::Fights fights;
    render::PanelState panels;
    render::RequestQueue requests;
    render::Controls controls{relief, camera, panels, requests, settings};
    render::ActionHandler actions{controls, camera, panels, requests, fights};
    bool over_panel = false;
};

TEST_CASE_FIXTURE(PlayerInput, "a click selects one and Shift adds another and bare ground selects nobody") {
    click('A');
    CHECK(has_selected({first}));
    set_key(render::kLeftShift, true);
    click('B');
    CHECK(has_selected({first, second}));
    set_key(render::kLeftShift, false);
    click('E');
    CHECK(has_selected({}));
}

TEST_CASE_FIXTURE(PlayerInput, "a box selects the player's own and a double click all of a kind") {
    SUBCASE("a box") { drag('A', 'D'); }
    SUBCASE("a double click") {
        click('A');
        click('A');
    }
    CHECK(has_selected({first, second}));
}

TEST_CASE_FIXTURE(PlayerInput, "a right click moves or attacks and a right drag forms a line") {
    drag('A', 'D');
    click('E', MouseButton::right);
    const auto move = take_order<order::Move>();
    CHECK(move.to.tile() == scene['E']);
    CHECK(move.units.size() == 2);
    click('C', MouseButton::right);
    CHECK((take_order<order::Target>().enemy == enemy));
    drag('E', 'F', MouseButton::right);
    CHECK(take_order<order::FormLine>().last.tile() == scene['F']);
}

TEST_CASE_FIXTURE(PlayerInput, "a selected enemy can be looked at and takes no orders") {
    click('C');
    CHECK(has_selected({enemy}));
    click('E', MouseButton::right);
    CHECK(requests.take().commands.empty());
}

TEST_CASE_FIXTURE(PlayerInput, "the dig key and a drag order a trench and the tool stays in hand") {
    tap("L");
    drag('E', 'F');
    const auto dig = take_order<order::Dig>();
    CHECK(dig.from == scene['E']);
    CHECK(dig.to == scene['F']);
    CHECK(controls.tool().kind == render::Tool::Kind::dig);
}

TEST_CASE_FIXTURE(PlayerInput, "the attack tool is put down after one order") {
    click('A');
    tap("G");
    click('E');
    CHECK(take_order<order::Move>().attack);
    CHECK(controls.tool().kind == render::Tool::Kind::select);
}

TEST_CASE_FIXTURE(PlayerInput, "a click on a panel does not reach the map") {
    over_panel = true;
    click('A');
    CHECK(has_selected({}));
}

TEST_CASE_FIXTURE(PlayerInput, "a spectator's order is refused for a few seconds and never sent") {
    frame.watches = true;
    tap("F");
    CHECK(requests.take().commands.empty());
    CHECK(requests.refusal() == "A spectator gives no orders.");
    requests.age_refusal(render::Seconds(4));
    CHECK(requests.refusal().empty());
}

TEST_CASE_FIXTURE(PlayerInput, "each of the six groups is stored with Ctrl and recalled by its own key") {
    for (const std::string_view key : {"4", "5", "6", "7", "8", "9"}) {
        controls.selection().set_units({second});
        tap(key);
        CHECK(requests.refusal() == fmt::format("Group {} is empty. Ctrl+{} sets it.", key, key));
        set_key(render::kRightControl, true);
        tap(key);
        set_key(render::kRightControl, false);
        controls.selection().set_units({});
        tap(key);
        CHECK(has_selected({second}));
    }
}

TEST_CASE_FIXTURE(PlayerInput, "Esc closes one thing at a time and then opens the menu") {
    click('A');
    for (const std::string_view key : {"O", "L", "F1", "F3"}) tap(key);
    tap("Esc");
    CHECK(panels.modal == render::Modal::none);
    CHECK(panels.book_page.has_value());
    tap("Esc");
    CHECK(controls.tool().kind == render::Tool::Kind::dig);
    tap("Esc");
    CHECK(panels.overlay == render::MapOverlay::fire);
    tap("Esc");
    CHECK(has_selected({first}));
    tap("Esc");
    CHECK(has_selected({}));
    CHECK_FALSE(panels.menu_open);
    tap("Esc");
    CHECK(panels.menu_open);
}

TEST_CASE_FIXTURE(PlayerInput, "a key that repeats acts once and a rebound key takes its new action") {
    settings.bind(render::Action::log, 0, "L");
    set_key(render::key_code("L"), true);
    set_key(render::key_code("L"), true);
    CHECK(panels.log_open);
    CHECK(controls.tool().kind == render::Tool::Kind::select);
}

TEST_CASE_FIXTURE(PlayerInput, "held keys pan the camera until the window loses focus") {
    frame.elapsed = render::Seconds(0.1F);
    set_key(render::key_code("D"), true);
    set_key(render::key_code("Up"), true);
    controls.update(frame);
    const render::Point panned = camera.centre();
    CHECK(panned.x > 8);
    CHECK(panned.y < 3);
    send(render::input_event::FocusLost{});
    controls.update(frame);
    CHECK((camera.centre() == panned));
}

}  // namespace
}  // namespace gabion::test

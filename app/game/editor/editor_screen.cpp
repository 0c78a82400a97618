#include "app/game/editor/editor_screen.hpp"

#include "app/files/folders.hpp"
#include "render/platform/imgui_backend.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"
#include "sim/map/line.hpp"

namespace gabion::game {
namespace {

using render::button;

constexpr float kFooterHeight = 40;

void frame_tiles(const render::Stage& stage, TileRect tiles, render::Tint tint) {
    stage.marks().frame(render::corner_of(tiles.low), render::corner_of(tiles.high + TilePos{1, 1}), stage.stroke(2),
                        tint);
}

}  // namespace

EditorScreen::EditorScreen(render::Graphics& graphics, render::Settings& settings, files::Content content, Rules rules,
                           const std::string& source)
    : graphics_(graphics), settings_(settings), start_page_(std::move(content), std::move(rules)) {
    if (!source.empty()) start_page_.open(source);
}

void EditorScreen::report(std::string_view error) {
    news_ = render::capitalised(error);
    news_tint_ = render::kDanger;
}

void EditorScreen::open_view() {
    const Game& game = session_->preview();
    view_.emplace(graphics_, game);
    view_->camera().set_viewpoint({game.world.colony(kFirstSide).home, {.distance = 50}});
    // One of the player's own is saved where it was. Any other is saved as a copy.
    const files::Path& source = session_->source();
    const files::Path mod = source.parent_path().parent_path();
    const bool is_own =
        !source.empty() && files::same_file(mod.parent_path(), files::player_folder("mods").value_or(""));
    if (is_own) mod_ = files::shown(mod.filename());
    id_ = fmt::format("{}{}", is_own ? "" : "my-", source.empty() ? "mission" : files::shown(source.stem()));
}

void EditorScreen::find_pointed() {
    const auto hit =
        render::pick(view_->relief(), view_->camera().ray_through(input_.cursor()), render::PickTarget::ground);
    pointed_ = hit ? std::optional(hit->tile) : std::nullopt;
}

void EditorScreen::press() {
    if (!pointed_) return;
    news_.clear();
    pressed_at_ = painted_at_ = *pointed_;
    if (!panel_.brush().paints()) return;
    session_->dab(stroke_.emplace(panel_.brush()), painted_at_);
    since_dab_ = {};
}

void EditorScreen::drag_brush() {
    if (!stroke_ || !pointed_ || pointed_ == painted_at_) return;
    // A wide brush is dabbed every so often along the way.
    const std::int32_t spacing = 1 + panel_.brush().reach() / 2;
    for (const TilePos tile : tiles_along(painted_at_, *pointed_)) {
        if (steps_between(painted_at_, tile) >= spacing) session_->dab(*stroke_, painted_at_ = tile);
    }
    if (steps_between(painted_at_, *pointed_) >= spacing) session_->dab(*stroke_, painted_at_ = *pointed_);
}

void EditorScreen::release() {
    if (pressed_at_ && !stroke_) {
        const TilePos to = pointed_.value_or(*pressed_at_);
        session_->touch();
        if (const Status applied = editor::apply_brush(session_->document(), panel_.brush(), *pressed_at_, to))
            panel_.note_use(session_->document(), to);
        else
            report(applied.error() + '.');
    }
    pressed_at_.reset();
    stroke_.reset();
}

void EditorScreen::handle(const render::InputEvent& event, bool over_panel) {
    constexpr render::Radians kOrbitPerWindow = 200 * render::kDegree;
    const render::Gesture gesture = input_.read(event);
    if (!view_) return;
    render::Camera& camera = view_->camera();
    const auto key = input_.modifiers().control && !pressed_at_ ? render::pressed_letter(event) : std::nullopt;
    if (key == render::key_code("Y") || (key == render::key_code("Z") && input_.modifiers().shift))
        session_->redo();
    else if (key == render::key_code("Z"))
        session_->undo();
    if (key == render::key_code("S")) is_saving_ = true;
    if (const auto* action = std::get_if<render::Action>(&gesture)) {
        if (*action == render::Action::plan_view) camera.toggle_plan_view();
        if (*action == render::Action::reset_view) camera.reset_orbit();
    }
    if (const auto* drag = std::get_if<render::gesture::Drag>(&gesture)) {
        const render::Point angles = drag->way * (kOrbitPerWindow / camera.window().y);
        if (drag->button == render::MouseButton::middle)
            camera.drag(input_.cursor() - drag->way, input_.cursor());
        else
            camera.orbit_by(angles.x, angles.y * 0.6F);
    }
    if (over_panel && !pressed_at_) return pointed_.reset();
    find_pointed();
    drag_brush();
    if (const auto* let_go = std::get_if<render::gesture::Release>(&gesture);
        let_go != nullptr && let_go->button == render::MouseButton::left)
        release();
    // A click beside an open list only closes it.
    if (over_panel || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) return;
    if (const auto* down = std::get_if<render::gesture::Press>(&gesture);
        down != nullptr && down->button == render::MouseButton::left)
        press();
    if (const auto* wheel = std::get_if<render::gesture::Wheel>(&gesture))
        camera.zoom_by(std::pow(1.25F, wheel->notches), input_.cursor());
}

void EditorScreen::add_marks(const render::Stage& stage) const {
    for (const Area& area : stage.game.world.script.areas) frame_tiles(stage, area.tiles(), render::kFlame);
    stage.marks().ring(render::middle_of(stage.game.world.colony(kFirstSide).home), 0.8F, stage.stroke(2),
                       render::tint_of(kFirstSide));
    if (!pointed_) return;
    const editor::Brush& brush = panel_.brush();
    const bool spans = pressed_at_ && (brush.kind == editor::BrushKind::area || brush.kind == editor::BrushKind::tag);
    if (brush.reach() > 0)
        stage.marks().ring(render::middle_of(*pointed_), render::real(brush.reach()) + 0.5F, stage.stroke(2),
                           render::kText);
    else
        frame_tiles(stage, TileRect::spanning(spans ? *pressed_at_ : *pointed_, *pointed_), render::kText);
}

void EditorScreen::draw_world(render::Pixel window, render::Seconds elapsed) {
    constexpr float kPanPixelsPerSecond = 900;
    constexpr render::Radians kOrbitPerSecond = 100 * render::kDegree;
    constexpr render::Seconds kDabPeriod{0.15F};
    if (!view_) return;
    render::Camera& camera = view_->camera();
    if (!input_.modifiers().control) camera.pan(input_.panning() * (kPanPixelsPerSecond * elapsed.count()));
    camera.orbit_by(
        input_.axis(render::Action::turn_right, render::Action::turn_left) * kOrbitPerSecond * elapsed.count(), 0);
    // A brush that is held still goes on raising, lowering or smoothing.
    if (stroke_) since_dab_ += elapsed;
    if (stroke_ && since_dab_ > kDabPeriod * 2) {
        session_->dab(*stroke_, painted_at_);
        since_dab_ = kDabPeriod;
    }
    if (!pressed_at_ && !render::ImGuiBackend::is_typing() && !render::ImGuiBackend::is_dragging()) session_->settle();
    const render::Frame frame{.game = session_->preview(),
                              .match = match_,
                              .seat = kNoSeat,
                              .side = kFirstSide,
                              .elapsed = elapsed,
                              .world_generation = session_->preview_generation(),
                              .watches = true,
                              .sees_all = true};
    view_->follow(frame, {}, window);
    const render::Stage stage = view_->set_stage(frame, true);
    stage.lists.overlay.shows_contours = true;
    add_marks(stage);
    view_->draw(stage);
}

void EditorScreen::show_labels() const {
    const World& world = session_->preview().world;
    const auto label = [&](TilePos tile, std::string_view text) {
        render::draw_map_label(view_->camera().pixel_of(render::middle_of(tile)), text);
    };
    for (const Area& area : world.script.areas) label(area.middle(), area.id);
    for (const Tag& tag : world.script.tags) {
        for (const Id<Unit> id : tag.units) label(world.units[id].tile(), tag.id);
        for (const Id<Vehicle> id : tag.vehicles) label(world.vehicles[id].tile(), tag.id);
        if (const Structure* first = tag.structures.empty() ? nullptr : world.structures.find(tag.structures.front()))
            label(first->place, tag.id);
    }
}

void EditorScreen::show_save_form() {
    const render::Panel panel("save", {1, 0}, {372, 0}, {0, 42});
    const std::string before = mod_ + '/' + id_;
    render::row_label("Mod", 260);
    render::text_field("##mod", mod_, 60);
    render::row_label("Scenario", 260);
    render::text_field("##id", id_, 60);
    is_replacing_ = is_replacing_ && before == mod_ + '/' + id_;
    const bool is_chosen = button(is_replacing_ ? "Replace it" : "Save it", 120, true);
    ImGui::SameLine();
    is_saving_ = !button("Not now", 120);
    if (!is_chosen) return;
    const auto path = editor::scenario_path(mod_, id_);
    if (!path) return report(path.error() + '.');
    std::error_code error;
    const bool is_another = std::filesystem::exists(*path, error) && !files::same_file(*path, session_->source());
    if (is_another && !std::exchange(is_replacing_, true)) return report("that mod has a scenario of that id already.");
    if (const Status saved = session_->save(*path); !saved) return report(saved.error());
    if (std::count(settings_.mods.begin(), settings_.mods.end(), mod_) == 0) settings_.mods.push_back(mod_);
    news_ = fmt::format("Saved as {}. It is under New game.", files::shown(*path));
    news_tint_ = render::kText;
    is_saving_ = is_replacing_ = false;
}

void EditorScreen::show_buttons(EditorRequests& requests) {
    const render::Panel panel("editor buttons", {1, 0}, {});
    const auto next_button = [](std::string_view label, bool is_enabled, bool is_lit = false) {
        ImGui::BeginDisabled(!is_enabled);
        const bool is_pressed = button(label, 67, is_lit);
        ImGui::EndDisabled();
        ImGui::SameLine();
        return is_pressed;
    };
    if (next_button("Undo", session_->can_undo())) session_->undo();
    if (next_button("Redo", session_->can_redo())) session_->redo();
    if (next_button("Play", true, true)) {
        const auto draft = session_->write_draft();
        if (draft)
            requests.play = *draft;
        else
            report(draft.error());
    }
    if (next_button("Save", true, !session_->is_saved())) is_saving_ = !is_saving_;
    requests.leave = button("Leave", 67);
    if (!session_->is_saved())
        render::tooltip("Leave", "What is not saved is kept, and offered when the editor next opens.");
}

void EditorScreen::show_problems() const {
    constexpr std::size_t kMostShown = 5;
    const Problems& problems = session_->problems();
    if (problems.empty() && news_.empty()) return;
    const render::Panel panel("problems", {1, 1}, {520, 0});
    render::show_text(news_, news_tint_, render::Font::small);
    for (const Problem& problem : std::span(problems).first(std::min(kMostShown, problems.size())))
        render::show_text(render::capitalised(problem.message),
                          problem.severity == Severity::error ? render::kDanger : render::kAccent, render::Font::small);
    if (problems.size() > kMostShown)
        render::show_text(fmt::format("And {} more.", problems.size() - kMostShown), render::kFaintText,
                          render::Font::small);
}

EditorRequests EditorScreen::show_panels() {
    EditorRequests requests;
    if (!session_) {
        ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, render::scaled(580)});
        const render::Panel panel("editor start", {0.5F, 0}, {560, 0}, {0, 100});
        render::show_text("Editor", render::kAccent, render::Font::heading);
        ImGui::SameLine(render::scaled(480));
        requests.leave = button("Back", 60);
        session_ = start_page_.show();
        if (session_) open_view();
        return requests;
    }
    show_labels();
    panel_.show(*session_, graphics_.icons(), kFooterHeight + 6);
    show_buttons(requests);
    if (is_saving_) show_save_form();
    show_problems();
    const Game& game = session_->preview();
    if (pointed_ && game.on_map(*pointed_)) {
        const render::Panel panel("tile", {0, 1}, {EditorPanel::kWidth, 0});
        render::show_text(fmt::format("[{}, {}], {} m above level ground, {}", pointed_->x, pointed_->y,
                                      metres_text(game.top(*pointed_) - height_of(scenario::kSceneGrade)),
                                      game.soil(on_top(*pointed_)).name),
                          render::kFaintText, render::Font::small);
    }
    return requests;
}

}  // namespace gabion::game

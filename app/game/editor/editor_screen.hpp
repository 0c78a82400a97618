// The editor in the window: the map, the mouse on it, and the panels round it.
#pragma once

#include "app/game/editor/side_panel.hpp"
#include "app/game/editor/start_page.hpp"
#include "render/draw/world_view.hpp"
#include "render/input/input_state.hpp"

namespace gabion::game {

struct EditorRequests {
    /// A scenario's file, to be played at once.
    std::optional<files::Path> play;
    bool leave = false;
};

class EditorScreen {
public:
    /// With a `source`, it opens that scenario at once.
    EditorScreen(render::Graphics& graphics, render::Settings& settings, files::Content content, Rules rules,
                 const std::string& source);

    [[nodiscard]] bool has_map() const { return session_ != nullptr; }
    void handle(const render::InputEvent& event, bool over_panel);
    void draw_world(render::Pixel window, render::Seconds elapsed);
    [[nodiscard]] EditorRequests show_panels();
    void report(std::string_view error);

private:
    void press();
    void release();
    /// Paints from where it last did to where the cursor is.
    void drag_brush();
    void find_pointed();
    void add_marks(const render::Stage& stage) const;
    void show_labels() const;
    void show_buttons(EditorRequests& requests);
    void show_save_form();
    void show_problems() const;
    void open_view();

    render::Graphics& graphics_;
    render::Settings& settings_;
    EditorStartPage start_page_;
    std::unique_ptr<editor::Session> session_;
    std::optional<render::WorldView> view_;
    EditorPanel panel_;
    render::InputState input_{settings_};
    Match match_;
    std::optional<TilePos> pointed_;
    /// Where the button went down, and where a stroke last painted.
    std::optional<TilePos> pressed_at_;
    TilePos painted_at_;
    std::optional<editor::Stroke> stroke_;
    render::Seconds since_dab_{};
    bool is_saving_ = false;
    /// The player has been told that saving would replace another file.
    bool is_replacing_ = false;
    std::string mod_ = "my-missions";
    std::string id_;
    std::string news_;
    render::Tint news_tint_;
};

}  // namespace gabion::game

// The editor's panel of brushes and forms.
#pragma once

#include "app/editor/session.hpp"
#include "render/draw/icons.hpp"

namespace gabion::game {

class EditorPanel {
public:
    static constexpr float kWidth = 372;

    /// `bottom` is how much of the screen's height to leave, in layout units.
    void show(editor::Session& session, const render::Icons& icons, float bottom);
    [[nodiscard]] const editor::Brush& brush() const { return brush_; }
    /// Call after the brush has been used on that tile.
    void note_use(const editor::Document& document, TilePos tile);

private:
    enum class Page : std::uint8_t { ground, things, areas, mission, waves, objectives, triggers };

    void turn_to(Page page, const editor::Document& document);
    void show_brushes(std::initializer_list<std::pair<editor::BrushKind, std::string_view>> brushes);
    void show_ground(editor::Session& session);
    void show_things(editor::Session& session, const render::Icons& icons);
    void show_areas(editor::Session& session);
    void show_entries(editor::Session& session, std::string_view list);
    void show_size();

    Page page_ = Page::ground;
    editor::Brush brush_;
    Status tracing_;
    /// The entry whose form is open.
    std::optional<editor::ListedThing> chosen_;
};

}  // namespace gabion::game

// Dear ImGui on SFML: its input, its clipboard, its font texture and its drawing.
#pragma once

#include <bitset>
#include <deque>

#include "render/gl/mesh_buffer.hpp"
#include "render/input/input_event.hpp"

namespace gabion::render {

class ImGuiBackend {
public:
    /// Sets ImGui's style and loads its fonts, for panels of that scale, if they are not so already. True if it did.
    using ApplyTheme = bool (*)(float scale);

    explicit ImGuiBackend(ApplyTheme apply_theme);
    ImGuiBackend(const ImGuiBackend&) = delete;
    ImGuiBackend& operator=(const ImGuiBackend&) = delete;
    ~ImGuiBackend();

    void handle(const InputEvent& event);
    /// Whether a panel of the last frame lies under the cursor. It does not wait for a frame to see a quick click.
    [[nodiscard]] bool covers_cursor() const;
    /// Whether the keys are going into a text field.
    [[nodiscard]] static bool is_typing();
    [[nodiscard]] static bool is_dragging();
    void begin_frame(Pixel window, Seconds elapsed, std::int32_t scale_pct);
    void draw(const gl::Program& program);

private:
    void upload_fonts();
    void release_keys();
    void feed_events();
    void feed_key(input_event::KeyChange key);

    ApplyTheme apply_theme_;

    /// ImGui sees one state a frame, so a press and its release are handed over on different frames.
    std::deque<InputEvent> waiting_;
    std::bitset<kKeyNames.size()> held_;
    Pixel cursor_{-1, -1};
    gl::Texture font_texture_;
    gl::MeshBuffer triangles_;
};

}  // namespace gabion::render

#include "render/platform/imgui_backend.hpp"

#include <span>
#include <vector>

#include <SFML/Window/Clipboard.hpp>
#include <imgui.h>
#include <imgui_internal.h>

#include "render/gl/state.hpp"
#include "render/platform/texture_id.hpp"

namespace gabion::render {
namespace {

/// The keys that a text field needs, by their names in `kKeyNames`.
constexpr auto kEditingKeys = std::to_array<std::pair<std::string_view, ImGuiKey>>({
    {"Tab", ImGuiKey_Tab},
    {"Left", ImGuiKey_LeftArrow},
    {"Right", ImGuiKey_RightArrow},
    {"Up", ImGuiKey_UpArrow},
    {"Down", ImGuiKey_DownArrow},
    {"Home", ImGuiKey_Home},
    {"End", ImGuiKey_End},
    {"Del", ImGuiKey_Delete},
    {"Back", ImGuiKey_Backspace},
    {"Enter", ImGuiKey_Enter},
    {"Esc", ImGuiKey_Escape},
    {"A", ImGuiKey_A},
    {"C", ImGuiKey_C},
    {"V", ImGuiKey_V},
    {"X", ImGuiKey_X},
    {"Z", ImGuiKey_Z},
});

// No way to report a key works in both ImGui 1.86, which has no key events, and 1.91, which has nothing else.
#if IMGUI_VERSION_NUM >= 18900
void set_key(ImGuiIO& io, ImGuiKey key, bool down) { io.AddKeyEvent(key, down); }

void set_modifiers(ImGuiIO& io, bool control, bool shift, bool alt) {
    io.AddKeyEvent(ImGuiMod_Ctrl, control);
    io.AddKeyEvent(ImGuiMod_Alt, alt);
    io.AddKeyEvent(ImGuiMod_Shift, shift);
}
#else
void set_key(ImGuiIO& io, ImGuiKey key, bool down) {
    io.KeyMap[key] = key;
    io.KeysDown[key] = down;
}

void set_modifiers(ImGuiIO& io, bool control, bool shift, bool alt) {
    io.KeyCtrl = control;
    io.KeyAlt = alt;
    io.KeyShift = shift;
}
#endif

void set_button(ImGuiIO& io, MouseButton button, bool down) {
    switch (button) {
        case MouseButton::left: io.MouseDown[ImGuiMouseButton_Left] = down; break;
        case MouseButton::right: io.MouseDown[ImGuiMouseButton_Right] = down; break;
        case MouseButton::middle: io.MouseDown[ImGuiMouseButton_Middle] = down; break;
        case MouseButton::other: break;
    }
}

template <class Context>
void set_clipboard(Context* /*context*/, const char* text) {
    const std::string_view bytes(text);
    sf::Clipboard::setString(sf::String::fromUtf8(bytes.begin(), bytes.end()));
}

template <class Context>
const char* get_clipboard(Context* /*context*/) {
    static std::string held;
    const auto bytes = sf::Clipboard::getString().toUtf8();
    return held.assign(bytes.begin(), bytes.end()).c_str();
}

void connect_clipboard() {
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = set_clipboard;
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = get_clipboard;
#else
    ImGui::GetIO().SetClipboardTextFn = set_clipboard;
    ImGui::GetIO().GetClipboardTextFn = get_clipboard;
#endif
}

}  // namespace

ImGuiBackend::ImGuiBackend(ApplyTheme apply_theme) : apply_theme_(apply_theme) {
    ImGuiIO& io = ImGui::CreateContext()->IO;
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    connect_clipboard();
}

ImGuiBackend::~ImGuiBackend() { ImGui::DestroyContext(); }

void ImGuiBackend::handle(const InputEvent& event) {
    if (const auto* move = std::get_if<input_event::MouseMove>(&event)) cursor_ = move->to;
    waiting_.push_back(event);
}

bool ImGuiBackend::covers_cursor() const {
    const ImVector<ImGuiWindow*>& windows = ImGui::GetCurrentContext()->Windows;
    return std::any_of(windows.begin(), windows.end(), [&](const ImGuiWindow* window) {
        return window->Active && !window->Hidden && (window->Flags & ImGuiWindowFlags_NoMouseInputs) == 0 &&
               window->Rect().Contains(ImVec2(cursor_.x, cursor_.y));
    });
}

bool ImGuiBackend::is_typing() { return ImGui::GetIO().WantTextInput; }

void ImGuiBackend::feed_key(input_event::KeyChange key) {
    ImGuiIO& io = ImGui::GetIO();
    held_[key.code] = key.down;
    // On Windows AltGr is Ctrl with Alt, and ImGui takes no letter that is typed with Ctrl alone.
    const bool alt = held_[key_code("Alt")] || held_[key_code("AltGr")];
    set_modifiers(io, held_[kLeftControl] || held_[kRightControl], held_[kLeftShift] || held_[kRightShift], alt);
    for (const auto& [name, imgui_key] : kEditingKeys) {
        if (name == kKeyNames[key.printed.value_or(key.code)]) set_key(io, imgui_key, key.down);
    }
}

void ImGuiBackend::release_keys() {
    held_.reset();
    set_modifiers(ImGui::GetIO(), false, false, false);
    for (const auto& entry : kEditingKeys) set_key(ImGui::GetIO(), entry.second, false);
}

void ImGuiBackend::feed_events() {
    constexpr char32_t kDelete = 127;
    ImGuiIO& io = ImGui::GetIO();
    bool changed = false;
    bool moved = false;
    for (; !waiting_.empty() && !changed; waiting_.pop_front()) {
        const InputEvent& event = waiting_.front();
        if (const auto* move = std::get_if<input_event::MouseMove>(&event)) {
            io.MousePos = {move->to.x, move->to.y};
            moved = true;
        } else if (const auto* change = std::get_if<input_event::ButtonChange>(&event)) {
            // A widget must be hovered for a frame before it can be pressed.
            if (moved) return;
            set_button(io, change->button, change->down);
            changed = true;
        } else if (const auto* key = std::get_if<input_event::KeyChange>(&event)) {
            feed_key(*key);
            changed = true;
        } else if (const auto* typed = std::get_if<input_event::Typed>(&event)) {
            if (typed->letter >= ' ' && typed->letter != kDelete) io.AddInputCharacter(typed->letter);
        } else if (const auto* scroll = std::get_if<input_event::Scroll>(&event)) {
            io.MouseWheel += scroll->notches;
        } else if (std::holds_alternative<input_event::FocusLost>(event)) {
            release_keys();
        }
    }
}

void ImGuiBackend::upload_fonts() {
    unsigned char* texels = nullptr;
    int width = 0;
    int height = 0;
    ImGui::GetIO().Fonts->GetTexDataAsAlpha8(&texels, &width, &height);
    Picture glyphs = Picture::filled(width, height);
    for (Rgba& texel : glyphs.cells) texel.fill(*texels++);
    font_texture_.upload(glyphs, gl::Sampling::smooth);
    ImGui::GetIO().Fonts->SetTexID(id_of_texture(&font_texture_));
}

bool ImGuiBackend::is_dragging() { return ImGui::GetIO().MouseDown[0]; }

void ImGuiBackend::begin_frame(Pixel window, Seconds elapsed, std::int32_t scale_pct) {
    // The panels are laid out for 1280 by 720, and grow in sixteenths.
    const float scale =
        std::max(0.5F, std::floor(std::min(window.x / 1280, window.y / 720) * real(scale_pct) * 16 / 100) / 16);
    if (apply_theme_(scale)) upload_fonts();
    ImGui::GetIO().DisplaySize = {window.x, window.y};
    ImGui::GetIO().DeltaTime = std::max(elapsed.count(), 0.001F);
    feed_events();
    ImGui::NewFrame();
}

void ImGuiBackend::draw(const gl::Program& program) {
    static constexpr auto kLayout = std::to_array<gl::Attribute>(
        {{gl::Component::real, 2}, {gl::Component::real, 2}, {gl::Component::unsigned_byte, 4}});
    ImGui::Render();
    const ImDrawData& data = *ImGui::GetDrawData();
    const Pixel window(data.DisplaySize.x, data.DisplaySize.y);
    gl::set_viewport({}, window);
    gl::set_state(gl::kOverEverything);
    program.use();
    program.set("world_to_clip", gl::window_to_clip(window));
    std::vector<std::uint32_t> indices;
    for (int each = 0; each < data.CmdListsCount; ++each) {
        const ImDrawList& list = *data.CmdLists[each];
        indices.assign(list.IdxBuffer.begin(), list.IdxBuffer.end());
        for (const ImDrawCmd& command : list.CmdBuffer) {
            for (std::uint32_t& index : std::span(indices).subspan(command.IdxOffset, command.ElemCount))
                index += command.VtxOffset;
        }
        triangles_.upload(kLayout, std::as_bytes(std::span(list.VtxBuffer.begin(), list.VtxBuffer.end())), indices);
        for (const ImDrawCmd& command : list.CmdBuffer) {
            const ImVec4 clip = command.ClipRect;
            const glm::ivec2 size(floored(clip.z - clip.x), floored(clip.w - clip.y));
            if (size.x <= 0 || size.y <= 0) continue;
            gl::set_scissor({floored(clip.x), floored(window.y - clip.w)}, size);
            texture_of_id(command.GetTexID())->bind(0);
            triangles_.draw_range(command.IdxOffset, command.ElemCount);
        }
    }
    gl::set_scissor();
}

}  // namespace gabion::render

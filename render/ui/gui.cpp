#include "render/ui/gui.hpp"

#include <SFML/OpenGL.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <imgui.h>
#include <imgui_internal.h>

#include "render/ui/theme.hpp"

namespace gabion::render {
namespace {

void map_keys(ImGuiIO& io) {
    using Key = sf::Keyboard;
    for (const auto& [theirs, ours] : {std::pair{ImGuiKey_Tab, Key::Tab},
                                       {ImGuiKey_LeftArrow, Key::Left},
                                       {ImGuiKey_RightArrow, Key::Right},
                                       {ImGuiKey_UpArrow, Key::Up},
                                       {ImGuiKey_DownArrow, Key::Down},
                                       {ImGuiKey_Home, Key::Home},
                                       {ImGuiKey_End, Key::End},
                                       {ImGuiKey_Delete, Key::Delete},
                                       {ImGuiKey_Backspace, Key::Backspace},
                                       {ImGuiKey_Enter, Key::Enter},
                                       {ImGuiKey_Escape, Key::Escape},
                                       {ImGuiKey_A, Key::A},
                                       {ImGuiKey_C, Key::C},
                                       {ImGuiKey_V, Key::V},
                                       {ImGuiKey_X, Key::X},
                                       {ImGuiKey_Z, Key::Z}}) {
        io.KeyMap[theirs] = ours;
    }
}

void share_clipboard(ImGuiIO& io) {
    io.SetClipboardTextFn = [](void* /*user*/, const char* text) {
        const std::string_view bytes(text);
        sf::Clipboard::setString(sf::String::fromUtf8(bytes.begin(), bytes.end()));
    };
    io.GetClipboardTextFn = [](void* /*user*/) {
        static std::string held;
        const auto bytes = sf::Clipboard::getString().toUtf8();
        return held.assign(bytes.begin(), bytes.end()).c_str();
    };
}

}  // namespace

Gui::Gui() {
    ImGuiIO& io = ImGui::CreateContext()->IO;
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    map_keys(io);
    share_clipboard(io);
}

Gui::~Gui() { ImGui::DestroyContext(); }

void Gui::handle(const sf::Event& event) {
    if (event.type == sf::Event::MouseMoved) cursor_ = {real(event.mouseMove.x), real(event.mouseMove.y)};
    waiting_.push_back(event);
}

bool Gui::covers_cursor() const {
    const ImVector<ImGuiWindow*>& windows = ImGui::GetCurrentContext()->Windows;
    return std::any_of(windows.begin(), windows.end(), [&](const ImGuiWindow* window) {
        return window->Active && !window->Hidden && (window->Flags & ImGuiWindowFlags_NoMouseInputs) == 0 &&
               window->Rect().Contains(ImVec2(cursor_.x, cursor_.y));
    });
}

bool Gui::is_typing() { return ImGui::GetIO().WantTextInput; }

void Gui::feed() {
    ImGuiIO& io = ImGui::GetIO();
    bool changed = false;
    bool moved = false;
    for (; !waiting_.empty() && !changed; waiting_.pop_front()) {
        const sf::Event& event = waiting_.front();
        if (event.type == sf::Event::MouseMoved) {
            io.MousePos = {real(event.mouseMove.x), real(event.mouseMove.y)};
            moved = true;
        } else if (event.type == sf::Event::MouseButtonPressed || event.type == sf::Event::MouseButtonReleased) {
            // A widget must be hovered for a frame before it can be pressed.
            if (moved) return;
            io.MouseDown[std::min<std::size_t>(event.mouseButton.button, 4)] =
                event.type == sf::Event::MouseButtonPressed;
            changed = true;
        } else if ((event.type == sf::Event::KeyPressed || event.type == sf::Event::KeyReleased) &&
                   event.key.code >= 0) {
            io.KeysDown[event.key.code] = event.type == sf::Event::KeyPressed;
            io.KeyCtrl = io.KeysDown[sf::Keyboard::LControl] || io.KeysDown[sf::Keyboard::RControl];
            io.KeyShift = io.KeysDown[sf::Keyboard::LShift] || io.KeysDown[sf::Keyboard::RShift];
            changed = true;
        } else if (event.type == sf::Event::TextEntered && event.text.unicode >= ' ' && event.text.unicode != 127) {
            io.AddInputCharacter(event.text.unicode);
        } else if (event.type == sf::Event::MouseWheelScrolled) {
            io.MouseWheel += event.mouseWheelScroll.delta;
        }
    }
}

void Gui::rescale(float scale) {
    scale_ = scale;
    apply_theme(scale);
    unsigned char* texels = nullptr;
    int width = 0;
    int height = 0;
    ImGui::GetIO().Fonts->GetTexDataAsRGBA32(&texels, &width, &height);
    letters_.create(width, height);
    letters_.update(texels);
    letters_.setSmooth(true);
    ImGui::GetIO().Fonts->SetTexID(&letters_);
}

bool Gui::is_dragging() { return ImGui::GetIO().MouseDown[0]; }

void Gui::begin(Pixel window, Seconds elapsed, std::int32_t scale_pct) {
    // The panels are laid out for 1280 by 720, and grow in sixteenths.
    const float scale =
        std::max(0.5F, std::floor(std::min(window.x / 1280, window.y / 720) * real(scale_pct) * 16 / 100) / 16);
    if (scale != scale_) rescale(scale);
    ImGui::GetIO().DisplaySize = {window.x, window.y};
    ImGui::GetIO().DeltaTime = std::max(elapsed.count(), 0.001F);
    feed();
    ImGui::NewFrame();
}

void Gui::draw(sf::RenderTarget& target) {
    ImGui::Render();
    const ImDrawData& data = *ImGui::GetDrawData();
    target.setView(sf::View({0, 0, data.DisplaySize.x, data.DisplaySize.y}));
    std::vector<sf::Vertex> vertices;
    glEnable(GL_SCISSOR_TEST);
    for (const ImDrawList* list : std::span(data.CmdLists, data.CmdListsCount)) {
        for (const ImDrawCmd& command : list->CmdBuffer) {
            const auto* texture = static_cast<const sf::Texture*>(command.TextureId);
            const sf::Vector2f size(texture->getSize());
            vertices.clear();
            for (const ImDrawIdx index : std::span(list->IdxBuffer.Data + command.IdxOffset, command.ElemCount)) {
                const auto& [at, uv, colour] = list->VtxBuffer.Data[command.VtxOffset + index];
                vertices.emplace_back(Pixel(at.x, at.y), sf::Color(__builtin_bswap32(colour)),
                                      sf::Vector2f(uv.x * size.x, uv.y * size.y));
            }
            const ImVec4 clip = command.ClipRect;
            glScissor(floored(clip.x), floored(data.DisplaySize.y - clip.w), std::max(0, floored(clip.z - clip.x)),
                      std::max(0, floored(clip.w - clip.y)));
            target.draw(vertices.data(), vertices.size(), sf::Triangles, texture);
        }
    }
    glDisable(GL_SCISSOR_TEST);
}

}  // namespace gabion::render

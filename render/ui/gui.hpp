// Dear ImGui on SFML: its input, its fonts, its theme and its drawing.
#pragma once

#include <deque>

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Window/Event.hpp>

#include "render/paint/measure.hpp"

namespace gabion::render {

class Gui {
public:
    Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    void handle(const sf::Event& event);
    /// Whether a panel lay there in the last frame. It does not wait for a frame to see a quick click.
    [[nodiscard]] bool covers_cursor() const;
    /// Whether the keys are going into a text field.
    [[nodiscard]] static bool is_typing();
    [[nodiscard]] static bool is_dragging();
    void begin(Pixel window, Seconds elapsed, std::int32_t scale_pct);
    static void draw(sf::RenderTarget& target);

private:
    void rescale(float scale);
    void feed();

    /// ImGui sees one state a frame, so a press and its release are handed over on different frames.
    std::deque<sf::Event> waiting_;
    Pixel cursor_{-1, -1};
    sf::Texture letters_;
    float scale_ = 0;
};

}  // namespace gabion::render

// How fast the window draws, beside a baseline in the same run. It needs a display.
#include <chrono>

#include <SFML/Graphics.hpp>
#include <SFML/OpenGL.hpp>
#include <dlfcn.h>
#include <fmt/format.h>

#include "app/bot/bot.hpp"
#include "app/files/folders.hpp"
#include "app/files/games.hpp"
#include "app/files/picture.hpp"
#include "render/platform/imgui_backend.hpp"
#include "render/play_view.hpp"
#include "render/ui/widgets/theme.hpp"

namespace {

std::int64_t& draw_calls() {
    static std::int64_t calls = 0;
    return calls;
}

template <class... Arguments>
void count_and_call(const char* name, Arguments... arguments) {
    static const auto kReal = reinterpret_cast<void (*)(Arguments...)>(dlsym(RTLD_NEXT, name));
    ++draw_calls();
    kReal(arguments...);
}

}  // namespace

// These stand in front of the driver's, and so see every draw.
extern "C" void glDrawArrays(GLenum mode, GLint first, GLsizei count) {
    count_and_call("glDrawArrays", mode, first, count);
}
extern "C" void glDrawElements(GLenum mode, GLsizei count, GLenum type, const GLvoid* indices) {
    count_and_call("glDrawElements", mode, count, type, indices);
}

namespace gabion::bench {
namespace {

constexpr unsigned kWidth = 1280;
constexpr unsigned kHeight = 720;

/// One full-screen texture, one layer of fog and 300 sprites, in three draws.
class Baseline {
public:
    Baseline() {
        sf::Image image;
        image.create(kWidth, kHeight, sf::Color(90, 120, 60));
        ground_.loadFromImage(image);
        image.create(kWidth / 32, kHeight / 32, sf::Color(200, 200, 210, 90));
        fog_.loadFromImage(image);
        fog_.setSmooth(true);
        image.create(64, 64, sf::Color(160, 60, 40, 200));
        sprite_.loadFromImage(image);
        for (unsigned i = 0; i < 300; ++i) {
            const sf::Vector2f at(sf::Vector2u(i * 197 % kWidth, i * 89 % kHeight));
            for (const sf::Vector2f corner : {sf::Vector2f(0, 0), {32, 0}, {32, 32}, {0, 32}})
                sprites_.append({at + corner, corner * 2.F});
        }
    }

    void draw(sf::RenderWindow& window) const {
        window.setView(window.getDefaultView());
        window.draw(sf::Sprite(ground_));
        sf::Sprite fog(fog_);
        fog.setScale(32, 33);
        window.draw(fog);
        window.draw(sprites_, &sprite_);
    }

private:
    sf::Texture ground_;
    sf::Texture fog_;
    sf::Texture sprite_;
    sf::VertexArray sprites_{sf::Quads};
};

struct Harness {
    sf::RenderWindow window{{kWidth, kHeight}, "Gabion"};
    render::ImGuiBackend imgui{render::apply_theme};
    render::Atlas atlas;
    render::Settings settings{.hints = false};
    render::SettingsPage page;
    Baseline baseline;
};

void step(Simulation& simulation, bool with_bot) {
    if (with_bot && is_due(simulation.world().tick, kSecond * 2)) {
        for (const Command& command : bot::steady_orders(simulation.game(), kFirstSide))
            simulation.execute({{}, kFirstSide, 0, command});
    }
    simulation.step();
}

/// Plays up to the first shot of that night, or of any time if it is 0.
Simulation up_to_battle(const files::Opening& opening, std::int32_t night) {
    Simulation simulation(files::open_game(opening).value());
    for (bool heard = false; !heard && !simulation.world().over();) {
        step(simulation, night > 0);
        for (const Event& event : simulation.take_events())
            heard = heard ||
                    (std::holds_alternative<event::ShotFired>(event) && simulation.world().scenario.dawns + 1 >= night);
    }
    return simulation;
}

/// The game's frames alternate with the baseline's, and it has a tick for every third.
void measure(Harness& harness, std::string_view title, const files::Opening& opening, std::int32_t night) {
    using Time = std::chrono::duration<double, std::milli>;
    constexpr int kWarming = 60;
    constexpr int kFrames = 600;
    Simulation simulation = up_to_battle(opening, night);
    const Match match{.started = true};
    const render::Frame frame{.game = simulation.game(),
                              .match = match,
                              .seat = {},
                              .side = kFirstSide,
                              .elapsed = render::Seconds(1.F / 60)};
    render::PlayView view(harness.atlas, harness.settings, harness.page, frame);
    const render::Pixel size(harness.window.getSize());
    const auto timed = [&](const auto& draw) {
        const auto start = std::chrono::steady_clock::now();
        harness.window.clear();
        draw();
        harness.window.display();
        glFinish();
        return Time(std::chrono::steady_clock::now() - start);
    };
    Time game{};
    Time baseline{};
    std::int64_t calls = 0;
    for (int count = -kWarming; count < kFrames; ++count) {
        if (count == 0) std::tie(game, baseline, calls) = std::tuple(Time{}, Time{}, 0);
        if (count % 3 == 0) step(simulation, night > 0);
        baseline += timed([&] { harness.baseline.draw(harness.window); });
        draw_calls() = 0;
        game += timed([&] {
            view.update(frame, {simulation.take_events(), {}}, size);
            view.draw_world(harness.window, frame);
            harness.imgui.begin_frame(size, frame.elapsed, harness.settings.scale_pct);
            view.show_panels(frame);
            std::ignore = view.take_requests();
            render::ImGuiBackend::draw(harness.window);
        });
        calls += draw_calls();
    }
    fmt::print("{:<32} {:5.1f} ms a frame, the baseline {:4.1f}: {:.2f} of its rate, in {} draws\n", title,
               game.count() / kFrames, baseline.count() / kFrames, baseline / game, calls / kFrames);
}

}  // namespace
}  // namespace gabion::bench

int main() {
    using namespace gabion;
    bench::Harness harness;
    if (!harness.atlas.load(files::files_in(files::share_folder() / "sprites", ".png"), files::read_sprite)) return 2;
    bench::measure(harness, "five-nights, night 2", {.source = "five-nights", .seed = 1}, 2);
    bench::measure(harness, "five-nights, night 3, in fog", {.source = "five-nights", .seed = 1}, 3);
    bench::measure(harness, "five-nights, night 1", {.source = "five-nights", .seed = 1}, 1);
    bench::measure(harness, "the same on 512x512", {.source = "five-nights", .seed = 1, .size = 512}, 1);
    bench::measure(harness, "battle of 100", {.source = "battle", .soldiers = 100}, 0);
    bench::measure(harness, "battle of 10,000", {.source = "battle"}, 0);
}

// How fast the window draws, beside a baseline in the same run. It needs a display.
#include <chrono>

#include <SFML/Window.hpp>
#include <epoxy/gl.h>
#include <fmt/format.h>

#include "app/bot/bot.hpp"
#include "app/files/art_files.hpp"
#include "app/files/games.hpp"
#include "app/files/mods.hpp"
#include "app/platform/heap.hpp"
#include "render/gl/state.hpp"
#include "render/ground/ground_mesh.hpp"
#include "render/platform/imgui_backend.hpp"
#include "render/play_view.hpp"
#include "render/ui/widgets/theme.hpp"
#include "sim/game/edit.hpp"
#include "sim/terrain/crater.hpp"

namespace gabion::bench {
namespace {

using Time = std::chrono::duration<double, std::milli>;

constexpr unsigned kWidth = 1280;
constexpr unsigned kHeight = 720;
constexpr render::Pixel kWindow(kWidth, kHeight);

template <class Work>
Time time_of(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::steady_clock::now() - start;
}

/// One full-screen texture, one blended layer and 300 sprites, in three draws.
class Baseline {
public:
    Baseline() {
        using render::Picture;
        render::FlatMesh mesh;
        const auto add = [&](render::Pixel low, render::Pixel high) {
            render::add_quad(mesh, {{{low, 0}, {high.x, low.y, 0}, {high, 0}, {low.x, high.y, 0}}}, {{0, 0}, {1, 1}},
                             {255, 255, 255, 255});
        };
        add({0, 0}, kWindow);
        for (unsigned i = 0; i < kSprites; ++i) {
            const render::Pixel at(i * 197 % kWidth, i * 89 % kHeight);
            add(at, at + 32.F);
        }
        quads_.upload(mesh);
        ground_.upload(Picture::filled(kWidth, kHeight, {90, 120, 60, 255}), render::gl::Sampling::nearest);
        fog_.upload(Picture::filled(kWidth / 32, kHeight / 32, {70, 70, 74, 90}), render::gl::Sampling::smooth);
        sprite_.upload(Picture::filled(64, 64, {125, 47, 31, 200}), render::gl::Sampling::nearest);
    }

    void draw(const render::gl::Program& program) const {
        render::gl::clear({});
        render::gl::set_state(render::gl::kOverEverything);
        program.use();
        program.set("world_to_clip", render::gl::window_to_clip(kWindow));
        for (const auto* layer : {&ground_, &fog_}) {
            layer->bind(0);
            quads_.draw_range(0, 6);
        }
        sprite_.bind(0);
        quads_.draw_range(6, std::size_t{6} * kSprites);
    }

private:
    static constexpr unsigned kSprites = 300;
    render::gl::Texture ground_;
    render::gl::Texture fog_;
    render::gl::Texture sprite_;
    render::gl::MeshBuffer quads_;
};

struct NoFiles final : render::FileStore {
    void refresh() override {}
    [[nodiscard]] std::span<const render::MenuEntry> list(render::StoredKind /*kind*/) const override { return {}; }
    const render::GameSummary* summary(const std::string& /*source*/) override { return nullptr; }
    Result<std::string> copy_to_share(const std::string& /*source*/) override { return {}; }
    Status rename(render::StoredKind /*kind*/, const std::string& /*source*/, std::string_view /*name*/) override {
        return {};
    }
    Status remove(const std::string& /*source*/) override { return {}; }
};

struct Harness {
    sf::Window window{{kWidth, kHeight},
                      "Gabion",
                      sf::Style::Default,
                      sf::ContextSettings(24, 8, 0, 3, 3, sf::ContextSettings::Core)};
    render::ImGuiBackend imgui{render::apply_theme};
    render::Graphics graphics;
    render::Settings settings{.hints = false};
    render::SettingsPage page;
    NoFiles store;
    render::FileList files{store};
    Baseline baseline;

    template <class Draw>
    Time time_frame(const Draw& draw) {
        return time_of([&] {
            draw();
            window.display();
            glFinish();
        });
    }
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

/// A game in the harness's window.
struct Playing {
    Harness& harness;
    Simulation simulation;
    Match match{.started = true};
    render::Frame frame{.game = simulation.game(),
                        .match = match,
                        .seat = {},
                        .side = kFirstSide,
                        .elapsed = render::Seconds(1.F / 60)};
    render::PlayView view{harness.graphics, harness.settings, {harness.page, harness.files}, frame};

    Time draw() {
        return harness.time_frame([&] {
            view.update(frame, {simulation.take_events(), {}}, kWindow);
            view.draw_world(frame);
            harness.imgui.begin_frame(kWindow, frame.elapsed, harness.settings.scale_pct);
            view.show_panels(frame);
            std::ignore = view.take_requests();
            harness.imgui.draw(harness.graphics.programs().panel);
        });
    }
};

struct Case {
    std::string_view title;
    files::Opening opening;
    std::int32_t night = 0;
    /// If it is given, the camera looks at the middle of the map.
    std::optional<render::Orbit> orbit{};
};

/// The game's frames alternate with the baseline's, and it has a tick for every third.
void measure(Harness& harness, const Case& measured) {
    constexpr int kWarming = 15;
    constexpr int kFrames = 180;
    Playing playing{harness, up_to_battle(measured.opening, measured.night)};
    const TilePos corner = playing.frame.game.world.bounds().high;
    if (measured.orbit) playing.view.camera().set_viewpoint({{corner.x / 2, corner.y / 2}, *measured.orbit});
    playing.frame.sees_all = measured.night == 0;
    Time game{};
    Time baseline{};
    std::int64_t calls = 0;
    for (int count = -kWarming; count < kFrames; ++count) {
        if (count == 0) std::tie(game, baseline, calls) = std::tuple(Time{}, Time{}, 0);
        if (count % 3 == 0) step(playing.simulation, measured.night > 0);
        baseline += harness.time_frame([&] { harness.baseline.draw(harness.graphics.programs().panel); });
        calls -= render::gl::draw_calls();
        game += playing.draw();
        calls += render::gl::draw_calls();
    }
    fmt::print("{:<36} {:5.1f} ms a frame, the baseline {:4.1f}: {:.2f} of its rate, in {} draws; {} MB at most\n",
               measured.title, game.count() / kFrames, baseline.count() / kFrames, baseline / game, calls / kFrames,
               platform::peak_megabytes());
}

/// Digs one tile after another, and meshes again each patch that has changed.
void measure_digging() {
    constexpr int kDigs = 400;
    Game game = files::open_game({.source = "sandbox", .seed = 1}).value();
    render::Relief relief;
    std::map<TilePos, std::uint64_t> stamps;
    const auto remesh = [&] {
        relief.follow(game);
        for (const TilePos patch : TileRect{{4, 4}, {9, 9}}) {
            const std::uint64_t stamp = render::ground_stamp(relief, patch, 1);
            render::GroundMesh mesh;
            if (std::exchange(stamps[patch], stamp) != stamp) render::mesh_ground(relief, patch, 1, mesh);
        }
    };
    remesh();
    std::vector<Time> times;
    for (int dig = 0; dig < kDigs; ++dig) {
        const TilePos tile{40 + game.roll(dig, Purpose::aim).below(32), 40 + game.roll(dig, Purpose::pass).below(32)};
        for (int voxel = 0; voxel < 4; ++voxel) remove_voxel(game, tile, kDug);
        times.push_back(time_of(remesh));
    }
    std::sort(times.begin(), times.end());
    fmt::print("a dug tile is meshed again in {:.2f} ms at the median, and {:.2f} at the 99th centile\n",
               times[kDigs / 2].count(), times[kDigs * 99 / 100].count());
}

void measure_craters(Harness& harness) {
    constexpr int kCraters = 100;
    constexpr int kFrames = 30;
    Playing playing{harness, Simulation(files::open_game({.source = "sandbox", .seed = 1}).value())};
    const auto frames = [&] {
        std::vector<Time> times(kFrames);
        std::generate(times.begin(), times.end(), [&] { return playing.draw(); });
        std::sort(times.begin(), times.end());
        return times;
    };
    const Time usual = frames()[kFrames / 2];
    Game& game = playing.simulation.mutable_game();
    const TilePos home = game.world.colony(kFirstSide).home;
    for (int crater = 0; crater < kCraters; ++crater) {
        const TilePos tile = home + TilePos{game.roll(crater, Purpose::aim).below(36) - 18,
                                            game.roll(crater, Purpose::pass).below(24) - 14};
        terrain::carve_crater(game, {game.rules.weapons.find("mortar"), game.on_surface(on_top(tile)),
                                     static_cast<std::uint32_t>(crater)});
    }
    const std::vector<Time> after = frames();
    fmt::print("{} craters at once: the slowest frame {:.1f} ms, against {:.1f} before and {:.1f} after\n", kCraters,
               after.back().count(), usual.count(), after[kFrames / 2].count());
}

}  // namespace
}  // namespace gabion::bench

/// With an argument, it runs only the cases that have that in their titles.
int main(int count, char** words) {
    using namespace gabion;
    using render::kDegree;
    const std::string_view wanted = count > 1 ? words[1] : "";
    const auto is_wanted = [&](std::string_view title) { return title.find(wanted) != std::string_view::npos; };
    bench::Harness harness;
    auto art = files::find_content({}).and_then(files::read_art);
    if (!art || !harness.graphics.load(*art, render::Quality::low)) return 2;
    const files::Opening nights{.source = "five-nights", .seed = 1};
    const files::Opening vast{.source = "five-nights", .seed = 1, .size = 1024};
    for (const bench::Case& each : std::vector<bench::Case>{
             {"five-nights, night 1", nights, 1},
             {"five-nights, night 3, in fog", nights, 3},
             {"the same from 25 degrees", nights, 3, render::Orbit{.pitch = 25 * kDegree}},
             {"battle of 100", {.source = "battle", .soldiers = 100}},
             {"battle of 10,000", {.source = "battle"}, 0, render::Orbit{.distance = 120}},
             {"all of the battle of 10,000", {.source = "battle"}, 0, render::Orbit{.distance = 900}},
             {"1024x1024, night 1", vast, 1},
             {"all of 1024x1024", vast, 1, render::Orbit{.distance = 2000}}}) {
        if (is_wanted(each.title)) bench::measure(harness, each);
    }
    if (is_wanted("digging")) bench::measure_digging();
    if (is_wanted("craters")) bench::measure_craters(harness);
}

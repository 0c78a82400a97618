#include "app/game/launch.hpp"

#include <charconv>

#include <SFML/System/Err.hpp>
#include <fmt/format.h>

#include "app/files/mods.hpp"
#include "app/files/outputs.hpp"
#include "app/files/settings_file.hpp"
#include "app/files/text_file.hpp"
#include "app/game/game_window.hpp"
#include "app/game/open_controller.hpp"
#include "app/game/platform/display.hpp"
#include "render/gl/driver.hpp"

namespace gabion::game {
namespace {

Result<sf::Vector2u> window_size(std::string_view text) {
    sf::Vector2u size;
    const char* end = text.data() + text.size();
    const char* cross = std::from_chars(text.data(), end, size.x).ptr;
    const bool readable = cross != end && *cross == 'x' && std::from_chars(cross + 1, end, size.y).ptr == end;
    if (readable && size.x >= 640 && size.y >= 360 && std::max(size.x, size.y) <= 8192) return size;
    return fail("--window takes a size from 640x360 to 8192x8192, not {}", in_quotes(text));
}

}  // namespace

Result<render::Viewpoint> parse_viewpoint(std::string_view text) {
    struct Range {
        std::string_view name;
        float least;
        float most;
    };
    constexpr auto kParts = std::to_array<Range>(
        {{"X", 0, 4095}, {"Y", 0, 4095}, {"DISTANCE", 1, 2000}, {"YAW", -360, 360}, {"PITCH", 0, 90}});
    const std::vector<std::string_view> words = split(text, ',');
    if (words.size() != kParts.size()) return fail("--camera takes X,Y,DISTANCE,YAW,PITCH, not {}", in_quotes(text));
    std::array<float, kParts.size()> numbers{};
    for (std::size_t each = 0; each < kParts.size(); ++each) {
        const std::string_view word = trimmed(words[each]);
        const Range& range = kParts[each];
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), numbers[each]);
        const bool is_in_range = numbers[each] >= range.least && numbers[each] <= range.most;
        if (error != std::errc() || end != word.data() + word.size() || !is_in_range)
            return fail("--camera's {} is a number from {} to {}, not {}", range.name, range.least, range.most,
                        in_quotes(word));
    }
    const auto [x, y, distance, yaw, pitch] = numbers;
    return render::Viewpoint{render::tile_at({x, y}),
                             {.distance = distance, .yaw = yaw * render::kDegree, .pitch = pitch * render::kDegree}};
}

LaunchOptions same_game_again(const Game& game, const LaunchOptions& present) {
    const GameSource& source = game.world.scenario.source;
    LaunchOptions launch;
    launch.options.name = present.options.name;
    launch.opening = {
        .source = source.scenario, .mods = present.opening.mods, .seed = game.world.seed, .follows_progress = true};
    if (source.difficulty) launch.opening.difficulty = game.rules[source.difficulty].id;
    if (!source.terrain) return launch;
    launch.opening.terrain = game.rules[source.terrain].id;
    launch.opening.size = game.world.bounds().width();
    return launch;
}

Status open_window(const LaunchOptions& launch) {
    std::string error_text;
    const render::Settings settings = files::load_settings(error_text);
    if (!error_text.empty()) fmt::print(stderr, "{}\n", error_text);
    const auto size =
        window_size(launch.window.empty() ? fmt::format("{}x{}", settings.width, settings.height) : launch.window);
    GABION_TRY(size);
    if (!launch.camera.empty()) GABION_TRY(parse_viewpoint(launch.camera));
    GABION_TRY(files::check_output(launch.screenshot, files::OutputKind::picture));
    if (files::same_file(launch.screenshot, launch.opening.heightmap) ||
        files::same_file(launch.screenshot, launch.options.record))
        return fail("writing the screenshot would replace {}, which this game uses", files::shown(launch.screenshot));
    LaunchOptions first = launch;
    if (first.host && first.opening.source.empty()) first.opening.source = "five-nights";
    const auto password = files::read_password(launch.password_file);
    GABION_TRY(password);
    first.options.password = *password;
    first.options.seats_latecomers = true;
    Problems told_by_the_window;
    auto controller =
        first.edits || (first.opening.source.empty() && !first.joins())
            ? nullptr
            : open_controller(with_settings(
                  first, settings,
                  files::usable_mods(files::overridden_by(settings.mods, first.opening.mods), told_by_the_window)));
    GABION_TRY(controller);
    if (!launch.camera.empty() && *controller && (*controller)->has_game()) {
        const TileRect map = (*controller)->frame({}).game.world.bounds();
        if (!map.contains(parse_viewpoint(launch.camera)->tile))
            return fail("--camera looks at a tile outside the map, which is {} by {}", map.width(), map.height());
    }
    if (!has_display()) return fail("there is no display to open a window on; gabion-cli plays without one");
    if (!has_opengl()) return fail("{}, and this display has no OpenGL at all", render::gl::kNeedsOpenGl);
    // SFML chatters about drivers. What matters of its failures is reported by those who meet them.
    sf::err().rdbuf(nullptr);
    return GameWindow(first, settings, *size, std::move(*controller), error_text).run();
}

}  // namespace gabion::game

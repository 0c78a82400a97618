#include "app/game/launch.hpp"

#include <charconv>

#include <SFML/System/Err.hpp>
#include <fmt/format.h>

#include "app/files/outputs.hpp"
#include "app/files/settings_file.hpp"
#include "app/files/text_file.hpp"
#include "app/game/display.hpp"
#include "app/game/shell.hpp"

namespace gabion::game {
namespace {

Result<sf::Vector2u> window_size(std::string_view text) {
    sf::Vector2u size;
    const char* end = text.data() + text.size();
    const char* cross = std::from_chars(text.data(), end, size.x).ptr;
    const bool readable = cross != end && *cross == 'x' && std::from_chars(cross + 1, end, size.y).ptr == end;
    if (readable && size.x >= 640 && size.y >= 360 && std::max(size.x, size.y) <= 8192) return size;
    return fail("--window takes a size from 640x360 to 8192x8192, not ", in_quotes(text));
}

}  // namespace

Status open_window(const Launch& launch) {
    std::string trouble;
    const render::Settings settings = files::load_settings(trouble);
    if (!trouble.empty()) fmt::print(stderr, "{}\n", trouble);
    const auto size = window_size(launch.window.empty() ? cat(settings.width, 'x', settings.height) : launch.window);
    GABION_TRY(size);
    GABION_TRY(files::check_output(launch.screenshot, files::OutputKind::picture));
    if (files::same_file(launch.screenshot, launch.opening.heightmap) ||
        files::same_file(launch.screenshot, launch.manner.record))
        return fail("writing the screenshot would replace ", files::shown(launch.screenshot), ", which this game uses");
    Launch first = launch;
    if (first.host && first.opening.source.empty()) first.opening.source = "five-nights";
    const auto password = files::read_password(launch.password_file);
    GABION_TRY(password);
    first.manner.password = *password;
    first.manner.seats_latecomers = true;
    auto sitting = first.opening.source.empty() && !first.joins() ? nullptr : sit_down(with_mods(first, settings.mods));
    GABION_TRY(sitting);
    if (!has_display()) return fail("there is no display to open a window on; gabion-cli plays without one");
    // SFML chatters about drivers. What matters of its failures is reported by those who meet them.
    sf::err().rdbuf(nullptr);
    return Shell(first, settings, *size, std::move(*sitting), trouble).run();
}

}  // namespace gabion::game

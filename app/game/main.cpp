#include <fmt/format.h>

#include "app/game/launch.hpp"
#include "app/game/platform/display.hpp"
#include "app/options/options.hpp"
#include "app/platform/log.hpp"
#include "app/platform/process.hpp"

namespace gabion::game {
namespace {

int run_command_line(std::vector<std::string> words) {
    LaunchOptions launch;
    CLI::App app{"Dig by day, and hold the line at night.", "gabion"};
    app.set_version_flag("--version", options::version_text());
    CLI::Option* source =
        app.add_option("game", launch.opening.source, "A scenario's id, a TOML file, a save or a replay");
    options::add_mods(app, launch.opening);
    options::add_map(app, launch.opening);
    CLI::Option* host = app.add_flag("--host", launch.host, "Let others join");
    app.add_option("--join", launch.join, "Join by an invite, or at HOST or HOST:PORT")
        ->excludes(host)
        ->excludes(source);
    app.add_flag("--edit", launch.edits, "Open the editor, on the scenario if one is named")
        ->excludes(host)
        ->excludes("--join");
    app.add_flag("--rejoin", launch.rejoin, "Go back to the last shared game")->excludes(host)->excludes(source);
    app.add_flag("--spectate", launch.options.spectate, "Join to watch")->excludes(host)->excludes(source);
    app.add_flag("--no-host-art", launch.no_host_art, "Decline the models and sounds of the host's mods");
    app.add_flag("--upnp", launch.options.upnp, "Ask the router to forward the port")->needs(host);
    options::add_online(app, launch.options, launch.password_file);
    options::add_no_password(app, launch.options)->needs(host);
    app.add_option("--port", launch.port, "The UDP port")->transform(options::whole_number(1, 65535));

    app.add_option("--record", launch.options.record, "Write the replay to this file");
    app.add_option("--window", launch.window, "The window's size, as WxH");
    app.add_option("--camera", launch.camera, "Look at a tile, as X,Y,DISTANCE,YAW,PITCH");
    std::string quality;
    app.add_option("--quality", quality, "The picture's quality")->check(CLI::IsMember({"low", "high"}));
    app.add_flag("--no-hud", launch.no_hud, "Draw the world alone");
    app.add_option("--bot", launch.options.bot, "Let a bot play your seat")->check(CLI::IsMember({"idle", "steady"}));
    CLI::Option* screenshot = app.add_option("--screenshot", launch.screenshot, "Draw one frame to this PNG and exit");
    app.add_option("--at-tick", launch.at_tick, "The tick of the screenshot")
        ->transform(options::whole_number(0, 100'000'000))
        ->needs(screenshot);
    if (const auto status = options::parse(app, std::move(words))) return *status;

    launch.quality = named<render::Quality>(quality);
    const Status played = open_window(launch);
    if (played) return 0;
    platform::print_error("gabion: " + played.error());
    if (launch.screenshot.empty()) show_error_without_terminal("Gabion cannot go on: " + played.error());
    return 2;
}

}  // namespace
}  // namespace gabion::game

int main(int count, char** words) {
    try {
        return gabion::game::run_command_line(gabion::platform::start_process(count, words));
    } catch (const std::exception& error) {
        const std::string text = std::string("gabion: ") + error.what();
        gabion::platform::print_error(text);
        gabion::game::show_error_without_terminal(text);
        return 2;
    }
}

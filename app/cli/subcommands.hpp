// The commands of gabion-cli. docs/cli.md describes them.
#pragma once

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/files/games.hpp"
#include "app/runner/game_runner.hpp"
#include "net/transport/transport.hpp"

namespace gabion::cli {

using Json = nlohmann::ordered_json;

/// Everything that the command line can say. Each command reads its own part.
struct Arguments {
    files::Opening opening;
    std::string second;
    std::vector<std::string> folders;
    std::optional<std::int32_t> ticks;
    runner::SessionOptions options;
    std::string save;
    bool audit = false;
    bool plays_on = false;

    std::string field;
    bool all = false;

    std::string from;
    std::string to;
    std::string stance = "standing";
    std::string target_stance = "standing";
    std::string weapon;
    bool exact = false;
    std::int32_t trials = 1000;
    std::string pairs;
    bool csv = false;
    std::int32_t seeds = 40;
    std::int32_t distance = 40;
    std::int32_t soldiers = 10'000;

    std::string password_file;
    bool console = false;
    bool alone = false;
    std::int32_t patience_seconds = 45;
    std::int32_t seconds = 2;
    std::optional<std::size_t> players;
    std::int32_t speed = 1;

    std::string admin_password_file;
    bool stays = false;
    bool pauses_on_drop = false;
    /// For each side from the first. The last goes for the rest.
    std::vector<std::string> bot_levels;
    /// An address, or an invite in however many pieces.
    std::vector<std::string> destination;
    std::optional<std::uint16_t> port;
    std::optional<std::int32_t> relay_seconds;
    std::optional<std::size_t> relay_games;

    std::optional<std::int32_t> drill_desync;
    std::optional<std::int32_t> drill_orders_ms;
};

/// A command that could not be carried out at all returns an error instead, and the exit status is 2.
struct Report {
    Json json;
    std::string text;
    /// Set if the thing checked is wrong. It goes to standard error, and the exit status is 1.
    std::string fault{};
    /// Why each file that was asked for could not be written. With any, the exit status is 2.
    std::vector<std::string> lost_outputs{};
};

Result<Report> run(const Arguments& arguments);
Result<Report> host(const Arguments& arguments);
Result<Report> serve(const Arguments& arguments);
Result<Report> join(const Arguments& arguments);
Result<Report> relay(const Arguments& arguments);
Result<Report> find(const Arguments& arguments);

Result<Report> inspect(const Arguments& arguments);
Result<Report> verify(const Arguments& arguments);
Result<Report> diff(const Arguments& arguments);
Result<Report> export_replay(const Arguments& arguments);

Result<Report> check(const Arguments& arguments);
Result<Report> show(const Arguments& arguments);
Result<Report> columns(const Arguments& arguments);
Result<Report> new_mod(const Arguments& arguments);
Result<Report> pack(const Arguments& arguments);
Result<Report> install(const Arguments& arguments);
Result<Report> schema(const Arguments& arguments);
Result<Report> duel(const Arguments& arguments);
Result<Report> bench(const Arguments& arguments);

Result<Report> shot(const Arguments& arguments);
Result<Report> route(const Arguments& arguments);

[[nodiscard]] Report summary(const Game& game);
[[nodiscard]] inline Json json_of(TilePos tile) { return Json::array({tile.x, tile.y}); }

}  // namespace gabion::cli

// The commands of gabion-cli. docs/cli.md describes them.
#pragma once

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/files/games.hpp"
#include "app/play/table.hpp"
#include "net/transport.hpp"

namespace gabion::cli {

using Json = nlohmann::ordered_json;

/// Everything that the command line can say. Each command reads its own part.
struct Call {
    files::Opening opening;
    std::string second;
    std::vector<std::string> folders;
    std::optional<std::int32_t> ticks;
    play::Manner manner;
    std::string save;
    bool audit = false;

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
    std::size_t players = 2;
    std::int32_t speed = 1;

    std::optional<std::int32_t> drill_desync;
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

Result<Report> run(const Call& call);
Result<Report> host(const Call& call);
Result<Report> join(const Call& call);
Result<Report> find(const Call& call);

Result<Report> inspect(const Call& call);
Result<Report> verify(const Call& call);
Result<Report> diff(const Call& call);

Result<Report> check(const Call& call);
Result<Report> show(const Call& call);
Result<Report> columns(const Call& call);
Result<Report> new_mod(const Call& call);
Result<Report> duel(const Call& call);
Result<Report> bench(const Call& call);

Result<Report> shot(const Call& call);
Result<Report> route(const Call& call);

[[nodiscard]] Report summary(const Context& game);
[[nodiscard]] inline Json json_of(TilePos tile) { return Json::array({tile.x, tile.y}); }

}  // namespace gabion::cli

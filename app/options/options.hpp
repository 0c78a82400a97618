// The parts of the command line that gabion and gabion-cli share.
#pragma once

#include <CLI/App.hpp>

#include "app/files/games.hpp"
#include "app/runner/game_runner.hpp"

namespace gabion::options {

/// Takes decimal digits in a range. Left to itself, the parser reads 010 as eight and -1 as a huge number.
[[nodiscard]] CLI::Validator whole_number(std::uint64_t least, std::uint64_t most);

void add_mods(CLI::App& command, files::Opening& opening);
/// --seed, and the other options that change a scenario.
void add_map(CLI::App& command, files::Opening& opening);

/// --bind, --name and --password-file.
void add_online(CLI::App& command, runner::SessionOptions& options, std::string& password_file);
/// After `add_online`.
CLI::Option* add_no_password(CLI::App& command, runner::SessionOptions& options);
[[nodiscard]] std::string version_text();
/// The exit status, if the program has nothing more to do.
[[nodiscard]] std::optional<int> parse(CLI::App& app, std::vector<std::string> arguments);

}  // namespace gabion::options

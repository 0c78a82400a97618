// A program's manual page and its shells' completions, made from its command line so that none can fall behind it.
#pragma once

#include <string>
#include <string_view>

namespace CLI {
class App;
}  // namespace CLI

namespace gabion::options {

/// `kind` is man, bash, zsh or fish.
[[nodiscard]] std::string generated_help(const CLI::App& app, std::string_view kind);

}  // namespace gabion::options

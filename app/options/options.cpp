#include "app/options/options.hpp"

#include <charconv>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "app/options/generated_help.hpp"
#include "app/platform/signals.hpp"
#include "net/protocol/messages.hpp"
#include "sim/mapgen/generate.hpp"

namespace gabion::options {

CLI::Validator whole_number(std::uint64_t least, std::uint64_t most) {
    const auto read = [least, most](std::string& text) {
        std::uint64_t value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error != std::errc() || end != text.data() + text.size() || value < least || value > most) {
            return fmt::format("expected a whole number from {} to {}, found {}", least, most, in_quotes(text));
        }
        text = std::to_string(value);
        return std::string();
    };
    return {read, ""};
}

void add_mods(CLI::App& command, files::Opening& opening) {
    command.add_option("--mod", opening.mods, "A mod's folder, zip or name; repeat it for several, in load order")
        ->allow_extra_args(false);
}

void add_map(CLI::App& command, files::Opening& opening) {
    command.add_option("--seed", opening.seed, "Decides the map and all the dice")
        ->transform(whole_number(0, UINT64_MAX));
    command.add_option("--size", opening.size, "Tiles along each side of a generated map")
        ->transform(whole_number(mapgen::kSmallestGenerated, kLargestMap));
    command.add_option("--terrain", opening.terrain, "A row of maps.csv");
    command.add_option("--heightmap", opening.heightmap, "A PNG whose brightness gives the relief");
    command.add_option("--relief", opening.relief, "Metres from the lowest ground to the highest");
    command.add_option("--difficulty", opening.difficulty, "A row of difficulties.csv: easy, normal or hard");
    command.add_option("--after", opening.after, "The save of a won mission, whose survivors come along");
    command.add_option("--colonies", opening.colonies, "How many play versus")
        ->transform(whole_number(2, kLastSide.value));
    command.add_option("--teams", opening.teams, "Which sides are allied, as in 1+2,3+4");
    command.add_option("--truce", opening.truce_seconds, "Seconds before colonies may fight")
        ->transform(whole_number(0, files::kLongestContest));
    command.add_option("--tickets", opening.tickets, "How many each side of a versus starts with")
        ->transform(whole_number(1, files::kMostTickets));
    command.add_option("--time-limit", opening.time_limit_seconds, "In seconds; 0 for none")
        ->transform(whole_number(0, files::kLongestContest));
    command.add_option("--supplies", opening.supplies_pct, "Starting supplies, in per cent of the usual")
        ->transform(whole_number(0, files::kMostSuppliesPct));
}

void add_online(CLI::App& command, runner::SessionOptions& options, std::string& password_file) {
    command.add_option("--bind", options.bind, "Use only this local address");
    command.add_option("--name", options.name, "What the others see you as");
    command.add_option("--password-file", password_file, "A file whose first line is the game's password");
    command.add_option("--stun", options.stun, "Learn this machine's outside address from that STUN server");
    command.add_option("--relay", options.relay, "Meet the others at that relay");
    command.add_option("--invite-file", options.invite_file, "Write the invite to this file, while hosting");
}

CLI::Option* add_no_password(CLI::App& command, runner::SessionOptions& options) {
    return command.add_flag("--no-password", options.drops_password, "Host without a password a save that had one")
        ->excludes("--password-file");
}

std::string version_text() {
    return fmt::format("{}{}, rules {}, protocol {}", "Gabion " GABION_VERSION ", format ", persist::kFormatVersion,
                       kRulesVersion, net::kProtocolVersion);
}

std::optional<int> parse(CLI::App& app, std::vector<std::string> arguments) {
    app.allow_windows_style_options(false);
    const CLI::Option* generate = app.add_option("--generate", "Print the manual page, or a shell's completions")
                                      ->check(CLI::IsMember({"man", "bash", "zsh", "fish"}));
    try {
        // It wants them last first.
        std::reverse(arguments.begin(), arguments.end());
        if (arguments.size() == 2 && arguments.back() == "--generate") app.require_subcommand(0, 1);
        app.parse(std::move(arguments));
        if (generate->count() > 0) {
            fmt::print("{}", generated_help(app, generate->as<std::string>()));
            return 0;
        }
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0) return app.exit(error);
        const std::vector<std::string> unknown = app.remaining();
        const bool no_command =
            app.get_require_subcommand_min() > 0 && app.get_subcommands().empty() && !unknown.empty();
        fmt::print(stderr, "{}: {}\nSee {} --help.\n", app.get_name(),
                   no_command ? "there is no command " + in_quotes(unknown.front()) : printable(error.what()),
                   app.get_name());
        return 2;
    }
    return std::nullopt;
}

}  // namespace gabion::options

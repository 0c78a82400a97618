#include <charconv>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "app/cli/subcommands.hpp"
#include "app/files/mod_check.hpp"
#include "app/options/options.hpp"
#include "app/platform/log.hpp"
#include "app/platform/process.hpp"

namespace gabion::cli {
namespace {

using Subcommand = Result<Report> (*)(const Arguments&);

std::vector<std::string> folders_among(const std::vector<std::string>& words) {
    std::vector<std::string> folders;
    for (bool takes_options = true; const std::string& word : words) {
        if (takes_options && word == "--")
            takes_options = false;
        else if (takes_options && word.starts_with('-'))
            throw CLI::ExtrasError({word});
        else
            folders.push_back(word);
    }
    return folders;
}

/// Says whatever of the mods will not be used. What stops the command is left for the command to say.
void report_on_mods(const Arguments& arguments, Subcommand subcommand) {
    if (arguments.opening.mods.empty() || subcommand == check || subcommand == pack) return;
    constexpr std::array<Subcommand, 10> kWithoutMods{install, join,   find, relay,   export_replay,
                                                      inspect, verify, diff, columns, new_mod};
    if (std::count(kWithoutMods.begin(), kWithoutMods.end(), subcommand) > 0)
        return platform::print_error(
            "--mod has no effect on this command: a save, a replay or a host brings its own tables.");
    const auto content = files::find_content(arguments.opening.mods);
    if (!content || !files::load_content(*content)) return;
    for (const Problem& problem : files::check_content(*content)) platform::print_error(problem.text());
}

class CommandLine {
public:
    CommandLine() {
        app.require_subcommand(1);
        app.set_version_flag("--version", options::version_text());
        add_playing();
        add_hosting();
        add_joining();
        add_examining();
        add_modding();
        add_probes();
    }

    CLI::App app{"Gabion without a window: play, host, and check saves, replays and tables.", "gabion-cli"};
    Arguments arguments;
    bool json = false;
    Subcommand subcommand = nullptr;

private:
    CLI::App& add(const std::string& name, const std::string& help, Subcommand action) {
        CLI::App& command = *app.add_subcommand(name, help);
        command.add_flag("--json", json, "Print one JSON object");
        options::add_mods(command, arguments.opening);
        command.callback([this, action] { subcommand = action; });
        return command;
    }

    void add_player(CLI::App& command) {
        if (command.get_name() != "serve")
            command.add_option("--bot", arguments.options.bot, "Who plays")->check(CLI::IsMember({"idle", "steady"}));
        command.add_option("--record", arguments.options.record, "Write a replay to this file");
        command.add_option("--save", arguments.save, "Write a save to this file at the end");
    }

    void add_game(CLI::App& command) {
        command.add_option("scenario", arguments.opening.source, "A scenario's id, a TOML file or a save")->required();
        options::add_map(command, arguments.opening);
        command.add_option("--ticks", arguments.ticks, "Stop after this many more ticks, at 20 a second")
            ->transform(options::whole_number(0, 100'000'000));
        command.add_option("--bot-level", arguments.bot_levels, "How well bots play versus; a list gives each side's")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->check(CLI::IsMember({"easy", "normal", "hard"}));
        add_player(command);
    }

    void add_online(CLI::App& command) {
        command.add_option("--port", arguments.port, "The UDP port")->transform(options::whole_number(1, 65535));
        command.add_flag("--stay", arguments.stays, "Go back to the lobby after a game, and do not end");
        options::add_online(command, arguments.options, arguments.password_file);
        command.add_flag("--console", arguments.console, "Take chat and /commands from standard input");
        command.add_flag("--autosave", arguments.options.autosaves, "Keep three automatic saves among the player's");
        command.add_option("--patience", arguments.patience_seconds, "Seconds to keep trying when cut off")
            ->transform(options::whole_number(0, 1'000'000));
        command.add_flag("--alone", arguments.alone, "Then go on alone, even if the others are playing on");
    }

    void add_threads(CLI::App& command) {
        command.add_option("--threads", arguments.options.threads, "How many may share a tick; by default one a core")
            ->transform(options::whole_number(1, platform::kMostThreads));
    }

    void add_playing() {
        CLI::App& running = add("run", "Play a game at full speed", run);
        add_game(running);
        add_threads(running);
        running.add_flag("--play-on", arguments.plays_on, "Go on after a win");
        running.add_flag("--audit", arguments.audit, "Check the caches against a rebuild as it goes");
    }

    void add_hosting() {
        CLI::App& serving = add("serve", "Host games for others, with no seat", serve);
        serving.add_option("--admin-password-file", arguments.admin_password_file,
                           "A file whose first line is the password of whoever runs the lobby");
        for (CLI::App* command : {&add("host", "Host a game and play a seat in it", host), &serving}) {
            add_game(*command);
            add_online(*command);
            command
                ->add_option("--players", arguments.players, "Start when this many are playing; 0 waits for the lobby")
                ->transform(options::whole_number(0, kMostPlayers));
            options::add_no_password(*command, arguments.options);
            command->add_flag("--upnp", arguments.options.upnp, "Ask the router to forward the port");
            command->add_flag("--pause-on-drop", arguments.pauses_on_drop, "Pause when a player's link fails");
            command->add_option("--speed", arguments.speed, "Times real time")
                ->transform(options::whole_number(1, kFastestSpeed));
        }

        CLI::App& relaying = add("relay", "Introduce players who are behind NAT, and carry their packets", relay);
        relaying.add_option("--bind", arguments.options.bind, "Use only this local address");
        relaying.add_option("--port", arguments.port, "The UDP port; 27417 by default")
            ->transform(options::whole_number(1, 65535));
        relaying.add_option("--seconds", arguments.relay_seconds, "Stop after this long")
            ->transform(options::whole_number(1, 100'000'000));
        relaying.add_option("--games", arguments.relay_games, "The most at once; 500 by default")
            ->transform(options::whole_number(1, 100'000));
    }

    void add_joining() {
        CLI::App& joining = add("join", "Join a hosted game", join);
        joining.add_option("address", arguments.destination, "An invite, or HOST or HOST:PORT")->required();
        joining.add_option("--reply-file", arguments.options.reply_file, "Write the reply for the host to this file");
        for (CLI::App* command : {&joining, &add("rejoin", "Go back to the last shared game", join)}) {
            add_player(*command);
            add_online(*command);
            command->add_flag("--spectate", arguments.options.spectate, "Watch, and give no orders");
            command->add_option("--drill-desync", arguments.drill_desync, "Alter one unit's health here at this tick")
                ->transform(options::whole_number(0, 100'000'000));
            command
                ->add_option("--drill-orders", arguments.drill_orders_ms,
                             "Give a harmless order every so many milliseconds")
                ->transform(options::whole_number(20, 1'000'000));
        }

        CLI::App& finding = add("find", "List the games on the local network", find);
        finding.add_option("--bind", arguments.options.bind, "Look only on this local address's network");
        finding.add_option("--seconds", arguments.seconds, "How long to listen")
            ->transform(options::whole_number(1, 3600));
    }

    void add_examining() {
        CLI::App& inspecting = add("inspect", "Show the state in a save or a replay", inspect);
        inspecting.add_option("file", arguments.opening.source, "A save or a replay")->required();
        inspecting.add_option("--tick", arguments.ticks, "The tick of a replay; the last by default")
            ->transform(options::whole_number(0, INT32_MAX));
        inspecting.add_option("--field", arguments.field, "Print one grid")
            ->check(CLI::IsMember({"ground_mm", "debris_mm", "fog_mm", "grass", "vines", "fire", "water_mm",
                                   "under_water_mm", "gas_mm", "under_gas_mm", "mud", "headroom_mm"}));
        inspecting.add_flag("--all", arguments.all, "Dump every field");

        add("verify", "Re-simulate a replay and check every checksum", verify)
            .add_option("replay", arguments.opening.source, "A replay")
            ->required();

        CLI::App& exporting = add("export", "Copy a replay without its chat, to be shared", export_replay);
        exporting.add_option("replay", arguments.opening.source, "A replay")->required();
        exporting.add_option("--out", arguments.second, "The copy")->required();

        CLI::App& differing = add("diff", "Name the fields in which two saves differ", diff);
        differing.add_option("a", arguments.opening.source, "A save")->required();
        differing.add_option("b", arguments.second, "Another save")->required();

        // As a positional option, a folder called [WIP] would be read as a list and lose its brackets.
        CLI::App& checking =
            add("check", "Check the base tables and the mod folders that follow, in load order", check);
        checking.allow_extras()->parse_complete_callback(
            [this, &checking] { arguments.folders = folders_among(checking.remaining()); });
    }
    void add_modding() {
        CLI::App& showing = add("show", "Print a table's rows, with mods and inheritance applied", show);
        showing.add_option("table", arguments.opening.source, "Such as weapons")->required();
        showing.add_option("id", arguments.second, "One row");
        showing.add_flag("--csv", arguments.csv, "Print it as a table that a mod can use");
        add("columns", "Print the reference of every table's columns", columns);
        add("new-mod", "Make a starter mod", new_mod)
            .add_option("name", arguments.second, "A name among your mods, or a path with a / in it")
            ->required();
        CLI::App& packing = add("pack", "Check a mod, and pack it into a zip", pack);
        packing.add_option("folder", arguments.opening.source, "The mod's folder, or its name among your mods")
            ->required();
        packing.add_option("--out", arguments.second, "The zip; ID-VERSION.zip by default");
        add("install", "Check a mod's zip, and copy it among your mods", install)
            .add_option("zip", arguments.opening.source, "The zip")
            ->required();
        add("schema", "Print the JSON Schema of a TOML file, for an editor", schema)
            .add_option("kind", arguments.second, "Of which file")
            ->required()
            ->check(CLI::IsMember({"scenario", "event", "mod"}));

        CLI::App& duelling = add("duel", "Fight two line-ups over many seeds", duel);
        duelling.add_option("a", arguments.opening.source, "Such as \"6 rifleman + gunner\"")->required();
        duelling.add_option("b", arguments.second, "The other line-up")->required();
        duelling.add_option("--seeds", arguments.seeds, "How many fights")
            ->transform(options::whole_number(1, 100'000));
        duelling.add_option("--distance", arguments.distance, "Metres between them at the start")
            ->transform(options::whole_number(2, 500));
    }

    void add_probes() {
        const CLI::IsMember stances({"standing", "kneeling", "prone"});
        CLI::App& shooting = add("shot", "Explain a shot in a scene, then fire it many times", shot);
        shooting.add_option("scene", arguments.opening.source, "A scene, a scenario or a save")->required();
        shooting.add_option("--from", arguments.from, "The shooter's tile, as X,Y")->required();
        shooting.add_option("--to", arguments.to, "The target's tile")->required();
        shooting.add_option("--stance", arguments.stance, "The shooter's stance")->check(stances);
        shooting.add_option("--target-stance", arguments.target_stance, "The target's stance")->check(stances);
        shooting.add_option("--weapon", arguments.weapon, "A row of weapons.csv");
        shooting.add_flag("--exact", arguments.exact, "Remove aim error");
        shooting.add_option("--trials", arguments.trials, "How many shots to fire")
            ->transform(options::whole_number(0, 10'000'000));
        options::add_map(shooting, arguments.opening);

        CLI::App& timing = add("bench", "Time a great battle", bench);
        timing.add_option("what", arguments.opening.source, "battle")->required()->check(CLI::IsMember({"battle"}));
        timing.add_option("--soldiers", arguments.soldiers, "In both armies together")
            ->transform(options::whole_number(2, kMostUnits / 2));
        timing.add_option("--ticks", arguments.ticks, "How long; 3600 by default")
            ->transform(options::whole_number(1, 1'000'000));
        timing.add_flag("--engaged", arguments.opening.is_engaged, "Draw the armies up within range of each other");
        add_threads(timing);
        CLI::App& routing = add("route", "Find a soldier's routes in a scene", route);
        routing.add_option("scene", arguments.opening.source, "A scene, a scenario or a save")->required();
        routing.add_option("--pairs", arguments.pairs, "A file with x1 y1 x2 y2 on each line")->required();
        options::add_map(routing, arguments.opening);
    }
};

int run_command_line(std::vector<std::string> words) {
    CommandLine command_line;
    if (const auto status = options::parse(command_line.app, std::move(words))) return *status;
    report_on_mods(command_line.arguments, command_line.subcommand);
    command_line.arguments.opening.updates_save = !command_line.arguments.opening.mods.empty();
    const Result<Report> report = command_line.subcommand(command_line.arguments);
    if (!report) {
        platform::print_error("gabion-cli: " + report.error());
        return 2;
    }
    fmt::print("{}", command_line.json ? report->json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'
                                       : report->text);
    if (std::fflush(stdout) != 0) throw std::system_error(errno, std::generic_category(), "cannot write the output");
    if (!report->fault.empty()) platform::print_error("gabion-cli: " + report->fault);
    for (const std::string& cause : report->lost_outputs) platform::print_error("gabion-cli: " + cause);
    if (!report->lost_outputs.empty()) return 2;
    return report->fault.empty() ? 0 : 1;
}

}  // namespace
}  // namespace gabion::cli

int main(int count, char** words) {
    try {
        return gabion::cli::run_command_line(gabion::platform::start_process(count, words));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "gabion-cli: %s\n", error.what());
        return 2;
    }
}

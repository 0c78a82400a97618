#include "app/options/generated_help.hpp"

#include <CLI/App.hpp>
#include <fmt/ranges.h>

namespace gabion::options {
namespace {

std::vector<const CLI::App*> commands_of(const CLI::App& app) {
    return app.get_subcommands([](const CLI::App* /*command*/) { return true; });
}

std::vector<const CLI::Option*> flags_of(const CLI::App& app) {
    return app.get_options([](const CLI::Option* option) { return !option->get_lnames().empty(); });
}

/// With a backslash before each of those signs.
std::string escaped(std::string_view text, std::string_view signs) {
    std::string out;
    for (const char letter : text)
        out += signs.find(letter) != std::string_view::npos ? std::string{'\\', letter} : std::string{letter};
    return out;
}

std::string man_options(const CLI::App& app) {
    std::string page;
    for (const CLI::Option* option : app.get_options()) {
        const bool takes_value = option->nonpositional() && option->get_expected_min() > 0;
        page += fmt::format(".TP\n\\fB{}\\fR{}\n\\&{}\n", escaped(option->get_name(), "-"),
                            takes_value ? " \\fIVALUE\\fR" : "", escaped(option->get_description(), "\\-"));
    }
    return page;
}

std::string man_page(const CLI::App& app) {
    const std::vector<const CLI::App*> commands = commands_of(app);
    std::string page = fmt::format(
        ".TH {0} 6 \"\" \"Gabion {1}\"\n.SH NAME\n{0} \\- {2}\n.SH SYNOPSIS\n.B {0}\n{3}[OPTIONS] [ARGUMENTS]\n.SH "
        "OPTIONS\n{4}{5}",
        escaped(app.get_name(), "-"), GABION_VERSION, app.get_description(), commands.empty() ? "" : "COMMAND ",
        man_options(app), commands.empty() ? "" : ".SH COMMANDS\n");
    for (const CLI::App* command : commands)
        page += fmt::format(".SS {}\n{}\n{}", escaped(command->get_name(), "-"), command->get_description(),
                            man_options(*command));
    return page + ".SH SEE ALSO\n.BR gabion (6),\n.BR gabion\\-cli (6),\nand the manual in share/doc/gabion.\n";
}

/// What may be typed next: its flags and its commands.
std::string words_of(const CLI::App& app) {
    std::vector<std::string> words;
    for (const CLI::Option* flag : flags_of(app)) words.push_back(flag->get_name());
    for (const CLI::App* command : commands_of(app)) words.push_back(command->get_name());
    return fmt::format("{}", fmt::join(words, " "));
}

/// A `case` on that word, which sets `offers`. Bash and zsh both read it.
std::string shell_case(const CLI::App& app, std::string_view word) {
    std::string text = fmt::format("  local offers\n  case {} in\n", word);
    for (const CLI::App* command : commands_of(app))
        text += fmt::format("    {}) offers='{}' ;;\n", command->get_name(), words_of(*command));
    return fmt::format("{}    *) offers='{}' ;;\n  esac\n", text, words_of(app));
}

std::string fish_flags(const std::string& program, const CLI::App& app, const std::string& condition) {
    std::string text;
    for (const CLI::Option* flag : flags_of(app))
        text += fmt::format("complete -c {}{} -l {}{} -d '{}'\n", program, condition, flag->get_lnames().front(),
                            flag->get_expected_min() > 0 ? " -r" : "", escaped(flag->get_description(), "\\'"));
    return text;
}

}  // namespace

std::string generated_help(const CLI::App& app, std::string_view kind) {
    const std::string& name = app.get_name();
    if (kind == "man") return man_page(app);
    if (kind == "bash")
        return fmt::format(
            "_{0}() {{\n{1}  mapfile -t COMPREPLY < <(compgen -W \"$offers\" -- \"$2\")\n"
            "  [[ -n $2 || ${{offers##* }} != -* ]] || COMPREPLY=()\n}}\ncomplete -o default -F _{0} {0}\n",
            name, shell_case(app, "${COMP_WORDS[1]}"));
    if (kind == "zsh")
        return fmt::format("#compdef {}\n{}  compadd -- ${{=offers}}\n  _files\n", name, shell_case(app, "$words[2]"));
    std::string text = fish_flags(name, app, commands_of(app).empty() ? "" : " -n __fish_use_subcommand");
    for (const CLI::App* command : commands_of(app)) {
        text += fmt::format("complete -c {} -f -n __fish_use_subcommand -a {} -d '{}'\n", name, command->get_name(),
                            escaped(command->get_description(), "\\'"));
        text += fish_flags(name, *command, fmt::format(" -n '__fish_seen_subcommand_from {}'", command->get_name()));
    }
    return text;
}

}  // namespace gabion::options

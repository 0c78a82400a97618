#include "app/game/mod_shelf.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "app/files/folders.hpp"
#include "app/files/mod_check.hpp"
#include "app/files/mod_package.hpp"
#include "app/files/mod_summary.hpp"
#include "app/files/mods.hpp"
#include "app/files/picture.hpp"
#include "app/platform/standard_folders.hpp"
#include "sim/core/text.hpp"

namespace gabion::game {
namespace {

std::vector<std::string> facts_of(const files::Manifest& about) {
    const auto listed = [](const std::vector<files::Dependency>& mods) {
        std::vector<std::string> texts(mods.size());
        std::ranges::transform(mods, texts.begin(), &files::Dependency::text);
        return fmt::format("{}", fmt::join(texts, ", "));
    };
    std::vector<std::string> facts;
    for (const auto& [label, value] : {std::pair{"By", about.author},
                                       {"Id:", about.id},
                                       {"Licence:", about.license},
                                       {"At", about.url},
                                       {"Requires", listed(about.requires_mods)},
                                       {"Conflicts with", listed(about.conflicts)}}) {
        if (!value.empty()) facts.push_back(fmt::format("{} {}", label, value));
    }
    return facts;
}

/// Those that name the mod, with its own files' paths made short.
Problems problems_of(const files::ModFolder& mod, const Problems& all) {
    const std::string folder = files::shown(mod.folder);
    const std::string inside = files::shown((mod.root.empty() ? mod.folder : mod.root) / "");
    Problems own;
    for (Problem problem : all) {
        if (problem.file != folder && !problem.file.starts_with(files::shown(mod.folder / "")) &&
            problem.message.find(inside) == std::string::npos)
            continue;
        for (std::string* text : {&problem.file, &problem.message}) {
            for (std::size_t at = 0; (at = text->find(inside, at)) != std::string::npos;)
                text->erase(at, inside.size());
        }
        own.push_back(std::move(problem));
    }
    return own;
}

}  // namespace

void list_mods(const Problems& left_out, render::MenuContent& content) {
    content.mods_folder = files::shown(files::player_folder("mods").value_or(""));
    files::Content installed;
    for (const files::Path& folder : files::installed_mods()) installed.push_back(files::list_mod(folder));
    for (const files::ModFolder& mod : installed) {
        const files::Manifest& about = mod.about;
        render::MenuMod& listed = content.mods.emplace_back(render::MenuMod{
            files::folder_name(mod.folder), about.name, about.version, about.description, facts_of(about)});
        listed.is_left_out = std::ranges::count(left_out, printable(listed.source), &Problem::file) > 0;
        for (const files::Path& needed : files::installed_requirements(mod, installed))
            listed.requirements.push_back(files::folder_name(needed));
    }
}

std::vector<render::MenuEntry> list_downloads() {
    constexpr std::size_t kMostListed = 8;
    std::vector<std::pair<std::filesystem::file_time_type, files::Path>> dated;
    std::error_code error;
    for (const files::Path& zip : files::files_in(platform::downloads_folder(), ".zip"))
        dated.emplace_back(std::filesystem::last_write_time(zip, error), zip);
    std::sort(dated.rbegin(), dated.rend());
    std::vector<render::MenuEntry> entries;
    for (const auto& [date, zip] : std::span(dated).first(std::min(dated.size(), kMostListed)))
        entries.push_back({zip.string(), files::shown(zip.filename()), ""});
    return entries;
}

render::ModDetails read_mod_details(const std::string& source, const std::vector<std::string>& enabled) {
    render::ModDetails details{source};
    const auto alone = files::find_content({source});
    if (!alone) return details;
    const files::ModFolder mod = files::list_mod(alone->back().folder);
    if (!mod.picture.empty()) details.picture = files::read_sprite(mod.picture).value_or(render::Picture());
    if (const auto base = files::load_content({alone->front()})) details.changes = files::summarise_mod(mod, *base);
    if (std::ranges::count(enabled, source) == 0) {
        details.problems = problems_of(mod, files::check_alone(mod, {}));
        return details;
    }
    Problems left_out;
    std::vector<std::string> together = files::usable_mods(enabled, left_out);
    if (std::ranges::count(together, source) == 0) together.push_back(source);
    const Problems all = files::find_content(together).map(files::check_content).value_or(Problems());
    details.problems = problems_of(mod, all);
    // What keeps it out may be written in another mod, as a conflict is.
    if (!has_errors(details.problems) && std::ranges::count(left_out, printable(source), &Problem::file) > 0)
        details.problems = all;
    return details;
}

Result<std::string> install_pasted(std::string_view path) {
    path = trimmed(path);
    if (path.size() > 1 && path.front() == path.back() && (path.front() == '"' || path.front() == '\''))
        path = path.substr(1, path.size() - 2);
    if (path.starts_with("file://")) path.remove_prefix(std::string_view("file://").size());
    if (path.empty()) return fail("type or paste the path of a zip first");
    return files::install_mod(path).map(
        [](const files::Packaged& installed) { return files::folder_name(installed.path); });
}

}  // namespace gabion::game

#include "app/files/mods.hpp"

#include "app/files/folders.hpp"
#include "app/files/load_order.hpp"
#include "app/files/text_file.hpp"
#include "app/files/zip_file.hpp"
#include "sim/core/hash.hpp"
#include "sim/world/world.hpp"

namespace gabion::files {
namespace {

Result<Path> find_mod(const std::string& name) {
    if (is_folder(name)) return Path(name);
    const std::vector<Path> installed = installed_mods();
    for (const Path& each : installed) {
        if (folder_name(each) == composed(name)) return each;
    }
    for (const Path& each : installed) {
        if (list_mod(each).about.id == lowered(composed(name))) return each;
    }
    return fail("there is no mod folder or zip {}, and none of that name is installed", shown(name));
}

std::uint64_t stamp_of(const Path& path, std::int32_t depth, std::uint64_t stamp) {
    std::error_code error;
    stamp = hash_bytes(
        fmt::format("{} {} {}", path.string(), std::filesystem::last_write_time(path, error).time_since_epoch().count(),
                    std::filesystem::file_size(path, error)),
        stamp);
    for (const Path& entry : depth > 0 && !is_zip(path) ? files_in(path, "") : std::vector<Path>())
        stamp = stamp_of(entry, depth - 1, stamp);
    return stamp;
}

void add_requirements(const ModFolder& mod, std::span<const ModFolder> installed, std::set<Path>& seen,
                      std::vector<Path>& found) {
    seen.insert(mod.folder);
    for (const Dependency& wanted : mod.about.requires_mods) {
        const auto other =
            std::ranges::find_if(installed, [&](const ModFolder& each) { return is_called(each, wanted.mod); });
        if (other == installed.end() || seen.contains(other->folder)) continue;
        add_requirements(*other, installed, seen, found);
        found.push_back(other->folder);
    }
}

/// The first thing that keeps those mods from loading together.
Status check_loads(const std::vector<std::string>& mods) {
    const auto content = find_content(mods);
    GABION_TRY(content);
    const auto rules = load_content(*content);
    return rules ? Status() : fail(std::ranges::find(rules.error(), Severity::error, &Problem::severity)->text());
}

tl::expected<std::string, Problem> read_table_text(const Path& path) {
    const auto bytes = read_file(path, kLargestTableFile);
    if (!bytes) return tl::unexpected(Problem{shown(path), 0, "", bytes.error()});
    if (bytes->starts_with("PK\x03\x04") || bytes->starts_with("\xd0\xcf\x11\xe0"))
        return tl::unexpected(
            Problem{shown(path), 0, "", "this is a spreadsheet's own format under another name; save it as CSV UTF-8"});
    return decode_text(*bytes, shown(path));
}

}  // namespace

std::uint64_t stamp_of_mods(const std::vector<std::string>& mods) {
    constexpr std::int32_t kDeepest = 4;
    std::vector<Path> all = installed_mods();
    all.insert(all.end(), mods.begin(), mods.end());
    std::uint64_t stamp = 0;
    for (const Path& mod : all) stamp = stamp_of(mod, kDeepest, stamp);
    return stamp;
}

std::vector<Path> installed_requirements(const ModFolder& mod, std::span<const ModFolder> installed) {
    std::set<Path> seen;
    std::vector<Path> found;
    add_requirements(mod, installed, seen, found);
    return found;
}

std::vector<std::string> overridden_by(std::vector<std::string> enabled, const std::vector<std::string>& named) {
    const auto id_of_mod = [](const std::string& name) {
        return find_mod(name).map([](const Path& folder) { return list_mod(folder).about; });
    };
    for (const std::string& mod : named) {
        const auto about = id_of_mod(mod);
        if (!about || !about->has_own_id) continue;
        std::ranges::replace_if(
            enabled, [&](const std::string& each) { return id_of_mod(each).value_or(Manifest{}).id == about->id; },
            mod);
    }
    return enabled;
}

std::vector<std::string> usable_mods(const std::vector<std::string>& mods, Problems& left_out) {
    if (mods.empty() || check_loads(mods)) return mods;
    std::vector<std::string> usable;
    std::vector<std::string> waiting = mods;
    std::map<std::string, std::string> faults;
    // One that fails may only have been waiting for one that is named after it.
    for (std::size_t before = SIZE_MAX; waiting.size() < before;) {
        before = waiting.size();
        std::erase_if(waiting, [&](const std::string& mod) {
            usable.push_back(mod);
            const Status loads = check_loads(usable);
            if (loads) return true;
            usable.pop_back();
            faults[mod] = loads.error();
            return false;
        });
    }
    for (const std::string& mod : waiting)
        note(left_out, {printable(mod), 0, "", "this mod is left out. " + faults[mod]});
    return usable;
}

std::vector<Path> installed_mods() {
    std::vector<Path> mods;
    for (const Path& dir : {player_folder("mods").value_or(Path()), share_folder() / "mods"}) {
        for (const Path& folder : files_in(dir, "")) {
            const std::string name = folder_name(folder);
            const bool is_hidden =
                std::any_of(mods.begin(), mods.end(), [&](const Path& each) { return folder_name(each) == name; });
            if (is_folder(folder) && !is_hidden) mods.push_back(folder);
        }
    }
    return mods;
}

Result<Content> find_content(const std::vector<std::string>& mods) {
    const Path data = share_folder() / "data";
    if (std::error_code error; !std::filesystem::is_directory(data, error))
        return fail("the game's data is missing from {}", shown(data));
    Content content{list_mod(data)};
    // The base game's drawings are made into pictures when it is built.
    content.front().problems.clear();
    for (const Path& picture : files_in(share_folder() / "sprites", ".png"))
        content.front().sprites.emplace(picture.stem().string(), picture);
    if (mods.size() > kMostMods) return fail("at most {} mods are loaded together", kMostMods);
    std::map<Path, std::size_t> places;
    for (const std::string& name : mods) {
        const auto folder = find_mod(name);
        GABION_TRY(folder);
        std::error_code error;
        if (std::filesystem::equivalent(*folder, data, error)) continue;
        if (const auto [place, is_new] = places.emplace(
                std::filesystem::weakly_canonical(folder->has_filename() ? *folder : folder->parent_path(), error),
                content.size());
            is_new)
            content.push_back(list_mod(*folder));
        else
            note(content[place->second].problems,
                 {shown(*folder), 0, "", "this mod is named twice, and is loaded once", Severity::warning});
    }
    order_mods(content);
    return content;
}

LoadedMods loaded_mods(const Content& content) {
    LoadedMods mods;
    for (const ModFolder& mod : std::span(content).subspan(1)) {
        mods.push_back({mod.about.id, mod.about.version, mod.follows});
        for (const auto& entry : mod.tables) mods.back().files.insert(shown(entry.second));
    }
    return mods;
}

std::vector<TableFile> read_tables(const Content& content, Problems& problems) {
    std::vector<TableFile> tables;
    for (const ModFolder& mod : content) {
        for (const auto& [table, path] : mod.tables) {
            if (auto text = read_table_text(path))
                tables.push_back({table, shown(path), std::move(*text)});
            else
                note(problems, text.error());
        }
    }
    return tables;
}

tl::expected<Rules, Problems> load_content(const Content& content) {
    Problems problems;
    for (const ModFolder& mod : content) {
        for (const Problem& problem : mod.problems) note(problems, problem);
    }
    auto rules = load_rules(read_tables(content, problems), loaded_mods(content));
    for (const Problem& problem : rules ? rules->warnings : rules.error()) note(problems, problem);
    if (has_errors(problems)) return tl::unexpected(std::move(problems));
    rules->warnings = std::move(problems);
    return rules;
}

Result<Rules> rules_for(const Rules& rules, const World& world) {
    return with_tables(rules, world.scenario.tables).map_error(describe_problems);
}

Result<Rules> read_rules(const Content& content) { return load_content(content).map_error(describe_problems); }

}  // namespace gabion::files

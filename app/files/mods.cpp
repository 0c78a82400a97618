#include "app/files/mods.hpp"

#include "app/files/folders.hpp"
#include "app/files/text_file.hpp"
#include "app/files/toml_reader.hpp"

namespace gabion::files {
namespace {

void check_manifests(const Content& content, Problems& problems) {
    std::vector<std::string> loaded;
    for (const ModFolder& mod : content) {
        const auto manifest = read_manifest(mod);
        if (!manifest) note(problems, manifest.error());
        for (const std::string& needed : manifest ? manifest->requires_mods : std::vector<std::string>()) {
            if (std::find(loaded.begin(), loaded.end(), lowered(needed)) == loaded.end())
                note(problems, {shown(mod.manifest), 0, "",
                                fmt::format("this mod requires {}, which must be enabled and come before it",
                                            in_quotes(needed))});
        }
        loaded.push_back(lowered(folder_name(mod.folder)));
        if (manifest) loaded.push_back(lowered(manifest->name));
    }
}

Result<Path> find_mod(const std::string& name) {
    if (std::error_code error; std::filesystem::is_directory(name, error)) return Path(name);
    for (const Path& installed : installed_mods()) {
        if (folder_name(installed) == composed(name)) return installed;
    }
    return fail("there is no mod folder {}", shown(name));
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

std::string folder_name(const Path& folder) {
    std::error_code error;
    const Path whole = std::filesystem::absolute(folder, error).lexically_normal();
    return composed((whole.has_filename() ? whole : whole.parent_path()).filename().string());
}

tl::expected<Manifest, Problem> read_manifest(const ModFolder& mod) {
    Manifest manifest{printable(folder_name(mod.folder))};
    if (mod.manifest.empty()) return manifest;
    const auto text = read_file(mod.manifest, kLargestSmallFile);
    if (!text) return tl::unexpected(Problem{shown(mod.manifest), 0, "", text.error()});
    return read_toml(*text, shown(mod.manifest), [&](const toml::table& file) {
        TomlReader top({file, "mod"});
        if (const auto name = top.find("name")) manifest.name = printable(name->text(kLongestTitle));
        if (const auto version = top.find("version"))
            manifest.version = version->node.is_number() ? version->number(0, 1'000'000).text()
                                                         : printable(version->text(kLongestTitle));
        if (const auto description = top.find("description")) manifest.description = printable(description->text());
        for (const TomlValue& needed : top.each("requires")) manifest.requires_mods.push_back(needed.text());
        top.refuse_other_keys();
        return manifest;
    });
}

std::vector<Path> installed_mods() {
    std::vector<Path> mods;
    for (const Path& dir : {player_folder("mods").value_or(Path()), share_folder() / "mods"}) {
        for (const Path& folder : files_in(dir, "")) {
            const bool is_hidden = std::any_of(mods.begin(), mods.end(),
                                               [&](const Path& each) { return each.filename() == folder.filename(); });
            if (std::error_code error; std::filesystem::is_directory(folder, error) && !is_hidden)
                mods.push_back(folder);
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
    for (const std::string& name : mods) {
        const auto folder = find_mod(name);
        GABION_TRY(folder);
        const auto earlier = std::find_if(content.begin(), content.end(), [&](const ModFolder& each) {
            std::error_code error;
            return std::filesystem::equivalent(each.folder, *folder, error);
        });
        if (earlier == content.end())
            content.push_back(list_mod(*folder));
        else
            note(earlier->problems,
                 {shown(*folder), 0, "", "this mod is named twice, and is loaded once", Severity::warning});
    }
    return content;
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
    check_manifests(content, problems);
    auto rules = load_rules(read_tables(content, problems));
    for (const Problem& problem : rules ? rules->warnings : rules.error()) note(problems, problem);
    if (has_errors(problems)) return tl::unexpected(std::move(problems));
    rules->warnings = std::move(problems);
    return rules;
}

Result<Rules> read_rules(const Content& content) { return load_content(content).map_error(describe_problems); }

}  // namespace gabion::files

#include "app/files/mods.hpp"

#include "app/files/folders.hpp"
#include "app/files/toml_reader.hpp"

namespace gabion::files {
namespace {

void check_manifests(const std::vector<Path>& folders, Problems& problems) {
    std::vector<std::string> loaded;
    for (const Path& folder : folders) {
        const auto manifest = read_manifest(folder);
        if (!manifest) note(problems, manifest.error());
        for (const std::string& needed : manifest ? manifest->requires_mods : std::vector<std::string>()) {
            if (std::find(loaded.begin(), loaded.end(), lowered(needed)) == loaded.end())
                note(problems,
                     {shown(folder / "mod.toml"), 0, "",
                      cat("this mod requires ", in_quotes(needed), ", which must be enabled and come before it")});
        }
        loaded.push_back(lowered(folder_name(folder)));
        if (manifest) loaded.push_back(lowered(manifest->name));
    }
}

}  // namespace

std::string folder_name(const Path& folder) {
    std::error_code error;
    const Path whole = std::filesystem::absolute(folder, error).lexically_normal();
    return (whole.has_filename() ? whole : whole.parent_path()).filename().string();
}

tl::expected<Manifest, Problem> read_manifest(const Path& folder) {
    Manifest manifest{printable(folder_name(folder))};
    const Path path = folder / "mod.toml";
    if (std::error_code error; !std::filesystem::exists(path, error)) return manifest;
    const auto text = read_file(path);
    if (!text) return tl::unexpected(Problem{shown(path), 0, "", text.error()});
    return read_toml(*text, shown(path), [&](const toml::table& file) {
        TomlReader top({file, "mod"});
        if (const auto name = top.find("name")) manifest.name = printable(name->text());
        if (const auto version = top.find("version"))
            manifest.version =
                version->node.is_number() ? version->number(0, 1'000'000).text() : printable(version->text());
        if (const auto description = top.find("description")) manifest.description = printable(description->text());
        for (const TomlValue& needed : top.each("requires")) manifest.requires_mods.push_back(needed.text());
        top.refuse_other_keys();
        return manifest;
    });
}

std::vector<Path> installed_mods() {
    std::vector<Path> mods;
    for (const Path& shelf : {player_folder("mods").value_or(Path()), share_folder() / "mods"}) {
        for (const Path& folder : files_in(shelf, "")) {
            const bool is_hidden = std::any_of(mods.begin(), mods.end(),
                                               [&](const Path& each) { return each.filename() == folder.filename(); });
            if (std::error_code error; std::filesystem::is_directory(folder, error) && !is_hidden)
                mods.push_back(folder);
        }
    }
    return mods;
}

Result<std::vector<Path>> content_folders(const std::vector<std::string>& mods) {
    std::error_code error;
    std::vector<Path> folders{share_folder() / "data"};
    if (!std::filesystem::is_directory(folders[0], error))
        return fail("the game's data is missing from ", shown(folders[0]));
    for (const std::string& mod : mods) {
        Path folder = mod;
        for (const Path& installed :
             std::filesystem::is_directory(folder, error) ? std::vector<Path>() : installed_mods()) {
            if (installed.filename() == mod) folder = installed;
        }
        if (!std::filesystem::is_directory(folder, error)) return fail("there is no mod folder ", shown(mod));
        folders.push_back(folder);
    }
    return folders;
}

std::vector<TableFile> read_tables(const std::vector<Path>& folders, Problems& problems) {
    std::vector<TableFile> tables;
    for (const Path& folder : folders) {
        const auto first = std::ssize(tables);
        for (const Path& path : files_in(folder, "")) {
            const std::string table = lowered(trimmed(path.stem().string()));
            const std::string extension = lowered(trimmed(path.extension().string()));
            const auto is_twin = [&](const TableFile& each) { return each.table == table; };
            // Excel saves tab-separated text as .txt, and so does whoever writes a mod's readme.
            if (extension != ".csv" && extension != ".tsv" &&
                (extension != ".txt" || std::none_of(tables.begin(), tables.begin() + first, is_twin)))
                continue;
            std::error_code error;
            if (const auto twin = std::find_if(tables.begin() + first, tables.end(), is_twin); twin != tables.end()) {
                note(problems,
                     {shown(path), 0, "", cat("this and ", twin->file, " are the same table; keep one of them")});
            } else if (const auto size = std::filesystem::file_size(path, error); !error && size > kLargestTable) {
                note(problems, {shown(path), 0, "", "the table is larger than 16 MB"});
            } else if (auto text = read_file(path)) {
                tables.push_back({table, shown(path), std::move(*text)});
            } else {
                note(problems, {shown(path), 0, "", text.error()});
            }
        }
    }
    return tables;
}

tl::expected<Rules, Problems> load_folders(const std::vector<Path>& folders) {
    Problems problems;
    check_manifests(folders, problems);
    auto rules = load_rules(read_tables(folders, problems));
    if (problems.empty()) return rules;
    for (const Problem& problem : rules ? rules->warnings : rules.error()) note(problems, problem);
    return tl::unexpected(std::move(problems));
}

Result<Rules> read_rules(const std::vector<Path>& folders) { return load_folders(folders).map_error(describe); }

}  // namespace gabion::files

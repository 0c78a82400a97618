#include "app/files/mods.hpp"

#include "app/files/folders.hpp"

namespace gabion::files {

Result<std::vector<Path>> content_folders(const std::vector<std::string>& mods) {
    std::error_code error;
    std::vector<Path> folders{share_folder() / "data"};
    if (!std::filesystem::is_directory(folders[0], error))
        return fail("the game's data is missing from ", shown(folders[0]));
    for (const std::string& mod : mods) {
        Path folder = mod;
        if (!std::filesystem::exists(folder, error) && !mod.empty())
            folder = player_folder("mods").value_or(Path()) / mod;
        if (!std::filesystem::is_directory(folder, error)) return fail("there is no mod folder ", shown(mod));
        folders.push_back(folder);
    }
    return folders;
}

Result<std::vector<TableFile>> read_tables(const std::vector<Path>& folders) {
    std::vector<TableFile> tables;
    for (const Path& folder : folders) {
        const auto first = std::ssize(tables);
        for (const Path& path : files_in(folder, ".csv")) {
            const std::string table = lowered(trimmed(path.stem().string()));
            const auto twin = std::find_if(tables.begin() + first, tables.end(),
                                           [&](const TableFile& each) { return each.table == table; });
            if (twin != tables.end())
                return fail(twin->file, " and ", shown(path), " are the same table; keep one of them");
            auto text = read_file(path);
            GABION_TRY(text);
            tables.push_back({table, shown(path), std::move(*text)});
        }
    }
    return tables;
}

Result<Rules> read_rules(const std::vector<Path>& folders) {
    const auto tables = read_tables(folders);
    GABION_TRY(tables);
    return load_rules(*tables).map_error(describe);
}

}  // namespace gabion::files

#include "app/files/mod_folder.hpp"

#include "app/files/folders.hpp"
#include "app/files/text_file.hpp"
#include "app/files/zip_file.hpp"
#include "sim/rules/rules.hpp"

namespace gabion::files {
namespace {

std::string id_of(const Path& path) { return lowered(printable(trimmed(composed(path.stem().string())))); }
std::string extension_of(const Path& path) { return lowered(trimmed(path.extension().string())); }
std::string plain_name(const Path& path) { return id_of(path) + extension_of(path); }

bool is_among(std::string_view extensions, const Path& path) {
    return path.has_extension() && extensions.find(extension_of(path) + ' ') != std::string_view::npos;
}

/// It is there for people.
bool is_paper(const Path& path) {
    constexpr std::array<std::string_view, 7> kPapers{"readme",    "license", "licence", "copying",
                                                      "changelog", "credits", "authors"};
    return std::count(kPapers.begin(), kPapers.end(), id_of(path)) > 0 && !is_among(".csv .tsv .toml ", path);
}

/// A paper, or what a file manager leaves.
bool is_not_for_the_game(const Path& path) {
    constexpr std::array<std::string_view, 3> kLitter{"thumbs.db", "desktop.ini", "__macosx"};
    return std::count(kLitter.begin(), kLitter.end(), plain_name(path)) > 0 || is_paper(path);
}

bool is_table(const Path& path) {
    // Excel saves tab-separated text as .txt, and so does whoever keeps notes beside the tables.
    const std::vector<std::string_view> names = table_names();
    return is_among(".csv .tsv ", path) ||
           (is_among(".txt ", path) && std::count(names.begin(), names.end(), id_of(path)) > 0);
}

const Subfolder* subfolder_at(const Path& path) {
    const auto* found = std::find_if(kSubfolders.begin(), kSubfolders.end(),
                                     [&](const Subfolder& each) { return each.name == plain_name(path); });
    return found != kSubfolders.end() && is_folder(path) ? found : nullptr;
}

bool has_mod_files(const Path& folder) {
    const std::vector<Path> entries = files_in(folder, "");
    return std::any_of(entries.begin(), entries.end(), [](const Path& entry) {
        return is_table(entry) || plain_name(entry) == "mod.toml" || subfolder_at(entry) != nullptr;
    });
}

class ModLister {
public:
    explicit ModLister(const Path& folder) : mod_{folder} {}

    ModFolder list() && {
        constexpr std::int32_t kDeepestWrapping = 4;
        mod_.about = {.id = id_from(folder_name(mod_.folder)), .name = printable(folder_name(mod_.folder))};
        if (const auto index = is_zip(mod_.folder) ? index_zip(mod_.folder) : nullptr; !index) {
            note(mod_.problems, {shown(mod_.folder), 0, "", index.error()});
            return std::move(mod_);
        }
        Path& root = mod_.root = mod_.folder;
        for (std::int32_t depth = 0; depth < kDeepestWrapping && !has_mod_files(root); ++depth) {
            const Path inner = wrapped_folder(root);
            if (inner.empty()) break;
            root = inner;
        }
        if (!has_mod_files(root))
            warn(mod_.folder,
                 "there is no mod here: expected tables, mod.toml, or the folder scenarios, models, sprites or sounds");
        for (const Path& entry : entries_of(root)) place(entry);
        for (const Path& entry : files_in(root, "")) {
            if (is_paper(entry) && !is_folder(entry)) mod_.papers.push_back(entry);
        }
        // A zip is often renamed, or has its version in its name, and the folder in it is not.
        if (is_zip(mod_.folder) && root != mod_.folder)
            mod_.about = {.id = id_from(folder_name(root)), .name = printable(folder_name(root))};
        if (!mod_.manifest.empty()) read_manifest(mod_.manifest, mod_.about, mod_.problems);
        return std::move(mod_);
    }

private:
    void warn(const Path& path, std::string message) {
        note(mod_.problems, {shown(path), 0, "", std::move(message), Severity::warning});
    }

    std::vector<Path> entries_of(const Path& folder) {
        std::error_code error;
        if (const std::filesystem::directory_iterator trial(folder, error); error && !split_at_zip(folder))
            note(mod_.problems, {shown(folder), 0, "", "this folder cannot be read: " + error.message()});
        std::vector<Path> entries = files_in(folder, "");
        std::erase_if(entries, is_not_for_the_game);
        return entries;
    }

    /// The one folder in it that may hold the mod, or nothing.
    Path wrapped_folder(const Path& outer) {
        const std::vector<Path> entries = entries_of(outer);
        std::vector<Path> inner;
        std::copy_if(entries.begin(), entries.end(), std::back_inserter(inner),
                     [](const Path& entry) { return is_folder(entry) && !is_zip(entry); });
        if (inner.size() > 1) std::erase_if(inner, std::not_fn(has_mod_files));
        if (inner.size() > 1) {
            note(mod_.problems, {shown(outer), 0, "",
                                 fmt::format("this holds several mods, such as {} and {}; name each by itself",
                                             shown(inner[0].filename()), shown(inner[1].filename()))});
        }
        if (inner.size() != 1) return {};
        for (const Path& entry : entries) {
            if (entry != inner.front()) warn(entry, "this is not read, since it is outside " + shown(inner.front()));
        }
        return inner.front();
    }

    void add(FilesById& files, const Path& path, std::string_view kind) {
        if (const auto [twin, is_new] = files.emplace(id_of(path), path); !is_new)
            note(mod_.problems,
                 {shown(path), 0, "",
                  fmt::format("this and {} are the same {}; keep one of them", shown(twin->second), kind)});
    }

    void place(const Path& entry) {
        if (const Subfolder* subfolder = subfolder_at(entry)) {
            list_subfolder(entry, *subfolder);
        } else if (plain_name(entry) == "thumbnail.png") {
            mod_.picture = entry;
        } else if (is_folder(entry) && !is_zip(entry)) {
            constexpr std::array<std::string_view, 6> kNames{"scenarios", "campaigns", "events",
                                                             "models",    "sprites",   "sounds"};
            warn(entry, fmt::format("nothing in this folder is read: tables go beside it, and the rest in scenarios, "
                                    "campaigns, events, models, sprites or sounds{}",
                                    did_you_mean(plain_name(entry), kNames)));
        } else if (is_table(entry)) {
            add(mod_.tables, entry, "table");
        } else if (plain_name(entry) == "mod.toml" && mod_.manifest.empty()) {
            mod_.manifest = entry;
        } else if (is_among(".txt ", entry) && is_among(".toml .csv ", entry.stem())) {
            warn(entry,
                 fmt::format("this is not read, since an editor has added .txt; rename it to {}", shown(entry.stem())));
        } else if (is_among(".ods .xlsx .xls ", entry)) {
            check_exported(entry);
        } else {
            const auto* home = std::find_if(kSubfolders.begin(), kSubfolders.end(),
                                            [&](const Subfolder& each) { return is_among(each.extensions, entry); });
            warn(entry, home != kSubfolders.end()
                            ? fmt::format("this is not read here; does it belong in the folder {}?", home->name)
                            : "this is not read: a table's name ends in .csv");
        }
    }

    void list_subfolder(const Path& folder, const Subfolder& kind) {
        FilesById& files = mod_.*kind.files;
        const std::vector<Path> entries = entries_of(folder);
        const auto is_used = [&](const Path& entry) { return is_among(kind.extensions, entry) && !is_folder(entry); };
        for (const Path& entry : entries) {
            if (is_used(entry)) add(files, entry, kind.name.substr(0, kind.name.size() - 1));
        }
        for (const Path& entry : entries) {
            // A file of the same name as one in use is what that was made from.
            if (!is_used(entry) && (is_folder(entry) || !files.contains(id_of(entry))))
                warn(entry, fmt::format("this is not read: {} holds only files that end in {}", kind.name,
                                        trimmed(kind.extensions)));
        }
    }

    void check_exported(const Path& sheet) {
        std::error_code error;
        const auto changed_at = std::filesystem::last_write_time(sheet, error);
        for (const Path& other : files_in(sheet.parent_path(), "")) {
            if (is_table(other) && id_of(other) == id_of(sheet) &&
                std::filesystem::last_write_time(other, error) >= changed_at)
                return;
        }
        warn(sheet, "the game reads only CSV, and this has not been saved as that since it was changed");
    }

    ModFolder mod_;
};

}  // namespace

std::string folder_name(const Path& folder) {
    std::error_code error;
    const Path whole = std::filesystem::absolute(folder, error).lexically_normal();
    return composed(
        (is_zip(whole) ? whole.stem() : (whole.has_filename() ? whole : whole.parent_path()).filename()).string());
}

ModFolder list_mod(const Path& folder) { return ModLister(folder).list(); }

std::vector<std::string_view> ids_of(const FilesById& files) {
    std::vector<std::string_view> ids;
    for (const auto& entry : files) ids.push_back(entry.first);
    return ids;
}

FilesById files_in_use(const Content& content, FilesById ModFolder::* kind) {
    FilesById all;
    for (const ModFolder& mod : content) {
        for (const auto& [id, path] : mod.*kind) all.insert_or_assign(id, path);
    }
    return all;
}

}  // namespace gabion::files

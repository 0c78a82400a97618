#include "app/files/mod_package.hpp"

#include <algorithm>

#include "app/files/folders.hpp"
#include "app/files/load_order.hpp"
#include "app/files/mod_check.hpp"
#include "app/files/mods.hpp"
#include "app/files/outputs.hpp"
#include "app/files/zip_file.hpp"
#include "sim/core/text.hpp"

namespace gabion::files {
namespace {

std::vector<Path> files_to_pack(const ModFolder& mod) {
    std::vector<Path> paths = mod.papers;
    paths.insert(paths.end(), {mod.manifest, mod.picture});
    for (const auto& entry : mod.tables) paths.push_back(entry.second);
    for (const Subfolder& kind : kSubfolders) {
        for (const auto& entry : mod.*kind.files) paths.push_back(entry.second);
    }
    std::erase(paths, Path());
    return paths;
}

bool leads_outside(const Path& file, const Path& root) {
    std::error_code error;
    const Path within = std::filesystem::weakly_canonical(file, error)
                            .lexically_relative(std::filesystem::weakly_canonical(root, error));
    return within.empty() || *within.begin() == "..";
}

Result<std::string> zip_of(const ModFolder& mod) {
    std::map<std::string, std::string> files;
    std::size_t total = 0;
    for (const Path& path : files_to_pack(mod)) {
        const std::string name = fmt::format("{}/{}", mod.about.id, path.lexically_relative(mod.root).generic_string());
        if (leads_outside(path, mod.root))
            return fail("{} is a link that leads outside the mod's folder; put a copy there", shown(path));
        if (name.size() > kLongestZipName || name.find_first_of(":\\") != std::string::npos)
            return fail("{} needs a name of at most {} bytes, with no : or \\", shown(path), kLongestZipName);
        auto bytes = read_file(path, kLargestZip);
        GABION_TRY(bytes);
        total += bytes->size();
        if (total > kLargestZip || files.size() == kMostZipEntries)
            return fail("with {} the mod passes the limit of {} MB or {} files", shown(path), kLargestZip / kMegabyte,
                        kMostZipEntries);
        files[name] = std::move(*bytes);
    }
    return make_zip(files);
}

/// Its warnings.
Result<Problems> check_package(const ModFolder& mod, const std::vector<std::string>& others) {
    Problems problems = has_errors(mod.problems) ? mod.problems : check_alone(mod, others);
    if (has_errors(problems)) return fail(describe_problems(problems));
    if (files_to_pack(mod).size() == mod.papers.size()) return fail("there is no mod in {}", shown(mod.folder));
    return problems;
}

}  // namespace

Problems check_alone(const ModFolder& mod, std::vector<std::string> others) {
    Content installed;
    for (const Path& each : installed_mods()) installed.push_back(list_mod(each));
    const Content named = find_content(others).value_or(Content());
    installed.insert(installed.begin(), named.begin(), named.end());
    for (const Path& needed : installed_requirements(mod, installed)) {
        if (std::ranges::count(named, needed, &ModFolder::folder) == 0) others.push_back(needed.string());
    }
    Problems problems;
    for (const Dependency& wanted : mod.about.requires_mods) {
        const auto found =
            std::ranges::find_if(installed, [&](const ModFolder& each) { return is_called(each, wanted.mod); });
        if (found == installed.end() || !wanted.bound.admits(found->about.version))
            note(problems, {shown(mod.manifest), wanted.line, "",
                            fmt::format("this mod requires {}, which is not installed, so its tables are not checked",
                                        wanted.text()),
                            Severity::warning});
    }
    if (!problems.empty()) {
        for (const Problems& more : {mod.problems, check_art_alone(mod)})
            problems.insert(problems.end(), more.begin(), more.end());
        return problems;
    }
    others.push_back(mod.folder.string());
    const auto content = find_content(others);
    return content ? check_content(*content) : Problems{{shown(mod.folder), 0, "", content.error()}};
}

Result<Packaged> pack_mod(const std::string& name, const Path& zip, const std::vector<std::string>& others) {
    const auto content = find_content({name});
    GABION_TRY(content);
    const ModFolder mod = list_mod(content->back().folder);
    auto warnings = check_package(mod, others);
    GABION_TRY(warnings);
    std::string version = mod.about.version.empty() ? "" : '-' + mod.about.version;
    std::erase_if(version, [](char letter) { return letter != '.' && id_from({&letter, 1}) != lowered({&letter, 1}); });
    const Path path = zip.empty() ? Path(fmt::format("{}{}.zip", mod.about.id, version)) : zip;
    if (lowered(path.extension().string()) != ".zip")
        return fail("a mod's zip has a name that ends in .zip, unlike {}", shown(path));
    GABION_TRY(check_output(path, OutputKind::zip));
    const auto bytes = zip_of(mod);
    GABION_TRY(bytes);
    GABION_TRY(write_output(path, OutputKind::zip, *bytes));
    return Packaged{mod.about, path, std::move(*warnings)};
}

Result<Packaged> install_mod(const Path& zip) {
    GABION_TRY(check_readable(zip, kLargestZip));
    if (!is_zip(zip)) return fail("{} is not a zip: its name does not end in .zip", shown(zip));
    const ModFolder mod = list_mod(zip);
    auto warnings = check_package(mod, {});
    GABION_TRY(warnings);
    const auto folder = player_folder("mods");
    GABION_TRY(folder);
    Packaged installed{mod.about, *folder / (mod.about.id + ".zip"), std::move(*warnings)};
    for (const Path& other : files_in(*folder, "")) {
        if (!is_folder(other)) continue;
        const ModFolder earlier = list_mod(other);
        const bool is_same_mod = earlier.about.id == mod.about.id;
        if (!is_same_mod && lowered(folder_name(other)) != mod.about.id) continue;
        if (!is_zip(other) || !is_same_mod)
            return fail("{} is already there, and may hold work of yours; move it away first", shown(other));
        installed.path = other;
        installed.replaced = earlier.about.version;
    }
    const auto bytes = read_file(zip, kLargestZip);
    GABION_TRY(bytes);
    GABION_TRY(write_file(installed.path, *bytes));
    return installed;
}

}  // namespace gabion::files

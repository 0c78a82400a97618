#include "app/files/shared_art.hpp"

#include <algorithm>

#include "app/files/folders.hpp"
#include "app/files/mod_check.hpp"
#include "app/files/mods.hpp"
#include "app/files/zip_file.hpp"
#include "app/platform/standard_folders.hpp"
#include "net/link/content_hash.hpp"
#include "net/platform/random.hpp"

namespace gabion::files {
namespace {

using ArtFiles = std::map<std::string, std::string>;

ModFolder art_of(const ModFolder& mod) {
    ModFolder art{.folder = mod.folder, .root = mod.root, .about = mod.about};
    for (const Subfolder& kind : kSubfolders) {
        if (kind.is_art) art.*kind.files = mod.*kind.files;
    }
    return art;
}

/// Under plain names, so that the hash does not depend on how the files were spelt. Faulty ones are left out.
Result<ArtFiles> read_art_files(const ModFolder& mod, const Problems& faults) {
    ArtFiles files;
    std::size_t total = 0;
    for (const Subfolder& kind : kSubfolders) {
        for (const auto& [id, path] : kind.is_art ? mod.*kind.files : FilesById()) {
            if (std::ranges::count(faults, shown(path), &Problem::file) > 0) continue;
            auto bytes = read_file(path, kLargestZip);
            GABION_TRY(bytes);
            total += bytes->size();
            if (total > kLargestZip) return fail("it passes the limit of {} MB", kLargestZip / kMegabyte);
            files[fmt::format("{}/{}{}", kind.name, id, lowered(trimmed(path.extension().string())))] =
                std::move(*bytes);
        }
    }
    return files;
}

std::string hash_of(const ArtFiles& files) {
    std::string list;
    for (const auto& [name, bytes] : files) list += fmt::format("{} {}\n", net::content_hash(bytes), name);
    return net::content_hash(list);
}

Status check_download(const ArtOffer& offer, const Path& zip) {
    const auto index = index_zip(zip);
    GABION_TRY(index);
    const ModFolder mod = list_mod(zip);
    const Problems faults = check_art_alone(mod);
    if (!faults.empty()) return fail(faults.front().text());
    const auto files = read_art_files(mod, {});
    GABION_TRY(files);
    for (const auto& entry : **index) {
        if (!files->contains(entry.first))
            return fail("{} is not a model, a sprite or a sound", in_quotes(entry.first));
    }
    return hash_of(*files) == offer.hash ? Status() : fail("it is not what was offered");
}

void trim_cache(const Path& cache) {
    std::uintmax_t total = 0;
    std::vector<std::pair<std::filesystem::file_time_type, Path>> dated;
    std::error_code error;
    for (const Path& zip : files_in(cache, ".zip"))
        dated.emplace_back(std::filesystem::last_write_time(zip, error), zip);
    std::sort(dated.rbegin(), dated.rend());
    for (const auto& [used, zip] : dated) {
        total += std::min<std::uintmax_t>(std::filesystem::file_size(zip, error), kLargestArtCache);
        if (total > kLargestArtCache) std::filesystem::remove(zip, error);
    }
}

}  // namespace

Result<std::optional<ArtZip>> pack_art(const ModFolder& mod) {
    const auto files = read_art_files(mod, check_art_alone(mod));
    GABION_TRY(files);
    if (files->empty()) return std::nullopt;
    auto zip = make_zip(*files);
    GABION_TRY(zip);
    return ArtZip{
        {shortened(mod.about.id, GameOptions::kLongestWord), hash_of(*files), static_cast<std::uint32_t>(zip->size())},
        std::move(*zip)};
}

Path find_art(const ArtOffer& offer) {
    Path cached = platform::user_cache_folder("art").value_or("") / (offer.hash + ".zip");
    if (std::error_code error; cached.has_parent_path() && is_zip(cached)) {
        std::filesystem::last_write_time(cached, std::filesystem::file_time_type::clock::now(), error);
        if (index_zip(cached)) return cached;
    }
    for (const Path& installed : installed_mods()) {
        const ModFolder mod = list_mod(installed);
        if (mod.about.id == offer.mod && read_art_files(mod, {}).map(hash_of) == offer.hash) return installed;
    }
    return {};
}

Result<Path> keep_art(const ArtOffer& offer, std::string_view bytes) {
    const auto cache = platform::user_cache_folder("art");
    GABION_TRY(cache);
    // Another game on this machine may be checking the same download.
    const Path trial = *cache / fmt::format("unchecked-{}.zip", hex(net::new_match_id()));
    Path kept = *cache / (offer.hash + ".zip");
    GABION_TRY(write_file(trial, bytes));
    Status checked = check_download(offer, trial);
    std::error_code error;
    if (checked) std::filesystem::rename(trial, kept, error);
    if (error) checked = fail("cannot write {}: {}", shown(kept), error.message());
    std::filesystem::remove(trial, error);
    if (checked) trim_cache(*cache);
    if (checked) return kept;
    std::string cause = checked.error();
    for (std::size_t at = 0; (at = cause.find(shown(trial))) != std::string::npos;)
        cause.replace(at, shown(trial).size(), "the zip");
    return fail(cause);
}

void add_art(Content& content, std::span<const Path> sources) {
    for (const Path& source : sources) content.push_back(art_of(list_mod(source)));
}

}  // namespace gabion::files

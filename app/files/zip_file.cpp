#include "app/files/zip_file.hpp"

#include <algorithm>
#include <array>
#include <mutex>

#include <zip.h>

#include "sim/core/text.hpp"

namespace gabion::files {
namespace {

using OpenZip = std::unique_ptr<zip_t, void (*)(zip_t*)>;

Result<OpenZip> open_zip(const Path& path) {
    OpenZip zip(zip_open(path.string().c_str(), ZIP_RDONLY, nullptr), zip_discard);
    if (!zip) return fail("it is not a zip, or is cut short or corrupt");
    return zip;
}

/// libzip does not hold an entry to the size that it claims, so the bytes are counted here. `kept` may be null.
Status unpack_entry(zip_t* zip, ZipEntry entry, std::string* kept) {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(zip, entry.index, 0), zip_fclose);
    if (!file) return fail("cannot be unpacked: {}", zip_strerror(zip));
    std::array<char, 16 * kKilobyte> block{};
    for (std::size_t total = 0;;) {
        const zip_int64_t count = zip_fread(file.get(), block.data(), block.size());
        if (count < 0) return fail("is corrupt: {}", zip_file_strerror(file.get()));
        total += static_cast<std::size_t>(count);
        if (total > entry.size || (count == 0 && total < entry.size))
            return fail("is corrupt: it is not the size that it claims");
        if (count == 0) return {};
        if (kept != nullptr) kept->append(block.data(), static_cast<std::size_t>(count));
    }
}

/// Some of Windows' own tools write backslashes. A folder's entry gives an empty name.
Result<std::string> plain_entry_name(std::string name) {
    if (name.size() > kLongestZipName) return fail("has a name of more than {} bytes", kLongestZipName);
    std::replace(name.begin(), name.end(), '\\', '/');
    std::vector<std::string_view> parts = split(name, '/');
    if (name.starts_with('/') || name.find(':') != std::string::npos ||
        std::count(parts.begin(), parts.end(), "..") > 0)
        return fail("leads outside the mod's folder");
    std::erase_if(parts, [](std::string_view part) { return part.empty() || part == "."; });
    return name.ends_with('/') ? "" : joined(parts, "/");
}

bool is_link(zip_t* zip, std::uint64_t index) {
    constexpr zip_uint32_t kKindBits = 0170000U << 16U;
    constexpr zip_uint32_t kLink = 0120000U << 16U;
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && (attributes & kKindBits) == kLink;
}

Status add_entry(zip_t* zip, const zip_stat_t& stat, ZipIndex& index, std::size_t& unpacked) {
    const auto name = plain_entry_name(stat.name);
    GABION_TRY(name);
    if (name->empty()) return {};
    if (is_link(zip, stat.index)) return fail("is a link, which could lead outside the mod's folder");
    if (stat.encryption_method != ZIP_EM_NONE) return fail("is locked with a password");
    if (stat.size > kLargestZip - unpacked)
        return fail("takes it past the limit of {} MB unpacked", kLargestZip / kMegabyte);
    const ZipEntry entry{stat.index, static_cast<std::size_t>(stat.size)};
    unpacked += entry.size;
    if (!index.emplace(*name, entry).second) return fail("is in it twice");
    return unpack_entry(zip, entry, nullptr);
}

Result<std::shared_ptr<const ZipIndex>> read_index(const Path& path) {
    const auto zip = open_zip(path);
    GABION_TRY(zip);
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(zip->get(), 0));
    if (count > kMostZipEntries) return fail("it has more than the limit of {} entries", kMostZipEntries);
    auto index = std::make_shared<ZipIndex>();
    std::size_t unpacked = 0;
    for (zip_uint64_t each = 0; each < count; ++each) {
        zip_stat_t stat;
        if (zip_stat_index(zip->get(), each, 0, &stat) != 0) return fail("it is corrupt");
        if (const Status added = add_entry(zip->get(), stat, *index, unpacked); !added)
            return fail("{} {}", in_quotes(stat.name), added.error());
    }
    return index;
}

}  // namespace

bool is_zip(const Path& path) {
    std::error_code error;
    return lowered(path.extension().string()) == ".zip" && std::filesystem::is_regular_file(path, error);
}

std::optional<ZipPath> split_at_zip(const Path& path) {
    for (Path zip = path; zip.has_relative_path(); zip = zip.parent_path()) {
        if (is_zip(zip)) return ZipPath{zip, zip == path ? "" : path.lexically_relative(zip).generic_string()};
    }
    return std::nullopt;
}

Result<std::shared_ptr<const ZipIndex>> index_zip(const Path& zip) {
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;
    static std::mutex mutex;
    static std::map<Path, std::pair<Stamp, std::shared_ptr<const ZipIndex>>> known;

    GABION_TRY(check_readable(zip, kLargestZip));
    std::error_code error;
    const Stamp stamp{std::filesystem::last_write_time(zip, error), std::filesystem::file_size(zip, error)};
    const std::scoped_lock lock(mutex);
    if (const auto found = known.find(zip); found != known.end() && found->second.first == stamp)
        return found->second.second;
    auto index = read_index(zip);
    if (!index) return fail("cannot use {}: {}", shown(zip), index.error());
    known[zip] = {stamp, *index};
    return index;
}

Result<ZipEntry> find_in_zip(const ZipPath& path) {
    const auto index = index_zip(path.zip);
    GABION_TRY(index);
    const auto entry = (*index)->find(path.inner);
    if (entry == (*index)->end()) return fail("cannot read {}: the zip has no such file", shown(path.zip / path.inner));
    return entry->second;
}

Result<std::string> read_from_zip(const ZipPath& path) {
    const auto entry = find_in_zip(path);
    GABION_TRY(entry);
    std::string bytes;
    bytes.reserve(entry->size);
    const Status unpacked =
        open_zip(path.zip).and_then([&](const OpenZip& zip) { return unpack_entry(zip.get(), *entry, &bytes); });
    if (!unpacked) return fail("cannot read {}: it has changed since it was listed", shown(path.zip / path.inner));
    return bytes;
}

Result<std::string> make_zip(const std::map<std::string, std::string>& files) {
    constexpr std::time_t kFixedDate = 946'728'000;
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    OpenZip zip(zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr), zip_discard);
    if (!zip) return fail("there is no memory for a zip");
    zip_source_keep(memory.get());
    for (const auto& [name, bytes] : files) {
        zip_source_t* source = zip_source_buffer(zip.get(), bytes.data(), bytes.size(), 0);
        const zip_int64_t index = zip_file_add(zip.get(), name.c_str(), source, ZIP_FL_ENC_UTF_8);
        if (index < 0) {
            zip_source_free(source);
            return fail("{} cannot go in a zip: {}", in_quotes(name), zip_strerror(zip.get()));
        }
        zip_file_set_mtime(zip.get(), static_cast<zip_uint64_t>(index), kFixedDate, 0);
    }
    if (zip_close(zip.get()) != 0) return fail("the zip cannot be made: {}", zip_strerror(zip.get()));
    std::ignore = zip.release();
    zip_stat_t stat;
    if (zip_source_stat(memory.get(), &stat) != 0 || zip_source_open(memory.get()) != 0)
        return fail("the zip cannot be made");
    std::string bytes(static_cast<std::size_t>(stat.size), '\0');
    if (zip_source_read(memory.get(), bytes.data(), bytes.size()) != std::ssize(bytes))
        return fail("the zip cannot be made");
    return bytes;
}

}  // namespace gabion::files

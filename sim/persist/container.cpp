#include "sim/persist/container.hpp"

#include <bit>
#include <memory>

#include <zstd.h>

#include "sim/core/hash.hpp"
#include "sim/simulation.hpp"

namespace gabion::persist {
namespace {

constexpr std::array<std::string_view, 2> kMagic{"GABIONSV", "GABIONRP"};
constexpr std::array<std::string_view, 2> kCalled{"save", "replay"};
constexpr std::size_t kCheckedPart = 16;

}  // namespace

std::string_view release_with_rules(std::uint32_t rules) {
    constexpr auto kReleases = std::to_array<std::string_view>({"0.1.0", "0.2.0"});
    static_assert(kReleases.size() == kRulesVersion, "new rules need the name of their release");
    return kReleases[rules - 1];
}

FileKind kind_of(std::string_view bytes) {
    if (bytes.starts_with(kMagic[0])) return FileKind::save;
    return bytes.starts_with(kMagic[1]) ? FileKind::replay : FileKind::other;
}

Header current_header(FileKind kind) { return {kind, kFormatVersion, kRulesVersion}; }

std::string write_header(const Header& header) {
    std::string bytes(kMagic[static_cast<std::size_t>(header.kind)]);
    put_integer(bytes, header.format);
    put_integer(bytes, header.rules);
    put_integer(bytes, hash_bytes(bytes));
    return bytes;
}

Result<Header> read_header(std::string_view bytes, FileKind expected) {
    const auto wanted = static_cast<std::size_t>(expected);
    const FileKind kind = kind_of(bytes);
    if (bytes.empty()) return fail("it is empty");
    if (kind != expected && !kMagic[wanted].starts_with(bytes)) {
        return kind == FileKind::other ? fail("it is not a Gabion {}", kCalled[wanted])
                                       : fail("it is a {}, not a {}", kCalled[1 - wanted], kCalled[wanted]);
    }
    if (bytes.size() < Header::kSize) return fail("it is truncated inside its header");
    const Header header{kind, get_integer<std::uint32_t>(bytes, 8), get_integer<std::uint32_t>(bytes, 12)};
    const bool intact = get_integer<std::uint64_t>(bytes, kCheckedPart) == hash_bytes(bytes.substr(0, kCheckedPart));
    if (header.format > kFormatVersion || header.rules > kRulesVersion) {
        return fail(
            "{} from a newer version of Gabion: it has format {} and rules {}, and this one reads up to format {} and "
            "rules {}",
            intact ? "it is" : "its header is corrupt, or it is", header.format, header.rules, kFormatVersion,
            kRulesVersion);
    }
    if (!intact || header.format == 0 || header.rules == 0) return fail("its header is corrupt");
    return header;
}

std::string compress(std::string_view bytes, std::string_view known) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    if (!known.empty()) {
        constexpr std::size_t kSmallestWindow = 1024;
        const auto window_bits = std::bit_width(std::max(known.size() + bytes.size(), kSmallestWindow));
        ZSTD_CCtx_setParameter(context.get(), ZSTD_c_windowLog, static_cast<int>(window_bits));
        ZSTD_CCtx_setParameter(context.get(), ZSTD_c_enableLongDistanceMatching, 1);
        ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
        ZSTD_CCtx_refPrefix(context.get(), known.data(), known.size());
    }
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size = ZSTD_compress2(context.get(), packed.data(), packed.size(), bytes.data(), bytes.size());
    GABION_ASSERT(ZSTD_isError(size) == 0);
    packed.resize(size);
    return packed;
}

Result<std::string> decompress(std::string_view packed, std::string_view known) {
    const unsigned long long size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size == ZSTD_CONTENTSIZE_ERROR || size == ZSTD_CONTENTSIZE_UNKNOWN) return fail("it does not unpack");
    if (size > kLargestUnpacked) return fail("it would unpack to more than {} MB", kLargestUnpacked >> 20U);
    std::string bytes(size, '\0');
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    ZSTD_DCtx_refPrefix(context.get(), known.data(), known.size());
    if (ZSTD_decompressDCtx(context.get(), bytes.data(), bytes.size(), packed.data(), packed.size()) != size)
        return fail("it does not unpack");
    return bytes;
}

}  // namespace gabion::persist

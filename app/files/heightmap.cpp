#include "app/files/heightmap.hpp"

#include <boost/crc.hpp>
#include <stb_image.h>

namespace gabion::files {
namespace {

constexpr std::uint32_t kLongestSide = 8192;
constexpr std::string_view kSignature = "\x89PNG\r\n\x1a\n";

std::uint32_t big_endian(std::string_view bytes, std::size_t at) {
    std::uint32_t value = 0;
    for (const char byte : bytes.substr(at, 4)) value = value << 8U | static_cast<unsigned char>(byte);
    return value;
}

/// The decoder checks no chunk's CRC and forgives a missing end, so a damaged picture would pass for a map.
Status check_chunks(std::string_view png) {
    constexpr std::size_t kFraming = 12;
    for (png.remove_prefix(kSignature.size()); png.size() >= kFraming;) {
        const std::size_t length = big_endian(png, 0);
        const std::string_view type = png.substr(4, 4);
        if (length > png.size() - kFraming) break;
        if (type == "IHDR" && length >= 8 && std::max(big_endian(png, 8), big_endian(png, 12)) > kLongestSide) {
            return fail("it is ", big_endian(png, 8), " by ", big_endian(png, 12), " pixels, and the limit is ",
                        kLongestSide, " a side");
        }
        boost::crc_32_type crc;
        crc.process_bytes(png.data() + 4, length + 4);
        if (crc.checksum() != big_endian(png, length + 8))
            return fail("it is corrupt: a chunk does not match its check");
        if (type == "IEND") return {};
        png.remove_prefix(length + kFraming);
    }
    return fail("it is cut short");
}

Result<terrain::Relief> decode_png(const std::string& png) {
    if (!png.starts_with(kSignature)) return fail("it is not a PNG");
    GABION_TRY(check_chunks(png));
    terrain::Relief relief;
    int channels = 0;
    const std::unique_ptr<stbi_us, void (*)(void*)> pixels(
        stbi_load_16_from_memory(reinterpret_cast<const stbi_uc*>(png.data()), static_cast<int>(png.size()),
                                 &relief.width, &relief.height, &channels, 1),
        stbi_image_free);
    if (!pixels) return fail("it is corrupt: its pixels cannot be decoded");
    relief.cells.assign(pixels.get(), pixels.get() + std::ptrdiff_t{relief.width} * relief.height);
    return relief;
}

}  // namespace

Result<terrain::Relief> read_heightmap(const Path& path) {
    const auto bytes = read_file(path);
    GABION_TRY(bytes);
    return decode_png(*bytes).map_error(
        [&](const std::string& cause) { return cat("cannot use ", shown(path), " as a heightmap: ", cause); });
}

}  // namespace gabion::files

#include "app/files/sound_file.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include <sndfile.h>

namespace gabion::files {
namespace {

/// What a WAV's header gives as the size of its samples, or 0. libsndfile reads as many as there are without complaint.
std::uintmax_t claimed_data_bytes(SNDFILE* file) {
    SF_CHUNK_INFO chunk{"data", 4, 0, nullptr};
    SF_CHUNK_ITERATOR* found = sf_get_chunk_iterator(file, &chunk);
    return found != nullptr && sf_get_chunk_size(found, &chunk) == SF_ERR_NO_ERROR ? chunk.datalen : 0;
}

/// Lets libsndfile read from an `std::istringstream`.
SF_VIRTUAL_IO stream_reader() {
    static constexpr auto kStream = [](void* data) -> std::istringstream& {
        return *static_cast<std::istringstream*>(data);
    };
    static constexpr auto kTell = [](void* data) -> sf_count_t {
        return kStream(data).rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
    };
    return {.get_filelen = [](void* data) -> sf_count_t { return std::ssize(kStream(data).view()); },
            .seek = [](sf_count_t offset, int whence, void* data) -> sf_count_t {
                const sf_count_t size = std::ssize(kStream(data).view());
                const sf_count_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? kTell(data) : size;
                return kStream(data).rdbuf()->pubseekpos(from + std::clamp(offset, -from, size - from), std::ios::in);
            },
            .read = [](void* out, sf_count_t count, void* data) -> sf_count_t {
                return kStream(data).rdbuf()->sgetn(static_cast<char*>(out), count);
            },
            .write = nullptr,
            .tell = kTell};
}

Result<Recording> decode_sound(std::string bytes) {
    const std::size_t size = bytes.size();
    std::istringstream stream(std::move(bytes));
    SF_VIRTUAL_IO reader = stream_reader();
    constexpr int kMostChannels = 8;
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(sf_open_virtual(&reader, SFM_READ, &info, &stream),
                                                           sf_close);
    if (!file) return fail("it is corrupt, or is not WAV, Ogg Vorbis or FLAC");
    if (const std::uintmax_t claimed = claimed_data_bytes(file.get()); claimed > size)
        return fail("it is cut short: it claims {} bytes of sound, and the limit is {} MB", claimed,
                    kLargestSoundFile / kMegabyte);
    if (info.channels > kMostChannels) return fail("it has more than {} channels", kMostChannels);
    if (info.frames <= 0 || info.frames == SF_COUNT_MAX) return fail("it is empty or cut short");
    if (info.frames > kMostSoundSamples / info.channels)
        return fail("it has more than the limit of {} samples", kMostSoundSamples);

    Recording recording{{}, info.channels, Hertz{info.samplerate}};
    std::vector<float> block(4096 * static_cast<std::size_t>(info.channels));
    const sf_count_t wanted = info.frames * info.channels;
    while (std::ssize(recording.samples) < wanted) {
        const sf_count_t count = sf_read_float(file.get(), block.data(), std::ssize(block));
        if (count <= 0) return fail("it is corrupt or cut short");
        for (const float sample : std::span(block).first(static_cast<std::size_t>(count)))
            recording.samples.push_back(
                static_cast<std::int16_t>(std::lrint(std::clamp(sample, -1.F, 1.F) * INT16_MAX)));
    }
    return recording;
}

}  // namespace

Result<Recording> read_sound(const Path& path) {
    auto bytes = read_file(path, kLargestSoundFile);
    GABION_TRY(bytes);
    return decode_sound(std::move(*bytes)).map_error([&](const std::string& cause) {
        return fmt::format("cannot use {} as a sound: {}", shown(path), cause);
    });
}

}  // namespace gabion::files

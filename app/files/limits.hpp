// The most that each kind of input may hold. docs/formats.md states them for players.
#pragma once

#include <cstddef>
#include <cstdint>

namespace gabion::files {

constexpr std::size_t kKilobyte = 1024;
constexpr std::size_t kMegabyte = 1024 * kKilobyte;

// Files, in bytes. Each is checked before the file is read.
constexpr std::size_t kLargestSaveFile = 260 * kMegabyte;
constexpr std::size_t kLargestTableFile = 16 * kMegabyte;
constexpr std::size_t kLargestScenarioFile = 16 * kMegabyte;
constexpr std::size_t kLargestPairsFile = 4 * kMegabyte;
/// A manifest, the settings, a seat or a password.
constexpr std::size_t kLargestSmallFile = kMegabyte;
constexpr std::size_t kLargestHeightmapFile = 520 * kMegabyte;
constexpr std::size_t kLargestSpriteFile = 16 * kMegabyte;
constexpr std::size_t kLargestModelFile = 256 * kKilobyte;
constexpr std::size_t kLargestSoundFile = 128 * kMegabyte;

constexpr std::size_t kLargestMeshFile = 16 * kMegabyte;
/// A mod's zip, and all that it unpacks to.
constexpr std::size_t kLargestZip = 256 * kMegabyte;
constexpr std::size_t kMostZipEntries = 4000;
constexpr std::size_t kLongestZipName = 255;
/// Of the art that hosts have sent.
constexpr std::size_t kLargestArtCache = 256 * kMegabyte;
constexpr std::size_t kMostMods = 1000;

/// Keys and values in a TOML file, and how deep brackets or the parts of a dotted key go.
constexpr std::size_t kMostTomlItems = 2'000'000;
constexpr std::size_t kDeepestToml = 32;
// Text in a TOML file, in bytes.
constexpr std::size_t kLongestTitle = 200;
constexpr std::size_t kLongestParagraph = 10'000;
constexpr std::size_t kLongestPassword = 1000;
constexpr std::size_t kLongestSaveName = 80;

/// In one model's file, counting copies.
constexpr std::int32_t kMostSolids = 500;
constexpr std::size_t kMostModels = 2000;
constexpr std::size_t kMostTriangles = 10'000;
// In all the models that are loaded together.
constexpr std::size_t kMostSolidsLoaded = 20'000;
constexpr std::size_t kMostTrianglesLoaded = 200'000;

// In pixels.
constexpr std::uint32_t kLongestHeightmapSide = 8192;
constexpr std::uint32_t kLongestSpriteSide = 512;
constexpr std::uint32_t kLongestTextureSide = 2048;
constexpr std::size_t kMostPixelsLoaded = 32'000'000;

/// Of one recording, and of all that are loaded together. Each channel counts.
constexpr std::int64_t kMostSoundSamples = 32'000'000;
constexpr std::int64_t kMostSamplesLoaded = 128'000'000;

}  // namespace gabion::files

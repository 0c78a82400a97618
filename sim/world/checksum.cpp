#include "sim/world/checksum.hpp"

#include <cstring>

#include "sim/core/hash.hpp"

namespace gabion {
namespace {

/// Hashes values field by field, so that neither padding nor spare room has any part in it.
class Hasher {
public:
    [[nodiscard]] std::uint64_t finish() const { return hash_bytes({buffer_.data(), used_}, hash_); }

    /// Each chunk keeps a digest of its own, so one that has not changed is not gone through again.
    void add(const VoxelChunk& chunk) { add(chunk.digest); }

    /// Units are most of a large battle, so the walk over their fields is made one straight run of code.
    [[gnu::flatten]] void add(const Unit& unit) {
        for_each_field([this](std::string_view /*name*/, const auto& field) { this->add(field); }, unit);
    }

    template <class... Kinds>
    void add(const std::variant<Kinds...>& choice) {
        std::visit(
            [&]<class Kind>(const Kind& kind) {
                add(Kind::kTag);
                add(kind);
            },
            choice);
    }

    template <class T>
    void add(const T& value) {
        if constexpr (kIsFlat<T>) {
            static_assert(sizeof(T) <= kBlockBytes);
            used_ = static_cast<std::size_t>(put(&buffer_[used_], value) - buffer_.data());
            if (used_ >= kBlockBytes) hash_block();
        } else if constexpr (Listed<T>) {
            for_each_field([&](std::string_view /*name*/, const auto& field) { add(field); }, value);
        } else {
            add_list(value);
        }
    }

private:
    /// It holds nothing of varying length, so its bytes are no more than its size.
    template <class T>
    static constexpr bool kIsFlat = std::is_trivially_copyable_v<T>;

    template <class T>
    static char* put(char* out, const T& value) {
        if constexpr (Listed<T>) {
            for_each_field([&](std::string_view /*name*/, const auto& field) { out = put(out, field); }, value);
        } else if constexpr (requires { value.size(); }) {
            for (const auto& item : value) out = put(out, item);
        } else {
            static_assert(std::is_scalar_v<T> || Wrapped<T>);
            std::memcpy(out, &value, sizeof value);
            swap_if_big_endian<T>(out, sizeof value);
            out += sizeof value;
        }
        return out;
    }

    template <class List>
    void add_list(const List& list) {
        using Item = typename List::value_type;
        constexpr std::size_t kLong = 64;
        add(static_cast<std::uint32_t>(list.size()));
        if constexpr (std::is_integral_v<Item> || std::is_same_v<Item, TilePos> || std::is_same_v<Item, Place>) {
            using Word = std::conditional_t<std::is_integral_v<Item>, Item, std::int32_t>;
            if (list.size() * sizeof(Item) >= kLong)
                return add(hash_words<Word>(list.data(), list.size() * sizeof(Item)));
        }
        for (const Item& item : list) add(item);
    }

    /// Blocks are all of one length, so where they end does not depend on how a struct is laid out.
    void hash_block() {
        hash_ = hash_bytes({buffer_.data(), kBlockBytes}, hash_);
        used_ -= kBlockBytes;
        std::memcpy(buffer_.data(), &buffer_[kBlockBytes], used_);
    }

    static constexpr std::size_t kBlockBytes = 8192;

    std::array<char, 2 * kBlockBytes> buffer_{};
    std::size_t used_ = 0;
    std::uint64_t hash_ = 0;
};

/// The grids that are hashed by chunks. Fog and grass change everywhere at once, and are hashed whole.
auto quiet_grids(const Land& land) {
    return std::tie(land.grade, land.marks, land.debris, land.vines, land.fire, land.dread, land.water.top,
                    land.gas.top, land.mud.top, land.wading.top, land.mire.top);
}

/// A grid adds nothing where it is all zero, so one that comes into use changes no chunk's hash by that alone.
template <class T>
std::uint64_t hash_area(const Grid<T>& grid, TileRect area, std::uint64_t seed) {
    if (grid.cells.empty()) return 0;
    using Cells = std::array<T, std::size_t{kChunkSide} * kChunkSide>;
    Cells cells{};
    for (std::int32_t y = area.low.y; y <= area.high.y; ++y)
        std::copy_n(grid.row(y) + area.low.x, area.width(), cells.begin() + (y - area.low.y) * kChunkSide);
    return cells == Cells{} ? 0 : hash_words<T>(cells.data(), sizeof cells, seed);
}

void add_land(Hasher& hasher, const Land& land, ChunkHashes& hashes) {
    hasher.add(hashes.sum(land));
    const auto add_unless_quiet = [&](const auto& field) {
        const auto is_it = [&](const auto&... grid) { return ((static_cast<const void*>(&grid) == &field) || ...); };
        if (!std::apply(is_it, quiet_grids(land))) hasher.add(field);
    };
    for_each_field(
        [&](std::string_view /*name*/, const auto& field) {
            if constexpr (requires { field.is_used(); }) {
                hasher.add(field.is_used());
                add_unless_quiet(field.top);
                hasher.add(field.under);
            } else {
                add_unless_quiet(field);
            }
        },
        land);
}

/// A large pool is hashed in ranges, side by side.
template <class T>
void add_pool(Hasher& hasher, const Pool<T>& pool, Executor& executor) {
    std::vector<std::uint64_t> hashes(count_ranges(pool.slots.size(), kSlotsToARange));
    for_each_range(executor, pool.slots.size(), kSlotsToARange, [&](WorkRange range) {
        Hasher part;
        for (std::size_t slot = range.first; slot < range.end; ++slot) {
            Pool<T>::prefetch(&pool.ahead_of(pool.slots[slot]), sizeof(T));
            part.add(pool.slots[slot]);
        }
        hashes[range.number] = part.finish();
    });
    hasher.add(hashes);
    hasher.add(pool.vacant);
}

}  // namespace

std::uint64_t ChunkHashes::sum(const Land& land) {
    for (const TileRect area : stale_.take()) {
        std::uint64_t& hash = hashes_[chunk_of(area.low)];
        std::uint64_t seed = static_cast<std::uint64_t>(land.grade.index(area.low)) << 8U;
        sum_ -= std::exchange(hash, 0);
        std::apply([&](const auto&... grid) { ((hash += hash_area(grid, area, ++seed)), ...); }, quiet_grids(land));
        sum_ += hash;
    }
    return sum_;
}

std::uint64_t world_checksum(const World& world) {
    ChunkHashes afresh(world.bounds());
    return world_checksum(world, afresh, Executor::serial());
}

std::uint64_t world_checksum(const World& world, ChunkHashes& hashes, Executor& executor) {
    Hasher whole;
    for_each_field(
        [&]<class Field>(std::string_view /*name*/, const Field& field) {
            Hasher section;
            if constexpr (std::is_same_v<Field, Land>)
                add_land(section, field, hashes);
            else if constexpr (std::is_same_v<Field, Pool<Unit>>)
                add_pool(section, field, executor);
            else
                section.add(field);
            whole.add(section.finish());
        },
        world);
    return whole.finish();
}

}  // namespace gabion

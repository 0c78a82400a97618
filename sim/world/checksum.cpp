#include "sim/world/checksum.hpp"

#include <bit>
#include <cstring>

#include "sim/core/hash.hpp"

namespace gabion {
namespace {

static_assert(std::endian::native == std::endian::little, "integers are hashed as they lie in memory");

/// Hashes values field by field, so that neither padding nor spare room has any part in it.
class Hasher {
public:
    [[nodiscard]] std::uint64_t finish() const { return hash_bytes({buffer_.data(), used_}, hash_); }

    /// Each chunk keeps a digest of its own, so one that has not changed is not gone through again.
    void add(const VoxelChunk& chunk) { add(chunk.digest); }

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
            std::memcpy(out, &value, sizeof value);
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
            if (list.size() * sizeof(Item) >= kLong)
                return add(hash_bytes({reinterpret_cast<const char*>(list.data()), list.size() * sizeof(Item)}));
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

}  // namespace

std::uint64_t world_checksum(const World& world) {
    Hasher whole;
    for_each_field(
        [&](std::string_view /*name*/, const auto& field) {
            Hasher section;
            section.add(field);
            whole.add(section.finish());
        },
        world);
    return whole.finish();
}

}  // namespace gabion

// The cereal archives for everything that is stored or sent. They are slow to compile: include this in few files.
//
// Integers are little-endian at their full width, and lengths are base-128. The reader trusts nothing: it refuses
// a length beyond the bytes left, a bool or enum out of range, an unknown tag and trailing bytes.
#pragma once

#include <cstring>
#include <string>
#include <variant>
#include <vector>

#include <cereal/cereal.hpp>

#include "sim/core/byte_order.hpp"
#include "sim/core/fields.hpp"
#include "sim/persist/codec.hpp"
#include "sim/persist/container.hpp"

namespace gabion::persist {

class Writer : public cereal::OutputArchive<Writer, cereal::AllowEmptyClassElision> {
public:
    Writer() : OutputArchive(this) {}

    template <class Word>
    void put(const Word* words, std::size_t count) {
        const std::size_t size = count * sizeof(Word);
        bytes_.append(reinterpret_cast<const char*>(words), size);
        swap_if_big_endian<Word>(bytes_.data() + bytes_.size() - size, size);
    }
    void put_length(std::size_t length) {
        for (; length >= 128; length /= 128) bytes_ += static_cast<char>(length % 128 + 128);
        bytes_ += static_cast<char>(length);
    }
    std::string take() { return std::move(bytes_); }

private:
    std::string bytes_;
};

class Reader : public cereal::InputArchive<Reader, cereal::AllowEmptyClassElision> {
public:
    explicit Reader(std::string_view bytes) : InputArchive(this), rest_(bytes) {}

    std::string_view take(std::size_t size) {
        if (size > rest_.size()) throw cereal::Exception("it ends too soon");
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(size);
        return taken;
    }
    template <class Word>
    void get(Word* words, std::size_t count) {
        const std::size_t size = count * sizeof(Word);
        take(size).copy(reinterpret_cast<char*>(words), size);
        swap_if_big_endian<Word>(words, size);
    }
    std::uint8_t get_below(std::size_t limit) {
        std::uint8_t byte = 0;
        get(&byte, 1);
        if (byte >= limit) throw cereal::Exception("it holds a choice that does not exist");
        return byte;
    }
    std::size_t get_length(std::size_t least_bytes_each) {
        std::uint64_t length = 0;
        for (unsigned shift = 0;; shift += 7) {
            const std::uint8_t byte = get_below(256);
            length |= std::uint64_t{byte & 127U} << shift;
            if (shift > 28 || length > rest_.size() / least_bytes_each)
                throw cereal::Exception("it claims more than it holds");
            if (byte < 128) return static_cast<std::size_t>(length);
        }
    }
    /// A thing may be many times larger in memory than stored.
    void make_room(std::uint64_t size) {
        if (size > room_) throw cereal::Exception("it would take too much memory");
        room_ -= size;
    }
    [[nodiscard]] bool done() const { return rest_.empty(); }

    [[nodiscard]] std::string_view rest() const { return rest_; }

private:
    std::string_view rest_;

    std::uint64_t room_ = kLargestUnpacked;
};

template <class T>
concept Integer = std::is_integral_v<T> && !std::is_same_v<T, bool>;

// Enums are handled here and not left to cereal, which would take any number for one.
template <class T>
void write_value(Writer& out, const T& value) {
    if constexpr (std::is_enum_v<T> || std::is_same_v<T, bool>)
        out(static_cast<std::uint8_t>(value));
    else if constexpr (Wrapped<T>)
        out(value.value);
    else
        out(value);
}

template <class T>
void read_value(Reader& in, T& value) {
    if constexpr (std::is_enum_v<T>)
        value = static_cast<T>(in.get_below(kNamesOf<T>.size()));
    else if constexpr (std::is_same_v<T, bool>)
        value = in.get_below(2) == 1;
    else if constexpr (Wrapped<T>)
        in(value.value);
    else
        in(value);
}

template <Integer T>
void save(Writer& out, const T& value) {
    out.put(&value, 1);
}
template <Integer T>
void load(Reader& in, T& value) {
    in.get(&value, 1);
}

inline void save(Writer& out, const std::string& text) {
    out.put_length(text.size());
    out.put(text.data(), text.size());
}
inline void load(Reader& in, std::string& text) {
    text.resize(in.get_length(1));
    in.get(text.data(), text.size());
}

template <class T, std::size_t Size>
void save(Writer& out, const std::array<T, Size>& items) {
    for (const T& item : items) write_value(out, item);
}
template <class T, std::size_t Size>
void load(Reader& in, std::array<T, Size>& items) {
    for (T& item : items) read_value(in, item);
}

template <class T>
void save(Writer& out, const std::vector<T>& items) {
    out.put_length(items.size());
    if constexpr (Integer<T>) {
        out.put(items.data(), items.size());
    } else {
        for (const T& item : items) write_value(out, item);
    }
}
template <class T>
void load(Reader& in, std::vector<T>& items) {
    if constexpr (Integer<T>) {
        items.resize(in.get_length(sizeof(T)));
        in.get(items.data(), items.size());
    } else {
        const std::size_t count = in.get_length(1);
        in.make_room(std::uint64_t{count} * sizeof(T));
        // One at a time, so that memory grows only with what is really there.
        items.clear();
        while (items.size() < count) read_value(in, items.emplace_back());
    }
}

template <class... Kinds>
void save(Writer& out, const std::variant<Kinds...>& choice) {
    std::visit([&]<class Kind>(const Kind& kind) { out(Kind::kTag, kind); }, choice);
}
template <class... Kinds>
void load(Reader& in, std::variant<Kinds...>& choice) {
    const std::uint8_t tag = in.get_below(256);
    const bool known = ((tag == Kinds::kTag && (in(choice.template emplace<Kinds>()), true)) || ...);
    if (!known) throw cereal::Exception(fmt::format("it holds the unknown tag {}", tag));
}

template <Listed T>
void save(Writer& out, const T& object) {
    for_each_field([&](std::string_view /*name*/, const auto& field) { write_value(out, field); }, object);
}
template <Listed T>
void load(Reader& in, T& object) {
    for_each_field([&](std::string_view /*name*/, auto& field) { read_value(in, field); }, object);
}

template <class T>
std::string encode(const T& value) {
    Writer out;
    write_value(out, value);
    return out.take();
}

/// What `read` makes of the bytes, which it must use up.
template <class Read>
Result<std::invoke_result_t<Read, Reader&>> read_whole(std::string_view bytes, Read read) {
    Reader in(bytes);
    try {
        auto value = read(in);
        if (!in.done()) return fail("it has bytes left over");
        return value;
    } catch (const cereal::Exception& error) {
        return fail(error.what());
    }
}

template <class T>
Result<T> decode(std::string_view bytes) {
    return read_whole(bytes, [](Reader& in) {
        T value{};
        read_value(in, value);
        return value;
    });
}

}  // namespace gabion::persist

/// Makes `encode` and `decode` for a type available to files that include only codec.hpp.
#define GABION_CODEC(Type)                                     \
    template std::string gabion::persist::encode(const Type&); \
    template gabion::Result<Type> gabion::persist::decode(std::string_view)

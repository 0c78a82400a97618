// One list of a struct's fields, by name. It drives save, load, checksum, dump, diff and validation.
//
// A field that the list forgets is a compile error wherever the struct is walked.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

#define GABION_FIELDS(...)                                              \
    static constexpr std::string_view kFieldList = " " #__VA_ARGS__;    \
    auto fields() { return std::tie(__VA_ARGS__); }                     \
    [[nodiscard]] auto fields() const { return std::tie(__VA_ARGS__); } \
    static_assert(true)

namespace gabion {

template <class T>
concept Listed = requires { T::kFieldList; };

/// A number with a meaning, stored as its `value` alone.
template <class T>
concept Wrapped = requires { typename T::Stored; };

namespace detail {

struct Anything {
    template <class T>
    operator T() const;  // NOLINT(google-explicit-constructor): it must convert silently to count members
};

template <class T, class... Members>
constexpr std::size_t count_members() {
    if constexpr (requires { T{Members{}..., Anything{}}; })
        return count_members<T, Members..., Anything>();
    else
        return sizeof...(Members);
}

template <std::size_t Count>
constexpr std::array<std::string_view, Count> split_names([[maybe_unused]] std::string_view list) {
    std::array<std::string_view, Count> names{};
    for (std::string_view& name : names) {
        list.remove_prefix(list.find_first_not_of(", "));
        name = list.substr(0, list.find(','));
        list.remove_prefix(name.size());
    }
    return names;
}

}  // namespace detail

template <Listed T>
constexpr std::size_t kFieldCount = std::tuple_size_v<decltype(std::declval<T&>().fields())>;

template <Listed T>
constexpr auto kFieldNames = detail::split_names<kFieldCount<T>>(T::kFieldList);

template <Listed T>
constexpr bool kListsEveryField = detail::count_members<T>() == kFieldCount<T>;

/// Calls `visit(name, field, same field of each other object...)` for each field in order.
template <class Visit, class T, class... Others>
void for_each_field(Visit&& visit, T& object, Others&... others) {
    using Plain = std::remove_const_t<T>;
    static_assert(kListsEveryField<Plain>, "GABION_FIELDS must name every member");
    [&]<std::size_t... Index>(std::index_sequence<Index...>, [[maybe_unused]] const auto&... tuples) {
        [[maybe_unused]] const auto one = [&]<std::size_t At>(std::integral_constant<std::size_t, At>) {
            visit(kFieldNames<Plain>[At], std::get<At>(tuples)...);
        };
        (one(std::integral_constant<std::size_t, Index>{}), ...);
    }(std::make_index_sequence<kFieldCount<Plain>>{}, object.fields(), others.fields()...);
}

/// An enum is stored by position and written by name. It declares its names, in order, beside itself.
#define GABION_NAMES(Enum, ...)                                                                      \
    constexpr auto names_of(Enum /*tag*/) { return std::to_array<std::string_view>({__VA_ARGS__}); } \
    static_assert(true)

template <class Enum>
constexpr auto kNamesOf = names_of(Enum{});

/// False for a number from outside that is none of the enum's values.
template <class Enum>
constexpr bool is_known(Enum value) {
    return static_cast<std::size_t>(value) < kNamesOf<Enum>.size();
}
template <class Enum>
constexpr std::string_view name_of(Enum value) {
    return kNamesOf<Enum>[static_cast<std::size_t>(value)];
}

template <class Enum>
constexpr std::optional<Enum> named(std::string_view name) {
    for (std::size_t i = 0; i < kNamesOf<Enum>.size(); ++i) {
        if (kNamesOf<Enum>[i] == name) return static_cast<Enum>(i);
    }
    return std::nullopt;
}

}  // namespace gabion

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

// `with_fields(take)` calls `take` with them all. A tuple would do, at several seconds more to compile each file.
#define GABION_FIELDS(...)                                           \
    static constexpr std::string_view kFieldList = " " #__VA_ARGS__; \
    template <class Take>                                            \
    auto with_fields(Take&& take) {                                  \
        return take(__VA_ARGS__);                                    \
    }                                                                \
    template <class Take>                                            \
    auto with_fields(Take&& take) const {                            \
        return take(__VA_ARGS__);                                    \
    }                                                                \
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

constexpr std::size_t count_names(std::string_view list) {
    std::size_t count = list == " " ? 0 : 1;
    for (const char letter : list) count += letter == ',' ? 1 : 0;
    return count;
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
constexpr std::size_t kFieldCount = detail::count_names(T::kFieldList);

template <Listed T>
constexpr auto kFieldNames = detail::split_names<kFieldCount<T>>(T::kFieldList);

template <Listed T>
constexpr bool kListsEveryField = detail::count_members<T>() == kFieldCount<T>;

template <Listed T>
constexpr const std::string_view* first_field_name() {
    static_assert(kListsEveryField<T>, "GABION_FIELDS must name every member");
    return kFieldNames<T>.data();
}

/// Calls `visit(name, field)` for each field in order.
template <class Visit, class T>
void for_each_field(Visit&& visit, T& object) {
    object.with_fields([&](auto&... field) {
        [[maybe_unused]] const std::string_view* name = first_field_name<std::remove_const_t<T>>();
        (visit(*name++, field), ...);
    });
}

/// Calls `visit(name, field, the other's field)`.
template <class Visit, class T, class Other>
void for_each_field(Visit&& visit, T& object, Other& other) {
    object.with_fields([&](auto&... field) {
        other.with_fields([&](auto&... others) {
            [[maybe_unused]] const std::string_view* name = first_field_name<std::remove_const_t<T>>();
            (visit(*name++, field, others), ...);
        });
    });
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

// The layout in which a type is stored. It compiles the archives, so include this in few files.
#pragma once

#include <boost/core/demangle.hpp>
#include <boost/mp11/algorithm.hpp>

#include "sim/persist/archive.hpp"
#include "sim/persist/layout.hpp"

namespace gabion::persist {

/// The type's name with no namespace or space in it.
template <class T>
std::string type_name_of() {
    std::string name = boost::core::demangle(typeid(T).name());
    for (const std::string_view noise : {"gabion::", "persist::", "order::", "unsigned", " "}) {
        for (std::size_t at = name.find(noise); at != std::string::npos; at = name.find(noise))
            name.erase(at, noise.size());
    }
    return name;
}

template <class T>
Layout layout_of() {
    Layout layout;
    const auto add = [&](std::string_view key, Layout part) {
        part.key = key;
        layout.parts.push_back(std::move(part));
    };
    if constexpr (Listed<T>) {
        const T fresh{};
        layout = {.kind = Layout::Kind::record, .type_name = type_name_of<T>(), .default_bytes = encode(fresh)};
        for_each_field(
            [&]<class Field>(std::string_view name, const Field& /*field*/) { add(name, layout_of<Field>()); }, fresh);
    } else if constexpr (requires(T choice) { choice.valueless_by_exception(); }) {
        layout = {.kind = Layout::Kind::variant,
                  .type_name = "OneOf" + type_name_of<std::variant_alternative_t<0, T>>()};
        boost::mp11::mp_for_each<T>(
            [&]<class Kind>(const Kind& /*kind*/) { add(std::to_string(Kind::kTag), layout_of<Kind>()); });
    } else if constexpr (requires(T list) { list.clear(); }) {
        layout = {Layout::Kind::list, 0, {layout_of<typename T::value_type>()}};
    } else if constexpr (requires { typename T::value_type; }) {
        layout = {Layout::Kind::array, std::tuple_size_v<T>, {layout_of<typename T::value_type>()}};
    } else {
        layout.size = encode(T{}).size();
    }
    return layout;
}

}  // namespace gabion::persist

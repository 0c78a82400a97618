// From stored bytes of any format to today's values. Saves, keyframes and joins all come through here.
//
// Bytes of an older format are first converted to today's layout, field by field. What a default cannot supply, such as
// the size of a new grid, is then derived. Whatever the format, a world is validated before any system sees it.
#pragma once

#include <boost/mp11/algorithm.hpp>

#include "sim/persist/formats.hpp"

namespace gabion::persist {

/// `T` is the type of one field of `StoredValues`.
template <class T>
[[nodiscard]] Result<T> decode_stored(std::string_view bytes, const StoredFormat& format) {
    const StoredFormat& current = current_format();
    if (&format == &current) return decode<T>(bytes);
    const auto list = []<class... Field>(Field&... /*fields*/) { return boost::mp11::mp_list<Field...>(); };
    using Fields = decltype(std::declval<StoredValues&>().with_fields(list));
    const std::string_view name = kFieldNames<StoredValues>[boost::mp11::mp_find<Fields, T>::value];
    const auto converted = convert(bytes, format.layout[name], current.layout[name]);
    GABION_TRY(converted);
    return decode<T>(*converted);
}

/// The rules that stored tables make.
[[nodiscard]] Result<Rules> restore_rules(std::string_view bytes, const StoredFormat& format);
/// Decodes, migrates and validates.
[[nodiscard]] Result<World> restore_world(std::string_view bytes, const StoredFormat& format, const Rules& rules);

}  // namespace gabion::persist

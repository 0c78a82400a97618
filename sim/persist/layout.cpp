#include "sim/persist/layout.hpp"

#include <algorithm>
#include <map>

#include "sim/core/assert.hpp"
#include "sim/persist/archive.hpp"

namespace gabion::persist {

namespace {

using Shape = Layout::Kind;

Layout parse_type(std::string_view text, const std::map<std::string_view, Layout>& defined) {
    if (text.ends_with(']')) {
        const std::size_t open = text.rfind('[');
        const std::string length(text.substr(open + 1, text.size() - open - 2));
        const Layout item = parse_type(text.substr(0, open), defined);
        return length.empty() ? Layout{Shape::list, 0, {item}} : Layout{Shape::array, std::stoul(length), {item}};
    }
    if (const auto known = defined.find(text); known != defined.end()) return known->second;
    GABION_ASSERT(text.size() == 1);
    return {Shape::integer, std::stoul(std::string(text))};
}

/// Returns what to call the layout, after adding any definitions that `lines` still lacks.
std::string write_type(const Layout& layout, std::vector<std::string>& lines) {
    switch (layout.kind) {
        case Shape::integer: return std::to_string(layout.size);
        case Shape::list: return write_type(layout.item(), lines) + "[]";
        case Shape::array: return fmt::format("{}[{}]", write_type(layout.item(), lines), layout.size);
        case Shape::record:
        case Shape::variant: break;
    }
    std::string line = layout.type_name + (layout.kind == Shape::record ? " =" : " |");
    for (const Layout& part : layout.parts) line += fmt::format(" {}:{}", part.key, write_type(part, lines));
    if (std::find(lines.begin(), lines.end(), line) == lines.end()) lines.push_back(line);
    return layout.type_name;
}

const Layout& kind_with_tag(const Layout& variant, std::uint8_t tag) {
    const Layout* kind = variant.find(std::to_string(tag));
    if (kind == nullptr) throw cereal::Exception(fmt::format("it holds the unknown tag {}", tag));
    return *kind;
}

/// Moves past one value, and returns its bytes.
std::string_view take_value(Reader& in, const Layout& layout) {
    const std::string_view start = in.rest();
    switch (layout.kind) {
        case Shape::integer: in.take(layout.size); break;
        case Shape::list:
        case Shape::array: {
            const std::size_t count = layout.kind == Shape::list ? in.get_length(1) : layout.size;
            if (layout.item().kind == Shape::integer) {
                in.take(count * layout.item().size);
                break;
            }
            for (std::size_t i = 0; i < count; ++i) take_value(in, layout.item());
            break;
        }
        case Shape::record:
            for (const Layout& field : layout.parts) take_value(in, field);
            break;
        case Shape::variant: take_value(in, kind_with_tag(layout, in.get_below(256))); break;
    }
    return start.substr(0, start.size() - in.rest().size());
}

std::vector<std::string_view> take_fields(Reader& in, const Layout& record) {
    std::vector<std::string_view> fields;
    fields.reserve(record.parts.size());
    for (const Layout& field : record.parts) fields.push_back(take_value(in, field));
    return fields;
}

bool is_stored_alike(const Layout& a, const Layout& b) {
    const auto matches = [](const Layout& in_a, const Layout& in_b) {
        return in_a.key == in_b.key && is_stored_alike(in_a, in_b);
    };
    return a.kind == b.kind && a.size == b.size &&
           std::equal(a.parts.begin(), a.parts.end(), b.parts.begin(), b.parts.end(), matches);
}

void append(Writer& out, std::string_view bytes) { out.put(bytes.data(), bytes.size()); }

void convert_value(Reader& in, const Layout& from, const Layout& to, std::string_view fallback, Writer& out);

void convert_record(Reader& in, const Layout& from, const Layout& to, Writer& out) {
    const std::vector<std::string_view> stored = take_fields(in, from);
    Reader defaults(to.default_bytes);
    for (const Layout& field : to.parts) {
        const std::string_view fallback = to.default_bytes.empty() ? std::string_view() : take_value(defaults, field);
        if (const Layout* old = from.find(field.key)) {
            Reader value(stored[static_cast<std::size_t>(old - from.parts.data())]);
            convert_value(value, *old, field, fallback, out);
        } else {
            append(out, fallback);
        }
    }
}

void convert_array(Reader& in, const Layout& from, const Layout& to, std::string_view fallback, Writer& out) {
    Reader defaults(fallback);
    for (std::size_t i = 0; i < to.size; ++i) {
        const std::string_view item = fallback.empty() ? fallback : take_value(defaults, to.item());
        if (i < from.size)
            convert_value(in, from.item(), to.item(), item, out);
        else
            append(out, item);
    }
    for (std::size_t i = to.size; i < from.size; ++i) take_value(in, from.item());
}

/// `fallback` is the default of the field that holds the value, from which an array that has grown is filled.
void convert_value(Reader& in, const Layout& from, const Layout& to, std::string_view fallback, Writer& out) {
    // A field that changes its type takes a new name, and a migration derives it.
    GABION_ASSERT(from.kind == to.kind && (from.kind != Shape::integer || from.size == to.size));
    if (is_stored_alike(from, to)) {
        append(out, take_value(in, from));
    } else if (from.kind == Shape::record) {
        convert_record(in, from, to, out);
    } else if (from.kind == Shape::array) {
        convert_array(in, from, to, fallback, out);
    } else if (from.kind == Shape::list) {
        const std::size_t count = in.get_length(1);
        out.put_length(count);
        for (std::size_t i = 0; i < count; ++i) convert_value(in, from.item(), to.item(), {}, out);
    } else {
        const std::uint8_t tag = in.get_below(256);
        out.put(&tag, 1);
        const Layout& old = kind_with_tag(from, tag);
        convert_value(in, old, kind_with_tag(to, tag), {}, out);
    }
}

}  // namespace

const Layout* Layout::find(std::string_view part) const {
    const auto found = std::find_if(parts.begin(), parts.end(), [&](const Layout& each) { return each.key == part; });
    return found != parts.end() ? &*found : nullptr;
}

const Layout& Layout::operator[](std::string_view part) const {
    const Layout* found = find(part);
    GABION_ASSERT(found != nullptr);
    return *found;
}

Layout parse_layout(std::string_view text) {
    std::map<std::string_view, Layout> defined;
    Layout last;
    for (const std::string_view line : split(trimmed(text), '\n')) {
        const std::vector<std::string_view> words = split(line, ' ');
        GABION_ASSERT(words.size() >= 2);
        last = {.kind = words[1] == "=" ? Shape::record : Shape::variant, .type_name = std::string(words[0])};
        for (const std::string_view word : std::span(words).subspan(2)) {
            const std::size_t colon = word.find(':');
            last.parts.push_back(parse_type(word.substr(colon + 1), defined));
            last.parts.back().key = word.substr(0, colon);
        }
        defined[words[0]] = last;
    }
    return last;
}

std::string layout_text(const Layout& layout) {
    std::vector<std::string> lines;
    write_type(layout, lines);
    std::string text;
    for (const std::string& line : lines) text += line + '\n';
    return text;
}

Result<std::vector<std::string_view>> split_fields(std::string_view bytes, const Layout& record) {
    return read_whole(bytes, [&](Reader& in) { return take_fields(in, record); });
}

Result<std::string> convert(std::string_view bytes, const Layout& from, const Layout& to) {
    return read_whole(bytes, [&](Reader& in) {
        Writer out;
        convert_value(in, from, to, {}, out);
        return out.take();
    });
}

}  // namespace gabion::persist

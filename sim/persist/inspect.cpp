#include "sim/persist/inspect.hpp"

#include <nlohmann/json.hpp>

namespace gabion::persist {
namespace {

template <class T>
concept List = !std::is_same_v<T, std::string> && requires(T list) {
    list.size();
    list[0];
};

using Json = nlohmann::ordered_json;

template <class Def>
Json json_value(const Rules& rules, const Ref<Def>& ref) {
    return rules.table<Def>().holds(ref) ? Json(rules[ref].id) : Json();
}

template <class T>
Json json_value(const Rules& rules, const T& value) {
    if constexpr (std::is_same_v<T, std::string>) {
        return printable(value);
    } else if constexpr (requires { value.valueless_by_exception(); }) {
        return std::visit(
            [&]<class Kind>(const Kind& kind) {
                return Json::object({{std::string(Kind::kName), json_value(rules, kind)}});
            },
            value);
    } else if constexpr (Listed<T>) {
        Json object = Json::object();
        for_each_field(
            [&](std::string_view name, const auto& field) { object[std::string(name)] = json_value(rules, field); },
            value);
        return object;
    } else if constexpr (List<T>) {
        Json array = Json::array();
        for (const auto& item : value) array.push_back(json_value(rules, item));
        return array;
    } else if constexpr (std::is_enum_v<T>) {
        return std::string(name_of(value));
    } else if constexpr (Wrapped<T>) {
        return value.value;
    } else {
        return value;
    }
}

template <class T>
std::string json_of(const Rules& rules, const T& value) {
    return json_value(rules, value).dump();
}

class Differ {
public:
    Differ(const Rules& rules_a, const Rules& rules_b, std::size_t most)
        : rules_a_(rules_a), rules_b_(rules_b), most_(most) {}
    std::vector<Difference> take() { return std::move(found_); }

    template <class T>
    void compare(const std::string& path, const Pool<T>& a, const Pool<T>& b) {
        compare(path, a.slots, b.slots);
        compare(path + ".vacant", a.vacant, b.vacant);
    }
    template <class T>
    void compare(const std::string& path, const Grid<T>& a, const Grid<T>& b) {
        compare(path + ".width", a.width, b.width);
        compare(path + ".height", a.height, b.height);
        if (a.width != b.width || a.height != b.height) return;
        for (const TilePos tile : a.bounds()) {
            if (a[tile] != b[tile]) compare(fmt::format("{}[{},{}]", path, tile.x, tile.y), a[tile], b[tile]);
        }
    }
    template <class T>
    void compare(const std::string& path, const T& a, const T& b) {
        if (found_.size() >= most_) return;
        if constexpr (Listed<T>) {
            for_each_field(
                [&](std::string_view name, const auto& in_a, const auto& in_b) {
                    compare(fmt::format("{}{}{}", path, path.empty() ? "" : ".", name), in_a, in_b);
                },
                a, b);
        } else if constexpr (List<T>) {
            for (std::size_t i = 0; i < std::max(a.size(), b.size()); ++i) {
                const std::string item = fmt::format("{}[{}]", path, i);
                if (i < a.size() && i < b.size())
                    compare(item, a[i], b[i]);
                else
                    note({item, i < a.size() ? json_of(rules_a_, a[i]) : "null",
                          i < b.size() ? json_of(rules_b_, b[i]) : "null"});
            }
        } else {
            note({path, json_of(rules_a_, a), json_of(rules_b_, b)});
        }
    }

    void compare_rules() {
        for (std::size_t table = 0; table < rules_a_.resolved.size(); ++table) {
            const ResolvedTable& a = rules_a_.resolved[table];
            const ResolvedTable& b = rules_b_.resolved[table];
            compare(fmt::format("rules.{}.rows", a.name), a.rows.size(), b.rows.size());
            for (std::size_t row = 0; row < std::min(a.rows.size(), b.rows.size()); ++row) {
                for (std::size_t cell = 0; cell < a.columns.size(); ++cell) {
                    compare(fmt::format("rules.{}.{}.{}", a.name, a.rows[row][0].text, a.columns[cell]),
                            a.rows[row][cell].text, b.rows[row][cell].text);
                }
            }
        }
    }

private:
    void note(Difference difference) {
        if (difference.a != difference.b && found_.size() < most_) found_.push_back(std::move(difference));
    }

    const Rules& rules_a_;
    const Rules& rules_b_;
    std::size_t most_;
    std::vector<Difference> found_;
};

}  // namespace

std::string dump(const Game& game) { return json_of(game.rules, game.world); }

std::vector<Difference> diff(const Game& a, const Game& b, std::size_t most) {
    Differ differ(a.rules, b.rules, most);
    differ.compare_rules();
    // The land goes last: a few of its tiles say little, and would crowd out the field that tells the story.
    for (const bool land : {false, true}) {
        for_each_field(
            [&](std::string_view name, const auto& in_a, const auto& in_b) {
                if ((name == "land") == land) differ.compare(std::string(name), in_a, in_b);
            },
            a.world, b.world);
    }
    return differ.take();
}

}  // namespace gabion::persist

#include "app/files/scene_orders.hpp"

namespace gabion::files {
namespace {

class OrderReader {
public:
    OrderReader(const scenario::Setup& setup, const Rules& rules) : setup_(setup), rules_(rules) {}

    ScriptedOrder read(TomlReader& table) const {
        ScriptedOrder order;
        if (const auto tick = table.find("tick"))
            order.tick = {static_cast<std::int32_t>(tick->integer(0, kLatestTick))};
        order.side = side_of(table, kFirstSide);
        std::vector<std::string_view> names;
        for_each_command_kind([&]<class Kind>(const Kind& /*kind*/) {
            if (!std::is_same_v<Kind, order::ReloadRules>) names.push_back(Kind::kName);
        });
        const std::string_view name = names[table.need("do").one_of(names)];
        for_each_command_kind([&]<class Kind>(const Kind& usual) {
            if constexpr (!std::is_same_v<Kind, order::ReloadRules>) {
                if (Kind::kName != name) return;
                Kind kind = usual;
                for_each_field(
                    [&](std::string_view key, auto& field) { this->read_field(table, std::string(key), field); }, kind);
                order.command = std::move(kind);
            }
        });
        return order;
    }

private:
    // A command's field is read by its type. Places, units and rows must be given, and the rest have defaults.

    [[nodiscard]] Id<Unit> unit_at_index(const TomlValue& index) const {
        if (setup_.units.empty()) index.refuse("the index of a [[unit]], but this file has none");
        return {static_cast<std::uint32_t>(index.integer(0, std::ssize(setup_.units) - 1)), 1};
    }
    void read_field(TomlReader& table, const std::string& key, TilePos& tile) const {
        tile = tile_on_map(setup_, table.need(key));
    }
    void read_field(TomlReader& table, const std::string& key, Place& place) const {
        place = on_top(tile_on_map(setup_, table.need(key)));
    }
    void read_field(TomlReader& table, const std::string& key, Id<Unit>& unit) const {
        unit = unit_at_index(table.need(key));
    }
    /// `vehicles` stands for their crews: for a move whoever is aboard by then, and otherwise those that they came
    /// with.
    void read_field(TomlReader& table, const std::string& key, Squad& squad) const {
        for (const TomlValue& index : table.find("vehicles") ? table.each(key) : table.need(key).items())
            squad.push_back(unit_at_index(index));
        for (const TomlValue& index :
             table.need("do").text() == order::Move::kName ? std::vector<TomlValue>() : table.each("vehicles")) {
            auto next = static_cast<std::uint32_t>(setup_.units.size());
            const std::uint32_t wanted = vehicle_at_index(index).index;
            for (std::uint32_t each = 0; each <= wanted; ++each) {
                const VehicleDef& def = rules_[setup_.vehicles[each].kind];
                std::int32_t crew = 0;
                for (const Amount<UnitDef>& riders : def.crew) crew += setup_.vehicles[each].empty ? 0 : riders.count;
                for (crew = std::min(crew, def.seats); crew > 0; --crew, ++next) {
                    if (each == wanted) squad.push_back({next, 1});
                }
            }
        }
    }
    [[nodiscard]] Id<Vehicle> vehicle_at_index(const TomlValue& index) const {
        if (setup_.vehicles.empty()) index.refuse("the index of a [[vehicle]], but this file has none");
        return {static_cast<std::uint32_t>(index.integer(0, std::ssize(setup_.vehicles) - 1)), 1};
    }
    void read_field(TomlReader& table, const std::string& key, Id<Vehicle>& vehicle) const {
        vehicle = vehicle_at_index(table.need(key));
    }
    void read_field(TomlReader& table, const std::string& key, std::vector<Id<Vehicle>>& vehicles) const {
        for (const TomlValue& index : table.each(key)) vehicles.push_back(vehicle_at_index(index));
    }
    void read_field(TomlReader& table, const std::string& key, std::vector<TilePos>& tiles) const {
        for (const TomlValue& tile : table.need(key).items()) tiles.push_back(tile_on_map(setup_, tile));
    }
    template <class Def>
    void read_field(TomlReader& table, const std::string& key, Ref<Def>& row) const {
        row = table.need(key).row_of(rules_.table<Def>());
    }
    template <class Def>
    void read_field(TomlReader& table, const std::string& key, std::vector<Ref<Def>>& rows) const {
        for (const TomlValue& id : table.need(key).items()) rows.push_back(id.row_of(rules_.table<Def>()));
    }

    static void read_field(TomlReader& table, const std::string& key, std::string& text) {
        text = table.need(key).text(kLongestTitle);
    }

    static void read_field(TomlReader& table, const std::string& key, Side& owner) {
        if (const auto side = table.find(key)) owner = {static_cast<Side::Stored>(side->integer(0, kLastSide.value))};
    }
    static void read_field(TomlReader& table, const std::string& key, Millimetres& length) {
        if (const auto metres = table.find(key + "_m")) length = metres->number(0, 1000).as_metres();
    }
    template <class Plain>
    static void read_field(TomlReader& table, const std::string& key, Plain& field) {
        const auto value = table.find(key);
        if (!value) return;
        if constexpr (std::is_enum_v<Plain>)
            field = value->template choice<Plain>();
        else if constexpr (std::is_same_v<Plain, bool>)
            field = value->flag();
        else
            field = static_cast<Plain>(value->integer(0, std::numeric_limits<Plain>::max()));
    }

    const scenario::Setup& setup_;
    const Rules& rules_;
};

}  // namespace

Side side_of(TomlReader& table, Side usual) {
    const auto side = table.find("side");
    return side ? Side{static_cast<Side::Stored>(side->integer(0, kLastSide.value))} : usual;
}

TilePos tile_on_map(const scenario::Setup& setup, const TomlValue& value) {
    const TileRect bounds =
        setup.drawing.cells.empty() ? TileRect{{0, 0}, {kLargestMap - 1, kLargestMap - 1}} : setup.drawing.bounds();
    if (!bounds.contains(value.tile()))
        value.refuse(fmt::format("a tile on the map, from [0, 0] to [{}, {}]", bounds.high.x, bounds.high.y));
    return value.tile();
}

ScriptedOrder read_scripted_order(TomlReader& table, const scenario::Setup& setup, const Rules& rules) {
    return OrderReader(setup, rules).read(table);
}

}  // namespace gabion::files

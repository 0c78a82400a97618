#include "app/files/scene_orders.hpp"

namespace gabion::files {
namespace {

class OrderReader {
public:
    explicit OrderReader(SceneContext& context) : context_(context), setup_(context.setup), rules_(context.rules) {}

    action::GiveOrder read(TomlReader& table, std::string_view name) && {
        order_.side = side_of(table, kFirstSide);
        is_move_ = name == order::Move::kName;
        for_each_command_kind([&]<class Kind>(const Kind& usual) {
            if constexpr (!std::is_same_v<Kind, order::ReloadRules>) {
                if (Kind::kName != name) return;
                // A tunnel is under whether or not it says so.
                if (std::is_same_v<Kind, order::Tunnel>) std::ignore = storey_of(table);
                if constexpr (requires { usual.units; } || requires { usual.unit; }) {
                    if (const auto tag = table.find("tag")) order_.tag = context_.tag(*tag, Tagged::unit);
                }
                covers_area_ = requires { usual.from; };
                Kind kind = usual;
                for_each_field(
                    [&](std::string_view key, auto& field) { this->read_field(table, std::string(key), field); }, kind);
                order_.command = std::move(kind);
            }
        });
        return std::move(order_);
    }

private:
    // A command's field is read by its type. Places, units and rows must be given, and the rest have defaults.

    [[nodiscard]] Id<Unit> unit_at_index(const TomlValue& index) const {
        if (setup_.units.empty()) index.refuse("the index of a [[unit]], but this file has none");
        return {static_cast<std::uint32_t>(index.position_among(setup_.units.size())), 1};
    }
    void read_field(TomlReader& table, const std::string& key, TilePos& tile) const {
        const TomlValue value = table.need(key);
        const Area* area = covers_area_ && value.node.is_string() ? context_.area_named(value) : nullptr;
        tile = area == nullptr ? context_.tile(value) : (key == "from" ? area->low : area->high);
    }
    void read_field(TomlReader& table, const std::string& key, Place& place) const {
        place = context_.place(table, key);
    }

    void read_field(TomlReader& table, const std::string& /*key*/, Storey& storey) const {
        storey = covers_area_ ? context_.storey(table, "from") : storey_of(table);
    }
    void read_field(TomlReader& table, const std::string& key, Id<Unit>& unit) {
        if (key == "enemy" && table.need(key).node.is_string())
            order_.object = context_.tag(table.need(key), Tagged::unit);
        else if (key == "enemy" || !order_.tag)
            unit = unit_at_index(table.need(key));
    }
    /// `vehicles` stands for their crews: for a move whoever is aboard by then, and otherwise those that they came
    /// with.
    void read_field(TomlReader& table, const std::string& key, Squad& squad) const {
        for (const TomlValue& index : table.find("vehicles") || order_.tag ? table.each(key) : table.need(key).items())
            squad.push_back(unit_at_index(index));
        for (const TomlValue& index : is_move_ ? std::vector<TomlValue>() : table.each("vehicles")) {
            auto next = static_cast<std::uint32_t>(setup_.units.size());
            const std::uint32_t wanted = vehicle_at_index(index).index;
            for (std::uint32_t each = 0; each <= wanted; ++each) {
                if (!setup_.vehicles[each].kind) continue;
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
        return {static_cast<std::uint32_t>(index.position_among(setup_.vehicles.size())), 1};
    }
    void read_field(TomlReader& table, const std::string& key, Id<Vehicle>& vehicle) {
        if (table.need(key).node.is_string())
            order_.object = context_.tag(table.need(key), Tagged::vehicle);
        else
            vehicle = vehicle_at_index(table.need(key));
    }
    void read_field(TomlReader& table, const std::string& key, std::vector<Id<Vehicle>>& vehicles) const {
        for (const TomlValue& index : table.each(key)) vehicles.push_back(vehicle_at_index(index));
    }
    void read_field(TomlReader& table, const std::string& key, std::vector<TilePos>& tiles) const {
        for (const TomlValue& tile : table.need(key).items()) tiles.push_back(context_.tile(tile));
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

    SceneContext& context_;
    const scenario::Setup& setup_;
    const Rules& rules_;
    action::GiveOrder order_;
    /// An area's name then stands for its corners, and not for its middle.
    bool covers_area_ = false;
    bool is_move_ = false;
};

}  // namespace

std::span<const std::string_view> order_names() {
    static const std::vector<std::string_view> kNames = [] {
        std::vector<std::string_view> names;
        for_each_command_kind([&]<class Kind>(const Kind& /*kind*/) {
            if (!std::is_same_v<Kind, order::ReloadRules>) names.push_back(Kind::kName);
        });
        return names;
    }();
    return kNames;
}

action::GiveOrder read_order(TomlReader& table, SceneContext& context, std::string_view name) {
    return OrderReader(context).read(table, name);
}

}  // namespace gabion::files

#include "render/models/looks.hpp"

namespace gabion::render {
namespace {

/// For what has no height in the tables. Anything else is scaled to its own.
constexpr Metres kBlockHeight = 0.08F;

std::uint64_t next_generation() {
    static std::uint64_t count = 0;
    return ++count;
}

}  // namespace

Looks::Looks(Art& art) : atlas_(std::exchange(art.sprites, {}), art.problems), redrawn_(art.redrawn) {
    const Model stand_in = build_model(art.models["missing"]);
    for (const auto& [name, def] : art.models) models_[name] = def.is_empty() ? stand_in : build_model(def);
}

const Model& Looks::named(std::string_view name) const {
    const auto found = models_.find(name);
    return (found != models_.end() ? found : models_.find("missing"))->second;
}

const Model* Looks::find_by_sprite(const std::string& name) {
    const std::string standing = name + "_standing";
    if (models_.contains(name) && !redrawn_.contains(name) && !redrawn_.contains(standing)) return &named(name);
    const auto block = [&](const std::string& sprite) {
        if (!blocks_.contains(sprite)) blocks_[sprite] = build_sprite_block(atlas_, sprite, kBlockHeight);
        return &blocks_[sprite];
    };
    if (!atlas_.holds(standing)) return atlas_.holds(name) ? block(name) : nullptr;
    for (const char* posture : {"_kneeling", "_prone", "_downed"}) {
        if (atlas_.holds(name + posture)) block(name + posture);
    }
    posed_sprites_[block(standing)] = name;
    return block(standing);
}

std::vector<const Model*> Looks::resolve(const Rules& rules, std::string_view table_name, std::string_view column) {
    const ResolvedTable& table = *std::find_if(rules.resolved.begin(), rules.resolved.end(),
                                               [&](const ResolvedTable& each) { return each.name == table_name; });
    const auto place_of = [&](std::string_view name) {
        return std::find(table.columns.begin(), table.columns.end(), name) - table.columns.begin();
    };
    const auto sprite = place_of(column);
    const auto model = place_of("model");
    const bool is_main = column == "sprite";
    std::map<std::string_view, const std::vector<Value>*> rows;
    for (const std::vector<Value>& row : table.rows) rows[row[0].text] = &row;

    const auto look_of = [&](const std::vector<Value>* row) -> const Model* {
        while (true) {
            const std::vector<Value>* parent = rows.contains((*row)[1].text) ? rows[(*row)[1].text] : nullptr;
            const auto own = [&](std::ptrdiff_t place) {
                return parent == nullptr || (*parent)[place].text != (*row)[place].text ? (*row)[place].text : "";
            };
            if (is_main && models_.contains(own(model))) return &named(own(model));
            if (const Model* found = find_by_sprite(own(sprite))) return found;
            if ((*row)[sprite].text.empty() && (!is_main || (*row)[model].text.empty())) return nullptr;
            // A row that a mod has only patched is mostly drawn under its own id.
            if (parent == nullptr) return is_main ? &named((*row)[0].text) : nullptr;
            row = parent;
        }
    };
    std::vector<const Model*> looks;
    looks.reserve(table.rows.size());
    for (const std::vector<Value>& row : table.rows) looks.push_back(look_of(&row));
    return looks;
}

const Model* Looks::find_garment(const ItemDef& def, const Model* own) {
    constexpr std::array<std::string_view, kNamesOf<Layer>.size()> kUsual{"", "item_coat", "item_vest", "item_mask"};
    constexpr std::uint32_t kUndyed = 0xffffff;
    if (def.layer == Layer::none) return own;
    const Model* cut =
        own != nullptr && own->has(Joint::worn) ? own : &named(kUsual[static_cast<std::size_t>(def.layer)]);
    if (def.colour.rgb == kUndyed) return cut;
    const auto [dyed, is_new] = dyed_.try_emplace({cut, def.colour.rgb});
    std::vector<Solid>& solids = dyed->second.joints[static_cast<std::size_t>(Joint::worn)];
    if (is_new) solids = cut->on(Joint::worn);
    for (Solid& solid : solids) {
        if (solid.pigment == Pigment::own) solid.colour = tint_of(def.colour);
    }
    return &dyed->second;
}

void Looks::follow(const Rules& rules) {
    if (std::exchange(fingerprint_, rules.fingerprint) == rules.fingerprint) return;
    generation_ = next_generation();
    const auto fill = [&]<class Def>(Column<Def>& column) { column.models = resolve(rules, Def::kTable, "sprite"); };
    std::apply([&](auto&... column) { (fill(column), ...); }, columns_);
    garments_.clear();
    for (const ItemDef& item : rules.items.rows) garments_.push_back(find_garment(item, of(rules.items.ref(item))));
    hats_ = resolve(rules, UnitDef::kTable, "hat");
    turrets_ = resolve(rules, VehicleDef::kTable, "turret_sprite");
}

const Model& Looks::body_of(Ref<UnitDef> kind, std::string_view posture) const {
    const Model* model = of(kind);
    if (model == nullptr) return named("missing");
    const auto posed = model->is_sprite() ? posed_sprites_.find(model) : posed_sprites_.end();
    if (posed == posed_sprites_.end()) return *model;
    const auto block = blocks_.find(fmt::format("{}_{}", posed->second, posture));
    return block != blocks_.end() ? block->second : *model;
}

}  // namespace gabion::render

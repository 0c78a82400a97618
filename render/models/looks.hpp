// Which model each row of the tables is drawn with.
//
// A row shows the model that it names, or else what its own sprite names: the model of that name if there is one, and
// otherwise the sprite on a block. A row with neither of its own, or whose art this machine lacks, looks like its
// parent.
#pragma once

#include "render/models/model.hpp"
#include "sim/rules/rules.hpp"

namespace gabion::render {

class Looks {
public:
    /// `art` gives up its pictures to the atlas.
    explicit Looks(Art& art);

    /// Call before any other, and whenever the rules may have changed.
    void follow(const Rules& rules);
    /// Changes whenever any row's look may have.
    [[nodiscard]] std::uint64_t generation() const { return generation_; }

    [[nodiscard]] const Atlas& atlas() const { return atlas_; }
    /// One of the game's own, such as the spade. A name that it lacks gives the stand-in.
    [[nodiscard]] const Model& named(std::string_view name) const;

    [[nodiscard]] bool has_model(std::string_view name) const { return models_.contains(name); }

    /// Null if the row has nothing to show.
    template <class Def>
    [[nodiscard]] const Model* of(Ref<Def> row) const {
        return row ? std::get<Column<Def>>(columns_).models[row.value] : nullptr;
    }
    /// A unit that is only sprites may have one for each stance, and for being down.
    [[nodiscard]] const Model& body_of(Ref<UnitDef> kind, std::string_view posture) const;
    [[nodiscard]] const Model* hat_of(Ref<UnitDef> kind) const { return hats_[kind.value]; }
    /// How it looks on a body. Null for what is not worn.
    [[nodiscard]] const Model* garment_of(Ref<ItemDef> item) const { return garments_[item.value]; }
    [[nodiscard]] const Model* turret_of(Ref<VehicleDef> kind) const { return turrets_[kind.value]; }

private:
    template <class Def>
    struct Column {
        std::vector<const Model*> models;
    };

    [[nodiscard]] std::vector<const Model*> resolve(const Rules& rules, std::string_view table,
                                                    std::string_view column);
    [[nodiscard]] const Model* find_by_sprite(const std::string& name);

    [[nodiscard]] const Model* find_garment(const ItemDef& def, const Model* own);

    Atlas atlas_;
    std::map<std::string, Model, std::less<>> models_;
    std::map<std::string, Model, std::less<>> blocks_;
    /// For the block of each sprite that ends in `_standing`, its name without that.
    std::map<const Model*, std::string> posed_sprites_;
    std::set<std::string, std::less<>> redrawn_;
    std::uint64_t fingerprint_ = 0;
    std::uint64_t generation_ = 0;
    std::tuple<Column<UnitDef>, Column<WeaponDef>, Column<ItemDef>, Column<StructureDef>, Column<VehicleDef>,
               Column<PartDef>>
        columns_;
    std::vector<const Model*> hats_;
    std::vector<const Model*> garments_;
    /// By the model that was dyed, and the colour.
    std::map<std::pair<const Model*, std::uint32_t>, Model> dyed_;
    std::vector<const Model*> turrets_;
};

}  // namespace gabion::render

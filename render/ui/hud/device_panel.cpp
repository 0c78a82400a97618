// What is worked from afar: a charge to fire, or a sluice to open and shut.
#include "render/ui/hud/panels.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"
#include "sim/combat/traps.hpp"
#include "sim/terrain/crater.hpp"

namespace gabion::render {
namespace {

void show_charge(HudContext& hud, const Structure& charge) {
    const Game& game = hud.game;
    const Blast blast = combat::blast_of(game, charge);
    const Millimetres reach = game.rules[blast.weapon].blast_radius;
    const Millimetres crater = terrain::heave_radius(game, blast);
    show_text(crater > 0_mm ? fmt::format("It will leave a crater {} across, and blow in galleries within {}.",
                                          length_text(crater * 2), length_text(reach))
                            : fmt::format("It is too deep to break the surface, and will blow in galleries within {}.",
                                          length_text(reach)),
              kText, Font::small);
    std::int32_t at_risk = 0;
    for (const Unit& unit : game.world.units)
        at_risk += game.world.friendly(hud.frame.side, unit.side) && within(unit.tile(), charge.place, reach) ? 1 : 0;
    if (at_risk > 0) show_text(fmt::format("{} of ours within its reach!", at_risk), kDanger, Font::small);
    if (button("Fire it", -1)) hud.requests.issue(hud.frame, order::Detonate{charge.place});
}

}  // namespace

void show_device(HudContext& hud, const Structure& piece) {
    const StructureDef& def = hud.game.rules[piece.kind];
    show_text(def.name, kText, Font::heading);
    if (def.charge) return show_charge(hud, piece);
    show_text(piece.is_open ? "It is open, and water runs through." : "It is shut.", kText, Font::small);
    if (button(piece.is_open ? "Shut it" : "Open it", -1))
        hud.requests.issue(hud.frame, order::SetSluice{piece.place, !piece.is_open});
}

}  // namespace gabion::render

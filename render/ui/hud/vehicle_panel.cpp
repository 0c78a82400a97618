// One vehicle, in the selection panel: its state, its cargo, and the panels to fit.
#include "render/ui/hud/panels.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"
#include "sim/game/hulls.hpp"
#include "sim/vehicles/carting.hpp"

namespace gabion::render {
namespace {

void show_flank(HudContext& hud, const Vehicle& vehicle, Flank flank) {
    const Rules& rules = hud.game.rules;
    const Part& panel = vehicle[panel_on(flank)];
    const Ref<PartDef> wanted = vehicle.wanted[static_cast<std::size_t>(flank)];
    ImGui::AlignTextToFramePadding();
    show_text(fmt::format("{}{}", capitalised(name_of(flank)),
                          panel.works() ? fmt::format(" {}", real(share(panel.health, rules[panel.kind].health)) < 1
                                                                 ? fmt::to_string(panel.health.value)
                                                                 : "")
                                        : ""),
              kText, Font::small);
    for (std::int32_t column = 0; const PartDef& def : rules.parts.rows) {
        if (!def.fits) continue;
        const Ref<PartDef> kind = rules.parts.ref(def);
        if (column == 0 || column % 3 > 0)
            ImGui::SameLine(scaled(76 + 55 * real(column % 3)));
        else
            ImGui::SetCursorPosX(scaled(76));
        ++column;
        const bool awaited = wanted == kind && (!panel.works() || panel.kind != kind);
        const std::string label = ellipsized(split(def.name, ' ').front(), scaled(50), Font::small);
        if (icon_button(hud.icons, {.sprite = "", .label = label, .corner = awaited ? "!" : "", .lit = wanted == kind},
                        {52, 20}))
            hud.requests.issue(hud.frame, order::Fit{vehicle.id, flank, kind, wanted != kind});
        tooltip(def.name,
                fmt::format("{}\n{} kg. Costs {}. Fitted while it stands still; ! marks what is still to fit.",
                            def.description, def.mass.value, amounts_text(rules, def.cost)));
    }
}

}  // namespace

void show_vehicle(HudContext& hud, const Vehicle& vehicle) {
    const Rules& rules = hud.game.rules;
    const VehicleDef& def = rules[vehicle.kind];
    const Kilograms mass = mass_of(rules, vehicle);
    show_text(def.name, kText, Font::heading);
    progress_bar(real(share(vehicle.health, def.health)), kHealthy,
                 fmt::format("Hull {} of {}", vehicle.health.value, def.health.value));
    if (!vehicle.can_roll())
        show_text(fmt::format("A {} is broken, so it cannot move.", lowered(rules[def.gear].name)), kDanger,
                  Font::small);
    show_text(fmt::format("Crew {} of {}. {} kg, {} m/s on the level.", vehicle.crew.size(), def.seats, mass.value,
                          metres_text({top_speed(rules, def, mass).value})),
              kFaintText, Font::small);
    if (vehicle.side != hud.frame.side) return;
    if (vehicle.crew.empty())
        show_text("Select colonists and right click it to send them aboard.", kAccent, Font::small);
    if (const std::int32_t room = vehicles::capacity_of(rules, vehicle); room > 0) {
        const std::string cargo = amounts_text(rules, vehicles::cargo_of(vehicle));
        show_text(cargo.empty() ? fmt::format("Room for {} loads. Right click goods to cart them.", room)
                                : "Carrying " + cargo,
                  kText, Font::small);
    }
    show_text("Panels", kAccent, Font::small);
    for (std::size_t flank = 0; flank < kFlankCount; ++flank) show_flank(hud, vehicle, static_cast<Flank>(flank));
}

}  // namespace gabion::render

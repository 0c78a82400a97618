#include "render/ui/widgets/map_preview.hpp"

#include "render/ui/widgets/widgets.hpp"
#include "render/world/survey.hpp"

namespace gabion::render {

void MapPreview::survey(const Game& game) {
    const TileRect map = game.world.bounds();
    const Point size(real(map.width()), real(map.height()));
    picture_.upload(survey_of(game, map, 256), gl::Sampling::smooth);
    objectives_.clear();
    for (const Objective& objective : game.world.script.objectives) {
        if (!objective.is_marked_on_map()) continue;
        const Area& area = game.world.script[objective.area];
        objectives_.emplace_back(corner_of(area.low) / size, corner_of(area.high + TilePos{1, 1}) / size);
    }
    flags_.clear();
    for (const SalvagePoint& point : game.world.scenario.points)
        flags_.push_back({middle_of(point.place) / size, std::nullopt});
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        if (game.world.colony(side).present) flags_.push_back({middle_of(game.world.colony(side).home) / size, side});
    }
}

void MapPreview::draw(const Icons& icons, ImVec2 low, float side, bool is_stale) const {
    if (is_empty()) return;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 size = draw_picture(list, picture_, low, scaled(side), kPlain.faded(is_stale ? 0.4F : 1));
    for (const auto& [from, to] : objectives_)
        list.AddRect({low.x + from.x * size.x, low.y + from.y * size.y}, {low.x + to.x * size.x, low.y + to.y * size.y},
                     packed(kFlame), 0, 0, scaled(2));
    for (const Flag& flag : flags_) {
        const ImVec2 at{low.x + flag.at.x * size.x, low.y + flag.at.y * size.y};
        if (flag.side)
            draw_icon(list, icons, "flag", at, scaled(20), tint_of(*flag.side));
        else
            list.AddCircle(at, scaled(6), packed(kText), 0, scaled(2));
    }
    if (is_stale) draw_text(list, {low.x + scaled(6), low.y + scaled(4)}, "Surveying…", kText);
}

}  // namespace gabion::render

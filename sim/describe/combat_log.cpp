#include "sim/describe/combat_log.hpp"

#include <fmt/ranges.h>

#include "sim/describe/events.hpp"
#include "sim/describe/wounds.hpp"

namespace gabion::describe {
namespace {

constexpr std::size_t kMostLines = 300;
constexpr Tick kRecent = kSecond * 30;

}  // namespace

void CombatLog::add_wound(const Game& game, const event::Wound& hurt) {
    const bool is_more_of_same =
        open_wound_ && open_wound_->victim.id == hurt.victim.id && open_wound_->cause.harm == hurt.cause.harm &&
        open_wound_->cause.author.id == hurt.cause.author.id && game.world.tick - lines_.front().tick <= kSecond;
    const Health before = is_more_of_same ? open_wound_->damage : Health{};
    if (is_more_of_same) lines_.pop_front();
    open_wound_ = hurt;
    open_wound_->damage += before;
    lines_.push_front({wound(game.rules, *open_wound_), hurt.victim.side, false, game.world.tick});
}

void CombatLog::add_miss(const Game& game, Side reader, const event::AttackResolved& attack) {
    const auto is_body = [](const event::AttackResolved::Impact& impact) {
        return std::holds_alternative<Identity>(impact.thing);
    };
    if (std::any_of(attack.impacts.begin(), attack.impacts.end(), is_body)) return;
    const std::span last = std::span(attack.impacts).last(std::min<std::size_t>(1, attack.impacts.size()));
    ++misses_[attack.side == reader ? 0 : 1][impacts(game.rules, last)];
}

void CombatLog::add(const Game& game, Side reader, const Event& event) {
    const auto concerns = [&](const Identity& victim, const Cause& what) {
        return victim.side == reader || (what.author && what.author.side == reader);
    };
    const auto* hurt = std::get_if<event::Wound>(&event);
    const auto* died = std::get_if<event::Death>(&event);
    const auto* attack = std::get_if<event::AttackResolved>(&event);
    const bool is_ours = (hurt != nullptr && concerns(hurt->victim, hurt->cause)) ||
                         (died != nullptr && concerns(died->victim, died->cause)) ||
                         (attack != nullptr && (attack->side == reader || attack->target_side == reader));
    if (!is_ours) return;
    // A lull ends a fight.
    if (latest_ && game.world.tick - *latest_ > kRecent) misses_ = {};
    latest_ = game.world.tick;
    if (hurt != nullptr) add_wound(game, *hurt);
    if (attack != nullptr) add_miss(game, reader, *attack);
    if (died != nullptr) {
        open_wound_.reset();
        lines_.push_front({death(game.rules, died->victim, died->cause), died->victim.side, true, game.world.tick});
    }
    if (lines_.size() > kMostLines) lines_.pop_back();
}

std::vector<CombatLog::Line> CombatLog::lines(Tick now) const {
    std::vector<Line> sorted(lines_.begin(), lines_.end());
    std::stable_partition(sorted.begin(), sorted.end(),
                          [&](const Line& line) { return line.is_death && now - line.tick < kRecent; });
    return sorted;
}

std::vector<std::string> CombatLog::misses() const {
    std::vector<std::string> lines;
    for (std::size_t whose = 0; whose < misses_.size(); ++whose) {
        std::vector<std::pair<std::int32_t, std::string>> ends;
        for (const auto& [end, count] : misses_[whose]) ends.emplace_back(count, fmt::format("{} {}", count, end));
        if (ends.empty()) continue;
        std::sort(ends.rbegin(), ends.rend());
        std::vector<std::string> parts(ends.size());
        std::transform(ends.begin(), ends.end(), parts.begin(), [](const auto& end) { return end.second; });
        lines.push_back(fmt::format(fmt::runtime(whose == 0 ? "Our misses: {ends}" : "Their misses: {ends}"),
                                    fmt::arg("ends", fmt::join(parts, ", "))));
    }
    return lines;
}

}  // namespace gabion::describe

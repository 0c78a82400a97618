// A replay in the window.
#include "app/files/shelves.hpp"
#include "app/game/sitting.hpp"
#include "render/ui/wording.hpp"

namespace gabion::game {
namespace {

class Watching final : public Sitting {
public:
    explicit Watching(persist::Playback playback) : playback_(std::move(playback)) {}

    void update(net::Time now) override {
        // A slow frame is made up for, and a long stall is not.
        last_turn_ = std::max(last_turn_, now - 5 * net::kTurnTime);
        if (match_.paused) last_turn_ = now - net::kTurnTime;
        for (; !match_.paused && now - last_turn_ >= net::kTurnTime; last_turn_ += net::kTurnTime) {
            for (std::int32_t tick = 0; tick < match_.speed && !match_.paused; ++tick)
                match_.paused = !playback_.advance();
        }
    }

    bool hurry(Tick until, net::Time /*now*/) override {
        return playback_.game().world.tick < until && playback_.advance();
    }

    void grant(render::Requests& requests) override {
        for (const Wish& wish : requests.wishes) {
            if (const auto* pause = std::get_if<wish::Pause>(&wish)) match_.paused = pause->paused;
            if (const auto* set = std::get_if<wish::SetSpeed>(&wish)) match_.speed = set->speed;
        }
        if (requests.vantage) vantage_ = *requests.vantage;
        if (requests.seek) playback_.seek(*requests.seek);
    }

    void save(play::SaveRequest request) override {
        news_.push_back(play::news_of_save(play::write_save_now(request, persist::copy_to_save(playback_.game(), {}))));
    }

    void leave(net::Time /*now*/) override {}
    [[nodiscard]] render::Happenings take_happenings() override {
        return {playback_.simulation().take_events(), playback_.take_remarks()};
    }
    [[nodiscard]] std::vector<play::News> take_news() override { return std::exchange(news_, {}); }

    [[nodiscard]] render::Frame frame(net::Time now) const override {
        const persist::ReplayIndex& index = playback_.index();
        return {.game = playback_.game(),
                .match = match_,
                .seat = kNoSeat,
                .side = vantage_.value_or(kFirstSide),
                .between = share_of_turn(now - last_turn_),
                .era = playback_.era(),
                .watches = true,
                .sees_all = !vantage_,
                .replay = render::Timeline{index.first_tick(), index.last_tick(), index.battles, index.repairs, verdict(),
                                           playback_.first_mismatch()}};
    }

private:
    [[nodiscard]] std::string verdict() const {
        if (const auto tick = playback_.first_mismatch())
            return cat("First bad tick: ", tick->value, ", at ", render::duration_text(*tick));
        const std::string_view ending =
            playback_.ending() == persist::ReplayEnding::whole ? "" : ". Its end is missing";
        if (playback_.is_approximate()) return cat("Approximate: recorded under older rules", ending);
        return cat("Verified. Checksums so far: ", playback_.checksums_checked(), ending);
    }

    persist::Playback playback_;
    Match match_{.started = true};
    net::Time last_turn_{0};
    std::vector<play::News> news_;
};

}  // namespace

std::unique_ptr<Sitting> watch(persist::Playback playback) { return std::make_unique<Watching>(std::move(playback)); }

}  // namespace gabion::game

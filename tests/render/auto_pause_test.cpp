// When a game played alone stops or slows by itself.
#include "render/input/auto_pause.hpp"

#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

struct GameAtSpeed {
    /// Grants what is asked for, and returns how many requests there were.
    std::size_t next_frame(render::AutoPause::Situation situation = {}) {
        const std::vector<MatchRequest> requests = auto_pause.follow(frame, {}, situation);
        for (const MatchRequest& request : requests) {
            if (const auto* pause = std::get_if<match_request::Pause>(&request)) match.paused = pause->paused;
            if (const auto* speed = std::get_if<match_request::SetSpeed>(&request)) match.speed = speed->speed;
        }
        return requests.size();
    }
    void ask() {
        scene.game().world.script.questions.emplace_back();
        next_frame();
        next_frame();
    }
    void answer() {
        scene.game().world.script.questions.clear();
        next_frame();
    }

    GameAtSpeed() { match.speed = 3; }

    Scene scene{"....\n"};
    Match match{.started = true};
    render::Frame frame{.game = scene.game(), .match = match, .seat = {}, .side = kRed};
    render::AutoPause auto_pause;
};

TEST_CASE_FIXTURE(GameAtSpeed, "a question slows the clock until it is answered") {
    ask();
    CHECK(match.speed == 1);
    CHECK(auto_pause.reason(frame) == "A choice is waiting, so the clock has slowed.");
    answer();
    CHECK(match.speed == 3);
    CHECK(auto_pause.reason(frame).empty());
}

TEST_CASE_FIXTURE(GameAtSpeed, "an answer keeps a speed that the player has chosen meanwhile") {
    ask();
    match.speed = 2;
    answer();
    CHECK(match.speed == 2);
}

TEST_CASE_FIXTURE(GameAtSpeed, "an answer does not hurry a fight that has begun meanwhile") {
    ask();
    scene.game().world.colony(kRed).contact_until = kSecond;
    answer();
    CHECK(match.speed == 1);
    CHECK(auto_pause.reason(frame) == "The enemy is in sight, so the clock has slowed.");
    scene.run(2);
    CHECK(auto_pause.reason(frame).empty());
}

TEST_CASE_FIXTURE(GameAtSpeed, "a menu pauses a game, and asks nothing of one that is over") {
    next_frame({.has_menu = true});
    CHECK(match.paused);
    next_frame();
    CHECK_FALSE(match.paused);
    frame.stoppage = "it has ended";
    CHECK(next_frame({.has_menu = true}) == 0);
}

}  // namespace
}  // namespace gabion::test

// Events carry ids and numbers, and are put in words afterwards.
#include "sim/describe/events.hpp"
#include "sim/describe/refusals.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {

namespace {

template <class Kind>
std::vector<Kind> events_of(const Scene& scene) {
    std::vector<Kind> found;
    for (const Event& event : scene.events) {
        if (const auto* kind = std::get_if<Kind>(&event)) found.push_back(*kind);
    }
    return found;
}

TEST_CASE("a wound names its author, and the log names both soldiers") {
    Scene scene("A...B");
    const Id<Unit> shooter = scene.post(scene['A']);
    const Id<Unit> victim = scene.post(scene['B'], {.side = kBlue});
    scene.game().world.units[shooter].holds_fire = false;
    scene.game().world.units[victim].holds_fire = true;
    scene.order(order::Target{{shooter}, victim});
    REQUIRE(scene.run_until(60, [&] { return scene.count_events<event::Wound>() > 0; }));
    const event::Wound wound = events_of<event::Wound>(scene).front();
    CHECK((wound.victim.id == victim && wound.cause.author.id == shooter));

    const event::AttackResolved attack = events_of<event::AttackResolved>(scene).back();
    CHECK(attack.target_side == kBlue);
    CHECK(describe::attack(base_rules(), attack).find(": hit ") != std::string::npos);
}

TEST_CASE("a colony's news is its own, and the raiders' is everybody's") {
    Scene scene("..");
    scene.game().tell(kRed, {0, 0}, notice::DawnBroke{2});
    scene.game().tell(kRaiders, {0, 0}, notice::VehicleDestroyed{scene.row<VehicleDef>("wagon"), kRaiders});
    const auto& own = std::get<event::Notice>(scene.game().events[0]);
    const auto& theirs = std::get<event::Notice>(scene.game().events[1]);
    CHECK((own.is_for(kRed) && !own.is_for(kBlue)));
    CHECK((theirs.is_for(kRed) && theirs.is_for(kBlue)));
    CHECK(describe::notice_text(base_rules(), own.what) == "Dawn. Night 2 is over.");
    CHECK(describe::notice_text(base_rules(), theirs.what) == "Their steam wagon is destroyed.");
}

TEST_CASE("every refusal has a sentence, and text in one is never a format") {
    for (auto cause = 0; cause <= static_cast<int>(RefusalCause::slot_changed); ++cause) {
        const std::string sentence = describe::refusal(base_rules(), {.cause = static_cast<RefusalCause>(cause)});
        CHECK_MESSAGE((sentence.size() > 10 && sentence.find('{') == std::string::npos), sentence);
    }
    CHECK(describe::refusal(base_rules(), {.cause = RefusalCause::no_such_row, .detail = "{x}"}) ==
          "There is no such {x}.");
}

TEST_CASE("colonies keep a truce with one another, and raiders with nobody") {
    World world;
    world.scenario.truce = 10_ticks;
    CHECK(world.relation(kRed, kRed) == Relation::own);
    CHECK(world.relation(kRed, kBlue) == Relation::neutral);
    CHECK(world.relation(kRaiders, kBlue) == Relation::hostile);
    world.tick = 10_ticks;
    CHECK(world.relation(kRed, kBlue) == Relation::hostile);
}

}  // namespace

}  // namespace gabion::test

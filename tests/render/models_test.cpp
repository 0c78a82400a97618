// Models, the rows that they are drawn for, and figures in their poses, with no display.
#include "app/files/art_files.hpp"
#include "app/files/mods.hpp"
#include "app/files/picture.hpp"
#include "render/gl/driver.hpp"
#include "render/models/figure.hpp"
#include "tests/support/process.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

using ModTexts = std::map<std::string, std::string>;

/// The game's own art and tables, with a mod of those files over them.
struct Modded {
    explicit Modded(const ModTexts& texts = {}) {
        folder.write("mod/mod.toml", "name = 'Looks'\nversion = '1'\n");
        for (const auto& [name, text] : texts) folder.write("mod/" + name, text);
        const files::Content content = must(files::find_content({folder / "mod"}));
        art = must(files::read_art(content));
        rules = must(files::read_rules(content));
        looks.emplace(art).follow(rules);
    }
    [[nodiscard]] const render::Model* structure(const std::string& id) const {
        return looks->of(rules.structures.find(id));
    }

    Scratch folder;
    render::Art art;
    Rules rules;
    std::optional<render::Looks> looks;
};

std::string blunderbuss_picture() { return contents(GABION_SOURCE "/mods/blunderbuss/sprites/blunderbuss.png"); }

TEST_CASE("every row that has a look has a model of its own") {
    const Modded game;
    CHECK(game.art.problems.empty());
    const auto check_rows = [&](const auto& table) {
        for (const auto& row : table.rows) {
            CAPTURE(row.id);
            const render::Model* model = game.looks->of(table.ref(row));
            CHECK((model == nullptr) == row.sprite.empty());
            CHECK((model == nullptr || (!model->is_sprite() && model != &game.looks->named("missing"))));
        }
    };
    check_rows(game.rules.units);
    check_rows(game.rules.weapons);
    check_rows(game.rules.items);
    check_rows(game.rules.structures);
    check_rows(game.rules.vehicles);
    check_rows(game.rules.parts);
}

TEST_CASE("each pose has its stance's height") {
    using render::Act;
    const Modded game;
    for (const UnitDef& def : game.rules.units.rows) {
        // Game is hunted by the dice, and takes no cover.
        if (def.is_game) continue;
        const render::Outfit outfit = render::outfit_of(*game.looks, game.rules.units.ref(def), kRed, 1, "standing");
        for (const Stance stance : {Stance::standing, Stance::kneeling, Stance::prone}) {
            for (const render::Motion& motion :
                 {render::Motion{stance}, {stance, Act::aim}, {stance, Act::reload}, {stance, Act::stand_easy, 0.4F}}) {
                INFO(def.id << " " << name_of(stance) << " " << name_of(motion.act));
                render::Assembly figure;
                render::add_figure(figure, outfit, render::pose_for(game.rules, motion), render::Transform(1));
                float top = 0;
                for (const render::SolidVertex& vertex : figure.solids.vertices) top = std::max(top, vertex.at.z);
                // An elbow may stand a little above a prone man's hat.
                CHECK(std::abs(top - render::metres(game.rules[stance].height)) < 0.04F);
            }
        }
    }
}

TEST_CASE("a row inherits its parent's model unless it has a model or a sprite of its own") {
    const Modded game(
        ModTexts{{"structures.csv",
                  "id,parent,name,sprite,model\nheir,gabion,Heir,,\nurn,gabion,Urn,,urn\ncard,urn,Card,card,\n"},
                 {"models/urn.toml", "body = [{ ball = 1, colour = '#a8793f' }]"},
                 {"sprites/card.png", blunderbuss_picture()}});
    CHECK(game.structure("heir") == &game.looks->named("gabion"));
    CHECK(game.structure("urn") == &game.looks->named("urn"));
    CHECK(game.structure("card")->sprite == "card");
}

TEST_CASE("a mod's sprite takes the place of the model that has its name") {
    CHECK(Modded({{"sprites/gabion.png", blunderbuss_picture()}}).structure("gabion")->sprite == "gabion");
}

TEST_CASE("a model adds to its base") {
    const Modded game(ModTexts{
        {"models/tall.toml", "base = 'gabion'\nbody = [{ box = 1, at = [0, 0, 2], colour = 'side', mirror = true }]"}});
    CHECK(game.looks->named("tall").on(render::Joint::body).size() ==
          game.structure("gabion")->on(render::Joint::body).size() + 2);
}

TEST_CASE("a faulty model names its file and line and a stand-in is drawn") {
    for (const auto& [solid, cause] :
         {std::pair{"{ box = 1, colour = 'mauve' }", "a colour"},
          {"{ box = 1, color = '#ffffff' }", "colour"},
          {"{ box = 1, ball = 1, colour = 'side' }", "one shape"},
          {"{ box = [1, 1], colour = 'side' }", "three numbers"},
          {"{ box = 0, colour = 'side' }", "at least"},
          {"{ box = nan, colour = 'side' }", "box"},
          {"{ box = 1, colour = 'side', around = 64, count = 64, step = [0, 0, 0] }", "at most 500"},
          {"{ box = 1 colour = 'side' }", ""}}) {
        const std::string text = fmt::format("# A basket\nbody = [\n{},\n]\n", solid);
        CAPTURE(text);
        const Modded game(ModTexts{{"models/gabion.toml", text}});
        REQUIRE(game.art.problems.size() == 1);
        const std::string said = game.art.problems[0].text();
        CAPTURE(said);
        CHECK(said.find("gabion.toml:3") != std::string::npos);
        CHECK(said.find(cause) != std::string::npos);
        CHECK(game.structure("gabion")->on(render::Joint::body).size() ==
              game.looks->named("missing").on(render::Joint::body).size());
    }
}

TEST_CASE("a model saved by Notepad is the same model") {
    const Modded game(ModTexts{{"models/Urn.TOML",
                                "\xEF\xBB\xBF"
                                "body = [\r\n{ ball = 1, colour = '#A8793F' },\r\n]\r\n"}});
    CHECK(game.art.problems.empty());
    CHECK(game.looks->has_model("urn"));
}

TEST_CASE("the first quality is low only for a renderer in software") {
    CHECK(render::gl::quality_for("llvmpipe (LLVM 15.0.6, 256 bits)") == render::Quality::low);
    CHECK(render::gl::quality_for("Microsoft Basic Render Driver") == render::Quality::low);
    CHECK(render::gl::quality_for("Mesa Intel(R) UHD Graphics 620") == render::Quality::high);
}

}  // namespace
}  // namespace gabion::test

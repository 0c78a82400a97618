// The window on other people's desktops: their keyboards, scripts, eyes, folders and crashes.
#include <glm/gtc/color_space.hpp>
#include <glm/mat3x3.hpp>

#include "app/files/picture.hpp"
#include "app/files/user_dirs.hpp"
#include "render/input/input_state.hpp"
#include "render/paint/palette.hpp"
#include "tests/support/party.hpp"
#include "tests/support/screen.hpp"

namespace gabion::test {
namespace {

/// In CIELAB, as seen through that matrix.
glm::vec3 as_seen(render::Tint tint, const glm::mat3& eye) {
    const glm::vec3 linear =
        glm::clamp(glm::convertSRGBToLinear(glm::vec3(tint.red, tint.green, tint.blue)) * eye, 0.F, 1.F);
    // NOLINTBEGIN(modernize-use-std-numbers): the first figure of the matrix is only by chance near log10(e)
    const glm::vec3 xyz =
        linear * glm::mat3(0.4339F, 0.3762F, 0.1899F, 0.2126F, 0.7152F, 0.0722F, 0.0178F, 0.1095F, 0.8728F);
    // NOLINTEND(modernize-use-std-numbers)
    const auto curve = [](float share) { return share > 0.008856F ? std::cbrt(share) : 7.787F * share + 16.F / 116; };
    return {116 * curve(xyz.y) - 16, 500 * (curve(xyz.x) - curve(xyz.y)), 200 * (curve(xyz.y) - curve(xyz.z))};
}

// The matrices are those of Machado, Oliveira and Fernandes (2009), for full protanopia, deuteranopia and tritanopia.
TEST_CASE("the sides' colours stay apart under each kind of colour blindness") {
    for (const glm::mat3& eye :
         {glm::mat3(1), glm::mat3(0.152F, 1.053F, -0.205F, 0.115F, 0.786F, 0.099F, -0.004F, -0.048F, 1.052F),
          glm::mat3(0.367F, 0.861F, -0.228F, 0.28F, 0.673F, 0.047F, -0.012F, 0.043F, 0.969F),
          glm::mat3(1.256F, -0.077F, -0.179F, -0.078F, 0.931F, 0.148F, 0.005F, 0.691F, 0.304F)}) {
        for (Side one; one <= kLastSide; ++one.value) {
            for (Side other; other < one; ++other.value)
                CHECK(glm::distance(as_seen(render::tint_of(one), eye), as_seen(render::tint_of(other), eye)) > 25);
        }
    }
}

TEST_CASE("keys that an old file named by their caps stay on those caps") {
    render::Settings settings;
    settings.keys_by_place = false;
    settings.follow_keyboard({{"Q", "A"}, {"A", "Q"}, {"W", "Z"}, {"Z", "W"}, {";", "M"}, {"M", ","}, {",", ";"}});
    CHECK(settings.action_of("Z") == render::Action::pan_north);
    CHECK(settings.key_name(render::Action::pan_north) == "W");
    CHECK(settings.key_name(render::Action::road) == "M");
    CHECK(settings.keys_by_place);
    CHECK(std::ranges::count(render::kKeyNames, "") == 0);
}

TEST_CASE("the view scrolls at the window's edge, until the cursor leaves") {
    const render::Settings settings;
    render::InputState input(settings);
    input.read(render::input_event::MouseMove{{1279, 300}});
    CHECK(input.edge_panning(kWindowSize) == render::Pixel(1, 0));
    input.read(render::input_event::MouseLeft{});
    CHECK(input.edge_panning(kWindowSize) == render::Pixel());
}

TEST_CASE("a key acts by its place on a French keyboard and on a Russian one") {
    // The X key codes of the keys that a US keyboard has as F and as A.
    const std::string place_of_f = "41";
    const std::string place_of_a = "38";
    const Window window({"skirmish", "--size", "64"});
    const auto has_alarm = [&] { return window.peek().world.colony(kFirstSide).alarm; };
    REQUIRE_FALSE(has_alarm());
    window.set_layout("ru");
    window.act("key " + place_of_f);
    CHECK(eventually(20, has_alarm));

    const Scratch folder;
    folder.write("gabion/settings.toml", "keys_by_place = true\n[keys]\nalarm = ['A']");
    const Window french({"skirmish", "--size", "64"}, {"XDG_CONFIG_HOME=" + folder / ""});
    french.peek();
    french.set_layout("fr");
    french.act("key " + place_of_a);
    CHECK(french.comes_to([](const Game& game) { return game.world.colony(kFirstSide).alarm; }));
}

TEST_CASE("Chinese, Japanese, Korean and the euro are drawn, and not as question marks") {
    const Screen screen;
    const Scratch folder;
    const auto drawn = [&](const std::string& name) {
        const std::string scene = folder.write("a.toml", fmt::format("briefing = '{}'\nmap = '..'", name));
        REQUIRE(Process({kGame, scene, "--window", "640x360", "--screenshot", folder / "a.png"}, {screen.setting()})
                    .wait()
                    .status == 0);
        return hash_bytes(contents(folder / "a.png"));
    };
    // No font has the last, which is for private use.
    std::set<std::uint64_t> pictures;
    for (const char* name : {"壕", "ざ", "참", "€", "\ue123"}) pictures.insert(drawn(name));
    CHECK(pictures.size() == 5);
}

TEST_CASE("after a crash the replay is whole, the report names the cause, and the last save is offered") {
    const Scratch folder;
    const Words home{"XDG_DATA_HOME=" + folder / ""};
    const auto only = [&](const std::string& kind, std::string_view extension) {
        return files::files_in(folder / ("gabion/" + kind), extension);
    };
    Window first({"skirmish", "--size", "64"}, home);
    REQUIRE(eventually(60, [&] {
        first.act("key F5");
        return !only("saves", ".save").empty() && !only("replays", ".replay").empty();
    }));
    first.act("sleep 2");
    first.game.signal(SIGSEGV);
    CHECK(first.game.wait().status == -SIGSEGV);
    const files::Path report = only("logs", ".log").at(0);
    CHECK(says(contents(report), "crashed, with SIGSEGV"));

    Window second({}, home);
    REQUIRE(has_said(second.game, report.string()));
    const Json verdict = cli_json({"verify", only("replays", ".replay").at(0)});
    CHECK(verdict["ok"] == true);
    CHECK(verdict["truncated"] == false);
    CHECK(eventually(60, [&] {
        second.click("370 262");
        return std::ranges::any_of(only("logs", ".log"), [&](const files::Path& log) {
            return log != report && contents(log).find("Opened") != std::string::npos;
        });
    }));
    CHECK(second.close().status == 0);
    CHECK(only("logs", ".running").empty());
}

TEST_CASE("with no user folder, no sound device and no fonts there is still a game") {
    const Scratch folder;
    REQUIRE(Process({"cmake", "--install", GABION_BUILD, "--prefix", folder / "usr"}).wait().status == 0);
    std::filesystem::remove_all(folder / "usr/share/gabion/fonts");
    const std::string nowhere = folder.write("a file", "");
    const Screen screen;
    Process game({folder / "usr/bin/gabion", "skirmish", "--size", "64", "--record", folder / "a.replay"},
                 {screen.setting(), "XDG_DATA_HOME=" + nowhere, "XDG_CONFIG_HOME=" + nowhere, "ALSOFT_DRIVERS=none"});
    CHECK(eventually(60, [&] {
        return std::filesystem::exists(folder / "a.replay") &&
               cli({"verify", folder / "a.replay", "--json"}).json()["ticks"] > 20;
    }));
    game.signal(SIGTERM);
    CHECK(eventually(30, [&] {
        game.signal(SIGTERM);
        return game.errors().find("not saved") != std::string::npos;
    }));
}

TEST_CASE("a name that Windows keeps for a device is not a file's") {
    CHECK(files::is_device_name("Con"));
    CHECK(files::is_device_name("lpt1.old"));
    CHECK_FALSE(files::is_device_name("Convoy"));
}

TEST_CASE("the manual pages and completions name every command") {
    for (const char* kind : {"man", "bash", "zsh", "fish"}) {
        const Ended ended = cli({"--generate", kind});
        CHECK(says(ended.out, "install"));
        CHECK(says(ended.out, "audit"));
    }
    const std::string script = cli({"--generate", "bash"}).out +
                               "COMP_WORDS=(gabion-cli run --au); _gabion-cli gabion-cli --au; echo $COMPREPLY";
    CHECK(Process({"bash", "-c", script}).wait().out == "--audit\n");
}

}  // namespace
}  // namespace gabion::test

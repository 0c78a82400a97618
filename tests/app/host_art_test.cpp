// A host's art on its way to a guest.
#include "app/files/picture.hpp"
#include "app/files/shared_art.hpp"
#include "app/files/zip_file.hpp"
#include "tests/support/glb.hpp"
#include "tests/support/party.hpp"
#include "tests/support/screen.hpp"

namespace gabion::test {
namespace {

TEST_CASE("a joiner with no mods draws the host's model, unless it declines") {
    const Scratch folder;
    folder.write("sails/models/gabion.glb", glb_of(sail_description()));
    const std::string scene = folder.write("x.toml",
                                           "map = '''\n.....\n..G..\n.....\n'''\nlegend.G.structure = 'gabion'\nunit = "
                                           "[{ kind = 'colonist', at = [0, 0] }]");
    const std::string port = fmt::to_string(free_udp_port());
    const Process host(
        cli_words({"host", scene, "--mod", folder / "sails", "--bind", "127.0.0.1", "--port", port, "--players", "1"}));
    const Screen screen;
    const auto magenta_pixels = [&](const Words& more) {
        Process guest(Words{kGame, "--join", "127.0.0.1:" + port, "--bind", "127.0.0.1", "--window", "640x360",
                            "--no-hud", "--camera", "2,1,6,0,60", "--screenshot", folder / "a.png", "--at-tick", "40"} +
                          more,
                      {screen.setting(), "XDG_CACHE_HOME=" + folder / "cache"});
        const Ended ended = guest.wait();
        REQUIRE_MESSAGE(ended.status == 0, ended.err);
        return std::ranges::count_if(
            must(files::decode_picture(contents(folder / "a.png"), 640)).cells,
            [](const files::Rgba& pixel) { return pixel[0] > 150 && pixel[1] < 90 && pixel[2] > 150; });
    };
    CHECK(magenta_pixels({"--no-host-art"}) == 0);
    CHECK(files::files_in(folder / "cache/gabion/art", "").empty());
    CHECK(magenta_pixels({}) > 100);
    CHECK(files::files_in(folder / "cache/gabion/art", "").size() == 1);
}

TEST_CASE("what a host sends is checked before it is kept, and the cache is bounded") {
    const Scratch folder;
    setenv("XDG_CACHE_HOME", (folder / "cache").c_str(), 1);
    const files::Path cache = folder / "cache/gabion/art";
    folder.write("m/models/sail.glb", glb_of(sail_description()));
    folder.write("m/sprites/broken.png", "a host leaves this out");
    const files::ArtZip art = must(files::pack_art(files::list_mod(folder / "m"))).value();
    for (const auto& [name, cause] : {std::pair{"../a.glb", "leads outside"},
                                      {"sprites/a.png", "not a PNG"},
                                      {"weapons.csv", "is not a model"},
                                      {"models/other.glb", "not what was offered"}}) {
        const auto kept = files::keep_art(art.offer, must(files::make_zip({{name, glb_of(sail_description())}})));
        CHECK(says(kept ? "it was kept" : kept.error(), cause));
        CHECK(files::files_in(cache, "").empty());
    }
    const std::string old = folder.write("cache/gabion/art/old.zip", "");
    std::filesystem::resize_file(old, files::kLargestArtCache);
    std::filesystem::last_write_time(old, std::filesystem::last_write_time(old) - std::chrono::hours(1));
    const files::Path kept = must(files::keep_art(art.offer, art.bytes));
    CHECK(files::find_art(art.offer) == kept);
    CHECK(files::files_in(cache, "") == std::vector{kept});
    unsetenv("XDG_CACHE_HOME");
}

TEST_CASE("art crosses a lossy link while the game goes on") {
    Party party(kUsualLink);
    party.open(paddock(), {.players = 2, .length = kSecond * 120});
    std::string bytes(400'000, '\0');
    for (std::size_t at = 0; at < bytes.size(); ++at) bytes[at] = static_cast<char>(at * at % 251);
    const ArtOffer offer{"m", std::string(ArtOffer::kHashDigits, 'a'), static_cast<std::uint32_t>(bytes.size())};
    party[0].art().serve({{offer.hash, bytes}});
    party[1].art().fetch(offer);
    Tick worst_lag;
    REQUIRE(party.play_until(
        [&] {
            worst_lag = std::max(worst_lag, party[0].game().world.tick - party[1].game().world.tick);
            return party[1].art().bytes_received() == bytes.size();
        },
        100s));
    CHECK((party[1].art().take_download() == bytes));
    CHECK(worst_lag < kSecond / 2);
    party.expect_one_ending();
}

}  // namespace
}  // namespace gabion::test

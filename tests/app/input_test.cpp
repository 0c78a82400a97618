// Every file is read rightly or reported, and none can take much memory.
#include <zlib.h>

#include "app/files/picture.hpp"
#include "app/files/sound_file.hpp"
#include "sim/persist/container.hpp"
#include "tests/support/process.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

Ended capped(const Words& words) { return Process(in_shell(kMemoryCap, cli_words(words))).wait(); }
Json rifle_with(const std::string& mod) { return cli_json({"show", "weapons", "rifle", "--mod", mod})["rows"][0]; }

std::string big_endian(std::size_t value) {
    return {static_cast<char>(value >> 24U), static_cast<char>(value >> 16U), static_cast<char>(value >> 8U),
            static_cast<char>(value)};
}

/// Black and grey, with that many bytes of pixel data whatever its size calls for.
std::string png_of(std::uint32_t side, std::size_t data_bytes, char bits = 8) {
    const auto chunk = [](const std::string& body) {
        return big_endian(body.size() - 4) + body +
               big_endian(crc32(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
    };
    const std::vector<Bytef> zeros(data_bytes);
    uLongf size = compressBound(data_bytes);
    std::string packed(size, '\0');
    compress2(reinterpret_cast<Bytef*>(packed.data()), &size, zeros.data(), zeros.size(), 1);
    return fmt::format(
        "{}{}{}{}", files::kPngSignature,
        chunk(fmt::format("IHDR{}{}{}{}", big_endian(side), big_endian(side), bits, std::string(4, '\0'))),
        chunk("IDAT" + packed.substr(0, size)), chunk("IEND"));
}

/// 4,000 samples, each of them 257.
std::string wav_claiming(std::uint32_t data_bytes) {
    std::string bytes = "RIFF";
    persist::put_integer(bytes, data_bytes + 36);
    bytes += "WAVEfmt ";
    for (const std::uint32_t word : {16U, 0x10001U, 8000U, 16'000U, 0x100002U}) persist::put_integer(bytes, word);
    bytes += "data";
    persist::put_integer(bytes, data_bytes);
    return bytes + std::string(8000, '\1');
}

TEST_CASE("text is UTF-8 with its accents composed, and other bytes are refused with their line") {
    const Scratch mod;
    mod.write("weapons.csv", "\ufeffid,name\r\nrifle,Fusil a\u0300 silex\r\n");
    CHECK(rifle_with(mod / "")["name"] == "Fusil \u00e0 silex");
    using namespace std::string_literals;
    for (const auto& [bytes, place] : {std::pair{"id;name\nrifle;\xc2\xe8\xed\xf2\n"s, "weapons.csv:2"},
                                       {"\xff\xfei\0d\0"s, "weapons.csv:1"},
                                       {"i\0d\0"s, "weapons.csv:1"}}) {
        mod.write("weapons.csv", bytes);
        const Ended ended = cli({"check", mod / ""});
        CHECK(ended.refused(place, 1));
        CHECK(ended.refused("CSV UTF-8", 1));
    }
    CHECK(cli({"run", mod.write("s.toml", "map = '..'\nname = 'caf\xe9'")}).refused("s.toml:2: this is not UTF-8"));
    CHECK(cli({"run", mod.write("s.toml", "\ufeffmap = '.e\u0301'\r\n[legend]\r\n'\u00e9' = {}\r\n"), "--ticks", "1"})
              .status == 0);
}

TEST_CASE("a mod loads from a folder within its folder, in any letter case, and once however often it is named") {
    const Scratch outer;
    outer.write("[WIP]/my-mod/Weapons.CSV", "id,damage\nrifle,times 2\n");
    outer.write("[WIP]/my-mod/Scenarios/X.toml", "map = '..'");
    outer.write("[WIP]/my-mod/README.txt", "For people.");
    const std::string mod = outer / "[WIP]";
    const int doubled = 2 * base_rules()[base_rules().weapons.find("rifle")].damage.value;
    CHECK(rifle_with(mod)["damage"] == doubled);
    CHECK(cli_json({"show", "weapons", "rifle", "--mod", mod, "--mod", mod + "/."})["rows"][0]["damage"] == doubled);
    CHECK(cli_json({"run", "x", "--mod", mod, "--ticks", "3"})["tick"] == 3);
    const Ended checked = Process(in_shell("cd " + outer / "", cli_words({"check", "[WIP]", "--json"}))).wait();
    CHECK(checked.json()["problems"].empty());
    CHECK(cli({"check", "--nonsense"}).refused("--nonsense"));
    CHECK(cli({"new-mod", ".hid"}).refused("hidden"));
}

TEST_CASE("every file that a mod's folder holds in vain is named by check and by run") {
    const Scratch mod;
    const std::string picture = png_of(64, 64 * 65);
    const std::vector<std::pair<std::string, std::string>> useless{
        {"sounds/rifle.wav", "junk"},    {"sounds/rifel.wav", wav_claiming(8000)},
        {"sounds/pistol.mp3", "junk"},   {"sprites/gabion.png", picture.substr(0, picture.size() - 20)},
        {"sprites/gabiom.png", picture}, {"stray.toml", "map = '..'"},
        {"units.csv.txt", "id\n"},       {"tables/units.csv", "id\n"},
        {"scenarios/x.toml", "map = 3"}};
    for (const auto& [name, bytes] : useless) mod.write(name, bytes);
    mod.write("sounds/mortar.wav", wav_claiming(8000));
    CHECK(must(files::read_sound(mod / "sounds/mortar.wav")).samples == std::vector<std::int16_t>(4000, 257));

    const Ended checked = cli({"check", mod / "", "--json"});
    const Ended run = cli({"run", "sandbox", "--size", "64", "--ticks", "1", "--mod", mod / ""});
    CHECK(checked.json()["problems"].size() == useless.size());
    for (const auto& entry : useless) {
        const std::string name = entry.first.starts_with("tables") ? "tables" : entry.first;
        CHECK(checked.refused(name, 1));
        CHECK(run.refused(name, 0));
    }
}

TEST_CASE("a save takes up the mods that are named with it, or says why it cannot") {
    const Scratch folder;
    const std::string save = folder / "a.save";
    cli_json(
        {"run", folder.write("s.toml", "map = 'G.'\nlegend.G.structure = 'gabion'"), "--ticks", "1", "--save", save});
    folder.write("bare/structures.csv", "id,remove\ngabion,yes\n");
    CHECK(cli({"run", save, "--ticks", "1", "--mod", folder / "bare"}).refused("this game uses it"));
    cli_json({"run", save, "--ticks", "1", "--mod", "long-rifle", "--save", save});
    const Rules rules = must(files::open_save(save)).rules;
    CHECK(rules[rules.weapons.find("rifle")].range == 44'000_mm);
}

TEST_CASE("text past its limit is refused by name under a memory cap") {
    const Scratch folder;
    std::string dotted;
    for (int part = 0; part < 60'000; ++part) dotted += "a.";
    const std::string deep = folder.write("mod/mod.toml", "name = \"\"\"\\\"\"\"\"\" # \"\n" + dotted + "a = 1");
    CHECK(capped({"run", deep}).refused("mod.toml:2: brackets or the dots of a key go deeper than the limit of 32"));
    CHECK(capped({"check", folder / "mod"}).refused("limit of 32", 1));
    CHECK(capped({"run", folder.write("many.toml", "a = [" + std::string(3'000'000, ','))})
              .refused("2000000 keys and values"));
    CHECK(capped({"run", folder.write("name.toml", fmt::format("map = '.'\nname = '{}'", std::string(201, 'x')))})
              .refused("limit of 200 bytes"));

    const std::string huge = folder.write("big/weapons.csv", "");
    std::filesystem::resize_file(huge, 900 * files::kMegabyte);
    CHECK(capped({"run", huge}).refused("weapons.csv: it is larger than the limit of 16 MB"));
    CHECK(capped({"check", folder / "big"}).refused("weapons.csv: it is larger than the limit of 16 MB", 1));
    CHECK(capped({"route", "sandbox", "--pairs", huge}).refused("limit of 4 MB"));
    folder.write("big/weapons.csv", fmt::format("id{:,>16000001}\n", 'x'));
    CHECK(capped({"check", folder / "big"}).refused("4000000 cells", 1));
}

TEST_CASE("a picture or a sound takes no more memory than its limit allows") {
    const Scratch folder;
    folder.write("mod/sounds/rifle.wav", wav_claiming(4'000'000'000));
    folder.write("mod/sprites/gabion.png", png_of(10'000, 10'000));
    const Ended checked = capped({"check", folder / "mod"});
    CHECK(checked.refused("claims 4000000000 bytes", 1));
    CHECK(checked.refused("the limit is 512", 1));
    const auto with = [&](const std::string& png) {
        return capped({"run", "sandbox", "--ticks", "0", "--heightmap", folder.write("map.png", png)});
    };
    CHECK(with(png_of(64, 100 * files::kMegabyte)).refused("corrupt"));
    CHECK(with(png_of(8192, std::size_t{8192} * (2 * 8192 + 1), 16)).status == 0);
}

}  // namespace
}  // namespace gabion::test

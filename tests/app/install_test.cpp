#include "tests/support/screen.hpp"

namespace gabion::test {
namespace {

TEST_CASE("an installed copy that has been moved runs on its own files") {
    const Scratch folder;
    REQUIRE(Process({"cmake", "--install", GABION_BUILD, "--prefix", folder / "first"}).wait().status == 0);
    std::filesystem::rename(folder / "first", folder / "usr");
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder / "usr"))
        CHECK_FALSE(entry.is_symlink());
    CHECK(std::filesystem::exists(folder / "usr/share/applications/gabion.desktop"));
    CHECK(Process({folder / "usr/bin/gabion-cli", "check", "blunderbuss"}).wait().status == 0);
    const Screen screen;
    const Words words{folder / "usr/bin/gabion", "tutorial", "--screenshot", folder / "a.png", "--at-tick", "20"};
    CHECK(Process(words, {screen.setting()}).wait().status == 0);
    std::filesystem::remove_all(folder / "usr/share/gabion/data");
    CHECK(Process({folder / "usr/bin/gabion-cli", "run", "skirmish"}).wait().refused("missing"));
}

}  // namespace
}  // namespace gabion::test

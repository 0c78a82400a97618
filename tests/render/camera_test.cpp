// The camera, which needs no display.
#include "render/paint/camera.hpp"

#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

/// Looks at the middle of a map of 100 by 100, through a window of 1280 by 720.
struct CameraOnMap {
    CameraOnMap() {
        camera.look_at({50, 50});
        settle();
    }
    /// A whole second, by which any zoom has eased to its end.
    void settle() { camera.update({1280, 720}, {{0, 0}, {99, 99}}, render::Seconds(1)); }

    render::Camera camera;
};

TEST_CASE_FIXTURE(CameraOnMap, "the camera's centre is in the middle of the window and a tile is 32 pixels") {
    CHECK((camera.pixel_of({50, 50}) == render::Pixel(640, 360)));
    CHECK((camera.pixel_of({51, 48}) == render::Pixel(672, 296)));
    CHECK((camera.point_at({672, 296}) == render::Point(51, 48)));
    CHECK(camera.tiles().low == TilePos{30, 38});
    CHECK(camera.tiles(2).high == TilePos{72, 63});
}

TEST_CASE_FIXTURE(CameraOnMap, "zooming keeps the ground under the cursor still") {
    const render::Pixel cursor(1000, 100);
    const render::Point before = camera.point_at(cursor);
    camera.zoom_by(2, cursor);
    settle();
    CHECK(camera.zoom() == 64);
    CHECK(render::length_of(camera.point_at(cursor) - before) < 0.001F);
}

TEST_CASE_FIXTURE(CameraOnMap, "the zoom stops at the whole map and at three times the usual size") {
    camera.zoom_by(1000, {640, 360});
    settle();
    CHECK(camera.zoom() == 3 * render::kDefaultZoom);
    camera.zoom_by(0.0001F, {640, 360});
    settle();
    const float map_height = camera.pixel_of({0, 100}).y - camera.pixel_of({0, 0}).y;
    CHECK(map_height > 600);
    CHECK(map_height < 720);
}

TEST_CASE_FIXTURE(CameraOnMap, "panning moves the camera by pixels and never off the map") {
    camera.pan({64, -32});
    CHECK((camera.centre() == render::Point(52, 49)));
    camera.pan({100'000, -100'000});
    settle();
    CHECK((camera.centre() == render::Point(100, 0)));
}

}  // namespace
}  // namespace gabion::test

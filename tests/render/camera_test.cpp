// The camera, which needs no display.
#include "render/input/camera.hpp"

#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

using render::kDegree;
using render::Pixel;
using render::Point;

/// Looks at the middle of a level map of 100 by 100, through a window of 1280 by 720.
struct CameraOnMap {
    CameraOnMap() {
        relief.follow(scene.game());
        camera.look_at({50, 50});
        settle();
    }
    /// A whole second, by which any movement has eased to its end.
    void settle() { camera.update({1280, 720}, render::Seconds(1)); }
    [[nodiscard]] bool is_at(Point point, Pixel pixel) const {
        return render::length_of(camera.pixel_of(point) - pixel) < 0.5F;
    }

    Scene scene{rows(100, std::string(100, '.'))};
    render::Relief relief;
    render::Camera camera{relief};
};

TEST_CASE_FIXTURE(CameraOnMap, "the camera opens with north up and its centre in the middle of the window") {
    CHECK(is_at({50, 50}, {640, 360}));
    CHECK(camera.pixel_of(Point(51, 50)).x > 660);
    CHECK(camera.pixel_of(Point(50, 48)).y < 320);
    CHECK(camera.orbit().pitch == doctest::Approx(55 * kDegree));
}

TEST_CASE_FIXTURE(CameraOnMap, "a yaw of 90 degrees looks east") {
    camera.set_viewpoint({{50, 50}, {.yaw = 90 * kDegree}});
    const Pixel east = camera.pixel_of(Point(55.5F, 50.5F));
    CHECK(east.x == doctest::Approx(640));
    CHECK(east.y < 300);
}

TEST_CASE_FIXTURE(CameraOnMap, "zooming keeps the ground under the cursor still at any angle") {
    const Pixel cursor(1000, 200);
    for (const float yaw : {0.F, 50.F, 200.F}) {
        camera.set_viewpoint({{50, 50}, {.yaw = yaw * kDegree, .pitch = 40 * kDegree}});
        const Point before = camera.level_point_at(cursor);
        camera.zoom_by(2, cursor);
        settle();
        CHECK(camera.orbit().distance == doctest::Approx(18));
        CHECK(is_at(before, cursor));
    }
}

TEST_CASE_FIXTURE(CameraOnMap, "the zoom and the tilt stop at their limits") {
    camera.zoom_by(1000, {640, 360});
    camera.orbit_by(0, -10);
    settle();
    CHECK(camera.orbit().distance == render::Camera::kNearest);
    CHECK(camera.orbit().pitch == doctest::Approx(render::Camera::kLowestPitch));
    camera.zoom_by(0.0001F, {640, 360});
    camera.orbit_by(0, 10);
    settle();
    CHECK(camera.is_plan_view());
    const float map_height = camera.pixel_of(Point(0, 100)).y - camera.pixel_of(Point(0, 0)).y;
    CHECK(map_height > 600);
    CHECK(map_height < 720);
}

TEST_CASE_FIXTURE(CameraOnMap, "the plan view looks straight down with north up and goes back") {
    camera.orbit_by(70 * kDegree, -20 * kDegree);
    camera.toggle_plan_view();
    settle();
    CHECK(render::length_of(Point(camera.eye()) - camera.centre()) < 0.01F);
    CHECK(camera.pixel_of(Point(50, 45)).x == doctest::Approx(640));
    camera.toggle_plan_view();
    settle();
    CHECK(camera.orbit().yaw == doctest::Approx(70 * kDegree));
    CHECK(camera.orbit().pitch == doctest::Approx(35 * kDegree));
}

TEST_CASE_FIXTURE(CameraOnMap, "panning follows the window's sides and never leaves the map") {
    camera.orbit_by(90 * kDegree, 0);
    settle();
    camera.pan({camera.zoom() * 2, 0});
    CHECK(render::length_of(camera.centre() - Point(50, 52)) < 0.01F);
    camera.pan({100'000, -100'000});
    CHECK((camera.centre() == Point(100, 100)));
}

}  // namespace
}  // namespace gabion::test

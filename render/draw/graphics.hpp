// The art, as it is on the graphics card. There is one for the window, and every view draws with it.
#pragma once

#include "render/draw/icons.hpp"
#include "render/settings.hpp"

namespace gabion::render {

struct Programs {
    gl::Program ground;
    gl::Program solid;
    gl::Program canopy;
    gl::Program water;
    gl::Program depth;
    gl::Program studio;
    gl::Program flat;
    gl::Program overlay;
    gl::Program panel;
};

class Graphics {
public:
    /// Takes the place of any art that it had, unless it fails. What is left out is added to the art's problems.
    [[nodiscard]] Status load(Art& art, Quality quality);
    /// Call before drawing anything of a game with those rules.
    void follow(const Rules& rules) { looks_->follow(rules); }

    [[nodiscard]] Quality quality() const { return quality_; }
    [[nodiscard]] const Looks& looks() const { return *looks_; }
    [[nodiscard]] const Icons& icons() const { return *icons_; }
    [[nodiscard]] const Programs& programs() const { return programs_; }
    [[nodiscard]] const gl::Texture& grain() const { return grain_; }

private:
    Quality quality_ = Quality::low;
    std::optional<Looks> looks_;
    std::optional<Icons> icons_;
    Programs programs_;
    gl::Texture grain_;
};

}  // namespace gabion::render

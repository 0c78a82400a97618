// A texture as ImGui knows it: by its address. The id is a pointer in Debian 12's ImGui, and an integer in later ones.
#pragma once

#include <bit>

#include <imgui.h>

#include "render/gl/objects.hpp"

namespace gabion::render {

// NOLINTBEGIN(bugprone-bitwise-pointer-cast): no other cast suits both kinds of id
inline ImTextureID id_of_texture(const gl::Texture* texture) { return std::bit_cast<ImTextureID>(texture); }
inline const gl::Texture* texture_of_id(ImTextureID id) { return std::bit_cast<const gl::Texture*>(id); }
// NOLINTEND(bugprone-bitwise-pointer-cast)

}  // namespace gabion::render

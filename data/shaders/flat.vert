// Unlit pictures from the atlas: marks, shadows, smoke and badges.
layout(location = 0) in vec3 at;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 paint;
layout(location = 3) in float clearance;

// How far toward the eye it is drawn, in metres, so that what lies on the ground is not lost in it.
uniform float lift;
uniform vec4 tint;

out vec3 v_uv_clearance;
out vec4 v_colour;

void main() {
    v_uv_clearance = vec3(uv, clearance);
    v_colour = paint * tint;
    gl_Position = world_to_clip * vec4(lift > 0.0 ? at + normalize(eye.xyz - at) * lift : at, 1.0);
}

// Solids out of the world's light: portraits, icons and outlines.
layout(location = 0) in vec3 at;
layout(location = 1) in vec4 normal;
layout(location = 2) in vec4 paint;

// xyz: toward the light. w: how much its direction matters.
uniform vec4 key_light;
// Every colour is mixed with this, by its alpha.
uniform vec4 wash;
uniform float opacity;

out vec4 v_colour;

void main() {
    float light = mix(1.0, 0.72 + 0.55 * dot(normalize(normal.xyz), key_light.xyz), key_light.w);
    v_colour = vec4(mix(paint.rgb * light, wash.rgb, wash.a), 1.0) * opacity;
    gl_Position = world_to_clip * vec4(at, 1.0);
}

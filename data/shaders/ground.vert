layout(location = 0) in vec3 at;
layout(location = 1) in vec4 normal;
layout(location = 2) in vec4 bare;
layout(location = 3) in vec4 sward;
layout(location = 4) in vec2 cover_and_road;

out vec4 v_bare;
out vec4 v_sward;
out vec4 v_grain_cover_road;
out vec4 v_light;
out vec3 v_veil;
out vec3 v_shadow_at;

const float kGrainMetres = 11.0;

void main() {
    Lighting light = light_at(at, normalize(normal.xyz), normal.w, 0.0);
    // On a wall the grain is drawn out sideways, into layers.
    bool is_wall = abs(normal.z) < 0.25;
    vec2 grain_at = is_wall ? vec2((at.x + at.y) * 0.6, at.z * 1.7) : at.xy;
    v_bare = vec4(greyed(bare.rgb, light.greying), bare.a);
    v_sward = vec4(greyed(sward.rgb, light.greying), sward.a);
    v_grain_cover_road = vec4(grain_at / kGrainMetres, cover_and_road);
    v_light = vec4(light.ambient, light.direct * (0.55 + 0.45 * normal.w));
    v_veil = light.veil;
    v_shadow_at = light.shadow_at;
    gl_Position = world_to_clip * vec4(at, 1.0);
}

layout(location = 0) in vec3 at;
layout(location = 1) in vec4 normal;
layout(location = 2) in vec4 paint;
layout(location = 3) in vec4 finish;

out vec4 v_grain;
out vec4 v_body_depth;
out vec4 v_to_eye_direct;
out vec3 v_mirrored;
out vec3 v_veil;
out vec3 v_shadow_at;

const float kWaterScale = 2.0;
const vec3 kDeeps = vec3(0.34, 0.46, 0.56);

void main() {
    Lighting light = light_at(at, vec3(0.0, 0.0, 1.0), finish.b, 0.0);
    float depth = normal.w * kWaterScale;
    vec3 body = greyed(paint.rgb * mix(vec3(1.15), kDeeps, smoothstep(0.1, 1.8, depth)), light.greying);
    // Two sheets of ripples cross, and go with the wind.
    vec2 drift = (wind.xy + vec2(0.12, 0.07)) * wind.z;
    v_grain = vec4((at.xy - drift * 1.3) / vec2(13.0, 8.0), (at.yx + drift.yx * vec2(0.9, -0.7)) / vec2(6.0, 11.0));
    v_body_depth = vec4(body * (light.ambient + sun.rgb * light.direct * 0.6), depth);
    v_to_eye_direct = vec4(normalize(eye.xyz - at), light.direct);
    v_mirrored = light.ambient * vec3(1.15, 1.2, 1.25);
    v_veil = light.veil;
    v_shadow_at = light.shadow_at;
    gl_Position = world_to_clip * vec4(at, 1.0);
}

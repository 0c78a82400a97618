// Water hides more of its bed the deeper it is, and mirrors the sky, the lamps and the sun, the more at a low angle.
in vec4 v_grain;
in vec4 v_body_depth;
in vec4 v_to_eye_direct;
in vec3 v_mirrored;
in vec3 v_veil;
in vec3 v_shadow_at;

uniform sampler2D grain_map;

out vec4 colour;

void main() {
    float depth = v_body_depth.w;
    vec2 ripple = vec2(texture(grain_map, v_grain.xy).r, texture(grain_map, v_grain.zw).r) - 0.5;
    vec3 normal = normalize(vec3(ripple * 0.55, 1.0));
    vec3 to_eye = v_to_eye_direct.xyz;
    float slant = 1.0 - max(dot(normal, to_eye), 0.0);
    float mirror = 0.08 + 0.9 * slant * slant + 0.1 * smoothstep(0.16, 0.22, ripple.x + ripple.y);
    float sunshine = sunshine_at(v_shadow_at) * v_to_eye_direct.w;
    float glint = smoothstep(0.975, 0.992, dot(reflect(-to_eye, normal), to_sun.xyz));
    float shore = smoothstep(0.0, 0.035, depth);
    float rim = (1.0 - smoothstep(0.02, 0.07, depth + ripple.x * 0.06)) * 0.1;
    float opacity = shore * mix(0.42, 0.94, smoothstep(0.0, 0.9, depth));
    vec3 surface = mix(v_body_depth.rgb * (0.8 + 0.25 * sunshine), v_mirrored, min(mirror + rim, 0.8));
    colour = vec4((surface + v_veil) * opacity + sun.rgb * (glint * sunshine * shore * 0.7), opacity);
}

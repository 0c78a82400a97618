layout(location = 0) in vec3 at;
layout(location = 1) in vec4 normal;
layout(location = 2) in vec4 paint;
layout(location = 3) in vec4 finish;

out vec4 v_shaded;
out vec3 v_sunlit;
out vec3 v_shadow_at;

#ifdef CANOPY
// Points that the player wants to see, each with the radius that is cleared round the line from it to the eye.
uniform vec4 focus[12];

float opacity_at(vec3 point) {
    float opacity = 1.0;
    for (int each = 0; each < focus.length(); ++each) {
        vec3 way = normalize(eye.xyz - focus[each].xyz);
        vec3 offset = point - focus[each].xyz;
        float aside = length(offset - way * max(dot(offset, way), 0.0));
        opacity = min(opacity, 0.22 + 0.78 * smoothstep(0.0, 0.9, aside - focus[each].w));
    }
    return opacity;
}
#else
float opacity_at(vec3 point) { return 1.0; }
#endif

void main() {
    float gust = 0.5 + sin(wind.z * 1.9 - dot(at.xy, vec2(0.5, 0.35))) * 0.6 + sin(wind.z * 4.3 + at.x * 2.1) * 0.15;
    vec3 swayed = at + vec3(wind.xy * normal.w * gust, 0.0);
    Lighting light = light_at(swayed, normalize(normal.xyz), finish.b, finish.g);
    vec3 surface = greyed(paint.rgb, light.greying);
    float opacity = paint.a * opacity_at(at);
    v_shaded = vec4(mix(surface * light.ambient + light.veil, paint.rgb, finish.r), 1.0) * opacity;
    v_sunlit = surface * sun.rgb * light.direct * (1.0 - finish.r) * opacity;
    v_shadow_at = light.shadow_at;
    gl_Position = world_to_clip * vec4(swayed, 1.0);
}

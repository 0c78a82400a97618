in vec4 v_bare;
in vec4 v_sward;
in vec4 v_grain_cover_road;
in vec4 v_light;
in vec3 v_veil;
in vec3 v_shadow_at;

uniform sampler2D grain_map;
uniform vec4 road_colour;

out vec4 colour;

// 0 below the threshold and 1 above it, with a narrow step between.
float past(float value, float threshold) { return clamp((value - threshold) * 22.0 + 0.5, 0.0, 1.0); }

void main() {
    vec4 grain = texture(grain_map, v_grain_cover_road.xy) - 0.5;
    float road = v_grain_cover_road.w + grain.r * 0.14;
    float rut = clamp(1.6 - abs(road - 0.45) * 13.0, 0.0, 1.0);

    vec3 earth = v_bare.rgb * (1.0 + grain.g * 0.3 + grain.b * v_bare.a);
    earth *= 1.0 - 0.32 * past(v_sward.a + grain.r * 0.9, 0.45) - 0.2 * v_sward.a;
    vec3 turf = v_sward.rgb * (1.0 + grain.a * 0.22);
    vec3 surface = mix(earth, turf, past(v_grain_cover_road.z + grain.r * 0.85, 0.5));
    vec3 metalling = road_colour.rgb * (1.0 + grain.g * 0.14 + grain.b * 0.3 - rut * 0.17 - past(road, 0.9) * 0.2);
    surface = mix(metalling, surface, past(road, 1.0));

    colour = vec4(surface * (v_light.rgb + sun.rgb * (v_light.a * sunshine_at(v_shadow_at))) + v_veil, 1.0);
}

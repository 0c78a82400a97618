// Put before every shader: the scene's light and air, and how they fall on a point.
//
// Light and fog are worked out for each vertex. Software GL pays for every instruction of a fragment shader at every
// pixel, so those only look up the grain and the shadow.

uniform mat4 world_to_clip;
uniform mat4 world_to_shadow;
uniform vec4 eye;       // w: how far it sees
uniform vec4 to_sun;    // w: the size of a texel of the shadow map, in metres
uniform vec4 sun;
uniform vec4 sky;       // w: 0 by day and 1 by night
uniform vec4 bounce;
uniform vec4 mist;
uniform vec4 backdrop;
uniform vec4 wind;      // z: the time, in seconds
uniform vec4 air_area;  // The corner of the two pictures below, and one over their size, in metres.
uniform sampler2D fog_map;
uniform sampler2D lamp_map;
uniform sampler2DShadow shadow_map;

const float kFogScale = 25.5;
const vec3 kFlameLight = vec3(1.25, 0.66, 0.24);
const vec3 kFlareLight = vec3(0.95, 0.90, 0.72);

// A surface comes out as its colour * (ambient + sun * direct * shadow) + veil.
struct Lighting {
    vec3 ambient;
    float direct;
    vec3 veil;
    // How much of its colour the night takes away.
    float greying;
    vec3 shadow_at;
};

// What is prominent, as people are, is lit a little by night and dimmed less by fog.
Lighting light_at(vec3 at, vec3 normal, float openness, float prominence) {
    vec3 to_eye = normalize(eye.xyz - at);
    vec2 place = (at.xy - air_area.xy) * air_area.zw;

    vec4 lamp = textureLod(lamp_map, place, 0.0);
    vec3 lamplight = mix(kFlameLight, kFlareLight, lamp.a) * lamp.r;
    float lamp_facing = clamp(0.55 + 0.5 * dot(normal, vec3(lamp.gb * 2.0 - 1.0, 0.6)), 0.12, 1.1);

    // The eye's ray is in fog from the fog's top down to the point.
    vec2 fog = textureLod(fog_map, place, 0.0).rg;
    float path = max(fog.r * kFogScale - at.z, 0.0) / max(to_eye.z, 0.45);
    float fogged = (1.0 - exp(-0.56 * fog.g * path)) * (0.84 - 0.46 * prominence);
    float hazed = smoothstep(0.72, 1.0, distance(eye.xyz, at) / eye.w);
    float clear = (1.0 - fogged) * (1.0 - hazed);

    float facing_the_eye = max(dot(normal, to_eye), 0.0);
    vec3 ambient = mix(bounce.rgb, sky.rgb, normal.z * 0.5 + 0.5) * openness;
    vec3 lift = mix(vec3(0.12), vec3(0.52, 0.48, 0.40), sky.w) * prominence * (0.35 + 0.65 * facing_the_eye);

    Lighting light;
    light.ambient = (ambient + lift * (1.0 - 0.6 * lamp.r) + lamplight * lamp_facing * (0.4 + 0.6 * openness)) * clear;
    light.direct = smoothstep(-0.05, 1.0, dot(normal, to_sun.xyz) * 0.85 + 0.15) * step(0.0, dot(normal, to_sun.xyz)) * clear;
    light.veil = mix((mist.rgb + lamplight * 0.4) * fogged, backdrop.rgb, hazed);
    light.greying = sky.w * 0.62 * (1.0 - prominence) * (1.0 - 0.35 * lamp.r);
    light.shadow_at = (world_to_shadow * vec4(at + (normal * 1.4 + to_sun.xyz * 1.2) * to_sun.w, 1.0)).xyz;
    return light;
}

vec3 greyed(vec3 colour, float share) { return mix(colour, vec3(dot(colour, vec3(0.35, 0.55, 0.1))), share); }

float sunshine_at(vec3 shadow_at) {
#ifdef HIGH_QUALITY
    vec2 texel = 1.0 / vec2(textureSize(shadow_map, 0));
    float sum = 0.0;
    for (int tap = 0; tap < 4; ++tap) {
        vec2 offset = vec2(tap % 2, tap / 2) * 1.4 - 0.7;
        sum += textureLod(shadow_map, vec3(shadow_at.xy + offset * texel, shadow_at.z), 0.0);
    }
    return sum / 4.0;
#else
    return textureLod(shadow_map, shadow_at, 0.0);
#endif
}

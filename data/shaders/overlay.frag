in vec4 v_at;

uniform sampler2D washes;
uniform sampler2D sizes;
// The corner of those pictures, and one over their size, in metres.
uniform vec4 wash_area;
// The opacity of the washes, the grid and the contours.
uniform vec4 shown;

out vec4 colour;

const vec3 kInk = vec3(0.17, 0.13, 0.09);
const float kContourMetres = 0.5;

// 1 on each whole value, falling to 0 a pixel away. Level ground has no line.
float line_at(float value) {
    float step_size = fwidth(value);
    return step_size > 1e-4 ? clamp(1.0 - abs(fract(value + 0.5) - 0.5) / step_size, 0.0, 1.0) : 0.0;
}

void main() {
    vec2 place = (v_at.xy - wash_area.xy) * wash_area.zw;
    vec2 within = abs(fract(place * vec2(textureSize(washes, 0))) - 0.5);
    // A mark would be drawn out into a streak on a wall, so only a whole tile's wash shows there.
    float is_covered = step(v_at.w > 0.5 ? max(within.x, within.y) * 2.0 : 0.99, texture(sizes, place).r);
    vec4 wash = texture(washes, place) * is_covered * shown.x;

    // Contours lie half way up a voxel, where the ground really steps.
    float contour = line_at((v_at.z + 0.125) / kContourMetres);
    float ink = max(max(line_at(v_at.x), line_at(v_at.y)) * shown.y, contour * shown.z) * v_at.w;
    colour = mix(wash, vec4(kInk, 1.0), ink);
}

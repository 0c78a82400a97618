// The ground again, for what is laid over it: readings, the grid and contours.
layout(location = 0) in vec3 at;
layout(location = 1) in vec4 normal;

out vec4 v_at;

void main() {
    // A wall takes the reading of the tile that it faces.
    bool is_wall = abs(normal.z) < 0.25;
    v_at = vec4(at.xy + (is_wall ? normal.xy * 0.3 : vec2(0.0)), at.z, is_wall ? 0.0 : 1.0);
    gl_Position = world_to_clip * vec4(at, 1.0);
}

// Dear ImGui's triangles. Its colours are not premultiplied, and our textures are.
layout(location = 0) in vec2 at;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 paint;

out vec2 v_uv;
out vec4 v_colour;

void main() {
    v_uv = uv;
    v_colour = vec4(paint.rgb * paint.a, paint.a);
    gl_Position = world_to_clip * vec4(at, 0.0, 1.0);
}

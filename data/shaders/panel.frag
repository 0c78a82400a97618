in vec2 v_uv;
in vec4 v_colour;

uniform sampler2D picture;

out vec4 colour;

void main() { colour = texture(picture, v_uv) * v_colour; }

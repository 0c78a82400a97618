in vec3 v_uv_clearance;
in vec4 v_colour;

uniform sampler2D picture;

out vec4 colour;

void main() { colour = texture(picture, v_uv_clearance.xy) * v_colour * clamp(v_uv_clearance.z, 0.0, 1.0); }

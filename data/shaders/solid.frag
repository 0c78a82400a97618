in vec4 v_shaded;
in vec3 v_sunlit;
in vec3 v_shadow_at;

out vec4 colour;

void main() { colour = v_shaded + vec4(v_sunlit * sunshine_at(v_shadow_at), 0.0); }

// For the shadow map. The ground and solids both have their place first.
layout(location = 0) in vec3 at;

void main() { gl_Position = world_to_clip * vec4(at, 1.0); }

// Shadows, marks and glows, which fade with the haze. own[0].x is 1 for what lies on a surface.

attribute vec3 position;
attribute vec4 colour;

varying vec4 shade;

void main() {
    float lies = own[0].x;
    shade = colour / 255.0;
    shade.a *= 1.0 - hidden(haze(position).a, 0.5 * lies);
    float lift = 0.15 + 0.006 * distance(position, EYE);
    gl_Position = mix(project(position), project_onto_surface(position, lift), lies);
}

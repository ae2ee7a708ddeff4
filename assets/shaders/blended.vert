// Shadows, marks and glows, which fade with the haze. per_draw[0].x is 1 for what lies on a surface.

attribute vec3 position;
attribute vec4 colour;

varying vec4 shade;

void main() {
    float is_decal = per_draw[0].x;
    shade = colour / 255.0;
    shade.a *= 1.0 - haze_cover(haze(position).a, 0.5 * is_decal);
    float lift = 0.15 + 0.006 * distance(position, EYE);
    gl_Position = mix(project(position), project_onto_surface(position, lift), is_decal);
}

// Opaque things, already lit. Alpha is how much the haze takes them.
// per_draw[0].x is 1 for what must win against the ground that it is set in.

attribute vec3 position;
attribute vec4 colour;

varying vec3 shade;

void main() {
    vec4 air = haze(position);
    shade = mix(colour.rgb / 255.0, air.rgb, haze_cover(air.a, colour.a / 255.0));
    gl_Position = mix(project(position), project_onto_surface(position, 0.0), per_draw[0].x);
}

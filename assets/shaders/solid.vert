// Opaque triangles, already lit. Alpha is the strength of the haze on them. per_draw[0].x is 1 to
// add a depth bias, for a mesh that is set into the ground.

attribute vec3 position;
attribute vec4 colour;

varying vec3 shade;

void main() {
    vec4 air = haze(position);
    shade = mix(colour.rgb / 255.0, air.rgb, haze_cover(air.a, colour.a / 255.0));
    gl_Position = mix(project(position), project_onto_surface(position, 0.0), per_draw[0].x);
}

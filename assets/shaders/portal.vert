// A mouth's opening, given on the screen, and veiled by the air between the eye and per_draw[0].xyz.

attribute vec3 position;
attribute vec4 colour;

varying vec4 shade;

void main() {
    vec4 air = haze(per_draw[0].xyz);
    shade = vec4(air.rgb, haze_cover(air.a, colour.a / 255.0));
    gl_Position = vec4(position, 1.0);
}

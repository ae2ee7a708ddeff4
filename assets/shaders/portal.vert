// A portal's polygon, in clip space. It is fogged by the distance from the eye to per_draw[0].xyz.

attribute vec3 position;
attribute vec4 colour;

varying vec4 shade;

void main() {
    vec4 air = haze(per_draw[0].xyz);
    shade = vec4(air.rgb, haze_cover(air.a, colour.a / 255.0));
    gl_Position = vec4(position, 1.0);
}

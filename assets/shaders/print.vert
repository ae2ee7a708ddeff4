// One print: a short length of rut with a chevron, or a plain track link if it is a smear.

// Ahead and right, each −1 or 1.
attribute vec2 corner;
// Its position and its rotation vector.
attribute vec4 print;

// xy: the position in chevron lengths and half track widths. zw: the pixels in each of those units.
varying vec4 within;
varying float contrast;
varying vec4 rut;
varying vec4 chevron;

void main() {
    float away = focus_distance(print.xy);
    // The margin leaves room to antialias the edge.
    float margin = min(2.0 * away * PIXEL, 0.2 * TRACK_WIDTH);
    vec2 size = vec2(mix(PITCH, LINK_LENGTH, IS_SMEAR), TRACK_WIDTH + margin);
    vec2 local = corner * size * 0.5;
    vec2 right = right_of(print.zw);
    vec2 place = print.xy + print.zw * local.x + right * local.y;
    vec3 surface = ground_surface(place);
    vec3 position = with_height(place, surface.z);
    float range = distance(position, EYE);
    gl_Position = project_onto_surface(position, 0.5 + 0.04 * range);

    vec2 pixels = pattern_pixels(print.zw, position, surface.xy);
    within = vec4(local / vec2(PITCH, TRACK_WIDTH * 0.5), pixels.x, max(pixels.y, 2.5));
    contrast = pattern_contrast(pixels.x);

    float opacity = age_opacity(MADE, 0.0) * print_weight(MADE, away);
    if (opacity < MIN_OPACITY) gl_Position = OFF_SCREEN;
    float glow = heat(MADE) * (1.0 - IS_SMEAR);
    vec4 air = haze(position);
    rut = hazed(mix(rut_colour(glow), smear_colour(), IS_SMEAR), air, glow, opacity);
    chevron = hazed(mix(chevron_colour(glow), smear_colour(), IS_SMEAR), air, glow, opacity);
}

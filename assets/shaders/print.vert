// One print: a pitch of rut with a chevron in it, or a plain link if it is a smear.

// Ahead and right, each −1 or 1.
attribute vec2 corner;
// Its position and its rotation vector.
attribute vec4 print;

// Pitches ahead and half widths right of the centre, then the pixels in one of each.
varying vec4 within;
varying float contrast;
varying vec4 rut;
varying vec4 chevron;

// Metres of the map in a direction that one pixel spans, one metre from the eye.
float footprint(vec2 direction, vec3 ray, vec3 normal) {
    vec3 along = lifted(direction, 0.0);
    return PIXEL * length(along + normal * (dot(along, ray) / max(-dot(normal, ray), 0.02)));
}

void main() {
    // The margin is for the edge to blur into.
    vec2 size = vec2(mix(PITCH, LINK_LENGTH, IS_SMEAR), TRACK_WIDTH * 1.2);
    vec2 local = corner * size * 0.5;
    vec2 right = right_of(print.zw);
    vec2 place = print.xy + print.zw * local.x + right * local.y;
    vec3 surface = ground_surface(place);
    vec3 position = lifted(place, surface.z);
    float range = distance(position, EYE);
    gl_Position = project_onto_surface(position, 0.5 + 0.04 * range);

    vec3 ray = (position - EYE) / range;
    vec3 normal = normalize(lifted(-surface.xy, 1.0));
    vec2 unit = vec2(PITCH, TRACK_WIDTH * 0.5);
    vec2 pixels = unit / (range * vec2(footprint(print.zw, ray, normal), footprint(right, ray, normal)));
    // The chevron slants, so it blurs across the track as well as along it.
    pixels.x = 1.0 / length(vec2(1.0, 0.7) / pixels);
    within = vec4(local / unit, pixels.x, max(pixels.y, 2.5));
    // Too fine a pattern would shimmer, so it flattens to its mean.
    contrast = 0.5 * smoothstep(1.4, 2.6, pixels.x);

    float opacity = unfaded(MADE, 0.0) * nearness(reach_to(print.xy));
    if (opacity == 0.0) gl_Position = NOWHERE;
    float glow = heat(MADE) * (1.0 - IS_SMEAR);
    vec4 air = haze(position);
    rut = hazed(mix(rut_ink(glow), smear_ink(), IS_SMEAR), air, glow, opacity);
    chevron = hazed(mix(chevron_ink(glow), smear_ink(), IS_SMEAR), air, glow, opacity);
}

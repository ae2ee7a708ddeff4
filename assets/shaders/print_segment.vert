// One segment of a far trail: both tracks in one ribbon, each at least two pixels wide.

// Ahead and right, each −1 or 1.
attribute vec2 corner;

// In pixels from the middle: this point, each track's centre, and half a track's width.
varying vec3 across;
// Pitches along the segment, the pixels in one, and the chevrons' contrast.
varying vec3 pattern;
varying vec4 colour;

void main() {
    vec4 leg_end = corner.x < 0.0 ? start : end;
    vec2 edge = right_of(leg_end.zw) * (GAUGE + TRACK_WIDTH) * 0.5;
    vec2 place = leg_end.xy + edge * corner.y;
    vec3 surface = ground_surface(place);
    vec3 position = with_height(place, surface.z);
    float range = distance(position, EYE);
    float pixel = range * PIXEL;

    vec3 ahead = with_height(leg_end.zw, dot(leg_end.zw, surface.xy));
    vec3 sideways = normalize(cross(position - EYE, ahead) + 0.0001);
    float seen = dot(with_height(edge, dot(edge, surface.xy)), sideways) / pixel;
    float fraction = TRACK_WIDTH / (GAUGE + TRACK_WIDTH);
    float centre = abs(seen) * (1.0 - fraction);
    float track = max(abs(seen) * fraction, mix(1.0, 1.3, LIFE) * MIN_PIXEL / PIXEL);
    across = vec3(corner.y * (centre + track + 0.5), centre, track);
    float margin = centre + track + 0.5 - abs(seen);
    vec3 widened = position + sideways * (seen < 0.0 ? -pixel : pixel) * corner.y * margin;
    gl_Position = project_onto_surface(widened, max(0.08 * range, 8.0));

    if (print_weight(MADE, max(focus_distance(start.xy), focus_distance(end.xy))) > 1.0 - MIN_OPACITY) gl_Position = OFF_SCREEN;

    float away = focus_distance(leg_end.xy);
    float shown = 1.0 - print_weight(MADE, away);
    // Where the ribbon replaces near prints, it draws chevrons itself.
    float pitches = floor(distance(start.xy, end.xy) / PITCH + 0.5);
    float pixels = pattern_pixels(leg_end.zw, position, surface.xy).x;
    float contrast = pattern_contrast(pixels) * shown * fade_out(away / NEAR_REACH);
    pattern = vec3(max(corner.x, 0.0) * pitches, pixels, contrast);

    // Where prints end it has their mean colour, and further off it gets bolder.
    float glow = heat(MADE);
    float bold = smoothstep(0.8 * NEAR_REACH, 2.2 * NEAR_REACH, away);
    vec4 plain = mix(rut_colour(glow), chevron_colour(glow), 0.55 + bold * mix(0.35, 0.45, glow));
    vec4 tint = mix(plain, chevron_colour(glow) * vec4(1.0, 1.0, 1.0, 0.5), 2.0 * contrast);
    colour = hazed(tint, haze(position), glow, age_opacity(MADE, away) * shown);
}

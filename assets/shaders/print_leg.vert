// One leg of a far trail: both tracks in one ribbon, each at least two pixels wide.

// Ahead and right, each −1 or 1.
attribute vec2 corner;
attribute vec4 start;
attribute vec4 end;
attribute float made;

// In pixels from the middle: this point, each track's centre, and half a track's width.
varying vec3 across;
// Pitches along the leg, the pixels in one, and the chevrons' contrast.
varying vec3 pattern;
varying vec4 colour;

void main() {
    vec4 footing = corner.x < 0.0 ? start : end;
    vec2 edge = right_of(footing.zw) * (GAUGE + TRACK_WIDTH) * 0.5;
    vec2 place = footing.xy + edge * corner.y;
    vec3 surface = ground_surface(place);
    vec3 position = lifted(place, surface.z);
    float range = distance(position, EYE);
    float pixel = range * PIXEL;

    vec3 ahead = lifted(footing.zw, dot(footing.zw, surface.xy));
    vec3 sideways = normalize(cross(position - EYE, ahead) + 0.0001);
    float seen = dot(lifted(edge, dot(edge, surface.xy)), sideways) / pixel;
    float share = TRACK_WIDTH / (GAUGE + TRACK_WIDTH);
    float centre = abs(seen) * (1.0 - share);
    float track = max(abs(seen) * share, mix(1.0, 1.3, LIFE) * DOT / PIXEL);
    across = vec3(corner.y * (centre + track + 0.5), centre, track);
    float margin = centre + track + 0.5 - abs(seen);
    vec3 widened = position + sideways * (seen < 0.0 ? -pixel : pixel) * corner.y * margin;
    gl_Position = project_onto_surface(widened, max(0.08 * range, 8.0));

    if (nearness(made, max(reach_to(start.xy), reach_to(end.xy))) > 1.0 - FAINT) gl_Position = NOWHERE;

    float away = reach_to(footing.xy);
    float shown = 1.0 - nearness(made, away);
    // Where it stands in for prints that are near enough to see, it has chevrons of its own.
    float pitches = floor(distance(start.xy, end.xy) / PITCH + 0.5);
    float pixels = pattern_pixels(footing.zw, position, surface.xy).x;
    float contrast = pattern_contrast(pixels) * shown * fading_to_one(away / NEAR_REACH);
    pattern = vec3(max(corner.x, 0.0) * pitches, pixels, contrast);

    // Where prints end it has their mean colour, and further off it gets bolder.
    float glow = heat(made);
    float bold = smoothstep(0.8 * NEAR_REACH, 2.2 * NEAR_REACH, away);
    vec4 plain = mix(rut_ink(glow), chevron_ink(glow), 0.55 + bold * mix(0.35, 0.45, glow));
    vec4 ink = mix(plain, chevron_ink(glow) * vec4(1.0, 1.0, 1.0, 0.5), 2.0 * contrast);
    colour = hazed(ink, haze(position), glow, unfaded(made, away) * shown);
}

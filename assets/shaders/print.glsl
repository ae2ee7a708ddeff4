// Shared by near prints, far trails and arrows, so that they cross-fade without a visible change.

// The file before this one defines PAGE, the time MADE, and the SCALE of the tracks.

#define OPACITY PAGE.x
// 1 for a living enemy's trail, and 0 for any other.
#define LIFE PAGE.y
// Metres from the focus at which far trails end.
#define FAR_REACH PAGE.z
// Where there are too many prints, those with the highest LOD cost are replaced by ribbons.
#define LOD_BIAS PAGE.w
#define FADE_UNTIL per_draw[0].x
#define FADE_RATE per_draw[0].y
// Metres from the focus at which prints end.
#define NEAR_REACH per_draw[0].z
#define IS_SMEAR per_draw[0].w
#define GAUGE (per_draw[1].x * SCALE)
#define TRACK_WIDTH (per_draw[1].y * SCALE)
#define PITCH (per_draw[1].z * SCALE)
#define LINK_LENGTH (per_draw[1].w * SCALE)
// The height of the focus above the ground.
#define FOCUS_HEIGHT per_draw[2].x
#define LOD_COST_OFFSETS per_draw[2].yz

// The pixel size, with a lower limit, so that trails stay visible on a high-resolution screen.
#define MIN_PIXEL max(PIXEL, 0.0018)

// An invisible mark moves all its vertices here, so that it is clipped and costs no pixels.
const vec4 OFF_SCREEN = vec4(2.0, 2.0, 2.0, 1.0);
const float MIN_OPACITY = 0.05;

// Distance from the focus, as if the ground were level. So it needs no texture lookup.
float focus_distance(vec2 place) {
    return length(vec3(place - FOCUS.xz, FOCUS_HEIGHT));
}

float fade_out(float fraction) {
    return 1.0 - smoothstep(0.65, 1.0, fraction);
}

// The opacity of the individual prints. The ribbon has the remainder.
float print_weight(float made, float away) {
    vec2 lod_cost = vec2(max(TIME - made, 0.0), away) + LOD_COST_OFFSETS;
    return fade_out(max(away / NEAR_REACH, lod_cost.x * lod_cost.y * LOD_BIAS));
}

float age_opacity(float made, float away) {
    float kept = clamp(1.0 - (FADE_UNTIL - made) * FADE_RATE, 0.0, 1.0);
    return OPACITY * kept * fade_out(away / FAR_REACH);
}

float darkness() {
    return 1.0 - smoothstep(0.45, 0.65, dot(LIT, vec3(0.3, 0.6, 0.1)));
}

// The glow of a living enemy's prints. It fades with age, but they always stand out from the
// ground.
float heat(float made) {
    return LIFE * mix(mix(0.65, 0.9, darkness()), 1.0, exp2(min(made - TIME, 0.0) / 20.0));
}

vec3 dark_colour() {
    return SHADE * 0.45;
}

// Red is hard to see on dark ground, so there it is paler, most of all on dark red.
vec3 glow_colour() {
    float warmth = smoothstep(-0.1, 0.1, LIT.r - LIT.b);
    return mix(vec3(1.0, 0.12, 0.27), vec3(1.0, 0.42, 0.52) + warmth * vec3(0.0, 0.36, 0.2), darkness());
}

vec4 chevron_colour(float heat) {
    return mix(vec4(dark_colour(), 0.7), vec4(glow_colour(), 1.0), heat);
}

// The pressed ground between chevrons. It covers older prints, so that the last tank of a convoy
// can still be read.
vec4 rut_colour(float heat) {
    return mix(vec4(SHADE, 0.1), vec4(mix(SHADE, LIT, 0.72) * 0.95, 0.85), min(1.6 * heat, 1.0));
}

// Overlapping smears converge to this colour, not to black.
vec4 smear_colour() {
    return vec4(mix(dark_colour(), LIT, 0.45), 0.16);
}

vec4 hazed(vec4 tint, vec4 air, float heat, float opacity) {
    return vec4(mix(tint.rgb, air.rgb, haze_cover(air.a, 1.0 - 0.6 * heat)), tint.a * opacity);
}

vec3 with_height(vec2 level, float height) {
    return vec3(level.x, height, level.y);
}

vec2 right_of(vec2 facing) {
    return vec2(-facing.y, facing.x);
}

// The screen pixels in one chevron's length and in half a track's width, on ground of this slope.
vec2 pattern_pixels(vec2 facing, vec3 position, vec2 slope) {
    vec3 normal = with_height(-slope, 1.0);
    vec3 ray = position - EYE;
    float range = length(ray);
    // A pixel covers more ground at a grazing angle.
    vec3 stretch = normal / max(-dot(normal, ray), 0.02 * range);
    vec3 ahead = with_height(facing, 0.0);
    vec3 right = with_height(right_of(facing), 0.0);
    vec2 metres = vec2(length(ahead + stretch * dot(ahead, ray)), length(right + stretch * dot(right, ray)));
    vec2 blur = metres * range * PIXEL / vec2(PITCH, TRACK_WIDTH * 0.5);
    // A chevron slants, so it blurs across the track as well as along it.
    return 1.0 / vec2(length(blur * vec2(1.0, 0.7)), blur.y);
}

// A very fine pattern would alias, so it fades to its mean colour.
float pattern_contrast(float pixels) {
    return 0.5 * smoothstep(1.4, 2.6, pixels);
}

// What near prints, far trails and their arrows share, so that one melts into another unseen.

#define OPACITY own[0].x
// 1 for a living enemy's trail, and 0 for any other.
#define LIFE own[0].y
// When the page's prints were made. A leg knows its own time.
#define MADE own[0].z
#define IS_SMEAR own[0].w
#define FADE_UNTIL own[1].x
#define FADE_RATE own[1].y
// Metres from the focus at which prints end, and at which trails do.
#define NEAR_REACH own[1].z
#define FAR_REACH own[1].w
#define GAUGE own[2].x
#define TRACK_WIDTH own[2].y
#define PITCH own[2].z
#define LINK_LENGTH own[2].w

// A pixel, or what would be one on a coarser screen, so that a dense one shows trails as well.
#define DOT max(PIXEL, 0.0018)

// How much of the trail is shown by its prints. Its legs show the rest.
float nearness(float away) {
    return 1.0 - smoothstep(0.65 * NEAR_REACH, NEAR_REACH, away);
}

float unfaded(float made, float away) {
    float kept = clamp(1.0 - (FADE_UNTIL - made) * FADE_RATE, 0.0, 1.0);
    return OPACITY * kept * (1.0 - smoothstep(0.7 * FAR_REACH, FAR_REACH, away));
}

// A living enemy's prints cool as they age, but never quite go out.
float heat(float made) {
    return LIFE * mix(0.55, 1.0, exp2(min(made - TIME, 0.0) / 20.0));
}

vec3 dark_ink() {
    return SHADE * 0.45;
}

// Red would vanish on dark ground, so there it burns whiter.
vec3 glow_ink() {
    float darkness = 1.0 - smoothstep(0.45, 0.65, dot(LIT, vec3(0.3, 0.6, 0.1)));
    return mix(vec3(1.0, 0.12, 0.27), vec3(1.0, 0.56, 0.5), darkness);
}

vec3 chevron_ink(float heat) {
    return mix(dark_ink(), glow_ink(), heat);
}

// The pressed ground between chevrons. It half hides older prints, so the last tank over a place
// can still be read. Any number of layers tends to this colour, and never to black.
vec3 rut_ink(float heat) {
    return mix(mix(SHADE, LIT, 0.55) * 0.9, dark_ink(), heat * 0.8);
}

vec3 hazed(vec3 ink, vec4 air, float heat) {
    return mix(ink, air.rgb, air.a * mix(1.0, air.a, heat));
}

vec3 lifted(vec2 level, float height) {
    return vec3(level.x, height, level.y);
}

vec2 right_of(vec2 facing) {
    return vec2(-facing.y, facing.x);
}

// The start of every vertex shader: the uniforms of the zone being drawn, and its sky and haze.

uniform mat4 view_projection;
uniform vec4 scene[11];
uniform vec4 per_draw[8];

#define EYE scene[0].xyz
#define TIME scene[0].w
// The eye, or the mouth through which it looks in. Haze and detail are measured from here.
#define FOCUS scene[1].xyz
// The size of a pixel one metre from the eye.
#define PIXEL scene[1].w
#define SUN scene[2].xyz
#define DRAW_DISTANCE scene[2].w
#define HAZE scene[3].rgb
#define MIST scene[3].w
#define DUSK scene[4].rgb
#define MIST_FLOOR scene[4].w
#define SKY scene[5].rgb
#define MIST_DEPTH scene[5].w
#define GLARE scene[6].rgb
#define LIT scene[7].rgb
#define SHADE scene[8].rgb
#define CELL scene[9].x
#define EXACT_RANGE scene[9].y
#define MORPH_START scene[9].z
#define TOP_LEVEL scene[9].w
#define HEIGHT_FLOOR scene[10].x
#define HEIGHT_STEP scene[10].y
// The direction of view on the map. It shrinks to nothing as the eye looks straight down.
#define AHEAD scene[10].zw

vec4 project(vec3 position) {
    return view_projection * vec4(position, 1.0);
}

// Behind everything else.
vec4 project_direction(vec3 direction) {
    vec4 clip = view_projection * vec4(direction, 0.0);
    return vec4(clip.xy, clip.w * 0.99999, clip.w);
}

// Like `project`, with a depth bias of `metres` and a few steps of a 16-bit depth buffer, so that a
// decal does not z-fight with its surface.
vec4 project_onto_surface(vec3 position, float metres) {
    vec3 to_eye = EYE - position;
    vec4 clip = project(position + to_eye * min(metres / (length(to_eye) + 0.001), 0.25));
    clip.z -= clip.w * (6.0 / 65536.0);
    return clip;
}

// How nearly a direction is towards the sun, from 0 to 1.
float sunwards(vec3 direction) {
    float facing = max(dot(direction, SUN), 0.0);
    facing *= facing;
    facing *= facing;
    return facing * facing;
}

// The sky in a direction. Far land fades to the same colour, so it has no edge.
vec3 sky_colour(vec3 direction) {
    float sunny = sunwards(direction);
    // The gradient is stretched near the sun. Adding light there would wash out the colours.
    float rise = max(direction.y, 0.0) * (1.0 - 0.3 * sunny);
    float low = 1.0 - smoothstep(0.0, 0.17, rise);
    vec3 colour = mix(mix(DUSK, HAZE, low), SKY, smoothstep(0.07, 0.47, rise));
    return colour + (1.0 - colour) * GLARE * sunny * (0.12 + 0.6 * low);
}

// rgb: the colour of the haze in front of a point. a: its opacity.
vec4 haze(vec3 position) {
    float far = min(distance(position, FOCUS) / DRAW_DISTANCE, 1.0);
    float low = clamp(1.0 - (position.y - MIST_FLOOR) / MIST_DEPTH, 0.0, 1.0);
    float clear = 1.0 - far * (0.55 + 0.45 * far);
    clear *= 1.0 - MIST * low * low * smoothstep(0.05, 0.6, far);
    vec3 away = position - EYE;
    // Thin haze takes the more saturated colour of the higher sky, or shadows would turn grey.
    return vec4(mix(sky_colour(away / (length(away) + 0.001)), DUSK, 0.75 * clear), 1.0 - clear);
}

// How much haze of this thickness hides a surface. A light has a `haze_strength` of 0, and stays
// visible until the haze is almost opaque.
float haze_cover(float thickness, float haze_strength) {
    float squared = thickness * thickness;
    return mix(squared * squared * squared, thickness, haze_strength);
}

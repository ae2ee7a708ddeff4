// The ground as it is drawn. Each level of detail has cells twice as wide as the last, reaches
// twice as far, and near its end morphs into the next.

// For each level, a window of 128 by 128 vertices that wraps. A texel holds two 16-bit heights:
// the vertex's own, and the next level's at the same place.
uniform sampler2D heights;

// How far a vertex of a level that reaches `range` has morphed, from 0 to 1.
float morph(vec2 place, float range) {
    return clamp((distance(place, FOCUS.xz) / range - MORPH_START) / (1.0 - MORPH_START), 0.0, 1.0);
}

float vertex_height(vec2 vertex, float level, float scale) {
    vec2 at = mod(vertex + 0.5, 128.0) + vec2(0.0, 128.0 * level);
    vec4 texel = floor(texture2DLod(heights, at / vec2(128.0, 1024.0), 0.0) * 255.0 + 0.5);
    vec2 both = texel.rb * 256.0 + texel.ga;
    return mix(both.x, both.y, morph(vertex * CELL * scale, EXACT_RANGE * scale));
}

// The drawn ground at (x, z), anywhere within DRAW_DISTANCE of FOCUS: its slopes along x and z, then its height.
vec3 ground_surface(vec2 place) {
    float reach = max(distance(place, FOCUS.xz) / EXACT_RANGE, 1.0);
    float level = min(ceil(log2(reach)), TOP_LEVEL);
    float scale = exp2(level);
    vec2 grid = place / (CELL * scale);
    vec2 corner = floor(grid);
    vec2 within = grid - corner;
    // Every other cell is mirrored, so that its diagonal starts at `corner`.
    float mirrored = mod(corner.x + corner.y, 2.0);
    corner.x += mirrored;
    within.x = abs(mirrored - within.x);
    vec2 across = vec2(1.0 - 2.0 * mirrored, 1.0);
    vec2 side = across * (within.x > within.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0));
    float first = vertex_height(corner, level, scale);
    float second = vertex_height(corner + side, level, scale);
    vec2 rise = vec2(second - first, vertex_height(corner + across, level, scale) - second);
    rise = (within.x > within.y ? rise : rise.yx) * HEIGHT_STEP;
    return vec3(rise * across / (CELL * scale), HEIGHT_FLOOR + first * HEIGHT_STEP + dot(rise, within));
}

float ground_height(vec2 place) {
    return ground_surface(place).z;
}

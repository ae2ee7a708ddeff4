// Arrows that show a far trail's direction. They stand where a segment crosses a line of a fixed grid,
// so the arrows of a convoy's tanks coincide.

// Ahead and right, in the arrow's own size.
attribute vec2 corner;

// xy: the same as `corner`. z: the arrow's size in pixels.
varying vec3 within;
varying vec4 colour;
varying vec3 outline;

const float GRID = 32.0;
// In pixels: the arrow's size, and the space that it needs along the trail.
const float SIZE = 4.2;
const float ROOM = 24.0;

void main() {
    vec2 run = end.xy - start.xy;
    vec2 ends = (abs(run.x) > abs(run.y) ? vec2(start.x, end.x) : vec2(start.y, end.y)) / GRID;
    float line = floor(max(ends.x, ends.y));
    within = vec3(0.0);
    colour = vec4(0.0);
    outline = vec3(0.0);
    gl_Position = OFF_SCREEN;
    if (line <= min(ends.x, ends.y)) return;

    vec2 place = start.xy + run * (line - ends.x) / (ends.y - ends.x);
    vec3 position = with_height(place, ground_height(place));
    float range = distance(position, EYE);
    vec3 ray = (position - EYE) / range;
    vec2 outwards = normalize(ray.xz + 0.0001);
    vec2 heading = normalize(vec2(dot(run, right_of(outwards)), dot(run, outwards)));

    // Every second line drops out as they crowd together, then every fourth, and so on.
    vec4 multiples = step(mod(vec4(line + 0.5), vec4(2.0, 4.0, 8.0, 16.0)), vec4(1.0));
    float spacing = GRID * exp2(dot(multiples, vec4(1.0)));
    float room = spacing * length(heading * vec2(1.0, max(-ray.y, 0.06))) / (range * MIN_PIXEL * ROOM);
    float away = focus_distance(place);
    float shown = smoothstep(1.0, 1.5, room) * (1.0 - fade_out(away / NEAR_REACH));

    // A billboard that points as on a tilted map: away from the eye is always up.
    vec2 ahead = normalize(heading * vec2(1.0, max(-ray.y, 0.4)));
    vec2 offset = ahead * corner.x + right_of(ahead) * corner.y;
    // At a grazing angle it is raised above the ground.
    offset.y += 0.6 * (1.0 - smoothstep(0.03, 0.15, -ray.y));
    vec3 right = with_height(right_of(outwards), 0.0);
    float size = SIZE * MIN_PIXEL * mix(0.5, 1.0, shown) * mix(1.0, 0.7, smoothstep(400.0, 1000.0, away));
    vec3 drawn = position + (right * offset.x + cross(right, ray) * offset.y) * size * range;
    if (shown > 0.0) gl_Position = project_onto_surface(drawn, 0.2 * range);

    vec4 air = haze(position);
    within = vec3(corner, size / PIXEL);
    // Paler than an enemy, so that it is not mistaken for one.
    colour = hazed(mix(chevron_colour(1.0), vec4(1.0), 0.7), air, 1.0, LIFE * shown * age_opacity(MADE, 1.4 * away));
    outline = hazed(chevron_colour(0.4), air, 1.0, 1.0).rgb;
}

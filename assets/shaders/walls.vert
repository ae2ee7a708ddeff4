// A tunnel's walls.
// per_draw[0] is its lamps' colour, and how much they may flash. per_draw[1] and per_draw[2] are the daylight
// that comes in at each end, and that end's z.

attribute vec3 position;
// xy: the centre of its cross-section. z: its spin in radians per second.
attribute vec3 pivot;
// Alpha is the strength of the haze on it.
attribute vec4 colour;
// How much of a lamp's light falls here, whether that flickers or chases, and its phase.
attribute vec4 lamp;

varying vec3 shade;

float brightness(vec4 lamp) {
    // No light flashes more than three times per second.
    float beat = floor(TIME * 5.0 + lamp.w * 50.0);
    float flicker = step(0.3, fract(beat * beat * 0.0731 + lamp.w));
    float chase = fract(lamp.w - TIME * 1.25);
    return 1.0 - per_draw[0].w * (lamp.y * (1.0 - flicker) + lamp.z * (1.0 - smoothstep(0.1, 0.7, chase)));
}

vec3 daylight(vec4 end) {
    float near = max(1.0 - abs(position.z - end.w) / 36.0, 0.0);
    return end.rgb * near * near;
}

void main() {
    float turn = mod(pivot.z * TIME, 6.2831853);
    vec2 arm = position.xy - pivot.xy;
    vec2 moved = arm * (cos(turn) - 1.0) + vec2(-arm.y, arm.x) * sin(turn);
    vec3 place = position + vec3(moved, 0.0);
    vec3 wall = colour.rgb / 255.0;
    wall += (daylight(per_draw[1]) + daylight(per_draw[2])) * (0.06 + 0.5 * wall);
    float glow = lamp.x / 255.0 * brightness(lamp / 255.0);
    // The haze never quite hides a tunnel's lights, however far in they are.
    vec4 air = haze(place);
    wall += wall * per_draw[0].rgb * min(glow, 0.3) * 4.0;
    wall = mix(wall, air.rgb, air.a * colour.a / 255.0);
    shade = mix(wall, per_draw[0].rgb, glow * glow * glow * (1.0 - 0.8 * air.a));
    gl_Position = project(place);
}

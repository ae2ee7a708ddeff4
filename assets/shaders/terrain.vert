// A chunk of land, morphing into the next level of detail. per_draw[0].x is its level's range.

attribute vec4 position;
attribute vec4 own_lit;
attribute vec4 own_shade;
attribute vec4 morphed_lit;
attribute vec4 morphed_shade;
// The facet's downhill vector on the map, for this level and the next.
attribute vec4 downhill;

varying vec3 in_sun;
// Alpha passes from 0 to 1 at the edge of a cast shadow.
varying vec4 in_shadow;

// Mostly adds light, since mixing with one colour would hide the facets and turn warm ground grey.
vec3 paler(vec3 colour, float amount) {
    colour = mix(colour, LIT, 0.55 * amount);
    colour += (1.0 - colour) * 0.5 * amount * mix(LIT, vec3(0.4, 0.8, 0.9), 0.3);
    return colour * (1.0 - vec3(0.14, 0.0, 0.02) * amount * LIT.b);
}

void main() {
    float morphed = morph(position.xz, per_draw[0].x);
    vec3 place = vec3(position.x, position.y + (position.w - position.y) * morphed, position.z);
    vec4 lit = mix(own_lit, morphed_lit, morphed) / 255.0;
    vec4 shade = mix(own_shade, morphed_shade, morphed) / 255.0;
    // A specular highlight, scaled by each triangle's gloss.
    vec3 mirrored = normalize(place - EYE) * vec3(1.0, -1.0, 1.0);
    lit.rgb += (1.0 - lit.rgb) * GLARE * sunwards(mirrored) * shade.a;
    // Ground that falls away from the eye is paler, and ground that rises is darker.
    float fall = dot(mix(downhill.xy, downhill.zw, morphed) / 127.5 - 1.0, AHEAD);
    float down = smoothstep(0.03, 0.24, fall);
    float up = 0.48 * smoothstep(0.02, 0.26, -fall);
    lit.rgb = mix(paler(lit.rgb, down), SHADE, up);
    shade.rgb = mix(paler(shade.rgb, 0.9 * down), 0.7 * SHADE, up);
    vec4 air = haze(place);
    in_sun = mix(lit.rgb, air.rgb, air.a);
    in_shadow = vec4(mix(shade.rgb, air.rgb, air.a), (lit.a - 0.5) * 14.0 + 0.5);
    gl_Position = project(place);
}

// A chunk of land, morphing into the next level of detail. per_draw[0].x is its level's range.

attribute vec4 position;
attribute vec4 own_lit;
attribute vec4 own_shade;
attribute vec4 morphed_lit;
attribute vec4 morphed_shade;

varying vec3 in_sun;
// Alpha passes from 0 to 1 at the edge of a cast shadow.
varying vec4 in_shadow;

void main() {
    float morphed = morph(position.xz, per_draw[0].x);
    vec3 place = vec3(position.x, position.y + (position.w - position.y) * morphed, position.z);
    vec4 lit = mix(own_lit, morphed_lit, morphed) / 255.0;
    vec4 shade = mix(own_shade, morphed_shade, morphed) / 255.0;
    // A specular highlight, scaled by each triangle's gloss.
    vec3 mirrored = normalize(place - EYE) * vec3(1.0, -1.0, 1.0);
    lit.rgb += (1.0 - lit.rgb) * GLARE * sunwards(mirrored) * shade.a;
    vec4 air = haze(place);
    in_sun = mix(lit.rgb, air.rgb, air.a);
    in_shadow = vec4(mix(shade.rgb, air.rgb, air.a), (lit.a - 0.5) * 14.0 + 0.5);
    gl_Position = project(place);
}

varying vec3 within;
varying vec4 colour;
varying vec3 outline;

void main() {
    float aside = abs(within.y);
    float behind_tip = (1.0 - within.x - 1.6 * aside) * 0.53;
    float before_notch = (within.x + 0.4 + 0.45 * aside) * 0.91;
    vec2 covered = clamp((min(behind_tip, before_notch) + vec2(0.0, 0.26)) * within.z + 0.5, 0.0, 1.0);
    gl_FragColor = vec4(mix(outline, colour.rgb, covered.x), colour.a * covered.y);
}

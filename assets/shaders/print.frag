varying vec4 within;
varying float contrast;
varying vec4 rut;
varying vec4 chevron;

void main() {
    float aside = abs(within.y);
    float off_ridge = abs(fract(within.x + 0.7 * aside + 0.15) - 0.5);
    vec4 ink = mix(rut, chevron, 0.5 + clamp((0.25 - off_ridge) * within.z, -contrast, contrast));
    gl_FragColor = vec4(ink.rgb, ink.a * clamp((1.0 - aside) * within.w + 0.5, 0.0, 1.0));
}

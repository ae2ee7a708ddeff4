varying vec4 within;
varying float contrast;
varying vec4 rut;
varying vec4 chevron;

void main() {
    float aside = abs(within.y);
    vec4 tint = mix(rut, chevron, 0.5 + chevron_coverage(within.x, aside, within.z, contrast));
    gl_FragColor = vec4(tint.rgb, tint.a * clamp((1.0 - aside) * within.w + 0.5, 0.0, 1.0));
}

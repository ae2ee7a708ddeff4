varying vec4 within;
varying float contrast;
varying vec4 rut;
varying vec4 chevron;

void main() {
    float aside = abs(within.y);
    vec4 ink = mix(rut, chevron, 0.5 + chevron_share(within.x, aside, within.z, contrast));
    gl_FragColor = vec4(ink.rgb, ink.a * clamp((1.0 - aside) * within.w + 0.5, 0.0, 1.0));
}

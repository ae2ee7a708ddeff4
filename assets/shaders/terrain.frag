varying vec3 in_sun;
varying vec4 in_shadow;

void main() {
    gl_FragColor = vec4(mix(in_shadow.rgb, in_sun, clamp(in_shadow.a, 0.0, 1.0)), 1.0);
}

varying vec3 across;
varying vec3 pattern;
varying vec4 colour;

void main() {
    float off_track = abs(abs(across.x) - across.y);
    float chevron = 1.0 + 2.0 * chevron_coverage(pattern.x, off_track / across.z, pattern.y, pattern.z);
    gl_FragColor = vec4(colour.rgb, colour.a * chevron * clamp(across.z + 0.5 - off_track, 0.0, 1.0));
}

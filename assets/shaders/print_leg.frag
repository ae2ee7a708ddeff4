varying vec3 across;
varying vec4 colour;

void main() {
    float off_track = abs(abs(across.x) - across.y);
    gl_FragColor = vec4(colour.rgb, colour.a * clamp(across.z + 0.5 - off_track, 0.0, 1.0));
}

#version 100
// macroquad's own shader passes `uv` as lowp, which smears a large atlas on phones.
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;

uniform mat4 Projection;

varying highp vec2 uv;
varying highp vec4 colour;

void main() {
    gl_Position = Projection * vec4(position, 1.0);
    colour = color0 / 255.0;
    uv = texcoord;
}

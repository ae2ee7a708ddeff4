#version 100
varying highp vec2 uv;
varying highp vec4 colour;

uniform highp sampler2D Texture;

void main() {
    gl_FragColor = colour * texture2D(Texture, uv);
}

#version 100
varying highp vec2 uv;
varying lowp vec4 colour;

uniform sampler2D Texture;

void main() {
    gl_FragColor = colour * texture2D(Texture, uv);
}

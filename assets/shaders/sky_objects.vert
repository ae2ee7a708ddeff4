// The sun, stars and clouds.

attribute vec3 position;
attribute vec4 colour;

varying vec4 shade;

void main() {
    shade = colour / 255.0;
    gl_Position = project_direction(position);
}

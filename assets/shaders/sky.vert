attribute vec3 position;

varying vec3 shade;

void main() {
    shade = sky_colour(position);
    gl_Position = project_direction(position);
}

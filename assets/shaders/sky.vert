attribute vec3 position;

varying lowp vec3 shade;

void main() {
    shade = sky_colour(position);
    gl_Position = project_direction(position);
}

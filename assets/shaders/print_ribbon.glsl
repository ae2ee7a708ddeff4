// Segments of many pages are drawn together, so each brings its page's values.

attribute vec4 start;
attribute vec4 end;
attribute vec2 made_and_scale;
attribute vec4 page;

#define PAGE page
#define MADE made_and_scale.x
#define SCALE made_and_scale.y


// A page of prints is drawn alone, so its values are uniforms.

#define PAGE per_draw[3]
#define MADE per_draw[4].x
#define SCALE per_draw[4].y


// The chevron's coverage of a pixel, minus 0.5. The pixel is `ahead` chevrons along a track and
// `aside` half widths from its middle. One chevron is `pixels` long.
float chevron_coverage(float ahead, float aside, float pixels, float contrast) {
    float off_ridge = abs(fract(ahead + 0.7 * aside + 0.15) - 0.5);
    return clamp((0.25 - off_ridge) * pixels, -contrast, contrast);
}

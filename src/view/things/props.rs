//! Scenery, of which there may be thousands.

use super::context::DrawContext;
use super::model::{Instance, Lighting, Models};
use super::shadows;
use crate::content::PropType;
use crate::geom::Pose;
use glam::{Vec3, Vec3Swizzles};

/// The distance, in the prop's own heights, at which it vanishes. It is then about twelve pixels high.
const RANGE: f32 = 58.0;
/// The last fraction of that range, over which it shrinks.
const SHRINKING: f32 = 0.25;
/// The same range for its shadow.
const SHADOW_RANGE: f32 = 28.0;

pub fn paint(ctx: &mut DrawContext, models: &Models, foot: Pose, prop: &PropType, height: f32) {
    let range = ctx.frustum.focus.distance(foot.position) / height / ctx.detail();
    if range >= RANGE || !ctx.frustum.sees(foot.position + Vec3::Y * height / 2.0, 1.6 * height) {
        return;
    }
    let girth = prop.radius * height;
    let eye = ctx.frustum.eye.position - foot.position;
    if eye.y < height && eye.xz().length() < girth + 1.5 {
        return;
    }
    let scale = height * ((1.0 - range / RANGE) / SHRINKING).min(1.0);
    models
        .named(ctx.sim.level(), &prop.model)
        .draw(ctx, &Instance { scale, ..Instance::new(foot, Lighting::sunlit(ctx)) });
    if range < SHADOW_RANGE {
        let strength = ((1.0 - range / SHADOW_RANGE) / SHRINKING).min(1.0);
        shadows::of_prop(ctx, foot.position, girth, height, strength);
    }
}

//! Tanks that drive through a tunnel: into a mouth, along the tunnel's floor, and out at the far
//! end.

use super::convoy::{TankAi, TankOrder};
use crate::geom::{Pose, angle, tube::Tube};
use crate::level::MouthId;
use crate::sim::context::TickContext;
use crate::sim::damage::Damageable;
use crate::sim::ease::{approach, smoothing};
use crate::sim::pending::Pending;
use crate::sim::tank::Tank;
use crate::sim::transform::Transform;
use crate::sim::{DT, EventKind};
use glam::{Vec3, Vec3Swizzles};
use hecs::World;
use serde::Serialize;

#[derive(Clone, Copy, Serialize)]
pub struct Transit {
    pub entrance: MouthId,
    /// Negative while it is still outside.
    depth: f32,
    speed: f32,
    /// From the tube's floor to the tank, shrinking to nothing.
    offset: Vec3,
}

pub fn update(world: &mut World, ctx: &TickContext, pending: &mut Pending) {
    for (transform, tank, target, ai) in
        world.query_mut::<(&mut Transform, &mut Tank, &mut Damageable, &mut TankAi)>()
    {
        match &mut ai.order {
            TankOrder::Approach(mouth) => {
                if let Some(transit) = begin(*mouth, tank, ctx) {
                    ai.order = TankOrder::Transit(transit);
                }
            }
            TankOrder::Transit(transit) => {
                let was_outside = transit.depth < 0.0;
                let is_through = advance(transit, transform, tank, ctx);
                if was_outside && transit.depth >= 0.0 {
                    target.points = (f32::from(target.points) * ctx.tuning.score.escaped) as u16;
                    pending.emit(EventKind::EnemyEscaped, transform.spot());
                }
                if is_through {
                    emerge(transform, tank, ai, ctx);
                }
            }
            _ => {}
        }
    }
}

fn floor(tube: &Tube, depth: f32) -> Vec3 {
    tube.centre(depth) - Vec3::Y * tube.clear_radius(depth.clamp(0.0, tube.length()))
}

fn begin(entrance: MouthId, tank: &Tank, ctx: &TickContext) -> Option<Transit> {
    let mouth = &ctx.level[entrance];
    let is_at_door = tank.foot.xz().distance(mouth.pose.position.xz()) < mouth.radius + 8.0;
    let tube =
        &ctx.level[mouth.tunnel].tunnel().filter(|_| is_at_door && ctx.can_enter(entrance))?.tube;
    let at = mouth.to_land.inverse().point(tank.foot);
    let depth = (-at.z).min(-1.0);
    let offset = at - floor(tube, depth);
    Some(Transit { entrance, depth, speed: tank.velocity.length(), offset })
}

/// Moves it on, and says whether it has come out.
fn advance(
    transit: &mut Transit,
    transform: &mut Transform,
    tank: &mut Tank,
    ctx: &TickContext,
) -> bool {
    let entrance = &ctx.level[transit.entrance];
    let Some(tunnel) = ctx.level[entrance.tunnel].tunnel() else { return true };
    transit.speed = approach(transit.speed, ctx.tuning.convoy.tunnel_speed, 10.0);
    transit.depth += transit.speed * DT;
    transit.offset *= 1.0 - smoothing(4.0);
    tank.belt_travel = tank.belt_travel.map(|run| run + transit.speed * DT);

    if transit.depth >= 0.0 && transform.zone != entrance.tunnel {
        transform.cross(&ctx.level.crossing_to_tunnel(transit.entrance));
    }
    let at = floor(&tunnel.tube, transit.depth);
    let inside =
        Pose::looking(at + transit.offset, floor(&tunnel.tube, transit.depth + 4.0) - at, Vec3::Y);
    let pose = if transit.depth < 0.0 { entrance.to_land * inside } else { inside };
    transform.pose =
        Pose { rotation: transform.pose.rotation.lerp(pose.rotation, smoothing(8.0)), ..pose };

    // A length clear of the ring, so that the ground beneath it is the land's.
    let is_through = transit.depth > tunnel.tube.length() + 4.0;
    if is_through {
        transform.cross(&ctx.level.crossing_to_land(tunnel.exit));
    }
    is_through
}

fn emerge(transform: &Transform, tank: &mut Tank, ai: &mut TankAi, ctx: &TickContext) {
    let (heading, tuning) = (transform.pose.heading(), &ctx.tuning.convoy);
    // Out of a shaft it is thrown clear, and not straight back down.
    let velocity = angle::lift(angle::flat(heading) * tuning.fight_speed, transform.velocity().y);
    let run = tank.belt_travel;
    *tank = Tank::new(transform.position(), heading, velocity, tuning.speed);
    tank.belt_travel = run;
    let (convoy, rank) = ai.formation.unwrap_or_default();
    ai.order = match ctx.level.convoys.get(convoy).and_then(|convoy| convoy.onward) {
        Some(path) => {
            let distance = ctx.level[path].path.closest(transform.position()).distance;
            TankOrder::Follow { path, distance, into: None }
        }
        None => {
            // They fan out far enough ahead to be in the sights of whoever follows them.
            let bearing = heading + 0.12 * (rank % 5) as f32 - 0.24;
            let post = transform.position().xz() + angle::flat(bearing) * 6.0 * tuning.spacing;
            TankOrder::Guard(post)
        }
    };
}

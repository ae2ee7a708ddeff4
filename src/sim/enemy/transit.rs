//! Tanks that get away: into a mouth, along the tunnel's floor, and out at the far end.

use super::convoy::{Driver, Duty};
use crate::geom::{Pose, angle, tube::Tube};
use crate::level::MouthId;
use crate::sim::damage::Target;
use crate::sim::ease::{approach, closing};
use crate::sim::pending::Pending;
use crate::sim::place::Place;
use crate::sim::stage::Stage;
use crate::sim::tank::Tank;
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
    slack: Vec3,
}

pub fn carry(world: &mut World, stage: &Stage, pending: &mut Pending) {
    for (place, tank, target, driver) in
        world.query_mut::<(&mut Place, &mut Tank, &mut Target, &mut Driver)>()
    {
        match &mut driver.duty {
            Duty::Approach(mouth) => {
                if let Some(transit) = begin(*mouth, tank, stage) {
                    driver.duty = Duty::Transit(transit);
                }
            }
            Duty::Transit(transit) => {
                let was_outside = transit.depth < 0.0;
                let is_through = advance(transit, place, tank, stage);
                if was_outside && transit.depth >= 0.0 {
                    target.points =
                        (f32::from(target.points) * stage.tuning.chain.escaped_share) as u16;
                    pending.tell(EventKind::EnemyEscaped, place.spot());
                }
                if is_through {
                    emerge(place, tank, driver, stage);
                }
            }
            _ => {}
        }
    }
}

fn floor(tube: &Tube, depth: f32) -> Vec3 {
    tube.centre(depth) - Vec3::Y * tube.clear_radius(depth.clamp(0.0, tube.length()))
}

fn begin(entrance: MouthId, tank: &Tank, stage: &Stage) -> Option<Transit> {
    let mouth = &stage.level[entrance];
    let is_at_door = tank.foot.xz().distance(mouth.pose.position.xz()) < mouth.radius + 8.0;
    let tube =
        &stage.level[mouth.tunnel].tunnel().filter(|_| is_at_door && stage.admits(entrance))?.tube;
    let at = mouth.to_land.inverse().point(tank.foot);
    let depth = (-at.z).min(-1.0);
    Some(Transit { entrance, depth, speed: tank.velocity.length(), slack: at - floor(tube, depth) })
}

/// Moves it on, and says whether it has come out.
fn advance(transit: &mut Transit, place: &mut Place, tank: &mut Tank, stage: &Stage) -> bool {
    let entrance = &stage.level[transit.entrance];
    let Some(tunnel) = stage.level[entrance.tunnel].tunnel() else { return true };
    transit.speed = approach(transit.speed, stage.tuning.convoy.tunnel_speed, 10.0);
    transit.depth += transit.speed * DT;
    transit.slack *= 1.0 - closing(4.0);
    tank.run = tank.run.map(|run| run + transit.speed * DT);

    if transit.depth >= 0.0 && place.zone != entrance.tunnel {
        place.carry(&stage.level.crossing_to_tunnel(transit.entrance));
    }
    let at = floor(&tunnel.tube, transit.depth);
    let inside =
        Pose::looking(at + transit.slack, floor(&tunnel.tube, transit.depth + 4.0) - at, Vec3::Y);
    let pose = if transit.depth < 0.0 { entrance.to_land * inside } else { inside };
    place.pose = Pose { rotation: place.pose.rotation.lerp(pose.rotation, closing(8.0)), ..pose };

    // A length clear of the ring, so that the ground beneath it is the land's.
    let is_through = transit.depth > tunnel.tube.length() + 4.0;
    if is_through {
        place.carry(&stage.level.crossing_to_land(tunnel.exit));
    }
    is_through
}

fn emerge(place: &Place, tank: &mut Tank, driver: &mut Driver, stage: &Stage) {
    let (heading, tuning) = (place.pose.heading(), &stage.tuning.convoy);
    // Out of a shaft it is thrown clear, and not straight back down.
    let velocity = angle::lift(angle::flat(heading) * tuning.fight_speed, place.velocity().y);
    let run = tank.run;
    *tank = Tank::new(place.position(), heading, velocity, tuning.speed);
    tank.run = run;
    let (convoy, rank) = driver.file.unwrap_or_default();
    driver.duty = match stage.level.convoys.get(convoy).and_then(|convoy| convoy.onward) {
        Some(path) => {
            let distance = stage.level[path].path.closest(place.position()).distance;
            Duty::March { path, distance, into: None }
        }
        None => {
            // They fan out far enough ahead to be in the sights of whoever follows them.
            let bearing = heading + 0.12 * (rank % 5) as f32 - 0.24;
            Duty::Guard(place.position().xz() + angle::flat(bearing) * 6.0 * tuning.spacing)
        }
    };
}

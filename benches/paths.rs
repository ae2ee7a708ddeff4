//! Sampling by distance against bevy_math, and how building and searching grow with the nodes.

mod timing;

use bevy_math::cubic_splines::{CubicCurve, CubicGenerator, CubicHermite, CubicSegment};
use glam::{Vec2, Vec3};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::hint::black_box;
use timing::fastest;
use treadwing::geom::angle;
use treadwing::geom::path::{ControlPoint, Path};

const SAMPLES: usize = 200_000;

/// A wandering rail that stays on a map, with nodes from 15 to 80 m apart.
fn rail(nodes: usize) -> Vec<ControlPoint> {
    let mut random = Pcg32::seed_from_u64(nodes as u64);
    let (mut position, mut heading) = (Vec3::ZERO, 0.0);
    let control_point = |_| {
        let home = angle::heading_of(-Vec2::new(position.x, position.z));
        heading = angle::turn_towards(heading, home, position.length() / 4000.0);
        heading += random.random_range(-0.9..0.9);
        let pitch = random.random_range(-0.3..0.3) - position.y / 1000.0;
        position += angle::direction(heading, pitch) * random.random_range(15.0..80.0);
        ControlPoint { forward: Some(angle::direction(heading, 0.0)), ..ControlPoint::at(position) }
    };
    (0..nodes).map(control_point).collect()
}

/// The same curve in bevy_math, with the distance at even steps of its parameter.
struct Tabled {
    curve: CubicCurve<bevy_math::Vec3>,
    distances: Vec<f32>,
    step: f32,
}

impl Tabled {
    fn new(control_points: &[ControlPoint], steps: usize) -> Self {
        let convert = |vector: Vec3| bevy_math::Vec3::from(vector.to_array());
        let mut segments: Vec<CubicSegment<_>> = Vec::new();
        for pair in control_points.windows(2) {
            let chord = pair[0].position.distance(pair[1].position);
            let points = pair.iter().map(|control_point| convert(control_point.position));
            let tangents =
                pair.iter().map(|control_point| convert(control_point.forward.unwrap() * chord));
            segments.extend(CubicHermite::new(points, tangents).to_curve().unwrap().segments());
        }
        let (step, mut total, mut distances) = (1.0 / steps as f32, 0.0, vec![0.0]);
        for segment in &segments {
            for start in (0..steps).map(|index| index as f32 * step) {
                let speed = |share: f32| f64::from(segment.velocity(start + share * step).length());
                total += (speed(0.0) + 4.0 * speed(0.5) + speed(1.0)) * f64::from(step) / 6.0;
                distances.push(total as f32);
            }
        }
        Self { curve: CubicCurve::from_segments(segments).unwrap(), distances, step }
    }

    fn position_and_forward(&self, distance: f32) -> (Vec3, Vec3) {
        let after = self.distances.partition_point(|&at| at <= distance);
        let index = after.clamp(1, self.distances.len() - 1) - 1;
        let (from, to) = (self.distances[index], self.distances[index + 1]);
        let time = (index as f32 + (distance - from) / (to - from)) * self.step;
        let forward = self.curve.velocity(time).normalize();
        (self.curve.position(time).to_array().into(), forward.to_array().into())
    }
}

fn sample_all(distances: &[f32], sample: impl Fn(f32) -> (Vec3, Vec3)) -> f64 {
    let seconds = fastest(15, || distances.iter().for_each(|&at| _ = black_box(sample(at))));
    seconds / distances.len() as f64 * 1e9
}

fn sampling(nodes: usize) {
    let control_points = rail(nodes);
    let path = Path::new(&control_points, false).unwrap();
    let mut random = Pcg32::seed_from_u64(1);
    let scattered: Vec<f32> =
        (0..SAMPLES).map(|_| random.random_range(0.0..path.length())).collect();
    let mut in_order = scattered.clone();
    in_order.sort_by(f32::total_cmp);

    // The peer gets the smallest table that stays within 1 cm of us, or of what an `f32` distance
    // can tell apart on a path this long. We are within 1 mm, so that favours the peer.
    let allowed = (path.length() * 4.0 * f32::EPSILON).max(0.01);
    let is_accurate = |peer: &Tabled| {
        let gap = |&at: &f32| peer.position_and_forward(at).0.distance(path.position(at));
        scattered.iter().map(gap).all(|gap| gap <= allowed)
    };
    let peer =
        (1..9).map(|power| Tabled::new(&control_points, 1 << power)).find(is_accurate).unwrap();
    for (order, distances) in [("scattered", &scattered), ("in order", &in_order)] {
        let ours = sample_all(distances, |at| path.position_and_forward(at));
        let theirs = sample_all(distances, |at| peer.position_and_forward(at));
        println!(
            "{nodes:>6} nodes, {order:<9}: {ours:5.1} ns, bevy_math {theirs:5.1} ns ({} steps a segment): {:.1}× as fast",
            1.0 / peer.step,
            theirs / ours,
        );
    }
    let counted = allocation_counter::measure(|| {
        _ = sample_all(&scattered, |at| path.position_and_forward(at))
    });
    assert_eq!(counted.count_total, 0);
}

fn growth(nodes: usize) {
    let control_points: Vec<_> = rail(nodes)
        .into_iter()
        .map(|control_point| ControlPoint::at(control_point.position))
        .collect();
    let building = fastest(5, || Path::new(&control_points, true)) / nodes as f64;
    let path = Path::new(&control_points, true).unwrap();
    let points: Vec<Vec3> =
        (0..1000).map(|step| path.position(path.length() * step as f32 / 1e3) + 4.0).collect();
    let search = |point: &Vec3| _ = black_box(path.closest(*point));
    let searching = fastest(5, || points.iter().for_each(search)) / points.len() as f64;
    println!(
        "{nodes:>6} nodes: built in {:.2} µs a node; closest point in {:.2} µs",
        building * 1e6,
        searching * 1e6
    );
}

fn main() {
    println!("Position and direction by distance");
    [10, 10_000].into_iter().for_each(sampling);
    println!("Growth");
    [10, 1000, 10_000, 100_000].into_iter().for_each(growth);
}

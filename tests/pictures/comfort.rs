//! What matters stands out, and nothing flashes.

use crate::scene::*;
use crate::screen::{Picture, SIZE, luminance, on_screen};
use glam::{Vec2, Vec3};
use treadwing::geom::tube::ObstacleKind;
use treadwing::geom::{Pose, angle};
use treadwing::level::ZoneId;
use treadwing::view::{Eye, Quality};

const WORLDS: [&str; 4] = ["dunes", "tundra", "ember", "night"];

/// For each column of the picture that a thing is in, its boldest pixel's contrast with what is
/// behind it; and of those, what four in five reach. So an outline counts, but only a whole one.
fn contrast(with: &Picture, without: &Picture, is_it: fn(Vec3, Vec3) -> bool) -> f32 {
    let column = |column: usize| {
        let pixels = with.0.iter().zip(&without.0).skip(column).step_by(SIZE.x as usize);
        let changed = pixels.filter(|&(&a, &b)| a.distance(b) > 6.0 && is_it(a, b));
        let ratios = changed.map(|(&a, &b)| (luminance(a) + 0.05) / (luminance(b) + 0.05));
        ratios.map(|ratio| ratio.max(1.0 / ratio)).reduce(f32::max)
    };
    let mut columns: Vec<_> = (0..SIZE.x as usize).filter_map(column).collect();
    assert!(columns.len() > 8, "it is not in the picture");
    columns.sort_by(f32::total_cmp);
    columns[columns.len() / 5]
}

fn is_no_shadow(now: Vec3, bare: Vec3) -> bool {
    now.clamp(bare * 0.45, bare) != now
}

/// The walls behind an obstacle change too, but only its plates are red or white.
fn is_a_plate(now: Vec3, _: Vec3) -> bool {
    (now.x > 2.0 * now.y && now.x > now.z) || now.min_element() > 220.0
}

fn assert_all_stand_out(contrasts: Vec<(String, f32)>) {
    let faint: Vec<_> = contrasts.iter().filter(|(_, contrast)| *contrast < 3.0).collect();
    assert!(faint.is_empty(), "{faint:#?}");
}

#[test]
#[ignore = "needs a display"]
fn enemies_gems_and_rails_have_three_to_one_contrast_in_every_world() {
    on_screen(|| {
        let things = [
            "Gem(at: (500, 500), above: 8)",
            r#"Rail(path: "line")"#,
            "Enemy(kind: Light, at: (500, 500))",
            "Enemy(kind: Heavy, at: (500, 500))",
            "Enemy(kind: Turret, at: (500, 500))",
            "Enemy(kind: Mortar, at: (500, 500))",
            "Enemy(kind: Fighter, at: (500, 500), above: 12)",
        ];
        let (mut scene, mut contrasts) =
            (Scene::new(built_in(QUIET_TUNNEL), Quality::Low), Vec::new());
        for world in WORLDS {
            let mut pictures = |thing: &str| {
                scene.show(typed(&format!(
                    r#"palette: (like: "{world}", weather: Clear), terrain: (source: Flat(size: (1000, 1000))),
                    start: (at: (20, 20), above: 200), things: [{thing}],
                    paths: {{"line": Line(from: (440, 470), to: (560, 530), above: 9)}}"#
                )));
                let floor = scene.run.sim.ground(ZoneId::SURFACE).unwrap().range().0;
                let middle = Vec3::new(500.0, floor + 8.0, 500.0);
                // From above, against the ground, and level, against the horizon.
                [(0.0, 0.45), (3.0, 0.45), (0.0, -0.04)].map(|(heading, pitch)| {
                    scene.picture(
                        surface_eye(middle + angle::direction(heading, pitch) * 70.0, middle),
                        1.0,
                    )
                })
            };
            let bare = pictures("");
            for thing in things {
                for (view, (with, without)) in pictures(thing).iter().zip(&bare).enumerate() {
                    contrasts.push((
                        format!("{world}, view {view}: {thing}"),
                        contrast(with, without, is_no_shadow),
                    ));
                }
            }
        }
        assert_all_stand_out(contrasts);
    });
}

#[test]
#[ignore = "needs a display"]
fn every_obstacle_has_three_to_one_contrast_in_every_worlds_tunnels() {
    on_screen(|| {
        let (mut scene, mut contrasts) =
            (Scene::new(built_in(QUIET_TUNNEL), Quality::Low), Vec::new());
        for world in WORLDS {
            let mut picture = |obstacle: &str| {
                let level = typed(&format!(
                    r#"terrain: (source: Flat(size: (600, 600))), tunnels: {{"t": (
                        palette: "{world}-tunnel", segments: [(repeat: 8), ({obstacle}), (repeat: 12, offset: (5, 0))],
                        entrance: (at: (300, 400)), exit: (at: (300, 150)),
                    )}}"#
                ));
                let inside = eye(level.mouths[0].tunnel, Pose::at(Vec3::NEG_Z * 135.0));
                scene.show(level);
                // Only the middle, which leaves out the warning rings on the walls.
                scene.picture(Eye { tan_half_fov: inside.tan_half_fov * 0.24, ..inside }, 1.0)
            };
            let bare = picture("");
            for kind in ObstacleKind::ALL {
                let with = picture(&format!("obstacle: {kind:?}, phase: 0.5"));
                contrasts.push((format!("{world}: {kind:?}"), contrast(&with, &bare, is_a_plate)));
            }
        }
        assert_all_stand_out(contrasts);
    });
}

/// The most flashes in any `second` frames. WCAG counts a rise and a fall of a tenth as one.
fn most_flashes(luminances: &[f32], second: usize) -> usize {
    let (mut low, mut high, mut is_rising) = (luminances[0], luminances[0], None);
    let mut turns = Vec::new();
    for (frame, &now) in luminances.iter().enumerate() {
        (low, high) = (low.min(now), high.max(now));
        let swing = [(true, now - low), (false, high - now)]
            .into_iter()
            .find(|&(rises, by)| by >= 0.1 && is_rising != Some(rises));
        if let Some((rises, _)) = swing {
            (low, high, is_rising) = (now, now, Some(rises));
            turns.push(frame);
        }
    }
    let within_a_second =
        |&first: &usize| turns.iter().filter(|turn| (first..first + second).contains(turn)).count();
    turns.iter().map(within_a_second).max().unwrap_or(0) / 2
}

#[test]
fn flashes_are_counted_by_the_second() {
    let strobe = |period: usize, by: f32| -> Vec<f32> {
        (0..120).map(|frame| if frame % period < period / 2 { 0.2 } else { 0.2 + by }).collect()
    };
    assert_eq!(most_flashes(&strobe(6, 0.3), 30), 5);
    assert_eq!(most_flashes(&strobe(10, 0.3), 30), 3);
    assert_eq!(most_flashes(&strobe(6, 0.05), 30), 0);
}

#[test]
#[ignore = "needs a display"]
fn the_screen_never_flashes_more_than_three_times_a_second() {
    on_screen(|| {
        let busiest_lights = typed(
            r#"terrain: (source: Flat(size: (600, 900))), start: (at: (300, 800), above: 14),
            tunnels: {"t": (
                palette: "tundra-tunnel", entrance: (at: (300, 600)), exit: (at: (300, 250)),
                segments: [(repeat: 25, length: 8, light: Flickering), (repeat: 25, light: Chasing), (repeat: 12, length: 14, light: Steady, pattern: Checks)],
            )}, goals: [(task: Pass("t"))]"#,
        );
        for level in [busiest_lights, built_in(SAMPLER)] {
            let (mut scene, mut luminances) = (Scene::new(level, Quality::Low), Vec::new());
            while !scene.run.is_over() && scene.run.elapsed() < 12_000 {
                (0..4).for_each(|_| scene.tick());
                scene.draw();
                let samples: Vec<_> =
                    Picture::take().0.into_iter().step_by(97).map(luminance).collect();
                luminances.push(samples.iter().sum::<f32>() / samples.len() as f32);
            }
            assert!(luminances.len() > 300 && most_flashes(&luminances, 30) <= 3);
        }
    });
}

#[test]
#[ignore = "needs a display"]
fn a_downslope_is_lighter_than_an_upslope_in_every_world_and_cave_wherever_the_sun_is() {
    on_screen(|| {
        let terrain = r#"terrain: (source: Flat(size: (1000, 1000)), features: [Swells(path: "road", width: 600, vary: 0)]),
            paths: {"road": Ground([(500, 950), (500, 50)])}"#;
        let cave_terrain = terrain.replace("road", "lane");
        let mut scene = Scene::new(built_in(QUIET_TUNNEL), Quality::Low);
        for (world, is_cave) in WORLDS.into_iter().flat_map(|world| [(world, false), (world, true)])
        {
            scene.show(typed(&format!(
                r#"palette: (like: "{world}", weather: Clear), start: (at: (20, 20), above: 200), {terrain},
                caves: {{"cave": (palette: (like: "{world}-cave", weather: Clear), {cave_terrain})}},
                tunnels: {{"down": (entrance: (at: (100, 150)), exit: (at: (100, 850), cave: "cave"))}}"#
            )));
            let zone = if is_cave { scene.run.sim.level().mouths[1].land } else { ZoneId::SURFACE };
            // The middles of a swell's two sides, whose trough is at 500.
            for (way, sides) in [(-1.0, [556.0, 444.0]), (1.0, [444.0, 556.0])] {
                let [down, up] = sides.map(|z| {
                    let height = scene.run.sim.ground(zone).unwrap().height(Vec2::new(500.0, z));
                    let back = Vec3::new(0.0, 20.0, -36.0 * way);
                    let pose = Pose::looking(Vec3::new(500.0, height, z) + back, -back, Vec3::Y);
                    let picture = scene
                        .picture(Eye { tan_half_fov: Vec2::splat(0.1), ..eye(zone, pose) }, 1.0);
                    picture.0.iter().map(|&it| luminance(it)).sum::<f32>() / picture.0.len() as f32
                });
                let ratio = (down + 0.05) / (up + 0.05);
                println!("{world}, cave {is_cave}, way {way}: {ratio}");
                assert!(ratio > 1.4, "{world}, cave {is_cave}, way {way}: {ratio}");
            }
        }
    });
}

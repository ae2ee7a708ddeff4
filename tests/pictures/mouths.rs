//! Tunnels join the ground with no seam.

use crate::scene::*;
use crate::screen::{Picture, on_screen};
use glam::Vec3;
use std::cell::Cell;
use std::sync::Arc;
use treadwing::data::{Bundle, FileError, Files};
use treadwing::geom::Pose;
use treadwing::level::ZoneId;
use treadwing::view::{Quality, View};

#[test]
#[ignore = "needs a display"]
fn at_a_mouth_the_picture_is_the_same_from_either_zone() {
    on_screen(|| {
        for (path, quality) in [(QUIET_TUNNEL, Quality::Low), (SAMPLER, Quality::High)] {
            let level = built_in(path);
            let mut scene = Scene::new(level.clone(), quality);
            // The craft has just gone in, so it and its trails are in some of the pictures.
            (0..crossings(level.clone())[0] + 20).for_each(|_| scene.tick());
            for mouth in &level.mouths {
                for (turn, alpha) in [(0.0, 1.0), (0.5, 0.37), (1.4, 0.0), (3.0, 0.8)] {
                    let pose = mouth.pose * Pose::angled(Vec3::new(2.0, 3.0, 0.0), turn, -0.1, 0.2);
                    let outside = scene.picture(eye(mouth.land, pose), alpha);
                    let inside =
                        scene.picture(eye(mouth.tunnel, mouth.to_land.inverse() * pose), alpha);
                    // Rounding can move an edge across a pixel's centre.
                    let changed = outside.share_changed(&inside);
                    assert!(
                        changed < 0.002,
                        "{changed} of {path} at {}, {turn}",
                        mouth.pose.position
                    );
                    assert!(outside.count(|colour| colour == Vec3::ZERO) < 5);
                }
            }
        }
    });
}

#[test]
#[ignore = "needs a display"]
fn no_frame_jumps_on_the_way_into_the_quiet_tunnel_or_out() {
    on_screen(|| {
        let level = built_in(QUIET_TUNNEL);
        let mut scene = Scene::new(level.clone(), Quality::High);
        let crossings = crossings(level);
        assert_eq!(crossings.len(), 2);
        for crossing in crossings {
            (scene.run.elapsed()..crossing - 30).for_each(|_| scene.tick());
            let mut zones = Vec::new();
            let pictures: Vec<_> = (0..110)
                .map(|_| {
                    scene.tick();
                    zones.push(scene.draw().zone);
                    Picture::take()
                })
                .collect();
            assert_ne!(zones.first(), zones.last(), "the camera crosses too");
            let gaps: Vec<_> = pictures.windows(2).map(|pair| pair[0].mean_gap(&pair[1])).collect();
            for (frame, gaps) in gaps.windows(3).enumerate() {
                assert!(
                    gaps[1] <= gaps[0] + gaps[2],
                    "{gaps:?} in frame {frame} about tick {crossing}"
                );
            }
        }
    });
}

#[test]
#[ignore = "needs a display"]
fn the_interior_shows_through_its_mouth_alone() {
    on_screen(|| {
        // Green gloom, in a tunnel that climbs out of the hill that covers its mouth.
        let level = typed(
            r##"terrain: (source: Flat(size: (1000, 1000)), features: [Peak(at: (500, 700), radius: 60, height: 90)]),
            tunnels: {"t": (
                palette: (haze: "#00ff00", sky: "#00ff00", sight: 1),
                segments: [(repeat: 30, offset: (4, 9), light: None)],
                entrance: (at: (500, 500), pitch: 0), exit: (at: (100, 100), pitch: 0),
            )}"##,
        );
        let mouth = level.mouths[0].pose.position;
        let mut scene = Scene::new(level, Quality::Low);
        let mut green_from = |offset: Vec3| {
            let picture = scene.picture(surface_eye(mouth + offset, mouth), 1.0);
            picture.count(|colour| colour.y > 2.0 * colour.x && colour.y > 2.0 * colour.z)
        };
        assert!(green_from(Vec3::new(0.0, 2.0, 60.0)) > 5000);
        assert_eq!(green_from(Vec3::new(0.0, 10.0, 330.0)), 0, "behind a hill");
        assert_eq!(green_from(Vec3::new(0.0, 70.0, -200.0)), 0, "from behind the mouth");
    });
}

#[derive(Default)]
struct CountedFiles {
    reads: Cell<u32>,
}

impl Files for CountedFiles {
    fn read(&self, path: &str, limit: u64) -> Result<Arc<[u8]>, FileError> {
        self.reads.set(self.reads.get() + 1);
        Bundle::default().read(path, limit)
    }
}

#[test]
#[ignore = "needs a display"]
fn crossing_a_mouth_reads_no_file_builds_no_mesh_and_creates_no_buffer() {
    on_screen(|| {
        for (path, quality) in [(QUIET_TUNNEL, Quality::High), (SAMPLER, Quality::Low)] {
            let files = CountedFiles::default();
            let level = load(&files, path);
            let mut scene =
                Scene { run: run(level.clone()), view: View::new(&files, quality).unwrap() };
            scene.view.show(&scene.run.sim);
            let (reads, crossings) = (files.reads.get(), crossings(level));
            let (mut built_elsewhere, mut zones) = (0, vec![ZoneId::SURFACE]);
            // From half a second before going in until the camera has come out.
            while scene.run.elapsed() < crossings[1] + 60 {
                (0..4).for_each(|_| scene.tick());
                zones.push(scene.draw().zone);
                let stats = scene.view.stats();
                if scene.run.elapsed() + 60 > crossings[0] {
                    assert_eq!(
                        (stats.meshes_built, stats.buffers_created),
                        (0, 0),
                        "{path} at {}",
                        scene.run.elapsed()
                    );
                }
                built_elsewhere += stats.meshes_built;
            }
            zones.dedup();
            assert_eq!(zones.len(), 3);
            assert!(built_elsewhere > 100 && reads > 0);
            assert_eq!(files.reads.get(), reads);
        }
    });
}

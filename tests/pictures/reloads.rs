//! Reloading builds only what changed, and leaks nothing.

use crate::scene::*;
use crate::screen::on_screen;
use std::sync::Arc;
use treadwing::level::Level;
use treadwing::view::Quality;

fn edited(hill: u32, segments: u32, gem: u32) -> Arc<Level> {
    typed(&format!(
        r#"palette: (sight: 300),
        terrain: (source: Flat(size: (500, 500)), features: [Peak(at: (100, 250), radius: 50, height: {hill})]),
        start: (at: (250, 450), above: 20),
        tunnels: {{"t": (segments: [(repeat: {segments})], entrance: (at: (250, 300)), exit: (at: (250, 120)))}},
        things: [Gem(at: ({gem}, 400))]"#
    ))
}

/// Resident memory in kilobytes, which with software GL includes the GPU's.
fn memory() -> Option<u32> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.split("VmRSS:").nth(1)?.split_whitespace().next()?.parse().ok()
}

#[test]
#[ignore = "needs a display"]
fn five_hundred_reloads_leak_neither_buffers_nor_memory() {
    on_screen(|| {
        let mut scene = Scene::new(edited(10, 5, 200), Quality::Low);
        let mut reload = |times: u32| {
            for edit in 0..times {
                scene.show(edited(10 + edit % 50, 5 + edit % 5, 200));
                scene.draw();
                treadwing::view::gl::finish();
            }
            (scene.view.stats(), memory())
        };
        let (unused, _) = reload(0);
        let (stats, before) = reload(50);
        let (stats_after, after) = reload(500);
        assert!(stats.meshes_built > 20 && stats.buffers_alive > unused.buffers_alive, "{stats:?}");
        assert_eq!(stats_after.buffers_alive, stats.buffers_alive);
        // One reload uploads about half a megabyte.
        assert!(after <= before.map(|before| before + 30_000), "{before:?} kB, then {after:?}");
    });
}

#[test]
#[ignore = "needs a display"]
fn a_reload_builds_only_what_changed() {
    on_screen(|| {
        let mut scene = Scene::new(edited(10, 5, 200), Quality::Low);
        let mut built_for = |level| {
            scene.show(level);
            let frame = |_| {
                scene.draw();
                scene.view.stats().meshes_built
            };
            (0..100).map(frame).sum::<u32>()
        };
        let all = built_for(edited(10, 5, 200));
        let moved_gem = built_for(edited(10, 5, 210));
        assert!(all > 100 && moved_gem <= 3, "{all}, then {moved_gem}");
        assert_eq!(built_for(edited(10, 6, 210)), moved_gem + 1);
        assert!(built_for(edited(20, 6, 210)) > 100);
    });
}

//! Dragging in the editor: each frame of a drag, and the rebuild at its release.

#[allow(dead_code)]
#[path = "../tests/editor/author.rs"]
mod author;
#[allow(dead_code)]
#[path = "../tests/game/rig.rs"]
mod rig;
mod timing;

use glam::Vec2;
use macroquad::miniquad::TouchPhase;
use rig::Rig;
use timing::fastest;
use treadwing::app::controls::InputEvent;
use treadwing::app::editor::{Anchor, Handle};
use treadwing::content::Campaign;
use treadwing::data::Bundle;

/// Seconds for a frame, and from a release to the new level.
const FRAME: f64 = 1.0 / 60.0;
const REBUILD: f64 = 0.1;

fn main() {
    println!("The worst of a thing, a valley's node and a mouth, with no drawing");
    println!(
        "{:<32} {:>9} {:>9} {:>9} {:>11} {:>10}",
        "level", "lag, pt", "frame, ms", "of frame", "release, ms", "of budget"
    );
    for level in Campaign::load(&Bundle::default()).unwrap().levels {
        let mut rig = Rig::editing(&author::built_in_files(), &level.path());
        let drags = [&["Checkpoint", "Gate", "Prompt", "Prop"][..], &["Node"], &["Mouth"]]
            .map(|kinds| drag(&mut rig, kinds));
        let [lag, frame, release] =
            [0, 1, 2].map(|at| drags.iter().flatten().map(|it| it[at]).fold(0.0, f64::max));
        let (name, frame_ms, release_ms) = (level.name, frame * 1e3, release * 1e3);
        println!(
            "{name:<32} {lag:>9.1} {frame_ms:>9.2} {:>9.2} {release_ms:>11.1} {:>10.2}",
            frame / FRAME,
            release / REBUILD
        );
    }
}

/// The furthest that the thing was from the pointer, and the seconds of a frame and of a release.
fn drag(rig: &mut Rig, kinds: &[&str]) -> Option<[f64; 3]> {
    let handles = rig.editor().handles();
    let is_in_valley = |node: &Handle| {
        let is_its = |it: &Handle| matches!(&it.anchor, Anchor::Path(_, path, _) if path.contains(&node.address));
        handles.iter().any(|it| it.kind == "Valley" && is_its(it))
    };
    let is_wanted =
        |it: &&Handle| kinds.contains(&&*it.kind) && (it.kind != "Node" || is_in_valley(it));
    let handle = handles.iter().filter(is_wanted).nth(1)?.clone();
    let (mut lag, mut frame, mut release) = (0.0_f32, 0.0_f64, f64::INFINITY);
    // Shift keeps it from snapping. Each release is at a new place, so no result is remembered.
    rig.hold("Shift");
    for attempt in 0..5 {
        let from = rig.look_at(handle.zone, handle.position);
        let (before, mut to) = (rig.editor().level().fingerprint, from);
        rig.finger(TouchPhase::Started, from);
        for step in 6..30 + attempt {
            to = from + Vec2::X * step as f32;
            let seconds = fastest(3, || {
                let editor = rig.finger(TouchPhase::Moved, to).editor();
                (editor.marks(), editor.labels(), editor.page())
            });
            frame = frame.max(seconds);
            lag = lag.max(rig.on_screen(rig.editor().dragged().unwrap().position).distance(to));
        }
        release = release.min(fastest(1, || _ = rig.finger(TouchPhase::Ended, to)));
        assert_ne!(rig.sim().level().fingerprint, before, "{}: {}", handle.label, rig.notice());
        rig.handle_event(InputEvent::FocusLost).press_with_ctrl("Z").press("Esc").hold("Shift");
    }
    Some([lag.into(), frame, release])
}

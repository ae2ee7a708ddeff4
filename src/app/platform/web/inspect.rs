//! Read-only exports for the browser tests and the developer console.
#![allow(unsafe_code)]

use super::host;
use crate::app::choice::Choice;
use crate::app::replay::Replay;
use crate::app::{Driver, Run};
use crate::data::Bundle;
use crate::level::Loader;
use crate::sim::Tuning;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

thread_local! {
    /// `None` until it is first read, so that normal play formats no reports.
    static STATE: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Once a frame.
pub fn report(state: impl FnOnce() -> String) {
    STATE.with_borrow_mut(|slot| slot.as_mut().map(|last| *last = state() + "\0"));
}

/// The last frame's report, as a C string.
#[unsafe(no_mangle)]
extern "C" fn reported_state() -> *const u8 {
    STATE.with_borrow_mut(|slot| slot.get_or_insert_with(|| "\0".into()).as_ptr())
}

/// Plays the replay in the reply buffer on a level of the campaign, without drawing.
#[unsafe(no_mangle)]
extern "C" fn digest_after_replay(level: usize) -> u64 {
    let replay = Replay::from_bytes(&host::take_reply()).expect("the reply is a replay");
    let files = Bundle::default();
    let loaded = Choice::Campaign(level).load(&mut Loader::default(), &files);
    let level = loaded.expect("the campaign loads").level;
    let tuning = Arc::new(Tuning::load(&files).expect("the built-in tuning loads"));
    let mut run = Run::new(level, tuning, replay.setup, Driver::Replay(Rc::new(replay)));
    while !run.is_over() {
        run.tick();
    }
    run.sim.digest()
}

//! The links of a tank's tracks, and when each leaves a print. They do not affect its motion.
//!
//! A link prints when it touches down. If the belt matches the ground it then stays put, and that
//! is all. In a turn, a pivot, a slide or a shove it slips, and prints again as it goes.

use super::{CONTACT_LENGTH, GAUGE, GroundPose, LINK_LENGTH, PITCH, Print, TRACK_WIDTH, TrackStep};

/// On the ground under each track, at any instant.
const LINKS: usize = (CONTACT_LENGTH / PITCH + 0.5) as usize;
/// Metres that a corner of a link slips between prints. Under its length, so a smear has no gaps.
const SLIP: f32 = 0.3;
/// The fraction of that for which a link prints once more as it lifts, to end its smear.
const LAST_SLIP: f32 = 0.4;
/// Metres in one tick. No tank drives this far: it was put there.
const TELEPORT: f32 = 20.0;

#[derive(Clone, Copy)]
pub(super) enum PrintCause {
    Touchdown,
    Slip,
}

/// One tank's links. A component, but no part of the digest.
#[derive(Clone, Debug)]
pub struct Links {
    /// How many times a tank's size its running gear is. Other lengths here are unscaled.
    pub(super) scale: f32,
    /// Where the last step ended, and the left and right belts then.
    grounded: Option<(GroundPose, [Belt; 2])>,
}

impl Default for Links {
    fn default() -> Self {
        Self::scaled(1.0)
    }
}

impl Links {
    pub fn scaled(scale: f32) -> Self {
        Self { scale, grounded: None }
    }

    /// Off the ground, or moved: the next step starts afresh.
    pub fn lift(&mut self) {
        self.grounded = None;
    }

    pub(super) fn roll(&mut self, motion: &TrackStep, mut stamp: impl FnMut(PrintCause, Print)) {
        let (scale, shrink) = (self.scale, self.scale.recip());
        let [from, to] = [motion.from, motion.to].map(|end| end.scaled(shrink));
        let motion =
            &TrackStep { from, to, belts: motion.belts.map(|run| run * shrink), ..*motion };
        let mut stamp = |cause, print: Print| stamp(cause, print.scaled(scale));
        let runs =
            [motion.from.position.distance(motion.to.position), motion.belts[0], motion.belts[1]];
        if !runs.iter().all(|run| run.abs() < TELEPORT) {
            return self.lift();
        }
        self.grounded.take_if(|(last_pose, _)| slipped(*last_pose, motion.from) > PITCH / SLIP);
        let (last_pose, belts) = self.grounded.get_or_insert_with(|| {
            let land = |side| Belt::land(side, motion.from, &mut stamp);
            (motion.from, [-GAUGE / 2.0, GAUGE / 2.0].map(land))
        });
        *last_pose = motion.to;
        for (belt, run) in belts.iter_mut().zip(motion.belts) {
            belt.roll(motion, run, &mut stamp);
        }
    }
}

#[derive(Clone, Debug)]
struct Belt {
    /// Metres to the right of the hull's centre.
    side: f32,
    /// How far the foremost link has come from the front of the contact, from 0 to the pitch.
    phase: f32,
    /// Each link's latest print, from front to back.
    prints: [Print; LINKS],
}

impl Belt {
    fn land(side: f32, hull: GroundPose, stamp: &mut impl FnMut(PrintCause, Print)) -> Self {
        let mut belt = Self { side, phase: PITCH / 2.0, prints: [hull; LINKS] };
        for link in (0..LINKS).rev() {
            belt.touch_down(link, hull, stamp);
        }
        belt
    }

    fn roll(&mut self, motion: &TrackStep, run: f32, stamp: &mut impl FnMut(PrintCause, Print)) {
        // Running forwards, a link comes down at the front as another lifts at the back.
        let (edge, lifting) = if run > 0.0 { (PITCH, LINKS - 1) } else { (0.0, 0) };
        let mut rest = run;
        while (self.phase + rest - edge) * run > 0.0 {
            rest -= edge - self.phase;
            self.phase = edge;
            let hull = motion.from.lerp(motion.to, 1.0 - rest / run);
            self.smear(hull, stamp);
            let last = self.link(lifting, hull);
            if slipped(self.prints[lifting], last) > LAST_SLIP {
                stamp(PrintCause::Slip, last);
            }
            self.prints.rotate_right(if run > 0.0 { 1 } else { LINKS - 1 });
            self.phase = PITCH - edge;
            self.touch_down(LINKS - 1 - lifting, hull, stamp);
        }
        self.phase += rest;
        self.smear(motion.to, stamp);
    }

    fn touch_down(
        &mut self,
        link: usize,
        hull: GroundPose,
        stamp: &mut impl FnMut(PrintCause, Print),
    ) {
        self.prints[link] = self.link(link, hull);
        stamp(PrintCause::Touchdown, self.prints[link]);
    }

    /// Prints each link at even steps of slip from its latest print, however many the tick holds.
    fn smear(&mut self, hull: GroundPose, stamp: &mut impl FnMut(PrintCause, Print)) {
        for link in 0..LINKS {
            let (latest, now) = (self.prints[link], self.link(link, hull));
            if !may_have_slipped(latest, now) {
                continue;
            }
            let steps = slipped(latest, now);
            for step in 1..=steps as u32 {
                self.prints[link] = latest.lerp(now, step as f32 / steps);
                stamp(PrintCause::Slip, self.prints[link]);
            }
        }
    }

    fn link(&self, link: usize, hull: GroundPose) -> Print {
        let ahead = CONTACT_LENGTH / 2.0 - self.phase - PITCH * link as f32;
        let position = hull.position + hull.facing * ahead + hull.facing.perp() * self.side;
        Print { position, ..hull }
    }
}

/// Quicker than `slipped`, and false for most links of a tank that drives straight.
fn may_have_slipped(from: Print, to: Print) -> bool {
    // No corner is further than this from its link's centre.
    const REACH: f32 = (LINK_LENGTH + TRACK_WIDTH) / 2.0;
    let turn = REACH * REACH * from.facing.distance_squared(to.facing);
    2.0 * (from.position.distance_squared(to.position) + turn) > 0.99 * SLIP * SLIP
}

/// How far the corner of a link that moved most has moved, in units of `SLIP`.
fn slipped(from: Print, to: Print) -> f32 {
    let (shift, turn) = (to.position - from.position, to.facing - from.facing);
    let (along, across) = (turn * (LINK_LENGTH / 2.0), turn.perp() * (TRACK_WIDTH / 2.0));
    let aligned = shift.dot(along).abs() + shift.dot(across).abs();
    let squares = shift.length_squared() + along.length_squared() + across.length_squared();
    (squares + 2.0 * aligned).sqrt() / SLIP
}

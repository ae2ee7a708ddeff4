//! Which way the goal lies, for a player who cannot see it.

use super::gauges::{outlined, tag};
use super::project;
use crate::sim::{CraftSeen, DT, Errand, FormKind, Objective, Sim};
use crate::view::Eye;
use crate::view::ease::ease;
use crate::view::ink::colour::{RED, WHITE, faded};
use crate::view::ink::{Ink, Type};
use glam::{Vec2, Vec3, Vec3Swizzles};

/// The cosine of the angle off the nose beyond which the goal is astern.
const ASTERN: f32 = -0.6;
/// Seconds of leaving it astern before saying so. A strafing run turns round sooner.
const PATIENCE: f32 = 3.0;
/// Metres within which a fighter or a boss is in the fight.
const FIGHTING: f32 = 500.0;
/// The oval that pointers sit on, in shares of the screen.
const OVAL: Vec2 = Vec2::new(0.38, 0.3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// A fighter or a boss, which soon moves out of the picture.
    Quarry,
    TurnBack,
    /// After a long time astray.
    Lost,
}

#[derive(Default)]
pub struct Bearings {
    pub hint: Option<Hint>,
    /// The simulation looks for it only now and then, so this is smoothed.
    goal: Vec3,
    opacity: f32,
    seconds_astern: f32,
    /// Holds while the goal is dead astern, where the nearer way round would flicker.
    turns_right: bool,
}

impl Bearings {
    pub fn tick(&mut self, sim: &Sim) {
        let (craft, before) = (sim.craft(), self.hint);
        let Some(objective) = sim.objective() else { return *self = Self::default() };
        let local = craft.pose.inverse().point(objective.position);
        let way = local.xz().normalize_or_zero();
        let is_leaving = -way.y < ASTERN && is_roaming(&craft);
        self.seconds_astern = if is_leaving { self.seconds_astern + DT } else { 0.0 };
        if way.y < 0.0 || way.x.abs() > 0.35 {
            self.turns_right = way.x > 0.0;
        }
        self.hint = if is_quarry(sim, &objective) && local.length() < FIGHTING {
            Some(Hint::Quarry)
        } else if self.seconds_astern > PATIENCE {
            Some(Hint::TurnBack)
        } else {
            sim.status().arrow.map(|_| Hint::Lost)
        };
        self.opacity = if self.hint.is_some() { ease(self.opacity, 1.0, 0.3) } else { 0.0 };
        let share = if before.is_some() { 0.2 } else { 1.0 };
        self.goal = self.goal.lerp(objective.position, share);
    }

    pub fn draw(&self, ink: &mut Ink, eye: &Eye, craft: Vec3) {
        let Some(hint) = self.hint else { return };
        let (middle, oval) = (ink.size() / 2.0, ink.size() * OVAL);
        let shown = project(eye, self.goal, ink.size()).map(|at| at - middle);
        let (at, way) = match shown.filter(|at| (*at / oval).length() < 1.0) {
            Some(at) => (middle + at - Vec2::Y * 12.0, Vec2::Y),
            None => {
                let way = (self.way_to_turn(eye) / oval).try_normalize().unwrap_or(Vec2::X);
                (middle + way * oval, (way * oval).normalize())
            }
        };
        let metres = (self.goal.distance(craft) / 10.0).round() * 10.0;
        let (colour, size, label) = match hint {
            Hint::Quarry => {
                // It fades as its quarry comes into the picture.
                let outside = shown.map_or(2.0, |at| (at / middle).abs().max_element());
                (faded(RED.lerp(WHITE, 0.2), 8.0 * (outside - 0.85)), 11.0, None)
            }
            Hint::TurnBack => (WHITE, 14.0, Some("TURN BACK".into())),
            Hint::Lost => (WHITE, 10.0, Some(format!("{metres} m"))),
        };
        let colour = faded(colour, self.opacity);
        for tip in [at, at - way * 0.9 * size] {
            let [left, right] = [way.perp(), -way.perp()].map(|side| tip - (way + side) * size);
            outlined(ink, &[left, tip, right], size / 3.0, colour);
        }
        if let Some(label) = label {
            let style = Type::new(size + 1.0, colour).bold();
            let room = Vec2::new(ink.measure(&label, style) / 2.0, 0.0) + 3.1 * size;
            tag(ink, &label, at - way * room, style);
        }
    }

    /// On the screen. Behind the eye it is round to one side, and never up or down.
    fn way_to_turn(&self, eye: &Eye) -> Vec2 {
        let local = eye.pose.inverse().point(self.goal);
        let side = if self.turns_right { 1.0 } else { -1.0 };
        Vec2::new(local.x + local.z.max(0.0) * side, -local.y)
    }
}

/// Whether it is the player, and not a trail, a rail or a volume, that is choosing the way.
fn is_roaming(craft: &CraftSeen) -> bool {
    matches!(craft.form, FormKind::Wing | FormKind::Tread)
        && !craft.is_on_trail
        && craft.volume.is_none()
}

fn is_quarry(sim: &Sim, objective: &Objective) -> bool {
    matches!(objective.errand, Errand::Destroy { flies, .. } if flies || sim.status().boss.is_some())
}

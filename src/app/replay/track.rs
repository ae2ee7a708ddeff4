//! Where a craft was, fifteen times a second.

use crate::geom::Pose;
use crate::level::{Level, ZoneId};
use crate::sim::{FormKind, Sim};
use crate::view::Ghost;
use crate::view::zone_links;
use glam::{IVec3, IVec4, Quat, Vec3};

pub(super) const TICKS_PER_SAMPLE: u32 = 8;
const STEPS_PER_METRE: f32 = 32.0;
const STEPS_PER_UNIT: f32 = 512.0;
const STEPS_PER_FOLD: f32 = 32.0;
/// Metres between samples beyond which the craft was teleported.
const TELEPORT_DISTANCE: f32 = 40.0;
/// Stored by their index here, so new forms go at the end.
const FORMS: [FormKind; 7] = [
    FormKind::Wing,
    FormKind::Tread,
    FormKind::Rail,
    FormKind::Launched,
    FormKind::Autorun,
    FormKind::Tunnel,
    FormKind::Wrecked,
];

/// Zone, form, fold, position and rotation, in whole steps so that their differences pack well.
pub(super) type Sample = [i32; 10];

#[derive(Clone, Debug, PartialEq)]
pub struct PoseTrack {
    /// By name, since an edit to the level can reorder them.
    pub(super) zones: Vec<String>,
    pub(super) samples: Vec<Sample>,
}

pub(super) fn quantize(zone: usize, form: FormKind, fold: f32, pose: Pose) -> Sample {
    let form = FORMS.iter().position(|&other| other == form).unwrap_or_default();
    let [x, y, z] = (pose.position * STEPS_PER_METRE).round().as_ivec3().to_array();
    let [i, j, k, w] = pose.rotation.to_array().map(|part| (part * STEPS_PER_UNIT) as i32);
    let fold = (fold * STEPS_PER_FOLD) as i32;
    [zone as i32, form as i32, fold, x, y, z, i, j, k, w]
}

pub(super) fn position(sample: &Sample) -> Vec3 {
    IVec3::from_slice(&sample[3..]).as_vec3() / STEPS_PER_METRE
}

pub(super) fn fold(sample: &Sample) -> f32 {
    (sample[2] as f32 / STEPS_PER_FOLD).clamp(0.0, 1.0)
}

impl PoseTrack {
    pub(super) fn begin(sim: &Sim) -> Self {
        let zones = sim.level().zones.iter().map(|zone| zone.name.clone()).collect();
        let mut track = Self { zones, samples: Vec::new() };
        track.push(0, sim);
        track
    }

    /// Its zone is one past the last name, if it has no name yet.
    fn sample(&self, sim: &Sim) -> Sample {
        let craft = sim.craft();
        let is_named =
            |index: &usize| self.zones.get(*index) == Some(&sim.level()[craft.zone].name);
        let zone = [craft.zone.0].into_iter().chain((0..self.zones.len()).rev()).find(is_named);
        quantize(zone.unwrap_or(self.zones.len()), craft.form, craft.fold, craft.pose)
    }

    pub(super) fn push(&mut self, tick: u32, sim: &Sim) {
        if tick.is_multiple_of(TICKS_PER_SAMPLE) {
            let sample = self.sample(sim);
            // A hunt's zones are named as they are met.
            if sample[0] as usize == self.zones.len() && self.zones.len() < Level::MAX_ZONES {
                self.zones.push(sim.level()[sim.craft().zone].name.clone());
            }
            self.samples.push(sample);
        }
    }

    /// Whether a sample was taken at `tick`, and shows the craft elsewhere.
    pub fn contradicts(&self, tick: u32, sim: &Sim) -> bool {
        tick.is_multiple_of(TICKS_PER_SAMPLE)
            && self.sample_at(tick).is_some_and(|stored| *stored != self.sample(sim))
    }

    /// The tick at which it was first in a zone.
    pub fn arrival(&self, zone: &str) -> Option<u32> {
        let zone = self.zones.iter().position(|name| name == zone)? as i32;
        Some(self.samples.iter().position(|sample| sample[0] == zone)? as u32 * TICKS_PER_SAMPLE)
    }

    pub fn zone_name(&self, tick: u32) -> Option<&str> {
        Some(self.zones.get(self.sample_at(tick)?[0] as usize)?)
    }

    fn sample_at(&self, tick: u32) -> Option<&Sample> {
        self.samples.get((tick / TICKS_PER_SAMPLE) as usize)
    }

    pub fn form(&self, tick: u32) -> FormKind {
        let stored = self.sample_at(tick).and_then(|sample| FORMS.get(sample[1] as usize));
        stored.copied().unwrap_or(FormKind::Wing)
    }

    /// `None` after the end, and in a zone that `level` no longer has.
    pub fn at(&self, level: &Level, tick: f32) -> Option<Ghost> {
        let place = tick.max(0.0) / TICKS_PER_SAMPLE as f32;
        let from = self.ghost(level, place as usize)?;
        let to = self.ghost(level, place as usize + 1).and_then(|to| in_zone_of(level, to, from));
        let to = to.unwrap_or(from);
        let fraction = place.fract();
        let fold = from.fold + (to.fold - from.fold) * fraction;
        Some(Ghost { zone: from.zone, pose: from.pose.lerp(to.pose, fraction), fold })
    }

    /// The same, in the coordinates of the zone that `near` is in.
    pub fn at_in_zone_of(&self, level: &Level, tick: f32, near: Ghost) -> Option<Ghost> {
        in_zone_of(level, self.at(level, tick)?, near)
    }

    fn ghost(&self, level: &Level, index: usize) -> Option<Ghost> {
        let sample @ &[zone, .., i, j, k, w] = self.samples.get(index)?;
        let name = self.zones.get(zone as usize)?;
        let is_named = |index: &usize| level.zones.get(*index).is_some_and(|z| z.name == *name);
        let zone = [zone as usize].into_iter().chain(0..level.zones.len()).find(is_named)?;
        let pose = Pose {
            position: position(sample),
            rotation: Quat::from_vec4(IVec4::new(i, j, k, w).as_vec4().try_normalize()?),
        };
        Some(Ghost { zone: ZoneId(zone), pose, fold: fold(sample) })
    }
}

/// `ghost` in `near`'s zone, through a mouth if needed. `None` if it has teleported.
fn in_zone_of(level: &Level, ghost: Ghost, near: Ghost) -> Option<Ghost> {
    let pose = zone_links::transform_between(level, ghost.zone, near.zone, near.pose.position)?
        * ghost.pose;
    let is_near = pose.position.distance(near.pose.position) < TELEPORT_DISTANCE;
    is_near.then_some(Ghost { zone: near.zone, pose, ..ghost })
}

//! Read-only queries on the simulation. They return copies.

use super::craft::{Form, contact, landing, momentum, weapons};
use super::damage::{Damageable, GroupMember};
use super::enemy::{gun::Gun, tracks::Tracks};
use super::prints::Prints;
use super::projectile::{bolt::Bolt, shell, shell::Shell};
use super::rules::{hunt, medals, score};
use super::state::PlayState;
use super::tank::Tank;
use super::transform::{Dynamic, Transform};
use super::{
    BodyKind, BodySnapshot, CraftSnapshot, Objective, ScoreSummary, Serial, Sim, Status, Touchdown,
};
use crate::geom::{angle, ground::Ground, path::Trajectory};
use crate::level::{GateId, MouthId, Spot, Task, ZoneId};
use glam::{Vec2, Vec3, Vec3Swizzles};
use hecs::Entity;

/// Seconds for a hit's flash to fade.
const FLASH: f32 = 0.18;

/// A projectile holds its own transform.
type TransformQuery<'a> = (Option<&'a Transform>, Option<&'a Bolt>, Option<&'a Shell>);
type CombatQuery<'a> = (Option<&'a Damageable>, Option<&'a GroupMember>, Option<&'a Gun>);
type TracksQuery<'a> = (Option<&'a Tank>, Option<&'a Tracks>);
type BodyQuery<'a> =
    (&'a Serial, &'a BodyKind, TransformQuery<'a>, CombatQuery<'a>, TracksQuery<'a>);

fn body_in(zone: ZoneId, components: BodyQuery, sim: &Sim) -> Option<BodySnapshot> {
    let (&serial, &body_kind, (transform, bolt, shell), (target, member, gun), (tank, tracks)) =
        components;
    let shot = bolt.map(|bolt| &bolt.transform).or(shell.map(|shell| &shell.transform));
    let transform = transform.or(shot).filter(|transform| transform.zone == zone)?;
    let belts = tank.map(|it| it.belt_travel).or(tracks.map(|it| it.belt_travel));
    Some(BodySnapshot {
        serial,
        zone,
        last: transform.last,
        pose: transform.pose,
        kind: body_kind,
        centre: target.map_or(transform.position(), |target| target.centre(transform)),
        radius: target.map_or(1.0, |target| target.radius),
        defence: target.map(|target| target.defence),
        flies: target.is_some_and(|target| target.flies),
        smash_speed: target
            .and_then(|target| contact::smash_speed(body_kind, target, sim.tuning())),
        group: member.map(|member| member.group),
        is_wanted: member.is_some_and(|member| sim.state.play.goals.wanted.has(member))
            || tank.is_some() && sim.is_hunted(transform.spot()),
        warning: gun.map_or(0.0, Gun::warning),
        flash: target.map_or(0.0, |target| (1.0 - (sim.time() - target.hit_at) / FLASH).max(0.0)),
        aim: gun.map_or(Vec3::NEG_Z, |gun| gun.aim),
        belts: belts.unwrap_or_default(),
    })
}

impl Sim {
    pub fn craft(&self) -> CraftSnapshot {
        let craft = &self.state.play.craft;
        let tank = if let Form::Tread(tank) = &craft.form { Some(tank) } else { None };
        let zone = craft.transform.zone;
        CraftSnapshot {
            zone,
            last: craft.transform.last,
            pose: craft.transform.pose,
            speed: craft.speed,
            speed_fraction: momentum::speed_fraction(craft.speed, self.tuning()),
            velocity: craft.velocity,
            form: craft.kind(),
            fold: craft.fold,
            aim: craft.weapons.aim,
            belts: tank.map_or([0.0; 2], |tank| tank.belt_travel),
            slide: tank.map_or(0.0, Tank::slide),
            is_grounded: tank.is_some_and(|tank| tank.is_grounded),
            lanes: match craft.form {
                Form::Rail(follower, _) => {
                    [-1, 1].map(|side| follower.beside(side, &self.context()).is_some())
                }
                _ => [false; 2],
            },
            is_boosting: craft.boost.is_on,
            boost: craft.boost.meter,
            shields: craft.shields.left,
            max_shields: craft.shields.full,
            lives: craft.shields.lives,
            safe_for: craft.shields.safe_for,
            volume: craft.volume,
            is_on_trail: craft.is_on_trail,
            target: craft.weapons.target.and_then(|entity| self.body(entity, zone)),
            would_hurt: weapons::would_hurt(craft, &self.state.world.0),
            loaded: craft.weapons.loaded(),
        }
    }

    /// On treads, the arc that a shell would take.
    pub fn lob(&self) -> Option<Trajectory> {
        let craft = &self.state.play.craft;
        Some(shell::until_ground(craft.weapons.lob?, craft.transform.zone, &self.context()))
    }

    fn body(&self, entity: Entity, zone: ZoneId) -> Option<BodySnapshot> {
        body_in(zone, self.state.world.0.query_one::<BodyQuery>(entity).get().ok()?, self)
    }

    /// Everything in a zone, scenery included.
    pub fn bodies(&self, zone: ZoneId, visit: impl FnMut(BodySnapshot)) {
        let mut query = self.state.world.0.query::<BodyQuery>();
        query.iter().filter_map(|components| body_in(zone, components, self)).for_each(visit);
    }

    /// Everything in a zone but props and gems, of which there may be thousands.
    pub fn dynamic_bodies(&self, zone: ZoneId, visit: impl FnMut(BodySnapshot)) {
        let mut query = self.state.world.0.query::<BodyQuery>().with::<&Dynamic>();
        query.iter().filter_map(|components| body_in(zone, components, self)).for_each(visit);
    }

    /// Everything but shots that comes within `reach` of a point on the map.
    pub fn bodies_near(
        &self,
        zone: ZoneId,
        at: Vec2,
        reach: f32,
        mut visit: impl FnMut(BodySnapshot),
    ) {
        self.spatial.near(zone, at, reach, |near| {
            self.body(near.entity, zone).into_iter().for_each(&mut visit)
        });
    }

    pub fn status(&self) -> Status {
        let (play, level, tuning) = (&self.state.play, self.level(), self.tuning());
        let task = play.goals.task(level);
        let multiplier = score::multiplier(play.craft.speed, tuning);
        let (_, score) = medals::bonus_and_total(play, level, tuning);
        let boss =
            play.fights.iter().find_map(|fight| fight.health_fraction(play.craft.transform.zone));
        let is_counted = |task: &&Task| match task {
            Task::Pass(_) | Task::Reach(_) | Task::Any(_) | Task::Sequence(_) => false,
            _ => boss.is_none() && play.hunt.is_none(),
        };
        Status {
            score,
            multiplier: multiplier as u8,
            to_next_multiplier: multiplier.fract(),
            goal: task.map(|_| play.goals.current),
            progress: task.filter(is_counted).map(|_| play.goals.progress),
            countdown: play.hunt.map(|hunt| hunt.clock).or(play.goals.countdown),
            is_collapsing: level.goals.get(play.goals.current).is_some_and(|goal| goal.collapses),
            optional_goal: (0..level.optional_goals.len()).find(|&index| {
                level.optional_goals[index].shown_with == play.goals.current
                    && !play.goals.is_optional_met[index]
            }),
            arrow: self.objective().and_then(|_| {
                play.tracker.arrow(play.craft.position(), boss.is_some(), &tuning.arrow)
            }),
            boss,
            checkpoint: play.craft.shields.checkpoint,
        }
    }

    pub fn score_summary(&self) -> ScoreSummary {
        medals::summary(&self.state.play, self.level(), self.tuning())
    }

    /// What the current goal asks for next, in the craft's zone.
    pub fn objective(&self) -> Option<Objective> {
        self.state.play.tracker.objective.filter(|_| self.state.play.end.is_none())
    }

    /// Where the wing would touch the ground if the stick were held down from now on.
    pub fn touchdown(&self) -> Option<(Vec3, Touchdown)> {
        let craft = &self.state.play.craft;
        let (Form::Wing(wing), at) = (craft.form, craft.position()) else { return None };
        let ground = self.ground(craft.transform.zone)?;
        let ahead = |distance: f32| at.xz() + angle::flat(wing.heading) * distance;
        let profile = |distance: f32| ground.height(ahead(distance));
        let found =
            landing::predict_touchdown((at.y, wing.pitch), craft.speed, profile, self.tuning())?;
        Some((angle::lift(ahead(found.distance), profile(found.distance)), found))
    }

    /// Where the craft will be in `seconds` if the stick is left alone.
    pub fn forecast(&self, seconds: f32) -> Vec3 {
        self.state.play.craft.forecast(seconds, &self.context())
    }

    /// Whether no ground, roof or wall lies between two points.
    pub fn is_clear(&self, zone: ZoneId, from: Vec3, to: Vec3) -> bool {
        self.context().is_clear(zone, from, to)
    }

    /// A land's floor, with its craters.
    pub fn ground(&self, zone: ZoneId) -> Option<&Ground> {
        self.state.terrain.grounds[zone.0].as_ref()
    }

    pub fn prints(&self, zone: ZoneId) -> Option<&Prints> {
        self.ground(zone).map(|_| &self.state.prints[zone.0])
    }

    pub fn is_sealed(&self, mouth: MouthId) -> bool {
        self.state.terrain.seals[mouth.0].is_some()
    }

    pub fn is_gate_passed(&self, gate: usize) -> bool {
        self.state.play.goals.is_gate_passed(GateId(gate))
    }

    /// Whether the current goal asks the craft to go through this tunnel.
    pub fn is_tunnel_wanted(&self, tunnel: ZoneId) -> bool {
        self.state.play.goals.wanted.tunnels[tunnel.0]
    }

    pub fn is_chase(&self) -> bool {
        let PlayState { goals, hunt, .. } = &self.state.play;
        goals.wanted.is_chase() || hunt.is_some() && !goals.is_fighting()
    }

    /// A hunt asks for every tank, but marks only near ones: far marks would reveal the better
    /// branch of a fork.
    fn is_hunted(&self, tank: Spot) -> bool {
        let craft = self.state.play.craft.transform.spot();
        self.state.play.hunt.is_some()
            && self.is_chase()
            && tank.is_within(hunt::MARKING_RANGE, craft)
    }

    /// Metres that the craft has come in a hunt.
    pub fn hunt_distance(&self) -> Option<f32> {
        self.state.play.hunt.map(|hunt| hunt.distance as f32)
    }

    /// In a race, the gate that follows the wanted one.
    pub fn gate_after_next(&self) -> Option<usize> {
        let (level, goal) = (self.level(), self.state.play.goals.current + 1);
        level.race.filter(|_| goal < level.goals.len()).map(|race| goal % race.gates)
    }

    pub fn are_gems_wanted(&self) -> bool {
        self.state.play.goals.wanted.gems
    }

    /// Whether the current goal asks for this gate.
    pub fn is_gate_wanted(&self, gate: usize) -> bool {
        self.state.play.goals.wanted.gates[gate]
    }
}

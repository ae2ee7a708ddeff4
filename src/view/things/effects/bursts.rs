//! The particle bursts for each event.

use super::{Burst, Effects, ParticleKind};
use crate::content::Palette;
use crate::sim::{CLEAR_KICK, CraftSnapshot, Event, EventKind, Weapon};
use crate::view::canvas::colour::{CYAN, DARK, GOLD, RED, STEEL, WHITE};
use glam::{Vec3, Vec4};

const FLAME: Vec4 = Vec4::new(1.0, 0.52, 0.2, 1.0);
const FLAT: ParticleKind = ParticleKind::Ring(Some(Vec3::Y));
const FACING: ParticleKind = ParticleKind::Ring(None);
/// Effects further away than this many metres are enlarged, since most kills are distant.
const ENLARGE_DISTANCE: f32 = 100.0;

pub fn earth(palette: &Palette) -> Vec4 {
    palette.lit.0.lerp(palette.shade.0, 0.6).extend(1.0)
}

pub fn dust(palette: &Palette, size: f32) -> Burst {
    Burst::one(ParticleKind::Puff, palette.lit.0.lerp(palette.peak.0, 0.55).extend(1.0), size, 0.75)
}

fn sparks(colour: Vec4, count: u32) -> Burst {
    Burst::one(ParticleKind::Spark, colour, 0.3, 0.45).times(count, 26.0)
}

fn shards(colour: Vec4, count: u32, size: f32) -> Burst {
    let speed = 14.0 + 9.0 * size;
    Burst::one(ParticleKind::Shard, colour, size, 1.3)
        .times(count, speed)
        .moving(Vec3::Y * speed * 0.7)
}

fn flash(colour: Vec4, size: f32) -> Burst {
    Burst::one(ParticleKind::Flash, colour, size, 0.08 + 0.006 * size)
}

fn ring(kind: ParticleKind, colour: Vec4, size: f32) -> Burst {
    Burst::one(kind, colour, size, 0.28 + 0.008 * size)
}

fn fire(size: f32, count: u32) -> Burst {
    Burst::one(ParticleKind::Fire, FLAME, size * 0.62, 0.95)
        .times(count, size * 4.5)
        .staggered(0.0, 0.12)
}

impl Effects {
    pub(super) fn handle_event(&mut self, event: &Event, craft: &CraftSnapshot, palette: &Palette) {
        let along = craft.velocity;
        let facing_forward = ParticleKind::Ring(Some(craft.pose.forward()));
        let side = |hostile| if hostile { (RED, Vec3::ZERO) } else { (CYAN, along) };
        let earth = earth(palette);
        let range = event.at.position.distance(craft.pose.position);
        let scale = if event.at.zone == craft.zone {
            (range / ENLARGE_DISTANCE).clamp(1.0, 1.9)
        } else {
            1.0
        };
        let mut all = |bursts: &[Burst]| {
            bursts.iter().for_each(|&burst| self.burst(event.at, burst.enlarged(scale)));
        };
        match event.kind {
            EventKind::Landed { kick, .. } if kick > CLEAR_KICK => {
                all(&[
                    flash(CYAN, 5.0 + 4.0 * kick).moving(along),
                    ring(FLAT, CYAN, 15.0).moving(along),
                ]);
                for side in [-1.0, 1.0] {
                    // A spray to each side, which leaves the way ahead clear.
                    let out = craft.pose.right() * side * 30.0 + Vec3::Y * 14.0;
                    all(&[
                        Burst { life: 0.4, ..dust(palette, 0.7 + 0.6 * kick) }
                            .times(14, 18.0)
                            .moving(along * 1.35 + out * 1.7),
                        Burst::one(ParticleKind::Spark, CYAN, 0.45, 0.55)
                            .times(10, 14.0)
                            .moving(along + out * kick),
                    ]);
                }
            }
            EventKind::Landed { kick, .. } if kick < -CLEAR_KICK => all(&[
                shards(earth, 14, 0.8).moving(along * 0.95 + Vec3::Y * 12.0),
                Burst { colour: earth, ..dust(palette, 2.0) }.times(8, 24.0).moving(along),
            ]),
            EventKind::Landed { .. } => all(&[dust(palette, 1.5).times(8, 30.0).moving(along)]),
            EventKind::TookOff => all(&[dust(palette, 1.5).times(6, 22.0).moving(along * 0.4)]),
            EventKind::BoostStarted => all(&[sparks(CYAN, 5).moving(along * 0.7)]),
            EventKind::Scraped { normal } => {
                all(&[sparks(FLAME, 4).moving(along * 0.8 + normal * 9.0)])
            }
            EventKind::Bounced { normal } => {
                all(&[
                    sparks(WHITE, 10).moving(normal * 20.0),
                    ring(ParticleKind::Ring(Some(normal)), WHITE, 8.0),
                ]);
            }
            EventKind::RailCaught { .. }
            | EventKind::RailHopped { .. }
            | EventKind::AutorunStarted { .. } => {
                all(&[
                    sparks(WHITE, 12).moving(along),
                    ring(facing_forward, CYAN, 6.5).moving(along * 0.9),
                ]);
            }
            EventKind::SpringHit { .. } => {
                all(&[0.35, 0.6, 0.85]
                    .map(|pace| ring(facing_forward, CYAN, 8.0).moving(along * pace)));
            }
            EventKind::BoltFired { hostile, .. } => {
                let (colour, velocity) = side(hostile);
                all(&[flash(colour, if hostile { 3.0 } else { 1.5 }).moving(velocity)]);
            }
            EventKind::ShellFired { hostile, direction } => {
                let (colour, velocity) = side(hostile);
                let smoke = Burst::one(ParticleKind::Puff, WHITE, 1.0, 0.4).times(3, 9.0);
                all(&[
                    flash(colour, 2.6).moving(velocity),
                    smoke.moving(velocity * 1.5 + direction * 26.0),
                ]);
            }
            EventKind::BoltSpent { hostile } => {
                all(&[dust(palette, 1.5).times(2, 9.0), sparks(side(hostile).0, 2)]);
            }
            EventKind::BoltDeflected { normal } => all(&[
                ring(FACING, WHITE, 5.0),
                Burst::one(ParticleKind::Spark, CYAN, 0.6, 0.6)
                    .times(2, 25.0)
                    .moving(normal * 60.0 + Vec3::Y * 40.0),
            ]),
            EventKind::Exploded { radius } => {
                all(&[
                    flash(FLAME, radius),
                    fire(radius * 0.6, 6),
                    ring(FLAT, WHITE, radius * 1.4),
                ]);
            }
            EventKind::CraterDug { radius } => all(&[
                shards(earth, 10, 1.1),
                dust(palette, radius * 0.25).times(5, radius * 4.0).moving(Vec3::Y * 8.0),
            ]),
            EventKind::EnemyHit => all(&[flash(FLAME, 4.5), shards(RED, 3, 0.7)]),
            // The pieces fly on with the craft. A fireball would be left behind, in the camera's way.
            EventKind::EnemyDestroyed { kill, .. } if kill.by == Weapon::Smash => all(&[
                flash(GOLD, 16.0).moving(along),
                ring(FACING, GOLD, 15.0).moving(along),
                shards(RED, 14, 2.4).moving(along + Vec3::Y * 24.0),
                shards(DARK, 8, 1.7).moving(along + Vec3::Y * 18.0),
                sparks(GOLD, 16).moving(along + Vec3::Y * 14.0),
            ]),
            EventKind::EnemyDestroyed { .. } | EventKind::DoorBroken { .. } => {
                all(&blast(RED, 8.0))
            }
            EventKind::BossPartDestroyed { .. } | EventKind::SealOpened { .. } => {
                all(&blast(STEEL, 14.0))
            }
            EventKind::CraftDestroyed => all(&blast(WHITE, 7.0)),
            EventKind::BossDestroyed => {
                all(&blast(RED, 26.0));
                all(&blast(STEEL, 15.0)
                    .map(|burst| burst.times(burst.count + 3, burst.speed).staggered(22.0, 1.6)));
            }
            EventKind::PropDestroyed { height, .. } => {
                let reach = height * 0.3;
                all(&[
                    shards(earth, 10, (height * 0.12).min(3.0)),
                    dust(palette, reach.min(5.0)).times(5, 16.0),
                ]
                .map(|burst| burst.staggered(reach, 0.0)));
            }
            EventKind::ShockwaveSent => all(&[dust(palette, 5.0).times(10, 90.0)]),
            EventKind::BossPhaseBegan { .. } => all(&[ring(FACING, RED, 45.0)]),
            EventKind::GemCollected => all(&[
                flash(GOLD, 3.0).moving(along),
                sparks(GOLD, 8).moving(along + Vec3::Y * 8.0),
                ring(FACING, GOLD, 5.0).moving(along),
            ]),
            EventKind::GatePassed { .. } | EventKind::Won => {
                all(&[
                    ring(facing_forward, GOLD, 12.0).moving(along),
                    shards(GOLD, 18, 0.5).moving(along + Vec3::Y * 12.0),
                ]);
            }
            EventKind::CheckpointReached { .. } | EventKind::Respawned => {
                all(&[ring(facing_forward, CYAN, 7.0).moving(along)]);
            }
            EventKind::ShieldLost { .. } => all(&[
                flash(RED, 7.0).moving(along),
                shards(CYAN, 10, 0.6).moving(along * 0.9 + Vec3::Y * 8.0),
            ]),
            _ => {}
        }
    }
}

/// An explosion of something with this colour and radius.
fn blast(colour: Vec4, radius: f32) -> [Burst; 5] {
    [
        flash(FLAME, radius * 1.3),
        fire(radius, 7),
        ring(FLAT, WHITE, radius * 2.6),
        shards(colour, 12, radius * 0.19),
        shards(DARK, 6, radius * 0.16),
    ]
}

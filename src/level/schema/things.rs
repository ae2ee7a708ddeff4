use super::{Count, Degrees, Delay, Distance, Gravity, Located, Name, Pitch, Place};
use super::{Seconds, Size, Speed, Stature};
use crate::level::{BossKind, CameraShot, EnemyKind, PropKind};
use serde::Deserialize;

/// Left out only inside `Along`, which gives the place.
pub type At = Option<Located<Place>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Thing {
    Convoy(Convoy),
    Enemy {
        kind: Located<EnemyKind>,
        at: At,
        above: Option<f32>,
        heading: Option<Degrees>,
        name: Option<Name>,
    },
    Boss {
        kind: BossKind,
        path: Name,
        name: Option<Name>,
    },
    Rail {
        path: Name,
        #[serde(default)]
        triple: bool,
    },
    Gem {
        at: At,
        above: Option<f32>,
    },
    Prop {
        kind: PropKind,
        at: At,
        height: Option<Stature>,
        above: Option<f32>,
        heading: Option<Degrees>,
        name: Option<Name>,
    },
    Scatter(Scatter),
    Spring(Spring),
    Along(Along),
    Gate {
        name: Option<Name>,
        at: At,
        above: Option<f32>,
        heading: Option<Degrees>,
        radius: Option<Size>,
    },
    Checkpoint {
        at: At,
        above: Option<f32>,
        heading: Option<Degrees>,
        radius: Option<Size>,
    },
    Prompt {
        text: Name,
        at: At,
        above: Option<f32>,
        radius: Option<Size>,
    },
    Autorun {
        path: Name,
        speed: Option<Speed>,
        radius: Option<Size>,
    },
    SideView {
        path: Name,
        radius: Option<Size>,
        distance: Option<Size>,
    },
    Arena {
        at: At,
        radius: Option<Size>,
        heading: Option<Degrees>,
    },
    Camera {
        path: Name,
        near: Option<Name>,
        #[serde(default)]
        shot: CameraShot,
        radius: Option<Size>,
        blend: Option<Seconds>,
    },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Convoy {
    pub path: Name,
    pub tanks: Option<Located<Vec<Located<EnemyKind>>>>,
    pub name: Option<Name>,
    pub head_start: Option<Delay>,
    pub into: Option<Name>,
    pub onward: Option<Name>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scatter {
    pub kind: PropKind,
    pub count: Count,
    pub height: Option<Stature>,
    pub at: At,
    pub near: Option<Name>,
    pub radius: Option<Size>,
    #[serde(default)]
    pub seed: u64,
    pub name: Option<Name>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spring {
    pub at: At,
    pub to: Option<Located<Target>>,
    pub name: Option<Name>,
    pub above: Option<f32>,
    pub time: Option<Seconds>,
    pub gravity: Option<Gravity>,
    pub speed: Option<Speed>,
    pub heading: Option<Degrees>,
    pub pitch: Option<Pitch>,
    pub keep: Option<Size>,
    pub out_of_control: Option<Delay>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Target {
    Place { at: Located<Place>, above: Option<f32> },
    Rail { path: Name, along: Option<Distance> },
    Mouth(Name),
    Spring(Name),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Along {
    pub path: Name,
    pub thing: Box<Located<Thing>>,
    pub count: Option<Count>,
    pub spacing: Option<Size>,
    pub from: Option<Distance>,
    pub to: Option<Distance>,
    #[serde(default)]
    pub above: f32,
    #[serde(default)]
    pub right: f32,
}

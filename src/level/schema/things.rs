use super::{ConvoySpeed, PropHeight, Seconds, Size, Speed};
use super::{
    Count, Degrees, DelaySeconds, Distance, Gravity, Located, Name, PitchDegrees, PlaceSpec,
};
use crate::data::Ident;
use crate::level::RailCameraMode;
use serde::Deserialize;

/// Left out only inside `Along`, which gives the place.
pub type OptionalPlace = Option<Located<PlaceSpec>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub enum ThingSpec {
    Convoy(ConvoySpec),
    Enemy {
        kind: Located<Ident>,
        at: OptionalPlace,
        above: Option<f32>,
        heading: Option<Degrees>,
        name: Option<Name>,
    },
    Boss {
        kind: Located<Ident>,
        path: Name,
        name: Option<Name>,
    },
    Rail {
        path: Name,
        #[serde(default)]
        triple: bool,
    },
    Gem {
        at: OptionalPlace,
        above: Option<f32>,
    },
    Prop {
        kind: Located<Ident>,
        at: OptionalPlace,
        height: Option<PropHeight>,
        above: Option<f32>,
        heading: Option<Degrees>,
        name: Option<Name>,
    },
    Scatter(ScatterSpec),
    Spring(SpringSpec),
    Along(AlongSpec),
    Gate {
        name: Option<Name>,
        at: OptionalPlace,
        above: Option<f32>,
        heading: Option<Degrees>,
        radius: Option<Size>,
    },
    Checkpoint {
        at: OptionalPlace,
        above: Option<f32>,
        heading: Option<Degrees>,
        radius: Option<Size>,
    },
    Prompt {
        text: Name,
        at: OptionalPlace,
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
        at: OptionalPlace,
        radius: Option<Size>,
        heading: Option<Degrees>,
    },
    Camera {
        path: Name,
        near: Option<Name>,
        #[serde(default)]
        shot: RailCameraMode,
        radius: Option<Size>,
        blend: Option<Seconds>,
    },
    Trigger {
        wave: Name,
        at: OptionalPlace,
        radius: Option<Size>,
    },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ConvoySpec {
    pub path: Name,
    pub tanks: Option<Located<Vec<Located<Ident>>>>,
    pub name: Option<Name>,
    pub head_start: Option<DelaySeconds>,
    pub into: Option<Name>,
    pub onward: Option<Name>,
    pub speed: Option<ConvoySpeed>,
    pub trigger: Option<Size>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScatterSpec {
    pub kind: Located<Ident>,
    pub count: Count,
    pub height: Option<PropHeight>,
    pub at: OptionalPlace,
    pub near: Option<Name>,
    pub radius: Option<Size>,
    #[serde(default)]
    pub seed: u64,
    pub name: Option<Name>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpringSpec {
    pub at: OptionalPlace,
    pub to: Option<Located<SpringTarget>>,
    pub name: Option<Name>,
    pub above: Option<f32>,
    pub time: Option<Seconds>,
    pub gravity: Option<Gravity>,
    pub speed: Option<Speed>,
    pub heading: Option<Degrees>,
    pub pitch: Option<PitchDegrees>,
    pub keep: Option<Size>,
    pub out_of_control: Option<DelaySeconds>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub enum SpringTarget {
    Place { at: Located<PlaceSpec>, above: Option<f32> },
    Rail { path: Name, along: Option<Distance> },
    Mouth(Name),
    Spring(Name),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AlongSpec {
    pub path: Name,
    pub thing: Box<Located<ThingSpec>>,
    pub count: Option<Count>,
    pub spacing: Option<Size>,
    pub from: Option<Distance>,
    pub to: Option<Distance>,
    #[serde(default)]
    pub above: f32,
    #[serde(default)]
    pub right: f32,
}

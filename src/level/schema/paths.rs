use super::{Degrees, Located, Name, PlaceSpec, Sides, Size, Turns};
use glam::Vec3;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub enum PathSpec {
    Nodes {
        nodes: Vec<Located<NodeSpec>>,
        #[serde(default)]
        closed: bool,
        sides: Option<Size>,
        left: Option<Name>,
        right: Option<Name>,
    },
    Ground {
        points: Vec<Located<PlaceSpec>>,
        #[serde(default)]
        above: f32,
        #[serde(default)]
        closed: bool,
        sides: Option<Size>,
    },
    Line {
        from: PlaceSpec,
        to: PlaceSpec,
        #[serde(default)]
        above: f32,
        #[serde(default)]
        twist: Degrees,
    },
    Circle {
        at: PlaceSpec,
        radius: Size,
        #[serde(default)]
        above: f32,
        #[serde(default)]
        heading: Degrees,
    },
    Polygon {
        at: PlaceSpec,
        radius: Size,
        sides: Sides,
        #[serde(default)]
        above: f32,
        #[serde(default)]
        heading: Degrees,
    },
    Loop {
        at: PlaceSpec,
        radius: Size,
        #[serde(default)]
        above: f32,
        #[serde(default)]
        heading: Degrees,
        shift: Option<f32>,
    },
    Spiral {
        at: PlaceSpec,
        radius: Size,
        #[serde(default)]
        rise: f32,
        turns: Option<Turns>,
        #[serde(default)]
        above: f32,
        #[serde(default)]
        heading: Degrees,
        end_radius: Option<Size>,
    },
    Join {
        paths: Vec<Name>,
        #[serde(default)]
        closed: bool,
    },
    File {
        file: Name,
        path: Name,
    },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NodeSpec {
    pub at: PlaceSpec,
    #[serde(default)]
    pub above: f32,
    #[serde(default)]
    pub straight: bool,
    pub forward: Option<Vec3>,
    pub up: Option<Vec3>,
}

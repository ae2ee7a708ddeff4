use super::{Degrees, Located, Name, Place, Sides, Size, Turns};
use glam::Vec3;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Shape {
    Nodes {
        nodes: Vec<Located<Node>>,
        #[serde(default)]
        closed: bool,
        sides: Option<Size>,
        left: Option<Name>,
        right: Option<Name>,
    },
    Ground {
        points: Vec<Located<Place>>,
        #[serde(default)]
        above: f32,
        #[serde(default)]
        closed: bool,
        sides: Option<Size>,
    },
    Line {
        from: Place,
        to: Place,
        #[serde(default)]
        above: f32,
        #[serde(default)]
        twist: Degrees,
    },
    Circle {
        at: Place,
        radius: Size,
        #[serde(default)]
        above: f32,
        #[serde(default)]
        heading: Degrees,
    },
    Polygon {
        at: Place,
        radius: Size,
        sides: Sides,
        #[serde(default)]
        above: f32,
        #[serde(default)]
        heading: Degrees,
    },
    Loop {
        at: Place,
        radius: Size,
        #[serde(default)]
        above: f32,
        #[serde(default)]
        heading: Degrees,
        shift: Option<f32>,
    },
    Spiral {
        at: Place,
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
pub struct Node {
    pub at: Place,
    #[serde(default)]
    pub above: f32,
    #[serde(default)]
    pub straight: bool,
    pub forward: Option<Vec3>,
    pub up: Option<Vec3>,
}

//! All that a level's files say, zone by zone.

use crate::level::schema::*;
use crate::level::{Palette, Pattern, fingerprint};
use serde::Serialize;
use std::collections::BTreeMap;
use std::sync::Arc;

pub struct Plan {
    /// What is left of the level's own file when its zones have been taken out.
    pub level: LevelFile,
    /// One for each zone: the surface, then the caves, then the tunnels.
    pub parts: Vec<Part>,
    /// The paths of each file that lends some, unless it could not be read.
    pub lenders: BTreeMap<String, Option<Named<Shape>>>,
}

#[derive(Serialize)]
pub struct Part {
    pub name: Name,
    #[serde(skip)]
    pub palette: Palette,
    pub paths: Named<Shape>,
    pub things: Vec<Located<Thing>>,
    pub body: Body,
}

#[derive(Serialize)]
pub enum Body {
    Land(LandPlan),
    Tunnel(TunnelPlan),
}

#[derive(Serialize)]
pub struct LandPlan {
    pub terrain: Option<Located<Terrain>>,
    #[serde(skip)]
    pub image: Option<Arc<[u8]>>,
    pub roof: Option<Roof>,
}

#[derive(Serialize)]
pub struct TunnelPlan {
    /// The entrance and the exit.
    pub mouths: [Option<Located<Mouth>>; 2],
    #[serde(skip)]
    pub patterns: Vec<Pattern>,
    pub runs: Vec<Located<Run>>,
}

impl Plan {
    pub fn fingerprint(&self) -> u64 {
        let mut lent: Vec<_> = self.lenders.values().map(fingerprint).collect();
        lent.sort_unstable();
        fingerprint(&(&self.level, &self.parts, lent))
    }
}

use super::{Count, Laps, Located, Name, PlaceSpec, Points, Seconds, Size};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GoalSpec {
    pub task: Located<TaskSpec>,
    pub text: Option<String>,
    pub within: Option<Seconds>,
    #[serde(default)]
    pub then: Vec<GoalEffectSpec>,
    #[serde(default)]
    pub via: Vec<RouteHintSpec>,
    pub collapse: Option<bool>,
    pub bonus: Option<Points>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RaceSpec {
    pub path: Name,
    pub laps: Option<Located<Laps>>,
    #[serde(default)]
    pub treads_only: bool,
    pub spacing: Option<Size>,
    pub radius: Option<Size>,
}

#[derive(Deserialize)]
pub enum TaskSpec {
    Destroy(Name),
    Pass(Name),
    Reach(Name),
    Collect(Count),
    All(Vec<Located<TaskSpec>>),
    Any(Vec<Located<TaskSpec>>),
    Chase(Name),
    Sequence(Vec<Located<TaskSpec>>),
}

#[derive(Deserialize)]
pub enum GoalEffectSpec {
    Open(Name),
    Wave(Name),
    Prompt(Name),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub enum RouteHintSpec {
    Fly { at: Located<PlaceSpec>, above: Option<f32>, cave: Option<Name> },
    Drive { at: Located<PlaceSpec>, cave: Option<Name> },
    Follow(Name),
    Spring(Name),
    Rail(Name),
    Tunnel(Name),
}

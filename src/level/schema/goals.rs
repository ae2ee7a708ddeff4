use super::{Count, Located, Name, PlaceSpec, Seconds};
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

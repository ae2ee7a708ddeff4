use super::{Count, Located, Name, Place, Seconds};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    pub task: Located<Task>,
    pub text: Option<String>,
    pub within: Option<Seconds>,
    #[serde(default)]
    pub then: Vec<Effect>,
    #[serde(default)]
    pub via: Vec<Hint>,
}

#[derive(Deserialize)]
pub enum Task {
    Destroy(Name),
    Pass(Name),
    Reach(Name),
    Collect(Count),
    All(Vec<Located<Task>>),
    Any(Vec<Located<Task>>),
}

#[derive(Deserialize)]
pub enum Effect {
    Open(Name),
    Wave(Name),
    Prompt(Name),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Hint {
    Fly { at: Located<Place>, above: Option<f32>, cave: Option<Name> },
    Drive { at: Located<Place>, cave: Option<Name> },
    Follow(Name),
    Spring(Name),
    Rail(Name),
    Tunnel(Name),
}

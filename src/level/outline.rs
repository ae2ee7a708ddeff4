//! Outlines of a level's files, for editing their text.

use super::schema::{CaveSpec, LevelFile, TunnelSpec};
use crate::data::{Outliner, Value};

pub const LEVEL: Outliner = Value::outline::<LevelFile>;
pub const CAVE: Outliner = Value::outline::<CaveSpec>;
pub const TUNNEL: Outliner = Value::outline::<TunnelSpec>;

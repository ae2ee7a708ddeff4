//! Winning and scoring.

pub mod chain;
pub mod collapse;
pub mod goals;
pub mod guide;
pub mod medals;
pub mod trail;

//! Limits that a whole level's parts share.

use crate::level::limits;
use crate::level::report::{Report, Span};

pub struct Quota {
    /// None once it has been overdrawn.
    left: Option<usize>,
    /// Finishes "the limit of …".
    name: String,
    help: &'static str,
}

impl Quota {
    fn of(limit: usize, name: String, help: &'static str) -> Self {
        Self { left: Some(limit), name, help }
    }

    /// Whether `count` more fit. Only the first that does not is reported.
    pub fn admit(&mut self, count: usize, span: Span, report: &mut Report) -> Option<()> {
        self.left = self.left?.checked_sub(count);
        if self.is_overdrawn() {
            let message = format!("this goes past the limit of {}", self.name);
            report.error(span, message).help(self.help).certain();
        }
        self.left.map(drop)
    }

    pub fn is_overdrawn(&self) -> bool {
        self.left.is_none()
    }
}

pub struct Quotas {
    pub entities: Quota,
    pub nodes: Quota,
    pub goal_gates: Quota,
    pub repeats: Quota,
}

impl Default for Quotas {
    fn default() -> Self {
        let counted = |limit, what, help| Quota::of(limit, format!("{limit} {what}"), help);
        Self {
            entities: counted(limits::ENTITIES, "entities", "each replicated thing counts"),
            nodes: counted(
                limits::LEVEL_NODES,
                "nodes a level",
                "a path counts again each time that another is made from it",
            ),
            goal_gates: counted(
                limits::GOAL_GATES,
                "gates in goals",
                "each `Reach` counts every copy of its gate",
            ),
            repeats: Quota::of(
                limits::REPEATED_BYTES,
                format!("{} MB of repeated text", limits::REPEATED_BYTES >> 20),
                "a file counts each time that it is named again, and so does each copy of a thing",
            ),
        }
    }
}

//! What a level says about its medals.

use super::LevelBuilder;
use crate::level::Medals;
use crate::level::schema::Located;

const HELP: &str = "`treadwing medals` prints the line for a level";

impl LevelBuilder<'_> {
    pub(super) fn medals(&mut self) {
        let Some(Located { value: given, span }) = &self.def.level.medals else { return };
        let is_race = self.def.level.race.is_some();
        let scores = [given.bronze, given.silver, given.gold];
        self.level.medals = Some(match (scores, given.regular, given.ace) {
            ([Some(bronze), Some(silver), Some(gold)], None, None) if !is_race => {
                if !scores.is_sorted() {
                    let message = "a better medal needs fewer points than a lesser one";
                    self.report.warning(*span, message);
                }
                Medals::Scores([bronze, silver, gold])
            }
            ([None, None, None], Some(regular), Some(ace)) => {
                if if is_race { regular.0 < ace.0 } else { regular.0 > ace.0 } {
                    self.report.warning(*span, "`regular` does better than `ace`").help(HELP);
                }
                Medals::Pilots { regular: regular.0, ace: ace.0 }
            }
            _ => {
                let rest = if is_race { "in seconds" } else { "or `bronze`, `silver` and `gold`" };
                let message = format!("`medals` takes `regular` and `ace`, {rest}");
                self.report.error(*span, message).help(HELP);
                return;
            }
        });
    }
}

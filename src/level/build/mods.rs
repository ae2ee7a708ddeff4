//! Adds a level's mods to its own copy of the game's content. An entry replaces one of that name.
//!
//! A mod can come from a stranger. Its entries are kept near the size of the built-in ones, which
//! is what the costs in `budget` assume.

use crate::content::{Attack, BossType, Content, EnemyType, Look, Projectile, Table, TypeName};
use crate::data::{Hashed, Located, Report, Span};
use crate::level::Mods;
use crate::level::budget::{CostTracker, costs};
use crate::level::schema::ModFile;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// In one model, counting each copy.
const MAX_SOLIDS: usize = 64;
const MAX_BELT_POINTS: usize = 16;
const MAX_BOSS_PARTS: usize = 24;

pub fn apply(
    files: Vec<ModFile>,
    content: &mut Content,
    tracker: &mut CostTracker,
    report: &mut Report,
) -> Option<Mods> {
    let (mut mods, mut models, mut tunes) = (Mods::default(), Vec::new(), Vec::new());
    for file in files {
        mods.tuning.merge(&file.tuning, report);
        for (name, model) in file.models {
            let (solids, belt_points) = model.size();
            let mut limits = Limits { span: name.span, report };
            limits.count("solids and belts, counting copies,", solids, MAX_SOLIDS)?;
            limits.count("points in a belt", belt_points, MAX_BELT_POINTS)?;
            tracker.charge(&costs::SOLID, solids as f64, name.span, report)?;
            mods.models.insert(name.value, model.value.built(report));
        }
        for (name, tune) in file.tunes {
            tune.check(tune.span, report);
            content.tunes.insert(name.value, Arc::new(tune.value));
        }
        for (name, spec) in file.palettes {
            let known = &content.worlds.palettes;
            let (like, span) = spec.like.as_ref().map_or(("dunes", name.span), |it| (it, it.span));
            let Some(palette) = known.get(like).map(|it| spec.applied_to(it.clone())) else {
                report.unknown(span, "palette", like, known.keys().map(String::as_str));
                continue;
            };
            tunes.extend(palette.tune.clone());
            content.worlds.palettes.insert(name.value, palette);
        }
        for (name, enemy) in &file.enemies {
            Limits { span: name.span, report }.enemy(enemy);
            models.push(enemy.look.model.clone());
        }
        for (name, boss) in &file.bosses {
            boss.check(name.span, report);
            Limits { span: name.span, report }.boss(boss);
            models.extend(boss.looks().map(|look| look.model.clone()));
        }
        for (name, prop) in &file.props {
            Limits { span: name.span, report }.number("radius", prop.radius, 0.0..=0.75);
            models.push(prop.model.clone());
        }
        add(&mut content.enemies, file.enemies);
        add(&mut content.bosses, file.bosses);
        add(&mut content.props, file.props);
    }
    let known = || content.model_names.iter().chain(mods.models.keys()).map(|name| &**name);
    let is_known =
        |name: &str| content.model_names.contains(name) || mods.models.contains_key(name);
    for model in models.iter().filter(|model| !is_known(model)) {
        report.unknown(model.span, "model", model, known());
    }
    for tune in tunes.iter().filter(|tune| !content.tunes.contains_key(&tune.value)) {
        report.unknown(tune.span, "tune", tune, content.tunes.keys().map(|name| &**name));
    }
    (!report.has_errors()).then_some(mods)
}

/// These have no hash of their own, since their file is a part of the level's fingerprint.
fn add<T>(table: &mut Table<T>, entries: BTreeMap<Located<TypeName>, Located<T>>) {
    for (name, Located { value, span }) in entries {
        table.insert(name.value, Hashed { value, span, hash: 0 });
    }
}

/// Reports what is too large in the entry at `span`.
struct Limits<'a> {
    span: Span,
    report: &'a mut Report,
}

impl Limits<'_> {
    fn number(&mut self, field: &str, value: f32, range: RangeInclusive<f32>) {
        if !range.contains(&value) {
            let (low, high) = range.into_inner();
            let message = format!("in a mod, `{field}` must be from {low} to {high}, not {value}");
            self.report.error(self.span, message);
        }
    }

    fn count(&mut self, what: &str, count: usize, most: usize) -> Option<()> {
        if count > most {
            self.report
                .error(self.span, format!("this has {count} {what} and the limit is {most}"));
        }
        (count <= most).then_some(())
    }

    fn enemy(&mut self, enemy: &EnemyType) {
        self.number("radius", enemy.radius, 0.5..=20.0);
        self.look(&enemy.look);
        enemy.attack.iter().for_each(|attack| self.attack(attack));
    }

    fn boss(&mut self, boss: &BossType) {
        let parts = || boss.phases.iter().flat_map(|phase| &phase.parts);
        self.count("parts, counting mounts,", boss.part_count(), MAX_BOSS_PARTS);
        boss.looks().for_each(|look| self.look(look));
        if let Some(body) = &boss.body {
            self.number("radius", body.radius, 0.5..=40.0);
            self.number("lift + height", body.lift + body.height, 0.0..=200.0);
            self.number("track_gauge", body.track_gauge, 0.0..=60.0);
        }
        boss.phases.iter().for_each(|phase| self.number("speed", phase.speed, 0.0..=100.0));
        parts().for_each(|part| self.number("radius", part.radius, 0.5..=20.0));
        let attacks = boss.phases.iter().map(|it| &it.attack).chain(parts().map(|it| &it.attack));
        attacks.flatten().for_each(|attack| self.attack(attack));
    }

    fn look(&mut self, look: &Look) {
        let sizes = look.shadow.into_iter().flat_map(<[f32; 2]>::from);
        sizes.for_each(|size| self.number("shadow", size, 0.1..=200.0));
    }

    fn attack(&mut self, attack: &Attack) {
        self.number("count", attack.count.get().into(), 1.0..=8.0);
        self.number("reload", attack.reload, 1.0..=2000.0);
        self.number("range", attack.range, 0.0..=600.0);
        self.number("speed", attack.speed, 30.0..=600.0);
        if let Projectile::Shell { blast, time } = attack.projectile {
            self.number("blast", blast, 0.0..=20.0);
            self.number("time", time, 0.1..=5.0);
        }
    }
}

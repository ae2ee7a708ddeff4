//! A terrain's features: their defaults, their cost, and the ground that they make.

use super::LevelBuilder;
use super::coordinates::ZoneCoordinates;
use crate::data::Span;
use crate::geom::ground::{Ground, TILE};
use crate::level::budget::costs;
use crate::level::schema::{FeatureSpec, Given, Located, PlaceSpec, TerrainSource, TerrainSpec};
use crate::level::terrain::{self, FeatureAnchor, Landform, Swells};
use crate::level::{ZoneId, fingerprint};
use crate::task;

/// The height of a valley's floor in noise, unless it says otherwise.
const VALLEY_FLOOR: f32 = 10.0;
/// The default width of a valley, a road and swells.
const WIDTH: f32 = 120.0;

impl LevelBuilder<'_> {
    /// Returns the number of vertices that it may change.
    fn charge_feature(
        &mut self,
        ground: &Ground,
        anchor: &FeatureAnchor,
        form: &Landform,
        span: Span,
    ) -> Option<f64> {
        self.charge(&costs::PROFILE_POINT, form.profile_size(anchor) as f64, span)?;
        let tiles = terrain::tiles(ground, anchor, form).try_fold(0.0, |tiles, corner| {
            let steps = terrain::search_steps(corner, ground.cell(), anchor, form);
            self.charge(&costs::FEATURE_SEARCH, steps, span).map(|()| tiles + 1.0)
        })?;
        let vertices = tiles * f64::from(TILE * TILE);
        self.charge(&costs::FEATURE_POINT, vertices, span).map(|()| vertices)
    }

    pub(super) async fn features(
        &mut self,
        zone: ZoneId,
        terrain: &TerrainSpec,
        source: Ground,
        key: u64,
    ) -> Option<(Ground, u64)> {
        let (mut forms, mut changed) = (Vec::new(), 0.0);
        for feature in &terrain.features {
            if let Some((anchor, form)) = self.landform(zone, feature, terrain, &source) {
                changed += self.charge_feature(&source, &anchor, &form, feature.span)?;
                forms.push((anchor, form));
            }
            task::yield_now().await;
        }
        // The source is cached too, so each tile that changes is in memory twice.
        let copied = changed.min(source.vertices().element_product().into());
        self.charge(&costs::COPIED_POINT, copied, terrain.source.span)?;
        if forms.is_empty() {
            return Some((source, key));
        }
        let keys: Vec<_> = forms.iter().map(|(anchor, form)| (anchor.cache_key(), form)).collect();
        let key = fingerprint(&(key, keys));
        let make = async {
            let mut ground = source;
            for (anchor, form) in &forms {
                terrain::apply_feature(&mut ground, anchor, form).await;
            }
            Some(ground)
        };
        Some((self.cache.get_or_make(key, make).await?, key))
    }

    fn landform(
        &mut self,
        zone: ZoneId,
        feature: &Located<FeatureSpec>,
        terrain: &TerrainSpec,
        source: &Ground,
    ) -> Option<(FeatureAnchor, Landform)> {
        let paths = &self.def.zones[zone.0].paths;
        let mut resolve = |name| self.resolve_path(&ZoneCoordinates::Map, paths, name);
        Some(match &feature.value {
            FeatureSpec::Valley { path, width, bank, floor, rise, roll } => {
                let anchor = FeatureAnchor::Path(resolve(path)?);
                let floor = floor.given_or(match terrain.source.value {
                    TerrainSource::Noise { .. } => VALLEY_FLOOR,
                    TerrainSource::Flat { .. } | TerrainSource::Image(_) => anchor.lowest(source),
                });
                let (width, bank) = (width.given_or(WIDTH), bank.given_or(150.0));
                let floor = [floor, floor + rise.given_or(0.0)];
                (anchor, Landform::Valley { width, bank, floor, roll: roll.given_or(2.0) })
            }
            FeatureSpec::Road { path, width, bank, smooth, slope } => {
                let (width, bank) = (width.given_or(WIDTH), bank.given_or(100.0));
                let (smooth, slope) = (smooth.given_or(400.0), slope.given_or(8.0).to_radians());
                (FeatureAnchor::Path(resolve(path)?), Landform::Road { width, bank, smooth, slope })
            }
            FeatureSpec::Swells {
                path: name,
                height,
                length,
                from,
                to,
                width,
                bank,
                vary,
                seed,
            } => {
                let path = resolve(name)?;
                let (from, length) = (from.given_or(0.0), length.given_or(225.0));
                let to = to.given_or(f32::MAX).min(path.length());
                let wraps = path.is_closed() && to <= from && from <= path.length();
                let stretch = to - from + if wraps { path.length() } else { 0.0 };
                if stretch < length / 2.0 {
                    let message =
                        format!("a swell {length} m long does not fit from {from} to {to:.0} m");
                    let whole = path.length();
                    let help =
                        format!("the path is {whole:.0} m long; change `from`, `to` or `length`");
                    self.report.error(feature.span, message).help(help);
                    return None;
                }
                let (height, vary) = (height.given_or(22.0), vary.given_or(0.25));
                let swells = Swells { height, length, from, stretch, vary, seed: *seed };
                let floor = terrain.features.iter().find_map(|other| match &other.value {
                    FeatureSpec::Valley { path, width, .. }
                    | FeatureSpec::Road { path, width, .. }
                        if path.value == name.value =>
                    {
                        *width
                    }
                    _ => None,
                });
                let (width, bank) = (width.or(floor).given_or(WIDTH), bank.given_or(70.0));
                (FeatureAnchor::Path(path), Landform::Swells { width, bank, swells })
            }
            FeatureSpec::Ridge { path, width, height } => (
                FeatureAnchor::Path(resolve(path)?),
                Landform::Ridge { width: width.given_or(40.0), height: height.given_or(25.0) },
            ),
            FeatureSpec::Plateau { at, radius, height, bank } => {
                let here = match at.value {
                    PlaceSpec::Flat(flat) => source.height(flat),
                    PlaceSpec::Exact(point) => point.y,
                };
                let (radius, height) = (radius.given_or(80.0), height.given_or(here));
                let form = Landform::Plateau { radius, bank: bank.given_or(60.0), height };
                (FeatureAnchor::Point(at.flat()), form)
            }
            FeatureSpec::Peak { at, radius, height } => (
                FeatureAnchor::Point(at.flat()),
                Landform::Peak { radius: radius.given_or(200.0), height: height.given_or(150.0) },
            ),
        })
    }
}

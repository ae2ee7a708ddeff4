//! The surface and the caves: a source of heights, then features, then a roof.

use super::LevelBuilder;
use super::definition::LandDef;
use crate::content::NoiseStyle;
use crate::data::{Report, Span};
use crate::geom::ground::Ground;
use crate::level::budget::costs::{self, Cost};
use crate::level::schema::{Channels, Given, MapSize, Name, TerrainSource, TerrainSpec};
use crate::level::terrain::{self, ImageError, NoiseTerrain};
use crate::level::{Land, Space, ZoneId, check, fingerprint, limits};
use glam::{UVec2, Vec2};

impl LevelBuilder<'_> {
    /// The land and its fingerprint. An invalid land is replaced by a wide plain.
    pub(super) async fn land(&mut self, zone: ZoneId, def: &LandDef) -> (Space, u64) {
        let built = (self.floor(zone, def).await)
            .filter(|(floor, _)| def.roof.is_none() || self.charge_roof(zone, floor).is_some());
        let Some((mut floor, key)) = built else {
            self.source_map.placeholder_zones.push(zone);
            let floor = Ground::from_fn(UVec2::splat(2), 1e4, |_| 0.0);
            return (Space::Land(Land { floor, roof: None, ceiling: 0.0 }), 0);
        };
        if let Some(bedrock) = def.terrain.as_ref().and_then(|terrain| terrain.bedrock) {
            floor.set_bedrock(bedrock.0);
        }
        let key = fingerprint(&(key, def.roof));
        let roof = match def.roof {
            Some(roof) => {
                self.cache.get_or_make(key, async { Some(terrain::roof(&floor, roof).await) }).await
            }
            None => None,
        };
        let ceiling = roof.as_ref().unwrap_or(&floor).range().1;
        (Space::Land(Land { floor, roof, ceiling }), key)
    }

    async fn floor(&mut self, zone: ZoneId, def: &LandDef) -> Option<(Ground, u64)> {
        let terrain = def.terrain.as_ref()?;
        let (source, key) = self.source(terrain, def).await?;
        if source.size().max_element() > limits::PRECISE_MAP_METRES {
            let message =
                format!("this map is more than {} km across", limits::PRECISE_MAP_METRES / 1000.0);
            let help =
                "further out, tanks move in jerks or not at all: use a smaller `cell` or `size`";
            self.report.warning(terrain.source.span, message).help(help);
        }
        self.features(zone, terrain, source, key).await
    }

    async fn source(&mut self, terrain: &TerrainSpec, def: &LandDef) -> Option<(Ground, u64)> {
        let cell = terrain.cell.given_or(8.0);
        let height = terrain.height.map(|height| height.value).given_or(120.0);
        let vertices = |size: Option<(MapSize, MapSize)>| {
            let default = if def.roof.is_some() { 1000.0 } else { 2400.0 };
            let size = size.map_or(Vec2::splat(default), |(x, z)| Vec2::new(x.0, z.0));
            (size / cell).round().max(Vec2::ONE).as_uvec2() + 1
        };
        let span = terrain.source.span;
        match &terrain.source.value {
            &TerrainSource::Flat { size } => {
                let vertices = self.check_map_size(vertices(size), &costs::FLAT_POINT, span)?;
                let key = fingerprint(&("flat", vertices, cell));
                let make = async { Some(Ground::generate(vertices, cell, |_| 0.0).await) };
                Some((self.cache.get_or_make(key, make).await?, key))
            }
            &TerrainSource::Noise { seed, size, scale, style } => {
                let is_smooth = matches!(style, NoiseStyle::Hills | NoiseStyle::Mesas);
                let cost = if is_smooth { &costs::SMOOTH_POINT } else { &costs::ROCKY_POINT };
                let vertices = self.check_map_size(vertices(size), cost, span)?;
                let noise = NoiseTerrain { seed, style, scale: scale.given_or(600.0), height };
                let key = fingerprint(&("noise", vertices, cell, &noise));
                let make = async { Some(noise.ground(vertices, cell).await) };
                Some((self.cache.get_or_make(key, make).await?, key))
            }
            TerrainSource::Image(file) => {
                let bytes = def.image.as_ref()?;
                let vertices = or_report(terrain::dimensions(bytes), file, self.report)?;
                self.check_map_size(vertices, &costs::PIXEL, span)?;
                let is_packed = terrain.channels.is_some_and(|channels| channels != Channels::Luma);
                if let Some(height) = terrain.height.filter(|_| is_packed) {
                    let message = "`height` is not used, since these channels give metres";
                    self.report.warning(height.span, message);
                }
                let contents = xxhash_rust::xxh3::xxh3_64(bytes);
                let key = fingerprint(&("image", contents, terrain.channels, cell, height));
                let decode = || terrain::decode(bytes, terrain.channels, cell, height);
                let make = async { or_report(decode(), file, self.report) };
                let ground = self.cache.get_or_make(key, make).await?;
                check::heights(&ground, terrain.channels, height, file.span, self.report);
                Some((ground, key))
            }
        }
    }

    fn check_map_size(
        &mut self,
        vertices: UVec2,
        cost: &'static Cost,
        span: Span,
    ) -> Option<UVec2> {
        let fault = if vertices.max_element() > limits::MAP_SIDE {
            format!("the limit is {} pixels or vertices a side", limits::MAP_SIDE)
        } else if vertices.min_element() < 2 {
            "it needs at least 2 a side".to_owned()
        } else {
            return self.charge(cost, vertices.element_product().into(), span).map(|()| vertices);
        };
        let message = format!("this map is {}×{} points, and {fault}", vertices.x, vertices.y);
        self.report
            .error(span, message)
            .help("there is a point every `cell` metres")
            .always_shown();
        None
    }

    fn charge_roof(&mut self, zone: ZoneId, floor: &Ground) -> Option<()> {
        // The view hangs a lamp every 130 m, up to 49 each way.
        let lamps = (floor.size() / 130.0 + 1.0).min(Vec2::splat(49.0)).element_product();
        let span = self.def.zones[zone.0].name.span;
        self.charge(&costs::LAMP, lamps.into(), span)?;
        self.charge(&costs::ROOF_POINT, floor.vertices().element_product().into(), span)
    }
}

fn or_report<T>(result: Result<T, ImageError>, file: &Name, report: &mut Report) -> Option<T> {
    if let Err(error) = &result {
        report.error(file.span, format!("`{}` {error}", file.value)).help(error.help());
    }
    result.ok()
}

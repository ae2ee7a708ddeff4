//! One zone's prints on the GPU.

use super::gpu_pages::GpuPages;
use super::lod_bias::LodBias;
use super::page::PageLimits;
use crate::geom::ground::Ground;
use crate::sim::prints::{Leg, Print, Prints};
use crate::view::gl::Gl;

const PRINT_PAGE: PageLimits = PageLimits { marks: 120, metres: 90.0, seconds: 12.0, rut: 0.6 };
/// Smears are meant to lie over one another.
const SMEAR_PAGE: PageLimits = PageLimits { rut: 0.0, ..PRINT_PAGE };
/// From afar, all the tanks on one road leave one trail.
const LEG_PAGE: PageLimits = PageLimits { marks: 24, metres: 400.0, seconds: 60.0, rut: 10.0 };

pub struct ZonePrints {
    pub trail: GpuPages<Print>,
    pub smears: GpuPages<Print>,
    pub legs: GpuPages<Leg>,
    pub lod_bias: LodBias,
    /// Of the prints that it follows.
    edition: Option<u32>,
}

impl ZonePrints {
    pub fn new(gl: &mut Gl) -> Self {
        let [trail, smears] = [PRINT_PAGE, SMEAR_PAGE].map(|limits| GpuPages::new(gl, limits));
        Self {
            trail,
            smears,
            legs: GpuPages::new(gl, LEG_PAGE),
            lod_bias: LodBias::default(),
            edition: None,
        }
    }

    pub fn sync(&mut self, gl: &mut Gl, prints: &Prints, ground: &Ground) {
        if self.edition.replace(prints.edition()) != Some(prints.edition()) {
            self.trail.clear_for(prints.trail());
            self.smears.clear_for(prints.smears());
            self.legs.clear_for(prints.legs());
            self.lod_bias = LodBias::default();
        }
        self.trail.sync(gl, prints.trail(), ground);
        self.smears.sync(gl, prints.smears(), ground);
        self.legs.sync(gl, prints.legs(), ground);
        // The legs' ring has room to spare, but a far trail must not outlast its prints.
        if let Some(oldest) = prints.trail().since(0).next() {
            self.legs.index.forget_before(oldest.time);
        }
    }
}

//! One zone's prints on the GPU.

use super::page::Format;
use super::shelf::Shelf;
use super::strain::Strain;
use crate::geom::ground::Ground;
use crate::sim::prints::{Leg, Print, Prints};
use crate::view::gl::Gl;

const PRINT_PAGE: Format = Format { marks: 120, metres: 90.0, seconds: 12.0, rut: 0.6 };
/// Smears are meant to lie over one another.
const SMEAR_PAGE: Format = Format { rut: 0.0, ..PRINT_PAGE };
/// From afar, all the tanks on one road leave one trail.
const LEG_PAGE: Format = Format { marks: 24, metres: 400.0, seconds: 60.0, rut: 10.0 };

pub struct Mirror {
    pub trail: Shelf<Print>,
    pub smears: Shelf<Print>,
    pub legs: Shelf<Leg>,
    pub strain: Strain,
    /// Of the prints that it follows.
    edition: Option<u32>,
}

impl Mirror {
    pub fn new(gl: &mut Gl) -> Self {
        let [trail, smears] = [PRINT_PAGE, SMEAR_PAGE].map(|format| Shelf::new(gl, format));
        Self {
            trail,
            smears,
            legs: Shelf::new(gl, LEG_PAGE),
            strain: Strain::default(),
            edition: None,
        }
    }

    pub fn follow(&mut self, gl: &mut Gl, prints: &Prints, ground: &Ground) {
        if self.edition.replace(prints.edition()) != Some(prints.edition()) {
            self.trail.clear_for(prints.trail());
            self.smears.clear_for(prints.smears());
            self.legs.clear_for(prints.legs());
            self.strain = Strain::default();
        }
        self.trail.follow(gl, prints.trail(), ground);
        self.smears.follow(gl, prints.smears(), ground);
        self.legs.follow(gl, prints.legs(), ground);
        // The legs' ring has room to spare, but a far trail must not outlast its prints.
        if let Some(oldest) = prints.trail().since(0).next() {
            self.legs.book.forget_before(oldest.time);
        }
    }
}

//! Assigns marks to pages, and finds pages by position. No GL.

use super::mark::TrackMark;
use super::page::{MarkPage, PageLimits};
use crate::geom::angle;
use crate::geom::ground::{Ground, rectangle};
use crate::sim::Serial;
use crate::sim::prints::{RingBuffer, Stamp};
use glam::{IVec2, Vec2, Vec3};
use std::collections::{HashMap, VecDeque};

/// The page that one tank is filling.
#[derive(Debug)]
struct OpenPage<M> {
    page: usize,
    /// Marks not yet compared with the older pages round them.
    recent: Vec<Stamp<M>>,
}

#[derive(Debug)]
pub struct PageIndex<M> {
    limits: PageLimits,
    max_pages: usize,
    /// How many of the marks ever written to the ring buffer it has seen.
    seen: u64,
    /// A page's number is its place in this list.
    pages: Vec<MarkPage<M>>,
    oldest_first: VecDeque<usize>,
    unused: Vec<usize>,
    open_pages: HashMap<Serial, OpenPage<M>>,
    /// The pages that start in each grid cell, oldest first.
    grid: HashMap<IVec2, VecDeque<usize>>,
}

impl<M: TrackMark> PageIndex<M> {
    /// For a ring buffer of `capacity` marks.
    pub fn new(limits: PageLimits, capacity: usize) -> Self {
        Self {
            limits,
            // Slow or jumping tanks leave pages partly empty.
            max_pages: 4 * capacity.div_ceil(limits.marks),
            seen: 0,
            pages: Vec::new(),
            oldest_first: VecDeque::new(),
            unused: Vec::new(),
            open_pages: HashMap::new(),
            grid: HashMap::new(),
        }
    }

    /// Empties it, ready for another ring buffer.
    pub fn clear_for(&mut self, ring: &RingBuffer<M>) {
        *self = Self::new(self.limits, ring.capacity());
    }

    /// Adds the oldest `most` of the marks that it has not seen, and gives each with its slot.
    pub fn sync(
        &mut self,
        ring: &RingBuffer<M>,
        ground: &Ground,
        most: usize,
        mut store: impl FnMut(usize, M),
    ) {
        if let Some(oldest) = ring.since(0).next() {
            self.forget_before(oldest.time);
        }
        for stamp in ring.since(self.seen).take(most).filter(|stamp| stamp.mark.lies_on(ground)) {
            let place = stamp.mark.place();
            store(self.add(stamp, angle::lift(place, ground.height(place))), stamp.mark);
        }
        let unseen = (ring.written() - self.seen).min(ring.alive() as u64);
        self.seen = ring.written() - unseen.saturating_sub(most as u64);
    }

    /// Returns the mark's slot. `place` is its position on the ground.
    fn add(&mut self, stamp: &Stamp<M>, place: Vec3) -> usize {
        let open = self.open_pages.get(&stamp.source).map(|open_page| open_page.page);
        let open = open.filter(|&page| self.pages[page].has_room(&self.limits, stamp));
        let page = open.unwrap_or_else(|| self.start_page(stamp, place));
        self.pages[page].push(&self.limits, stamp, place);
        let open_page =
            self.open_pages.entry(stamp.source).or_insert(OpenPage { page, recent: Vec::new() });
        open_page.page = page;
        open_page.recent.push(*stamp);
        if open_page.recent.len() == self.limits.marks_per_sample() {
            let grid = cells_around(&self.limits, stamp.mark.place(), 0.0);
            for &other in grid.filter_map(|grid_cell| self.grid.get(&grid_cell)).flatten() {
                self.pages[other].note_covering(&self.limits, &open_page.recent);
            }
            open_page.recent.clear();
        }
        self.pages[page].marks.end - 1
    }

    pub fn forget_before(&mut self, time: f32) {
        while self.oldest_first.front().is_some_and(|&oldest| self.pages[oldest].times[1] < time) {
            self.forget_oldest();
        }
    }

    /// Every page with a mark within `reach` of `centre` on the map, and a few more.
    pub fn around(&self, centre: Vec2, reach: f32) -> impl Iterator<Item = &MarkPage<M>> {
        let grid = cells_around(&self.limits, centre, reach);
        grid.filter_map(|grid_cell| self.grid.get(&grid_cell)).flatten().map(|&at| &self.pages[at])
    }

    fn start_page(&mut self, stamp: &Stamp<M>, place: Vec3) -> usize {
        if self.oldest_first.len() == self.max_pages {
            self.forget_oldest();
        }
        let number = self.unused.pop().unwrap_or(self.pages.len());
        let page = MarkPage::new(number * self.limits.marks, stamp, place);
        self.grid.entry(grid_cell(&self.limits, page.origin)).or_default().push_back(number);
        self.oldest_first.push_back(number);
        match self.pages.get_mut(number) {
            Some(unused) => *unused = page,
            None => self.pages.push(page),
        }
        number
    }

    fn forget_oldest(&mut self) {
        let Some(number) = self.oldest_first.pop_front() else { return };
        let MarkPage { source, origin, .. } = self.pages[number];
        self.grid.entry(grid_cell(&self.limits, origin)).or_default().pop_front();
        if self.open_pages.get(&source).is_some_and(|open_page| open_page.page == number) {
            self.open_pages.remove(&source);
        }
        self.unused.push(number);
    }
}

fn grid_cell(limits: &PageLimits, place: Vec2) -> IVec2 {
    (place / limits.metres).floor().as_ivec2()
}

/// The grid cells in which a page could start that comes within `reach` of `centre`.
fn cells_around(
    limits: &PageLimits,
    centre: Vec2,
    reach: f32,
) -> impl Iterator<Item = IVec2> + use<> {
    let reach = reach + limits.metres;
    rectangle(grid_cell(limits, centre - reach), grid_cell(limits, centre + reach))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::prints::{PITCH, Print};

    const LIMITS: PageLimits = PageLimits { marks: 24, metres: 50.0, seconds: 30.0, rut: 0.5 };

    fn add(index: &mut PageIndex<Print>, tank: u32, second: u32, [x, z]: [f32; 2]) -> usize {
        let mark = Print { position: Vec2::new(x, z), facing: Vec2::X };
        index.add(&Stamp { mark, source: Serial(tank), time: second as f32 }, Vec3::new(x, 0.0, z))
    }

    /// Each second, two tanks a kilometre apart each go two metres east.
    fn drive(index: &mut PageIndex<Print>, second: u32) -> [usize; 2] {
        [0, 1].map(|tank| add(index, tank, second, [2.0 * second as f32, 1000.0 * tank as f32]))
    }

    #[test]
    fn each_tank_fills_its_own_pages_and_only_near_ones_are_found() {
        let mut index = PageIndex::new(LIMITS, 10_000);
        let places: Vec<_> = (0..2000).map(|second| drive(&mut index, second)).collect();
        assert_eq!([places[0], places[23], places[24]], [[0, 24], [23, 47], [48, 72]]);
        let found: Vec<_> = index.around(Vec2::new(2000.0, 0.0), 100.0).collect();
        assert!(found.len() < 10 && found.iter().all(|page| page.source == Serial(0)));
        let is_found =
            |x: f32| found.iter().any(|page| (page.bounds[0].x..=page.bounds[1].x).contains(&x));
        assert!((950..=1050).all(|second| is_found(2.0 * second as f32)));
    }

    #[test]
    fn a_jump_or_a_long_halt_starts_a_new_page() {
        let mut index = PageIndex::new(LIMITS, 100);
        let marks = [(0, 0.0), (1, 60.0), (2, 62.0), (40, 64.0)];
        assert_eq!(marks.map(|(second, x)| add(&mut index, 0, second, [x, 0.0])), [0, 24, 25, 48]);
    }

    #[test]
    fn forgotten_pages_are_used_again() {
        let mut index = PageIndex::new(LIMITS, 10_000);
        for second in 0..2000 {
            index.forget_before(second as f32 - 100.0);
            assert!(drive(&mut index, second).iter().all(|&place| place < 300));
        }
        assert_eq!(index.around(Vec2::ZERO, 3000.0).count(), 0);
    }

    #[test]
    fn pages_that_stay_empty_cannot_grow_the_index_without_end() {
        let mut index = PageIndex::new(LIMITS, 96);
        assert!((0..1000).all(|hop| add(&mut index, 0, 0, [60.0 * hop as f32, 0.0]) < 4 * 96));
    }

    #[test]
    fn only_the_marks_that_a_follower_has_driven_over_are_spared() {
        let mut index = PageIndex::new(LIMITS, 10_000);
        for second in 0..500 {
            let x = PITCH * second as f32;
            add(&mut index, 0, second, [x + 35.0, 0.0]);
            add(&mut index, 1, second, [x, 0.2]);
            add(&mut index, 2, second, [x - 35.0, 1.5]);
        }
        let drawn = [0, 1, 2].map(|tank| -> usize {
            let pages = index.around(Vec2::ZERO, 1000.0).filter(|page| page.source == Serial(tank));
            pages.map(|page| page.marks.len() - page.covered.map_or(0, |(_, marks)| marks)).sum()
        });
        assert!((29..34).contains(&drawn[0]) && drawn[1..] == [500; 2], "{drawn:?}");
    }
}

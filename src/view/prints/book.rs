//! Sorts marks into pages, and finds pages by place. It knows nothing of GL.
//!
//! A page holds one tank's marks from a short stretch of ground and of time, so it is culled, lit
//! and faded as a whole, and a print needs nothing but its four floats.

use crate::sim::Serial;
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use std::collections::{HashMap, VecDeque};

#[derive(Clone, Copy, Debug)]
pub struct Format {
    pub marks: usize,
    /// How far on the map, and how long after it, a mark may be from its page's first.
    pub metres: f32,
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Page {
    pub maker: Serial,
    /// Where its marks start among all the book's.
    pub first: usize,
    pub count: usize,
    /// Of its first mark and its last.
    pub times: [f32; 2],
    pub bounds: [Vec3; 2],
    origin: Vec2,
}

#[derive(Debug)]
pub struct Book {
    format: Format,
    most_pages: usize,
    /// The numbers below are places in this list.
    pages: Vec<Page>,
    oldest_first: VecDeque<usize>,
    unused: Vec<usize>,
    /// The page that each maker is filling.
    open: HashMap<Serial, usize>,
    /// The pages that start in each square of the map, oldest first.
    squares: HashMap<IVec2, VecDeque<usize>>,
}

impl Book {
    /// For a ring of `capacity` marks.
    pub fn new(format: Format, capacity: usize) -> Self {
        Self {
            format,
            // Tanks that crawl or hop leave pages part empty.
            most_pages: 4 * capacity.div_ceil(format.marks),
            pages: Vec::new(),
            oldest_first: VecDeque::new(),
            unused: Vec::new(),
            open: HashMap::new(),
            squares: HashMap::new(),
        }
    }

    /// Says where among all the book's marks this one goes.
    pub fn add(&mut self, maker: Serial, time: f32, place: Vec3) -> usize {
        let has_room = |number: &usize| {
            let page = &self.pages[*number];
            page.count < self.format.marks
                && time - page.times[0] <= self.format.seconds
                && place.xz().distance(page.origin) <= self.format.metres
        };
        let open = self.open.get(&maker).copied().filter(has_room);
        let number = open.unwrap_or_else(|| self.start_page(maker, time, place));
        let page = &mut self.pages[number];
        page.times[1] = time;
        page.bounds = [page.bounds[0].min(place), page.bounds[1].max(place)];
        page.count += 1;
        page.first + page.count - 1
    }

    pub fn forget_before(&mut self, time: f32) {
        while self.oldest_first.front().is_some_and(|&oldest| self.pages[oldest].times[1] < time) {
            self.forget_oldest();
        }
    }

    /// Every page with a mark within `reach` of `centre` on the map, and a few more.
    pub fn around(&self, centre: Vec2, reach: f32) -> impl Iterator<Item = &Page> {
        let reach = reach + self.format.metres;
        let (min, max) = (self.square(centre - reach), self.square(centre + reach));
        let squares =
            (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| IVec2 { x, y }));
        squares.filter_map(|square| self.squares.get(&square)).flatten().map(|&at| &self.pages[at])
    }

    fn start_page(&mut self, maker: Serial, time: f32, place: Vec3) -> usize {
        if self.oldest_first.len() == self.most_pages {
            self.forget_oldest();
        }
        let number = self.unused.pop().unwrap_or(self.pages.len());
        let (first, origin) = (number * self.format.marks, place.xz());
        let page = Page { maker, first, count: 0, times: [time; 2], bounds: [place; 2], origin };
        match self.pages.get_mut(number) {
            Some(unused) => *unused = page,
            None => self.pages.push(page),
        }
        self.oldest_first.push_back(number);
        self.open.insert(maker, number);
        self.squares.entry(self.square(origin)).or_default().push_back(number);
        number
    }

    fn forget_oldest(&mut self) {
        let Some(number) = self.oldest_first.pop_front() else { return };
        let Page { maker, origin, .. } = self.pages[number];
        self.squares.entry(self.square(origin)).or_default().pop_front();
        if self.open.get(&maker) == Some(&number) {
            self.open.remove(&maker);
        }
        self.unused.push(number);
    }

    fn square(&self, place: Vec2) -> IVec2 {
        (place / self.format.metres).floor().as_ivec2()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FORMAT: Format = Format { marks: 10, metres: 50.0, seconds: 20.0 };

    /// Each second, two tanks a kilometre apart each go two metres east.
    fn drive(book: &mut Book, second: u32) -> [usize; 2] {
        let place = |tank: u32| Vec3::new(2.0 * second as f32, 0.0, 1000.0 * tank as f32);
        [0, 1].map(|tank| book.add(Serial(tank), second as f32, place(tank)))
    }

    #[test]
    fn each_tank_fills_its_own_pages_and_only_near_ones_are_found() {
        let mut book = Book::new(FORMAT, 10_000);
        let places: Vec<_> = (0..2000).map(|second| drive(&mut book, second)).collect();
        assert_eq!([places[0], places[9], places[10]], [[0, 10], [9, 19], [20, 30]]);
        let found: Vec<_> = book.around(Vec2::new(2000.0, 0.0), 100.0).collect();
        assert!(found.len() < 20 && found.iter().all(|page| page.maker == Serial(0)));
        let is_found =
            |x: f32| found.iter().any(|page| (page.bounds[0].x..=page.bounds[1].x).contains(&x));
        assert!((950..=1050).all(|second| is_found(2.0 * second as f32)));
    }

    #[test]
    fn a_jump_or_a_long_halt_starts_a_new_page() {
        let mut book = Book::new(FORMAT, 100);
        let far = Vec3::X * 60.0;
        let marks = [(0.0, Vec3::ZERO), (1.0, far), (2.0, far), (30.0, far)];
        assert_eq!(marks.map(|(time, place)| book.add(Serial(0), time, place)), [0, 10, 11, 20]);
    }

    #[test]
    fn forgotten_pages_are_used_again() {
        let mut book = Book::new(FORMAT, 10_000);
        for second in 0..2000 {
            book.forget_before(second as f32 - 100.0);
            assert!(drive(&mut book, second).iter().all(|&place| place < 240));
        }
        assert_eq!(book.around(Vec2::ZERO, 3000.0).count(), 0);
    }

    #[test]
    fn pages_that_stay_empty_cannot_grow_the_book_without_end() {
        let mut book = Book::new(FORMAT, 100);
        assert!((0..1000).all(|hop| book.add(Serial(0), 0.0, Vec3::X * 60.0 * hop as f32) < 400));
    }
}

//! Small meshes that share buffers, so that drawing one after another needs no bind.

use super::{Gl, GpuBuffer};
use std::cell::Cell;
use std::rc::{Rc, Weak};

/// Slots in a page. It is one buffer, and is freed with its last mesh.
const SLOTS: usize = u32::BITS as usize;

struct Page {
    buffer: GpuBuffer,
    /// A bit for each slot that is taken.
    taken: Cell<u32>,
}

/// For meshes of one vertex type, most of which have the same size.
#[derive(Default)]
pub struct MeshPool {
    pages: Vec<Weak<Page>>,
}

/// Dropping it frees its slots.
pub struct PooledMesh {
    page: Rc<Page>,
    slots: u32,
    /// The index of its first vertex in the buffer.
    pub first: usize,
}

impl MeshPool {
    /// `SLOT` is the usual number of vertices. A larger mesh takes several slots, or a whole page.
    pub fn upload<const SLOT: usize, T: Copy>(&mut self, gl: &mut Gl, mesh: &[T]) -> PooledMesh {
        let count = mesh.len().div_ceil(SLOT).clamp(1, SLOTS);
        self.pages.retain(|page| page.strong_count() > 0);
        let mut pages = self.pages.iter().filter_map(Weak::upgrade);
        let free = pages.find_map(|page| Some((free_slots(page.taken.get(), count)?, page)));
        let (slots, page) = free.unwrap_or_else(|| {
            let buffer = gl.reserve::<T>(mesh.len().max(SLOTS * SLOT));
            let page = Rc::new(Page { buffer, taken: Cell::new(0) });
            self.pages.push(Rc::downgrade(&page));
            (first_slots(count), page)
        });
        let first = slots.trailing_zeros() as usize * SLOT;
        page.taken.set(page.taken.get() | slots);
        gl.write(&page.buffer, first, mesh);
        gl.stats.meshes_built += 1;
        PooledMesh { page, slots, first }
    }
}

fn first_slots(count: usize) -> u32 {
    u32::MAX >> (SLOTS - count)
}

/// The first `count` slots in a row that are not taken.
fn free_slots(taken: u32, count: usize) -> Option<u32> {
    (0..=SLOTS - count).map(|first| first_slots(count) << first).find(|slots| taken & slots == 0)
}

impl PooledMesh {
    pub fn buffer(&self) -> &GpuBuffer {
        &self.page.buffer
    }
}

impl Drop for PooledMesh {
    fn drop(&mut self) {
        self.page.taken.set(self.page.taken.get() & !self.slots);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mesh_takes_the_first_gap_that_is_wide_enough() {
        assert_eq!(free_slots(0b1001_0101, 1), Some(0b10));
        assert_eq!(free_slots(0b1001_0101, 2), Some(0b110_0000));
        assert_eq!(free_slots(u32::MAX >> 1, 1), Some(1 << 31));
        assert_eq!(free_slots(u32::MAX >> 1, 2), None);
        assert_eq!(free_slots(1 << 7, SLOTS), None);
    }
}

//! Which of a tunnel's two mouths shows its interior.

use crate::level::{MouthId, ZoneId};
use std::collections::BTreeMap;

/// The other mouth must be this much closer to take over, so equal distances do not flicker.
const HYSTERESIS: f32 = 0.95;

/// A mouth whose opening is in the frustum.
#[derive(Clone, Copy, Debug)]
pub struct VisibleMouth {
    pub mouth: MouthId,
    pub tunnel: ZoneId,
    pub distance: f32,
}

/// For each tunnel, the mouth that last showed its interior.
#[derive(Debug, Default)]
pub struct InteriorMouths(BTreeMap<ZoneId, MouthId>);

impl InteriorMouths {
    /// Whether `candidate` shows its tunnel, given all the mouths that are in view with it.
    pub fn shows_interior(&mut self, candidate: VisibleMouth, candidates: &[VisibleMouth]) -> bool {
        let holder = self.0.get(&candidate.tunnel).copied();
        let weighed = |candidate: &VisibleMouth| {
            if holder == Some(candidate.mouth) {
                candidate.distance * HYSTERESIS
            } else {
                candidate.distance
            }
        };
        let rivals = candidates.iter().filter(|rival| rival.tunnel == candidate.tunnel);
        let winner = rivals.min_by(|a, b| weighed(a).total_cmp(&weighed(b))).unwrap_or(&candidate);
        self.0.insert(candidate.tunnel, winner.mouth);
        winner.mouth == candidate.mouth
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Mouths 0 and 1 are one tunnel's, and 2 and 3 another's.
    fn owners_among(owners: &mut InteriorMouths, in_view: &[(usize, f32)]) -> Vec<usize> {
        let candidate = |&(mouth, distance): &(usize, f32)| VisibleMouth {
            mouth: MouthId(mouth),
            tunnel: ZoneId(1 + mouth / 2),
            distance,
        };
        let candidates: Vec<_> = in_view.iter().map(candidate).collect();
        let granted =
            candidates.iter().filter(|&&candidate| owners.shows_interior(candidate, &candidates));
        granted.map(|candidate| candidate.mouth.0).collect()
    }

    #[test]
    fn a_far_mouth_that_comes_into_view_does_not_steal_the_interior() {
        let owners = &mut InteriorMouths::default();
        assert_eq!(owners_among(owners, &[(0, 100.0)]), [0]);
        assert_eq!(owners_among(owners, &[(0, 100.0), (1, 400.0)]), [0]);
        assert_eq!(owners_among(owners, &[(1, 400.0)]), [1]);
        assert_eq!(owners_among(owners, &[(0, 100.0), (1, 400.0)]), [0]);
    }

    #[test]
    fn equal_distances_do_not_flicker() {
        let owners = &mut InteriorMouths::default();
        let first = owners_among(owners, &[(0, 200.0), (1, 200.0)]);
        assert_eq!(first.len(), 1);
        for wobble in [0.5, -0.5, 2.0, -2.0, 0.0] {
            assert_eq!(owners_among(owners, &[(0, 200.0 + wobble), (1, 200.0 - wobble)]), first);
        }
    }

    #[test]
    fn each_tunnel_in_view_has_an_owner() {
        let in_view = [(0, 300.0), (1, 200.0), (2, 500.0), (3, 900.0)];
        assert_eq!(owners_among(&mut InteriorMouths::default(), &in_view), [1, 2]);
    }
}

//! Level files: what they mean, and what is said when they are wrong.

use treadwing::level::{Bundle, Loader};

#[test]
fn every_built_in_level_loads_with_no_warning() {
    for path in Bundle::playable() {
        let loaded = Loader::default().load(&Bundle::default(), path).unwrap();
        assert!(loaded.warnings.is_empty(), "{}", loaded.warnings);
    }
}

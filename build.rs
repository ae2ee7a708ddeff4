//! The levels and assets are embedded, so a change to either folder must rebuild the crate.

fn main() {
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets");
}

//! Enemies, bosses and props are data, found by name.

use treadwing::data::{Bundle, Files};
use treadwing::level::Loader;

const ENEMIES: &str = "assets/enemies.ron";
const SNIPER: &str =
    "Sniper: (movement: Stand, health: 1, radius: 3, points: 500, look: (model: turret),
    attack: (projectile: Bolt, range: 500, speed: 300, warning: 1, reload: 3)),
    Light:";

/// Loads a level that has one enemy of `kind`, after a replacement in the file of enemies.
fn fingerprint(kind: &str, from: &str, to: &str) -> Result<u64, String> {
    let text =
        String::from_utf8(Bundle::default().read(ENEMIES, 1 << 20).unwrap().to_vec()).unwrap();
    assert!(text.contains(from));
    let level =
        format!("(format: 1, terrain: Flat, things: [Enemy(kind: {kind}, at: (900, 900))])");
    let files = Bundle::default().with(ENEMIES, text.replacen(from, to, 1)).with("a.ron", level);
    Loader::default()
        .load(&files, "a.ron")
        .map(|it| it.level.fingerprint)
        .map_err(|it| it.to_string())
}

#[test]
fn a_new_enemy_needs_only_data_and_changes_no_other_level() {
    assert!(fingerprint("Sniper", "", "").unwrap_err().contains("no enemy named `Sniper`"));
    assert!(fingerprint("Sniper", "Light:", SNIPER).is_ok());
    assert_eq!(fingerprint("Turret", "Light:", SNIPER), Ok(fingerprint("Turret", "", "").unwrap()));
}

#[test]
fn a_changed_enemy_changes_the_levels_that_have_it_unless_only_its_look_changed() {
    let (turret, light) = (fingerprint("Turret", "", ""), fingerprint("Light", "", ""));
    assert_ne!(fingerprint("Light", "health: 2", "health: 1").unwrap(), light.clone().unwrap());
    assert_eq!(fingerprint("Turret", "health: 2", "health: 1"), turret);
    assert_eq!(fingerprint("Light", "health: 2", "health: /* two */ 2.0"), light);
    assert_eq!(fingerprint("Light", "model: light", "model: heavy"), light);
}

#[test]
fn an_unknown_model_is_a_located_error() {
    let error = fingerprint("Light", "model: light", "model: lihgt").unwrap_err();
    assert!(error.contains("assets/enemies.ron:") && error.contains("`light`"), "{error}");
}

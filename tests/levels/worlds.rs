//! Worlds and the campaign, which are data.

use crate::*;
use treadwing::content::{Campaign, Colour, Content};
use treadwing::level::generate;

const WORLDS: &str = include_str!("../../assets/worlds.ron");
const REEF: &str = r##""reef": (
    tune: Night,
    palette: (sky: "#003344", haze: "#66ccbb", lit: "#ddcc99", shade: "#225566", peak: "#ffffff", light: "#ffffff", sun: (0, 30), sight: 900),
    cave_palette: (sky: "#001122", haze: "#114455", lit: "#336677", shade: "#001122", peak: "#ffffff", light: "#ffffff", sun: (0, 0), sight: 800),
    generator: (terrains: [(Hills, 150)], bank: 120, props: [Crystal], landmark: Mast, adjectives: ["Coral"]),
),"##;

/// The game's files with a fifth world, in which `old` is replaced by `new`.
fn with_reef(old: &str, new: &str) -> Bundle {
    assert!(REEF.contains(old));
    let worlds = WORLDS.trim_end().strip_suffix('}').unwrap();
    Bundle::default().with("assets/worlds.ron", format!("{worlds}{}}}", REEF.replace(old, new)))
}

#[test]
fn a_new_world_gives_its_levels_their_palettes_and_tune() {
    let zones = r#"caves: {"c": (terrain: Flat)}, tunnels: {"t": (entrance: (500, 300), exit: (at: (500, 700), cave: "c"))}"#;
    let level = clean_with(with_reef("", ""), flat(&format!("palette: \"reef\", {zones}")));
    let skies: Vec<_> = level.zones.iter().map(|zone| zone.palette.sky).collect();
    // It has no tunnel palette, so its tunnel has the default one.
    assert_eq!(skies, [0x003344, 0x001122, 0x07061a].map(Colour::hex));
    assert_eq!(level.tune, clean(flat("palette: \"night\"")).tune);
    assert_ne!(level.tune, clean(flat("")).tune);
}

#[test]
fn seeds_use_a_new_world_only_if_it_has_generator_settings() {
    let texts = |files: &Bundle| {
        let content = Content::load(files).unwrap();
        (0..30).map(|seed| generate(&content, seed)).collect::<Vec<_>>()
    };
    let files = with_reef("", "");
    let text = texts(&files).into_iter().find(|text| text.contains("\"reef\"")).unwrap();
    assert!(clean_with(files, text).name.starts_with("Coral "));
    assert_eq!(texts(&with_reef("generator:", "// generator:")), texts(&Bundle::default()));
}

#[test]
fn a_fault_in_a_world_is_located() {
    for (old, new, words) in [
        ("Night", "Nihgt", "no tune named `Nihgt`; did you mean `Night`?"),
        ("[Crystal]", "[Kelp]", "no prop named `Kelp`"),
        ("Mast", "Buoy", "no prop named `Buoy`"),
        ("[(Hills, 150)]", "[]", "at least one"),
        ("[\"Coral\"]", "[]", "at least one"),
        ("bank: 120", "bank: 10", "from 40 to"),
        ("\"reef\"", "\"cave\"", "already a palette named `cave`"),
    ] {
        let problems = Content::load(&with_reef(old, new)).err().expect(new);
        assert_says(&problems, &["--> assets/worlds.ron:", words]);
    }
    let files = Bundle::default().with("assets/worlds.ron", "{}");
    assert_says(&Content::load(&files).err().unwrap(), &["worlds.ron:1:1", "`generator`"]);
}

fn campaign(text: &str) -> Result<Campaign, Problems> {
    Campaign::load(
        &with_reef("", "").with("levels/lagoon.ron", "").with("assets/campaign.ron", text),
    )
}

#[test]
fn the_campaign_is_in_the_order_of_its_file() {
    let text = r#"[(world: "reef", levels: ["lagoon"]), ("dunes", ["02-hard-shells", "01-first-tracks"])]"#;
    let levels = campaign(text).unwrap().levels;
    let levels: Vec<_> = levels.iter().map(|it| format!("{} {}", it.world, it.name)).collect();
    assert_eq!(levels, ["reef lagoon", "dunes 02-hard-shells", "dunes 01-first-tracks"]);
}

#[test]
fn a_fault_in_the_campaign_is_located() {
    for (text, column, words) in [
        (r#"[("raef", ["lagoon"])]"#, 3, "no world named `raef`; did you mean `reef`?"),
        (r#"[("reef", ["lagon"])]"#, 12, "there is no file `levels/lagon.ron`"),
        (r#"[("reef", ["lagoon.ron"])]"#, 12, "leave out `.ron`"),
        (r#"[("reef", ["lagoon", "lagoon"])]"#, 22, "given twice"),
        (r#"[("reef", [])]"#, 11, "at least one"),
        ("[]", 1, "at least one"),
    ] {
        assert_says(&campaign(text).unwrap_err(), &[&format!("campaign.ron:1:{column}\n"), words]);
    }
}

#[test]
fn the_built_in_content_is_parsed_once_and_a_change_to_any_of_its_files_is_read() {
    let unchanged = Content::load(&Bundle::default()).unwrap();
    assert!(std::ptr::eq(&*unchanged, Content::built_in()));
    for name in ["enemies", "bosses", "props", "tunes", "palettes", "worlds", "models"] {
        let files = Bundle::default().with(&format!("assets/{name}.ron"), "(");
        assert!(Content::load(&files).is_err(), "{name}");
    }
}

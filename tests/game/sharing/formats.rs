//! What links and files hold, and what their readers do with a stranger's.

use super::*;
use crate::rig::Memory;
use proptest::prelude::*;
use std::rc::Rc;
use treadwing::app::share::ShareError;
use treadwing::data::Files;
use treadwing::level::Loader;

const SITE: Option<&str> = Some("https://example.org/tw2-games/");

fn package(share: &Share) -> &Package {
    let LevelSource::Package(package, _) = &share.level else { panic!("{share:?}") };
    package
}

fn wrapped(text: &str, width: usize, line_break: &str) -> String {
    let lines = text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
    lines.collect::<Vec<_>>().join(line_break)
}

/// A file with this body, which has a sound checksum whatever it says.
fn file_with(body: &[u8]) -> Vec<u8> {
    let packed = miniz_oxide::deflate::compress_to_vec(body, 1);
    let [length, sum] =
        [packed.len() as u64, xxhash_rust::xxh3::xxh3_64(&packed)].map(u64::to_le_bytes);
    [b"treadwing share 1\n", &length[..], &sum, &packed].concat()
}

#[test]
fn a_link_opens_after_what_chat_and_mail_programs_do_to_it() {
    let link = sprint().to_link(SITE).unwrap();
    let clean = Share::from_link(&link).unwrap();
    for text in [
        format!("{link}."),
        format!("({link})"),
        format!("<{link}>, and tell me"),
        format!("[my level]({link})!"),
        format!("Beat 12,000 at 100%! {link} Sent from my phone"),
        format!("An old one, tw1-abc, and the new one:\n{link}"),
        format!("“{link}”\u{200b}"),
        wrapped(&link, 72, "\r\n"),
        wrapped(&link, 7, "\n> > "),
        wrapped(&link, 75, "=\r\n"),
        wrapped(&link, 40, "%0D%0A"),
        wrapped(&link, 11, "\u{ad}"),
        format!(
            "https://mail.example/safe?url={}&data=05",
            link.replace('#', "%23").replace('/', "%2F")
        ),
        format!("{link}?utm_source=chat"),
        link.split_once('#').unwrap().1.to_owned(),
        sprint().to_link(None).unwrap(),
    ] {
        assert_eq!(Share::from_link(&text).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn every_cut_and_every_changed_character_of_a_link_is_noticed() {
    let link = sprint().to_link(None).unwrap();
    for at in "treadwing#tw1-".len()..link.len() {
        assert_eq!(Share::from_link(&link[..at]), Err(ShareError::Cut), "{at}");
        let other = if &link[at..=at] == "7" { '8' } else { '7' };
        let changed = format!("{}{other}{}", &link[..at], &link[at + 1..]);
        assert!(Share::from_link(&changed).is_err(), "{at}");
    }
    assert_eq!(Share::from_link(&link.replace("tw1-", "tw2-")), Err(ShareError::Newer));
    assert_eq!(Share::from_link("hello"), Err(ShareError::Foreign));
}

#[test]
fn a_sites_name_does_not_change_what_is_wrong_with_its_link() {
    for site in ["https://tw1-games.example/", "https://example.org/tw2-games/"] {
        let link = sprint().to_link(Some(site)).unwrap();
        for link in [link.replace('#', "%23"), link] {
            assert_eq!(Share::from_link(&link[..link.len() - 20]), Err(ShareError::Cut), "{link}");
            let newer = link.replace("#tw1-", "#tw2-").replace("%23tw1-", "%23tw2-");
            assert_eq!(Share::from_link(&newer), Err(ShareError::Newer), "{newer}");
        }
    }
}

#[test]
fn every_cut_and_every_changed_byte_of_a_file_is_noticed() {
    let file = sprint().to_file().unwrap();
    assert_eq!(Share::from_file(&file), Ok(sprint()));
    for at in Share::MAGIC.len()..file.len() {
        assert_eq!(Share::from_file(&file[..at]), Err(ShareError::Cut), "{at}");
        let mut changed = file.clone();
        changed[at] ^= 4;
        assert!(Share::from_file(&changed).is_err(), "{at}");
    }
    assert_eq!(Share::from_file(b"treadwing share 2\n"), Err(ShareError::Newer));
}

#[test]
fn every_built_in_level_is_the_same_level_after_it_has_been_minified() {
    for path in Bundle::playable() {
        let whole = Package::of_level(&Bundle::default(), path).unwrap();
        let short = whole.minified();
        let again = Package::of_level(&short, &short.level_path(0)).unwrap();
        assert_eq!(
            (&again.levels, again.files.len()),
            (&whole.levels, whole.files.len()),
            "{path}"
        );
    }
}

#[test]
fn a_file_from_outside_the_levels_folder_travels_without_the_senders_paths() {
    let tunnel =
        r#"(format: 1, segments: [(repeat: 9)], paths: {"p": File("../lines.ron", "line")})"#;
    let level = SPRINT.replace("(entrance:", r#"(file: "/home/ada/secret/bore.ron", entrance:"#);
    let files = Bundle::default()
        .with("work/level.ron", level)
        .with("/home/ada/secret/bore.ron", tunnel)
        .with(
            "/home/ada/lines.ron",
            r#"(format: 1, paths: {"line": Nodes([(0, 0, 10), (0, 0, 90)])})"#,
        );
    let package = Package::of_level(&files, "work/level.ron").unwrap();
    let text = format!(
        "{:?}",
        package.files.iter().map(|it| (it.0, str::from_utf8(it.1))).collect::<Vec<_>>()
    );
    assert!(
        package.files.len() == 3 && !text.contains("ada") && !text.contains("secret"),
        "{text}"
    );
    let load = |files: &dyn Files, path: &str| {
        Loader::default().load(files, path).unwrap().level.fingerprint
    };
    assert_eq!(load(&package, &package.level_path(0)), load(&files, "work/level.ron"));
}

#[test]
fn a_received_level_reaches_only_its_own_files_and_the_built_in_ones() {
    let memory = Rc::new(Memory::default());
    let tunnel = "(format: 1, segments: [(repeat: 9)])";
    for path in
        ["private.ron", "/private.ron", "my-levels/own-1/private.ron", "package/private.ron"]
    {
        memory.put(path, tunnel);
    }
    let mut rig = Rig::launch(&memory, |_| {});
    let naming = |name: &str| SPRINT.replace("(entrance:", &format!("(file: {name:?}, entrance:"));
    for name in ["private.ron", "../private.ron", "/private.ron", "../my-levels/own-1/private.ron"]
    {
        rig.drop_file("gift.ron", naming(name).as_bytes());
        assert!(rig.screen() == "Error" && rig.text().contains("no such file"), "{name}");
    }
    assert!(rig.game.library.items().is_empty(), "what does not load is not kept");
    assert_eq!(
        rig.drop_file("gift.ron", naming("../levels/tunnels/well.ron").as_bytes()).screen(),
        "Challenge"
    );
}

#[test]
fn a_package_cannot_name_a_file_outside_its_folder() {
    for path in
        ["../x.ron", "/x.ron", "a/../../x.ron", "C:\\x.ron", "a\\..\\x.ron", "", "a\u{1b}[2J"]
    {
        let mut evil = package(&sprint()).clone();
        evil.files.insert(path.into(), [1].into());
        let file =
            Share { level: LevelSource::Package(evil.into(), 0), run: None }.to_file().unwrap();
        assert_eq!(Share::from_file(&file), Err(ShareError::Damaged), "{path:?}");
    }
}

#[test]
fn a_small_file_cannot_unpack_to_something_huge() {
    // A package with no name and 2²² files, and no run.
    let many = [&[2, 0, 0x80, 0x80, 0x80, 0x02, 0][..], &vec![0; 7 << 20]].concat();
    for (body, error) in [(vec![0; 40 << 20], ShareError::TooLarge), (many, ShareError::Damaged)] {
        let file = file_with(&body);
        let measured =
            allocation_counter::measure(|| assert_eq!(Share::from_file(&file), Err(error)));
        assert!(measured.bytes_max < 20 << 20, "{measured:?}");
    }
}

#[test]
fn a_huge_text_that_no_level_names_is_not_parsed() {
    let mut padded = package(&sprint()).clone();
    padded
        .files
        .insert("padding.ron".into(), format!("({})", "1,".repeat(5 << 20)).as_bytes().into());
    let measured = allocation_counter::measure(|| drop(padded.minified()));
    assert!(measured.bytes_max < 1 << 20, "{measured:?}");
}

#[test]
fn neither_a_link_nor_a_file_is_made_with_more_files_than_its_reader_takes() {
    let mut crowded = package(&sprint()).clone();
    crowded.files.extend((0..Package::MAX_FILES).map(|it| (format!("{it}.ron"), [].into())));
    let share = Share::from(crowded);
    assert_eq!(share.to_link(None), Err(ShareError::TooLarge));
    assert_eq!(share.to_file(), Err(ShareError::TooLarge));
}

#[test]
fn a_level_that_does_not_fit_a_link_fits_a_file() {
    let mut large = package(&sprint()).clone();
    let noise =
        (0..40_000_u64).flat_map(|it| xxhash_rust::xxh3::xxh3_64(&it.to_le_bytes()).to_le_bytes());
    large.files.insert("map.png".into(), b"\x89PNG".iter().copied().chain(noise).collect());
    let share = Share { level: LevelSource::Package(large.into(), 0), run: None };
    assert_eq!(share.to_link(None), Err(ShareError::TooLarge));
    assert_eq!(Share::from_file(&share.to_file().unwrap()), Ok(share));
}

#[test]
fn a_link_that_is_sent_on_keeps_the_same_ghost() {
    let share = Share::from_link(include_str!("../../stored/campaign-1.link")).unwrap();
    assert!(Share::from_link(&share.to_link(None).unwrap()) == Ok(share));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_changed_ghost_is_refused_or_can_be_drawn(changes in prop::collection::vec(any::<(usize, u8)>(), 1..4)) {
        use treadwing::app::replay::Replay;
        let replay = Replay::from_bytes(include_bytes!("../../stored/sprint-1.replay")).unwrap();
        let mut bytes = replay.to_lossy_bytes(0);
        let length = bytes.len();
        changes.into_iter().for_each(|(at, byte)| bytes[at % length] = byte);
        if let Some(ghost) = Replay::from_lossy_bytes(&bytes) {
            let level = sprint().level.load(&mut Loader::default(), &Bundle::default()).unwrap().level;
            let poses = (0..100).filter_map(|tick| ghost.track.at(&level, tick as f32 * 7.5));
            prop_assert!(poses.into_iter().all(|it| it.pose.matrix().is_finite()));
        }
    }
}

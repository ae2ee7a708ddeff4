//! Random edits to every built-in level.

use crate::author::built_in_files;
use crate::rig::{Memory, Rig};
use glam::Vec2;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use std::collections::BTreeMap;
use treadwing::app::menu::{EditCommand, MenuCommand};
use treadwing::data::{Bundle, decode_text};
use treadwing::level::level_fingerprint;

/// Puts numbered comments between the values of a level, and gives it Windows's line ends.
fn with_more_comments(text: &str, random: &mut Pcg64Mcg) -> String {
    let (mut commented, mut count) = (String::new(), 0);
    for line in text.lines() {
        let (code, comment) = line.split_at(line.find("//").unwrap_or(line.len()));
        let mut is_in_string = false;
        for letter in code.chars() {
            commented.push(letter);
            is_in_string ^= letter == '"';
            if !is_in_string && ",:([".contains(letter) && random.random_ratio(1, 6) {
                count += 1;
                let (open, close) = if random.random() { ("/*", "*/") } else { ("//", "\r\n") };
                commented += &format!("{open} <{count}> {close}");
            }
        }
        commented += &format!("{comment}\r\n");
    }
    commented
}

fn level_files(memory: &Memory) -> BTreeMap<String, Vec<u8>> {
    let mut files = memory.files.borrow().clone();
    files.retain(|path, _| path.starts_with("levels/"));
    files
}

/// Drags something, presses one of its buttons, or adds something near it.
fn edit(rig: &mut Rig, random: &mut Pcg64Mcg) {
    let handle = rig.editor().handles().choose(random).unwrap().clone();
    let at = rig.press("Esc").press("Esc").look_at(handle.zone, handle.position);
    let near = at + Vec2::from([0; 2].map(|_| random.random_range(-60.0..60.0)));
    match random.random_range(0..8) {
        0 | 1 => _ = rig.drag(at, near),
        2 => {
            _ = rig
                .choose("Add")
                .edit(EditCommand::Add(random.random_range(0..15)))
                .touch_at(near)
                .touch_at(at + Vec2::X * 200.0)
        }
        3 => _ = rig.touch_at(at).press("Delete"),
        _ => {
            let page = rig.touch_at(at).editor().page();
            let changes = page.items.iter().filter(|item| {
                use EditCommand::{Deepen, Duplicate, Field, MakeGoal, Raise, Turn};
                matches!(
                    item.command,
                    MenuCommand::Edit(
                        Field(..) | Raise(_) | Turn(_) | Deepen(_) | Duplicate | MakeGoal
                    )
                )
            });
            changes.collect::<Vec<_>>().choose(random).map(|it| rig.touch_at(it.rect.center()));
        }
    }
}

#[test]
fn random_edits_keep_each_comment_leave_a_level_and_undo_to_the_same_bytes() {
    let edits = std::env::var("EDITS").map_or(5, |count| count.parse().unwrap());
    let changes: usize = std::thread::scope(|scope| {
        let halves = [0, 1].map(|first| scope.spawn(move || edit_every_other_level(first, edits)));
        halves.into_iter().map(|half| half.join().unwrap()).sum()
    });
    let least = Bundle::playable().len() * edits * 2 / 3;
    assert!(changes > least, "only {changes} edits changed anything");
}

/// Returns how many edits changed anything.
fn edit_every_other_level(first: usize, edits: usize) -> usize {
    let mut changes = 0;
    for (seed, path) in (0..).zip(&Bundle::playable()).skip(first).step_by(2) {
        let (memory, mut random) = (built_in_files(), Pcg64Mcg::seed_from_u64(seed));
        memory.put(path, with_more_comments(&decode_text(&memory.get(path).unwrap()), &mut random));
        let (original, mut rig) = (level_files(&memory), Rig::editing(&memory, path));
        for _ in 0..edits {
            let before = level_files(&memory);
            edit(&mut rig, &mut random);
            rig.press_with_ctrl("S");
            let after = level_files(&memory);
            changes += usize::from(after != before);
            assert_eq!(level_fingerprint(&*memory, path), Some(rig.editor().level().fingerprint));
            for (file, bytes) in after.iter().filter(|(file, bytes)| before[*file] != **bytes) {
                let (old, new) = (decode_text(&before[file]), decode_text(bytes));
                let comments = old.match_indices("//").chain(old.match_indices("/*"));
                for (at, mark) in comments {
                    let comment = old[at..].split(if mark == "//" { "\n" } else { "*/" }).next();
                    assert!(new.contains(comment.unwrap()), "{file} lost {comment:?}");
                }
                let returns = bytes.iter().filter(|&&byte| byte == b'\r').count();
                assert_eq!(returns, if file == path { new.matches('\n').count() } else { 0 });
            }
        }
        (0..2 * edits).for_each(|_| _ = rig.press_with_ctrl("Z"));
        rig.press_with_ctrl("S");
        assert!(level_files(&memory) == original, "{path} did not undo");
    }
    changes
}

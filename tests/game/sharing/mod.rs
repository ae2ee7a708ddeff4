//! Links, files, packs, mods and My levels.

mod challenges;
mod formats;
mod ghost;
mod library;
mod mods;

use crate::rig::{Rig, SPRINT};
use treadwing::app::menu::MenuCommand;
use treadwing::app::share::Share;
use treadwing::app::source::LevelSource;
use treadwing::data::Bundle;
use treadwing::package::{Pack, Package};

/// `level.ron` among `files`, with no run.
fn share_of(files: &Bundle) -> Share {
    Share::new(&LevelSource::File("level.ron".into()), files, None).unwrap()
}

fn sprint() -> Share {
    share_of(&Bundle::default().with("level.ron", SPRINT))
}

/// Sprints named `Leg 1`, `Leg 2` and so on, each with a record of its own.
fn pack_of(count: usize) -> Share {
    let levels: Vec<_> = (1..=count).map(|number| format!("{number}.ron")).collect();
    let files = levels.iter().zip(1..).fold(Bundle::default(), |files, (path, number)| {
        let text = SPRINT.replace("Sprint", &format!("Leg {number}"));
        files.with(path, text.replace("par: 20", &format!("par: {}", 30 + number)))
    });
    let pack = Pack { name: "Relay".into(), folder: String::new(), levels };
    Share {
        level: LevelSource::Package(Package::collect(&files, &pack).unwrap().into(), 0),
        run: None,
    }
}

impl Rig {
    fn paste(&mut self, text: &str) -> &mut Self {
        self.game.receive("", text.as_bytes());
        self.frame(0.0)
    }

    fn drop_file(&mut self, name: &str, bytes: &[u8]) -> &mut Self {
        self.game.receive(name, bytes);
        self.frame(0.0)
    }

    /// Presses Share, and returns the message.
    fn share(&mut self) -> String {
        self.touch(MenuCommand::Share).game.outgoing.take().expect("a message is sent")
    }

    /// All the text of the top screen, its cards included.
    fn text(&self) -> String {
        format!("{:?}", self.game.page().expect("a menu is open"))
    }
}

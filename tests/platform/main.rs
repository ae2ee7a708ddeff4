//! The desktop's data folder and downloads folder.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::time::{Duration, SystemTime};
use treadwing::app::platform::{Downloads, FileTransfer, SaveFolder, Storage, write_atomically};

fn sorted_names(folder: &SaveFolder) -> Vec<String> {
    let mut names = folder.names().unwrap();
    names.sort();
    names
}

#[test]
fn a_held_lock_is_reported_and_not_waited_for() {
    let data = tempfile::tempdir().unwrap();
    let lock = File::create(data.path().join("lock")).unwrap();
    lock.lock().unwrap();
    let folder = SaveFolder::open(data.path().into());
    let save = || folder.exclusively(&mut || folder.write("save.ron", b"()"));
    assert_eq!(save().unwrap_err().kind(), ErrorKind::WouldBlock);
    assert_eq!(sorted_names(&folder), [""; 0]);
    drop(lock);
    save().unwrap();
    assert_eq!(sorted_names(&folder), ["save.ron"]);
}

#[test]
fn opening_removes_what_a_killed_save_left_and_nothing_else() {
    let data = tempfile::tempdir().unwrap();
    let at = |name: &str| data.path().join(name);
    let folder = SaveFolder::open(data.path().into());
    let kept = [".tmp-notes", "ghosts/a.replay", "save.ron"];
    let mut write = || kept.iter().try_for_each(|name| folder.write(name, b"kept"));
    folder.exclusively(&mut write).unwrap();
    folder.write("other/.tmpAb12Cd", b"not the game's").unwrap();

    // The leftovers take the name of a real temporary file.
    let mut temporary = String::new();
    let note_name = |_: &mut dyn std::io::Write| {
        let mut names = fs::read_dir(at("ghosts"))?.map(|entry| entry.unwrap().file_name());
        temporary = names.find(|name| name != "a.replay").unwrap().into_string().unwrap();
        Ok(())
    };
    write_atomically(&at("ghosts/a.replay"), note_name).unwrap();
    let leftovers = [at(&temporary), at("ghosts").join(&temporary)];
    leftovers.iter().for_each(|path| fs::write(path, "half").unwrap());
    assert_eq!(sorted_names(&folder), kept);

    // While another game holds the lock, they may be its unfinished writes.
    let mut open = || {
        SaveFolder::open(data.path().into());
        Ok(())
    };
    folder.exclusively(&mut open).unwrap();
    assert!(leftovers.iter().all(|path| path.exists()));
    open().unwrap();
    assert!(leftovers.iter().all(|path| !path.exists()));
    assert_eq!(sorted_names(&folder), kept);
    assert!(at("other/.tmpAb12Cd").exists());
}

#[test]
fn an_export_replaces_nothing_and_an_import_takes_the_newest() {
    let folder = tempfile::tempdir().unwrap();
    let downloads = Downloads::new(folder.path().into());
    let import = |limit| {
        downloads.request_import(b"", limit);
        downloads.take_import().unwrap().map_err(|error| error.to_string())
    };
    assert!(import(100).unwrap_err().contains("there is no such .treadwing file in"));

    assert!(downloads.export("progress", b"first").unwrap().ends_with("progress-1.treadwing"));
    assert!(downloads.export("progress", b"second").unwrap().ends_with("progress-2.treadwing"));
    let first = folder.path().join("progress-1.treadwing");
    assert_eq!(fs::read(&first).unwrap(), b"first");
    let earlier = SystemTime::now() - Duration::from_secs(60);
    File::options().write(true).open(first).unwrap().set_modified(earlier).unwrap();
    fs::write(folder.path().join("newer.txt"), "something else").unwrap();

    assert_eq!(import(6).unwrap().1, b"second");
    assert!(downloads.take_import().is_none());
    downloads.request_import(b"fir", 6);
    assert_eq!(downloads.take_import().unwrap().unwrap().1, b"first");
    assert!(import(5).unwrap_err().ends_with("progress-2.treadwing is too large"));
}

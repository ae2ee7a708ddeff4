//! `treadwing new`: a level to start from.

use super::{CliError, output};
use crate::app::platform::Disk;
use crate::content::Content;
use crate::level::generate;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

const STARTER: &str = include_str!("../../levels/examples/starter.ron");

#[derive(clap::Args)]
pub struct NewArgs {
    /// The file to write, which must not exist yet
    #[arg(value_name = "FILE.ron")]
    file: PathBuf,
    /// Write the generated level for this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(args: NewArgs) -> Result<(), CliError> {
    let text = match args.seed {
        Some(seed) => generate(&*Content::load(&Disk::for_built_in_levels())?, seed),
        None => STARTER.to_owned(),
    };
    let path = args.file.display();
    match create(&args.file, &text) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists && args.file.exists() => {
            return Err(CliError::failed(format!("{path} exists already, and was left as it is")));
        }
        written => output::check_written(written, &path)?,
    }
    output::print(|out| writeln!(out, "Wrote {path}. Try it with: treadwing play {path}"))
}

fn create(path: &Path, text: &str) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    // Remove a partly written file, which would make a second try fail.
    File::create_new(path)?.write_all(text.as_bytes()).inspect_err(|_| _ = fs::remove_file(path))
}

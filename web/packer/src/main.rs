//! Packs standard input to standard output, as an `.lzma` file.

use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::io::{self, Write};

fn main() -> io::Result<()> {
    // WebAssembly is not aligned to words, so a byte's position does not help to predict it.
    let options = LzmaOptions { pb: 0, lc: 4, nice_len: 273, ..LzmaOptions::with_preset(6) };
    let mut packer = LzmaWriter::new_use_header(io::stdout().lock(), &options, None)?;
    io::copy(&mut io::stdin().lock(), &mut packer)?;
    packer.finish()?.flush()
}

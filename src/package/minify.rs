//! Removes comments and spaces from a package's RON, to shorten a link.

use super::Package;
use crate::data::text::tree::{NodeKind, SyntaxTree};
use crate::data::{TEXT_BYTES, decode_text};

/// Values nested no deeper than this start a line, so that the text can still be read and edited.
const LINE_DEPTH: usize = 2;

impl Package {
    /// It plays the same, and has the same fingerprints.
    pub fn minified(&self) -> Self {
        let mut package = self.clone();
        for bytes in package.files.values_mut().filter(|bytes| may_be_text(bytes)) {
            let text = decode_text(bytes);
            if let Ok(tree) = SyntaxTree::of(&text) {
                let mut short = String::new();
                write(&tree, SyntaxTree::ROOT, 1, &mut short);
                *bytes = short.as_bytes().into();
            }
        }
        package
    }
}

/// No level can name a larger text, but a stranger's package can hold one, and its syntax tree
/// would be many times its size.
fn may_be_text(bytes: &[u8]) -> bool {
    bytes.len() as u64 <= TEXT_BYTES && !bytes.starts_with(b"\x89PNG")
}

fn write(tree: &SyntaxTree, node: usize, depth: usize, out: &mut String) {
    let [open, close] = match tree.kind(node) {
        NodeKind::Bare | NodeKind::Quoted => return out.push_str(tree.text(node)),
        NodeKind::Round => ['(', ')'],
        NodeKind::List => ['[', ']'],
        NodeKind::Map => ['{', '}'],
    };
    let has_lines = depth == 1 || (depth <= LINE_DEPTH && tree.kind(node) != NodeKind::Round);
    out.push_str(tree.word(node));
    out.push(open);
    for (index, item) in tree.items(node).enumerate() {
        out.extend((index > 0).then_some(',').into_iter().chain(has_lines.then_some('\n')));
        if let Some(key) = item.key {
            write(tree, key, depth + 1, out);
            out.push(':');
        }
        write(tree, item.value, depth + 1, out);
    }
    out.push(close);
}

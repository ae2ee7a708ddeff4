//! A RON text as a tree in which every value has its field's name, however it was written.

use super::hasher::Hasher;
use super::reader::NodeReader;
use super::tree::{Child, NodeKind, SyntaxTree};
use serde::de::DeserializeOwned;
use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

/// How serde read a node as a struct.
pub struct StructLayout {
    pub bracket: usize,
    pub fields: &'static [&'static str],
    /// Whether only its first field is written, with no bracket of its own.
    pub is_implied: bool,
    pub is_variant: bool,
}

/// By node, outermost first: an implied struct shares its node with its first field.
pub type StructLayouts = BTreeMap<usize, VecDeque<StructLayout>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Scalar,
    Tuple,
    List,
    Map,
    /// The three ways to write a struct.
    Named,
    Positional,
    Implied,
}

#[derive(Clone, Debug)]
pub struct Value {
    /// Its field's name, its key in a map, or its index.
    pub key: String,
    /// A variant's name, a bare value, or what a string holds.
    pub word: String,
    pub shape: Shape,
    pub range: Range<usize>,
    /// The fields that a struct may have.
    pub fields: &'static [&'static str],
    pub children: Vec<Value>,
    /// With its key, and any `Some(…)` around it.
    pub(super) item: Range<usize>,
    /// The end of the bracket that holds its children.
    pub(super) close: usize,
}

impl Value {
    /// `None` unless all of the text reads as a `T`.
    pub fn outline<T: DeserializeOwned>(text: &str) -> Option<Self> {
        let (tree, layouts) = (super::parse(text).ok()?, RefCell::default());
        T::deserialize(NodeReader::new(&tree, 0, Hasher::default()).with_layouts(&layouts)).ok()?;
        let root = Child { key: None, value: SyntaxTree::ROOT };
        Some(Self::of(&tree, root, String::new(), &mut layouts.into_inner()))
    }

    fn of(tree: &SyntaxTree, child: Child, key: String, layouts: &mut StructLayouts) -> Self {
        let written = tree.range(child.value);
        let item = child.key.map_or(written.start, |key| tree.range(key).start)..written.end;
        let inner = tree.items(child.value).next().filter(|_| tree.word(child.value) == "Some");
        let node = inner.unwrap_or(child).value;
        let layout = layouts.get_mut(&node).and_then(VecDeque::pop_front);
        let (bracket, fields) =
            layout.as_ref().map_or((node, &[][..]), |it| (it.bracket, it.fields));
        let (mut word, close) = (unquoted(tree, node), tree.range(bracket).end);
        let mut children = Vec::new();
        let shape = match (&layout, tree.kind(node)) {
            (Some(layout), _) if layout.is_implied => {
                let only = Child { key: None, value: node };
                let mut first = Self::of(tree, only, fields[0].into(), layouts);
                word = if layout.is_variant { std::mem::take(&mut first.word) } else { "".into() };
                first.range.start += word.len();
                first.item.start += word.len();
                children.push(first);
                Shape::Implied
            }
            (Some(_), _) if tree.items(bracket).any(|it| it.key.is_none()) => Shape::Positional,
            (Some(_), _) => Shape::Named,
            (None, NodeKind::Bare | NodeKind::Quoted) => Shape::Scalar,
            (None, NodeKind::Round) => Shape::Tuple,
            (None, NodeKind::List) => Shape::List,
            (None, NodeKind::Map) => Shape::Map,
        };
        for (index, child) in tree.items(bracket).enumerate().filter(|_| shape != Shape::Implied) {
            let by_position = || fields.get(index).map_or(index.to_string(), |it| it.to_string());
            let key = child.key.map_or_else(by_position, |key| unquoted(tree, key));
            children.push(Self::of(tree, child, key, layouts));
        }
        Self { key, word, shape, range: tree.range(node), fields, children, item, close }
    }

    /// A field that is `None` counts as left out.
    pub fn child(&self, key: &str) -> Option<&Self> {
        let is_none = |it: &Self| it.word == "None" && it.range.len() == 4;
        self.index_of(key).map(|index| &self.children[index]).filter(|it| !is_none(it))
    }

    pub(super) fn index_of(&self, key: &str) -> Option<usize> {
        match self.shape {
            Shape::List | Shape::Tuple => key.parse().ok().filter(|&it| it < self.children.len()),
            _ => self.children.iter().position(|child| child.key == key),
        }
    }

    pub fn number(&self) -> Option<f32> {
        self.word.parse().ok().or_else(|| ron::from_str(&self.word).ok())
    }

    /// The keys that lead to the innermost value which holds `range`.
    pub fn keys_to(&self, range: &Range<usize>) -> Vec<String> {
        let holds = |it: &&Self| it.item.start <= range.start && range.end <= it.item.end;
        let way = std::iter::successors(Some(self), |value| value.children.iter().find(holds));
        way.skip(1).map(|value| value.key.clone()).collect()
    }
}

fn unquoted(tree: &SyntaxTree, node: usize) -> String {
    match tree.kind(node) {
        NodeKind::Quoted => ron::from_str(tree.text(node)).unwrap_or_default(),
        _ => tree.word(node).to_owned(),
    }
}

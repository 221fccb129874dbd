//! How a check is put round a node, and how its report is read.

use std::cmp::Reverse;

use gridlab_syntax::{Edit, Node};

/// Text to put before a node and after it.
pub(super) struct Brackets<'a> {
    pub node: Node<'a>,
    pub open: String,
    pub close: &'static str,
}

impl Brackets<'_> {
    /// Their edits, in an order that nests them. Of two round one node, the first is the outer.
    pub fn nested(mut all: Vec<Self>) -> Vec<Edit> {
        all.sort_by_key(|pair| (pair.node.start(), Reverse(pair.node.end())));
        let closing = all.iter().rev().map(|pair| pair.node.followed_by(pair.close));
        closing.chain(all.iter().map(|pair| pair.node.preceded_by(&pair.open))).collect()
    }
}

/// The numbers of each report of this kind.
pub(super) fn reports<'a>(stderr: &'a str, kind: &'a str) -> impl Iterator<Item = Vec<i64>> + 'a {
    stderr.lines().filter_map(move |line| {
        let fields = line.strip_prefix('\x1e')?.strip_prefix(kind)?.split('\x1f').skip(1);
        fields.map(|field| field.parse().ok()).collect()
    })
}

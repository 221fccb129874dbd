//! The signs that are queries. Those of one language are compiled together, and only when needed.

use std::cell::OnceCell;

use gridlab_syntax::{Match, Query};

use super::predicates;
use crate::dialect::Subject;
use crate::finding::Hit;
use crate::rule::Sign;

pub(super) struct Queries<'s, 'a> {
    subject: &'s Subject<'a>,
    matches: OnceCell<Vec<(&'static Sign, Match<'a>)>>,
}

impl<'s, 'a> Queries<'s, 'a> {
    pub fn new(subject: &'s Subject<'a>) -> Self {
        Self { subject, matches: OnceCell::new() }
    }

    /// Where the query of `sign` fits, if it has one.
    pub fn hits(&self, sign: &Sign) -> impl Iterator<Item = Hit<'a>> {
        let matches = sign.query.as_ref().map(|_| self.matches.get_or_init(|| self.search()));
        let own = matches.into_iter().flatten().filter(move |(own, _)| std::ptr::eq(*own, sign));
        let fitting = own.filter(|(_, found)| predicates::hold(found, self.subject));
        fitting.map(|(_, found)| {
            found.captures().fold(Hit::default(), |hit, (name, node)| hit.node(name, node))
        })
    }

    fn search(&self) -> Vec<(&'static Sign, Match<'a>)> {
        let source = self.subject.source;
        if !self.subject.is_searched {
            return Vec::new();
        }
        let mut signs = Sign::of(source.language);
        signs.retain(|sign| sign.query.is_some());
        let patterns: Vec<&str> = signs.iter().filter_map(|sign| sign.query.as_deref()).collect();
        let text = self.subject.expanded(&patterns.join("\n"));
        let query = Query::new(source.language.grammar(), &text).expect("the tests compile it");
        let matches = source.files().iter().flat_map(|file| query.matches(file));
        matches.map(|found| (signs[found.pattern], found)).collect()
    }
}

//! In PDN a `;` starts a comment, but people also put one between moves.

use super::draft::Draft;
use super::replay::{Replay, Spot};
use super::token::{Kind, Token, Tokens};
use crate::checkers::Position;

/// So many tokens after a `;` show what it is.
const LOOK_AHEAD: usize = 40;

/// What stands before a `;` on its line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Before {
    Nothing,
    Space,
    Token,
}

/// Whether the `rest` of the line after a `;` goes on with the game.
pub(super) fn is_punctuation(draft: &Draft, before: Before, rest: Tokens) -> bool {
    if before == Before::Nothing {
        return false;
    }
    let rest: Vec<Token> = rest.take(LOOK_AHEAD).collect();
    let count = |wanted: fn(&Kind) -> bool| rest.iter().filter(|token| wanted(&token.kind)).count();
    let closes_variation = !draft.variations.is_empty()
        && count(|kind| *kind == Kind::Close) > count(|kind| *kind == Kind::Open);
    let starts_with_tag = matches!(rest.first(), Some(Token { kind: Kind::Tag(..), .. }));
    let is_list = matches!(&rest[..], [first, ..] if first.kind != Kind::Word)
        && rest
            .windows(2)
            .any(|pair| matches!((&pair[0].kind, &pair[1].kind), (Kind::Move(_), Kind::Semicolon)));
    if closes_variation || starts_with_tag || is_list {
        return true;
    }
    let has_words = count(|kind| *kind == Kind::Word) > 0;
    let has_numbers = count(|kind| matches!(kind, Kind::Number { .. })) > 0;
    match (before, has_words) {
        (Before::Token, false) => true,
        (Before::Token, true) => has_numbers && goes_on(draft, &rest),
        (_, false) => (has_numbers || !draft.has_numbers) && goes_on(draft, &rest),
        (_, true) => false,
    }
}

/// Whether the moves in `tokens` are the next ones of the main line.
fn goes_on(draft: &Draft, tokens: &[Token]) -> bool {
    let mut replay = draft.replay.as_ref().map_or(Replay::new(Position::START), Replay::outlook);
    tokens.iter().take_while(|token| token.kind != Kind::Open).all(|token| match &token.kind {
        Kind::Move(written) => {
            replay.feed(&Spot::new(&draft.oriented(written), token.text, token.place))
        }
        _ => true,
    })
}

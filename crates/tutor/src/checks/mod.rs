//! The signs that a query cannot state. A rule's file names one with `check`.

mod blocks;
mod counts;
mod functions;
mod grammar;
mod names;
mod punctuation;
mod unset;
mod walks;

use gridlab_syntax::Node;

pub(crate) use self::grammar::{
    OPERATORS, closer_of, is_keyword, is_value, meant_keyword, open_after,
};
pub(crate) use self::unset::sure_reads;
use crate::dialect::Subject;
use crate::finding::Hit;
use crate::guesses;

/// It is asked of every node, or of the token that a tool blames.
pub(crate) type Check = for<'a> fn(Node<'a>, &Subject<'a>) -> Vec<Hit<'a>>;

pub(crate) fn named(name: &str) -> Option<Check> {
    macro_rules! checks {
        ($($name:literal => $check:path,)*) => {
            match name {
                $($name => Some(|node, subject| $check(node, subject).into_iter().collect()),)*
                _ => guesses::named(name),
            }
        };
    }
    checks! {
        "empty-body" => blocks::empty_body,
        "unmarked-empty-body" => blocks::unmarked_empty_body,
        "missing-braces" => blocks::missing_braces,
        "return-in-loop" => blocks::return_in_loop,
        "stuck-loop" => counts::stuck_loop,
        "restarted-count" => counts::restarted_count,
        "stale-count" => counts::stale_count,
        "surely-unset" => unset::surely_unset,
        "counted-copy" => functions::counted_copies,
        "missing-global" => functions::missing_globals,
        "never-called" => functions::never_called,
        "no-returned-value" => functions::no_returned_value,
        "result-used" => functions::result_used,
        "line-after-number" => functions::line_after_number,
        "unquoted-direction" => names::unquoted_direction,
        "robots-spelling" => names::robots_spelling,
        "declared-earlier" => names::declared_earlier,
        "unused-parameter" => names::unused_parameter,
        "called-name" => names::called_name,
        "declared-later" => names::declared_later,
        "global-too" => names::global_too,
        "misspelt-name" => names::misspelt_name,
        "misspelt-variable" => names::misspelt_variable,
        "unclosed-bracket" => grammar::unclosed_bracket,
        "spare-bracket" => grammar::spare_bracket,
        "other-bracket" => grammar::other_bracket,
        "misspelt-keyword" => grammar::misspelt_keyword,
        "array-argument" => grammar::array_argument,
        "digit-first" => grammar::digit_first,
        "faulty-define" => grammar::faulty_define,
        "for-header" => grammar::for_header,
        "condition-goes-on" => grammar::condition_goes_on,
        "side-by-side" => grammar::side_by_side,
        "missing-value" => grammar::missing_value,
        "keyword-as-name" => grammar::keyword_as_name,
        "outside-functions" => grammar::outside_functions,
        "unexpected" => grammar::unexpected,
        "unclosed-brace" => punctuation::unclosed_brace,
        "unopened-block" => punctuation::unopened_block,
        "spare-brace" => punctuation::spare_brace,
        "missing-semicolon" => punctuation::missing_semicolon,
        "missing-colon" => punctuation::missing_colon,
        "other-direction" => walks::other_direction,
        "no-move" => walks::no_move,
        "opposite-way" => walks::opposite_way,
        "uncounted" => walks::uncounted,
        "counts-other" => walks::counts_other,
        "into-walk" => walks::into_walk,
        "out-of-walk" => walks::out_of_walk,
        "no-way-back" => walks::no_way_back,
    }
}

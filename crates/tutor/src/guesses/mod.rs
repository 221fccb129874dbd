//! Small edits that need more than a query, and mean nothing until they are tried.
//!
//! Each function is asked of every node. A sign in `rules/guesses` names it with `check`.

mod calls;
mod conditions;
mod conversions;
mod formats;
mod loops;
mod missing;
mod moves;
mod names;
mod operators;
mod parts;
mod separators;
mod sites;
mod smallest;
mod values;
mod widths;
mod wordings;

use gridlab_syntax::Node;

use crate::dialect::Subject;
use crate::finding::Hit;

pub(crate) type Guess = for<'a> fn(Node<'a>, &Subject<'a>) -> Vec<Hit<'a>>;

pub(crate) fn named(name: &str) -> Option<Guess> {
    macro_rules! guesses {
        ($($name:literal => $guess:path,)*) => {
            match name {
                $($name => Some(|node, subject| $guess(node, subject).unwrap_or_default()),)*
                _ => None,
            }
        };
    }
    guesses! {
        "other-function" => calls::other_function,
        "misspelt-method" => calls::misspelt_method,
        "other-end" => calls::other_end,
        "ordered-set" => calls::ordered_set,
        "round-brackets" => calls::round_brackets,
        "uncalled-method" => calls::uncalled_method,
        "return-for-print" => calls::return_for_print,
        "descending" => calls::descending,
        "swapped-arguments" => calls::swapped_arguments,
        "other-comparison" => conditions::other_comparison,
        "other-membership" => conditions::other_membership,
        "negated" => conditions::negated,
        "needless-part" => conditions::needless_part,
        "parts-in-order" => conditions::parts_in_order,
        "end-of-input" => conditions::end_of_input,
        "quotients" => conditions::quotients,
        "fitting-conversions" => conversions::fitting,
        "line-end" => formats::line_end,
        "spacing" => formats::spacing,
        "bare-values" => formats::bare_values,
        "digits" => formats::digits,
        "reading-format" => formats::reading_format,
        "fewer-values" => formats::fewer_values,
        "inner-range" => loops::inner_range,
        "missing-bound" => loops::missing_bound,
        "final-return" => missing::final_return,
        "first-value" => missing::first_value,
        "fresh-start" => missing::fresh_start,
        "drop-sign" => missing::drop_sign,
        "leave-loop" => missing::leave_loop,
        "new-line" => missing::new_line,
        "count-step" => missing::count_step,
        "removed" => moves::removed,
        "removed-output" => moves::removed_output,
        "removed-branch" => moves::removed_branch,
        "removed-test" => moves::removed_test,
        "moved-after" => moves::moved_after,
        "moved-before" => moves::moved_before,
        "moved-inside" => moves::moved_inside,
        "else-after-loop" => moves::else_after_loop,
        "swapped-statements" => moves::swapped_statements,
        "missing-else" => moves::missing_else,
        "other-branching" => moves::other_branching,
        "alike-variable" => names::alike,
        "unlike-variable" => names::unlike,
        "unknown-variable" => names::unknown,
        "unused-variable" => names::unused,
        "variable-for-number" => names::for_number,
        "variable-for-item" => names::for_item,
        "quoted-variable" => names::quoted,
        "swapped-sides" => names::swapped_sides,
        "caret" => operators::caret,
        "other-arithmetic" => operators::other_arithmetic,
        "other-update" => operators::other_update,
        "comparison-for-assignment" => operators::comparison_for_assignment,
        "swapped-operands" => operators::swapped_operands,
        "one-more" => operators::one_more,
        "offset" => operators::offset,
        "one-less" => operators::one_less,
        "part" => parts::part,
        "compared-parts" => parts::compared_parts,
        "whole" => parts::whole,
        "item-at" => parts::item_at,
        "place-of" => parts::place_of,
        "length" => parts::length,
        "in-a-list" => parts::in_a_list,
        "converted" => parts::converted,
        "looped-over" => parts::looped_over,
        "reversed" => parts::reversed,
        "cut" => parts::cut,
        "last-separator" => separators::last_separator,
        "line-end-after-loop" => separators::line_end_after_loop,
        "empty-case" => smallest::empty_case,
        "own-empty-case" => smallest::own_empty_case,
        "small-number" => smallest::small_number,
        "next-number" => values::next_number,
        "next-index" => values::next_index,
        "other-number" => values::other_number,
        "other-start" => values::other_start,
        "other-result" => values::other_result,
        "other-character" => values::other_character,
        "wider" => widths::wider,
        "whole-abs" => widths::whole_abs,
        "with-fraction" => widths::with_fraction,
        "as-expected" => wordings::as_expected,
        "other-text" => wordings::other_text,
    }
}

use super::{Node, Operator, parser};
use crate::robot::shape::Part;

const FUNCTIONS: [(&str, Operator); 3] =
    [("floor", Operator::Floor), ("ceil", Operator::Ceiling), ("pow", Operator::Power)];

/// A number of moves, in the syntax of a shape's expressions, with `floor`, `ceil` and `pow` too.
///
/// ```
/// let half = gridlab_engine::robot::shape::Formula::read("3*n/2", &["n"]).unwrap();
/// assert_eq!((half.value(&[3]), half.whole_value(&[3])), (4.5, Some(4)));
/// ```
#[derive(Clone, Debug)]
pub struct Formula(Node);

impl Formula {
    /// None unless all of `text` is an expression in `names`.
    pub fn read(text: &str, names: &[&str]) -> Option<Self> {
        // The parser's advice quotes the first name.
        let names = if names.is_empty() { &["_"] } else { names };
        parser::parse(Part::Answer, text, names, &FUNCTIONS).ok().map(Self)
    }

    /// Its value when the names have these `values`, with fractions kept. A condition is NaN.
    pub fn value(&self, values: &[i64]) -> f64 {
        exactly(&self.0, values)
    }

    /// The same where division rounds down, unless that overflows or divides by zero.
    pub fn whole_value(&self, values: &[i64]) -> Option<i64> {
        self.0.value(values).ok()
    }
}

fn exactly(node: &Node, values: &[i64]) -> f64 {
    match node {
        Node::Number(number) => *number as f64,
        Node::Name(index) => values[*index] as f64,
        Node::Steps(first, steps) => steps.iter().fold(exactly(first, values), |left, step| {
            let right = exactly(&step.operand, values);
            match step.operator {
                Operator::Add => left + right,
                Operator::Subtract => left - right,
                Operator::Multiply => left * right,
                Operator::Divide => left / right,
                Operator::Remainder => left.rem_euclid(right),
                Operator::Power => left.powf(right),
                Operator::Min => left.min(right),
                Operator::Max => left.max(right),
                Operator::Distance => right.abs(),
                Operator::Floor => right.floor(),
                Operator::Ceiling => right.ceil(),
            }
        }),
        Node::Comparisons(..) | Node::All(_) | Node::Any(_) | Node::Not(_) => f64::NAN,
    }
}

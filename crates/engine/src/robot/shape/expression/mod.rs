//! Arithmetic on whole numbers. A condition is 1 where it is true, and else 0.

mod formula;
mod parser;
mod tokens;

use std::ops::Range;

use gridlab_messages::message;

pub use self::formula::Formula;
use super::{Part, ShapeError};

pub(super) const KEYWORDS: [&str; 8] = ["and", "or", "not", "abs", "min", "max", "true", "false"];

#[derive(Clone, Debug)]
pub(super) struct Expression {
    part: Part,
    root: Node,
    names: Vec<String>,
}

#[derive(Clone, Debug)]
enum Node {
    Number(i64),
    /// An index into the names.
    Name(usize),
    /// `a + b - c`, from left to right.
    Steps(Box<Node>, Vec<Step>),
    /// `a < b <= c`, which is true if each comparison is.
    Comparisons(Box<Node>, Vec<(Comparison, Node)>),
    All(Vec<Node>),
    Any(Vec<Node>),
    Not(Box<Node>),
}

#[derive(Clone, Debug)]
struct Step {
    operator: Operator,
    operand: Node,
    /// Where the operator is written.
    span: Range<usize>,
}

#[derive(Clone, Copy, Debug)]
enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    /// `abs(a)` is the distance from 0 to `a`.
    Distance,
    /// Only a [`Formula`] has these two. Like `abs`, they ignore their left side.
    Floor,
    Ceiling,
}

type Comparison = fn(&i64, &i64) -> bool;

/// Why a step has no result.
#[derive(Clone, Copy)]
enum Trouble {
    DivisionByZero,
    NegativePower,
    Overflow,
}

impl Expression {
    /// Reads the line `part`, which may use `names`.
    pub fn read(part: Part, text: &str, names: &[&str]) -> Result<Self, ShapeError> {
        let root = parser::parse(part, text, names, &[])?;
        let is_condition = !matches!(root, Node::Number(_) | Node::Name(_) | Node::Steps(..));
        let wants_condition = matches!(part, Part::Room | Part::Start);
        if wants_condition && !is_condition && !matches!(root, Node::Number(_)) {
            let cause = message!("shape-needs-condition");
            return Err(ShapeError::new(part, cause, message!("shape-needs-condition-help")));
        }
        if is_condition && !wants_condition {
            let cause = message!("shape-needs-number");
            return Err(ShapeError::new(
                part,
                cause,
                message!("shape-needs-number-help", name = names[0]),
            ));
        }
        Ok(Self { part, root, names: names.iter().map(|&name| name.into()).collect() })
    }

    /// Its value, when its names have these `values`.
    pub fn value(&self, values: &[i64]) -> Result<i64, ShapeError> {
        self.root.value(values).map_err(|(trouble, step)| {
            let (cause, help) = match trouble {
                Trouble::DivisionByZero => {
                    (message!("shape-divides-by-zero"), message!("shape-divides-by-zero-help"))
                }
                Trouble::NegativePower => {
                    (message!("shape-negative-power"), message!("shape-negative-power-help"))
                }
                Trouble::Overflow => (message!("shape-overflow"), message!("shape-overflow-help")),
            };
            let each = self.names.iter().zip(values);
            let when: Vec<_> = each.map(|(name, value)| format!("{name} = {value}")).collect();
            let cause = message!("shape-error-when", cause, values = when.join(", "));
            ShapeError::new(self.part, cause, help).at(step.span.clone())
        })
    }
}

impl Node {
    fn value(&self, values: &[i64]) -> Result<i64, (Trouble, &Step)> {
        match self {
            Self::Number(number) => Ok(*number),
            Self::Name(index) => Ok(values[*index]),
            Self::Steps(first, steps) => {
                steps.iter().try_fold(first.value(values)?, |left, step| {
                    let right = step.operand.value(values)?;
                    step.operator.apply(left, right).map_err(|trouble| (trouble, step))
                })
            }
            Self::Comparisons(first, rest) => {
                let mut left = first.value(values)?;
                for (holds, operand) in rest {
                    let right = operand.value(values)?;
                    if !holds(&left, &right) {
                        return Ok(0);
                    }
                    left = right;
                }
                Ok(1)
            }
            Self::All(conditions) => Ok((!Self::any_is(false, conditions, values)?).into()),
            Self::Any(conditions) => Ok(Self::any_is(true, conditions, values)?.into()),
            Self::Not(condition) => Ok((condition.value(values)? == 0).into()),
        }
    }

    /// It stops at the first that is, so that `y > 0 and x % y == 0` never divides by zero.
    fn any_is<'a>(
        wanted: bool,
        conditions: &'a [Self],
        values: &[i64],
    ) -> Result<bool, (Trouble, &'a Step)> {
        for condition in conditions {
            if (condition.value(values)? != 0) == wanted {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Operator {
    /// Division rounds down, as in Python, so that a pattern goes on unbroken below 0.
    fn apply(self, left: i64, right: i64) -> Result<i64, Trouble> {
        let result = match self {
            Self::Divide | Self::Remainder if right == 0 => return Err(Trouble::DivisionByZero),
            Self::Power if right < 0 => return Err(Trouble::NegativePower),
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => left.checked_div(right).map(|_| num_integer::div_floor(left, right)),
            Self::Remainder => left.checked_rem(right).map(|_| num_integer::mod_floor(left, right)),
            Self::Power => right.try_into().ok().and_then(|power| left.checked_pow(power)),
            Self::Floor | Self::Ceiling => Some(right),
            Self::Min => Some(left.min(right)),
            Self::Max => Some(left.max(right)),
            Self::Distance => left.abs_diff(right).try_into().ok(),
        };
        result.ok_or(Trouble::Overflow)
    }
}

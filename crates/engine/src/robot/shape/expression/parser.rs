//! Reads an expression. The functions go from the loosest operator to the tightest.

use std::ops::Range;

use super::{Comparison, KEYWORDS, Node, Operator, Step, tokens};
use crate::robot::shape::{Part, ShapeError};
use crate::wording::counted;

const MAX_BYTES: usize = 2000;
const MAX_DEPTH: usize = 50;

const COMPARISONS: [(&str, Comparison); 6] = [
    ("<", i64::lt),
    ("<=", i64::le),
    (">", i64::gt),
    (">=", i64::ge),
    ("==", i64::eq),
    ("!=", i64::ne),
];

struct Parser<'a> {
    part: Part,
    text: &'a str,
    names: &'a [&'a str],
    functions: &'a [(&'a str, Operator)],
    /// The tokens that are not read yet.
    rest: &'a [Range<usize>],
    depth: usize,
}

type Parsed = Result<Node, ShapeError>;

/// It knows these `functions` besides `abs`, `min` and `max`.
pub(super) fn parse(
    part: Part,
    text: &str,
    names: &[&str],
    functions: &[(&str, Operator)],
) -> Parsed {
    if text.len() > MAX_BYTES {
        let cause = format!("an expression has at most {MAX_BYTES} characters");
        return Err(ShapeError::new(part, cause, "write a shorter one").at(0..0));
    }
    let spans = tokens::split(text);
    let mut parser = Parser { part, text, names, functions, rest: &spans, depth: 0 };
    let root = parser.any()?;
    match parser.peek() {
        "" => Ok(root),
        ")" => Err(parser.error("this bracket closes nothing", "remove it, or open one before it")),
        _ => Err(parser.unexpected("an operator")),
    }
}

impl<'a> Parser<'a> {
    fn span(&self) -> Range<usize> {
        self.rest.first().cloned().unwrap_or(self.text.len()..self.text.len())
    }

    /// The next token, which is empty at the end.
    fn peek(&self) -> &'a str {
        &self.text[self.span()]
    }

    fn take(&mut self, token: &str) -> bool {
        let is_next = self.peek() == token;
        self.rest = &self.rest[usize::from(is_next)..];
        is_next
    }

    fn take_one_of<T: Copy>(&mut self, choices: &[(&str, T)]) -> Option<T> {
        choices.iter().find(|(token, _)| self.take(token)).map(|&(_, meaning)| meaning)
    }

    fn error(&self, cause: impl Into<String>, help: impl Into<String>) -> ShapeError {
        ShapeError::new(self.part, cause, help).at(self.span())
    }

    fn unexpected(&self, wanted: &str) -> ShapeError {
        let token = self.peek();
        let help = match tokens::instead_of(token) {
            _ if token.is_empty() => {
                return self.error(format!("it ends where {wanted} is needed"), "complete it");
            }
            Some(other) => format!("write `{other}`"),
            None if token == "." => "there are only whole numbers, and `/` rounds down".into(),
            None if token == "(" || self.names.contains(&token) => {
                format!("to multiply, write `*`, as in 2*{}", self.names[0])
            }
            None => {
                "use whole numbers, + - * / % ^, comparisons, and, or, not, abs, min and max".into()
            }
        };
        self.error(format!("`{token}` stands where {wanted} is needed"), help)
    }

    fn nested(&mut self, inner: fn(&mut Self) -> Parsed) -> Parsed {
        if self.depth == MAX_DEPTH {
            let cause = format!("this is nested more than {MAX_DEPTH} deep");
            return Err(self.error(cause, "write it with fewer brackets"));
        }
        self.depth += 1;
        let node = inner(self);
        self.depth -= 1;
        node
    }

    fn list(
        &mut self,
        between: &str,
        item: fn(&mut Self) -> Parsed,
    ) -> Result<Vec<Node>, ShapeError> {
        let mut items = vec![item(self)?];
        while self.take(between) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn steps(
        &mut self,
        operators: &[(&str, Operator)],
        operand: fn(&mut Self) -> Parsed,
    ) -> Parsed {
        let first = operand(self)?;
        let mut steps = Vec::new();
        while let (span, Some(operator)) = (self.span(), self.take_one_of(operators)) {
            steps.push(Step { operator, operand: operand(self)?, span });
        }
        Ok(if steps.is_empty() { first } else { Node::Steps(first.into(), steps) })
    }

    fn any(&mut self) -> Parsed {
        let mut items = self.list("or", Self::all)?;
        Ok(if items.len() == 1 { items.remove(0) } else { Node::Any(items) })
    }

    fn all(&mut self) -> Parsed {
        let mut items = self.list("and", Self::negation)?;
        Ok(if items.len() == 1 { items.remove(0) } else { Node::All(items) })
    }

    fn negation(&mut self) -> Parsed {
        if self.take("not") {
            return Ok(Node::Not(self.nested(Self::negation)?.into()));
        }
        let first = self.sum()?;
        let mut rest = Vec::new();
        while let Some(comparison) = self.take_one_of(&COMPARISONS) {
            rest.push((comparison, self.sum()?));
        }
        Ok(if rest.is_empty() { first } else { Node::Comparisons(first.into(), rest) })
    }

    fn sum(&mut self) -> Parsed {
        self.steps(&[("+", Operator::Add), ("-", Operator::Subtract)], Self::product)
    }

    fn product(&mut self) -> Parsed {
        use Operator::{Divide, Multiply, Remainder};
        self.steps(&[("*", Multiply), ("/", Divide), ("%", Remainder)], Self::power)
    }

    fn power(&mut self) -> Parsed {
        let (left, operator, span) = match (self.span(), self.take("-")) {
            (span, true) => (Node::Number(0), Operator::Subtract, span),
            _ => match (self.value()?, self.span(), self.take("^")) {
                (base, span, true) => (base, Operator::Power, span),
                (value, ..) => return Ok(value),
            },
        };
        let operand = self.nested(Self::power)?;
        Ok(Node::Steps(left.into(), vec![Step { operator, operand, span }]))
    }

    fn value(&mut self) -> Parsed {
        let token = self.peek();
        if let Some(&(_, operator)) = self.functions.iter().find(|(name, _)| *name == token) {
            return self.call(operator);
        }
        let node = match token {
            "(" => return self.bracketed(|parser| parser.nested(Self::any)),
            "abs" => return self.call(Operator::Distance),
            "min" => return self.call(Operator::Min),
            "max" => return self.call(Operator::Max),
            "true" => Node::Number(1),
            "false" => Node::Number(0),
            _ if token.starts_with(|first: char| first.is_ascii_digit()) => {
                let too_large = |_| self.error("this overflows", "keep every number below 2^63");
                Node::Number(token.parse().map_err(too_large)?)
            }
            _ => Node::Name(self.name()?),
        };
        self.take(token);
        Ok(node)
    }

    fn name(&self) -> Result<usize, ShapeError> {
        let token = self.peek();
        if !token.starts_with(char::is_alphabetic) || KEYWORDS.contains(&token) {
            return Err(self.unexpected("a number or a name"));
        }
        self.names.iter().position(|name| *name == token).ok_or_else(|| {
            let help = format!("{} may use {}", self.part.name(), self.names.join(", "));
            self.error(format!("the name `{token}` is unknown here"), help)
        })
    }

    fn bracketed<T>(
        &mut self,
        inside: impl FnOnce(&mut Self) -> Result<T, ShapeError>,
    ) -> Result<T, ShapeError> {
        let opening = self.span();
        if !self.take("(") {
            return Err(self.unexpected("`(`"));
        }
        let found = inside(self)?;
        match self.peek() {
            "" => Err(self.error("this bracket is never closed", "add a `)`").at(opening)),
            _ if self.take(")") => Ok(found),
            _ => Err(self.unexpected("an operator or `)`")),
        }
    }

    fn call(&mut self, operator: Operator) -> Parsed {
        let name = self.peek();
        let span = self.span();
        self.take(name);
        let mut operands =
            self.bracketed(|parser| parser.list(",", |parser| parser.nested(Self::any)))?;
        let first = match (operator, operands.len()) {
            (Operator::Distance | Operator::Floor | Operator::Ceiling, 1) => Node::Number(0),
            (Operator::Min | Operator::Max, 2..) | (Operator::Power, 2) => operands.remove(0),
            (_, count) => {
                let cause = format!("`{name}` cannot take {}", counted(count, "value"));
                return Err(self.error(cause, "write abs(a), min(a, b) or max(a, b)").at(span));
            }
        };
        let step = |operand| Step { operator, operand, span: span.clone() };
        Ok(Node::Steps(first.into(), operands.into_iter().map(step).collect()))
    }
}

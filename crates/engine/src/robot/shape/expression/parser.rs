//! Reads an expression. The functions go from the loosest operator to the tightest.

use std::ops::Range;

use gridlab_messages::{Message, message};

use super::{Comparison, KEYWORDS, Node, Operator, Step, tokens};
use crate::robot::shape::{Part, ShapeError};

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
        let cause = message!("shape-too-long", max = MAX_BYTES);
        return Err(ShapeError::new(part, cause, message!("shape-too-long-help")).at(0..0));
    }
    let spans = tokens::split(text);
    let mut parser = Parser { part, text, names, functions, rest: &spans, depth: 0 };
    let root = parser.any()?;
    match parser.peek() {
        "" => Ok(root),
        ")" => {
            Err(parser.error(message!("shape-stray-bracket"), message!("shape-stray-bracket-help")))
        }
        _ => Err(parser.unexpected(message!("shape-wanted-operator"))),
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

    fn error(&self, cause: Message, help: Message) -> ShapeError {
        ShapeError::new(self.part, cause, help).at(self.span())
    }

    fn unexpected(&self, wanted: Message) -> ShapeError {
        let token = self.peek();
        let help = match tokens::instead_of(token) {
            _ if token.is_empty() => {
                return self.error(
                    message!("shape-ends-early", wanted),
                    message!("shape-ends-early-help"),
                );
            }
            Some(other) => message!("shape-write-instead", other),
            None if token == "." => message!("shape-whole-numbers-help"),
            None if token == "(" || self.names.contains(&token) => {
                message!("shape-multiply-help", name = self.names[0])
            }
            None => {
                message!("shape-operators-help")
            }
        };
        self.error(message!("shape-unexpected", token, wanted), help)
    }

    fn nested(&mut self, inner: fn(&mut Self) -> Parsed) -> Parsed {
        if self.depth == MAX_DEPTH {
            let cause = message!("shape-too-deep", max = MAX_DEPTH);
            return Err(self.error(cause, message!("shape-too-deep-help")));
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
                let too_large =
                    |_| self.error(message!("shape-overflow"), message!("shape-overflow-help"));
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
            return Err(self.unexpected(message!("shape-wanted-value")));
        }
        self.names.iter().position(|name| *name == token).ok_or_else(|| {
            let help = message!(
                "shape-unknown-name-help",
                part = self.part.name(),
                names = self.names.join(", ")
            );
            self.error(message!("shape-unknown-name", token), help)
        })
    }

    fn bracketed<T>(
        &mut self,
        inside: impl FnOnce(&mut Self) -> Result<T, ShapeError>,
    ) -> Result<T, ShapeError> {
        let opening = self.span();
        if !self.take("(") {
            return Err(self.unexpected(Message::verbatim("`(`")));
        }
        let found = inside(self)?;
        match self.peek() {
            "" => Err(self
                .error(message!("shape-open-bracket"), message!("shape-open-bracket-help"))
                .at(opening)),
            _ if self.take(")") => Ok(found),
            _ => Err(self.unexpected(message!("shape-wanted-bracket"))),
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
                let cause = message!("shape-argument-count", name, values = count);
                return Err(self.error(cause, message!("shape-argument-count-help")).at(span));
            }
        };
        let step = |operand| Step { operator, operand, span: span.clone() };
        Ok(Node::Steps(first.into(), operands.into_iter().map(step).collect()))
    }
}

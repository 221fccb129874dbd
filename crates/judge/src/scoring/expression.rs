//! Formulas as students write them: `4(h-1)`, `2m + 2n - 4`, `m x n`, `n²`.

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Expression {
    Number(f64),
    /// A letter. Words such as "rows" are turned into `h` or `w`.
    Letter(char),
    /// One of `+ - * / % ^`, or the first letter of a function in [`function`].
    Apply(char, Box<Expression>, Box<Expression>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Token {
    Number(f64),
    Letter(char),
    Function(char),
    Symbol(char),
}

fn function(word: &str) -> Option<char> {
    let functions = [("min", '<'), ("max", '>'), ("pow", '^'), ("floor", 'f'), ("ceil", 'c')];
    functions.iter().find(|function| function.0 == word).map(|function| function.1)
}

/// The letters that a word stands for, if it is part of a formula and not prose.
fn letters(word: &str) -> Option<&str> {
    match word {
        "rows" | "height" | "filas" | "altura" | "alto" | "lado" | "side" | "size" | "levels" => {
            Some("h")
        }
        "cols" | "columns" | "width" | "columnas" | "ancho" => Some("w"),
        // Either side of a rectangle may be its length.
        "length" | "largo" => Some("l"),
        "mn" | "nm" | "hw" | "wh" | "xy" | "rc" => Some(word),
        "mxn" => Some("mn"),
        "nxm" => Some("nm"),
        _ => (word.len() == 1 && word != "o").then_some(word),
    }
}

/// Whether `word`, in lower case, can be part of a formula.
pub(super) fn is_term(word: &str) -> bool {
    function(word).is_some() || letters(word).is_some()
}

fn tokens(text: &str) -> Option<Vec<Token>> {
    let mut tokens = Vec::new();
    let text = text.to_lowercase().replace("**", "^").replace('²', "^2").replace('³', "^3");
    for found in pattern!(r"\d+(?:\.\d+)?|[a-z]+|\S").find_iter(&text) {
        let piece = found.as_str();
        let first = piece.chars().next()?;
        match first {
            '0'..='9' => tokens.push(Token::Number(piece.parse().ok()?)),
            'a'..='z' => match function(piece) {
                Some(code) => tokens.push(Token::Function(code)),
                None => tokens.extend(letters(piece)?.chars().map(Token::Letter)),
            },
            '−' | '–' => tokens.push(Token::Symbol('-')),
            '×' | '·' | '⋅' => tokens.push(Token::Symbol('*')),
            '[' => tokens.push(Token::Symbol('(')),
            ']' => tokens.push(Token::Symbol(')')),
            _ => tokens.push(Token::Symbol(first)),
        }
    }
    // An x between two values means "times", unless it is the only letter there is.
    let has_other_letter =
        tokens.iter().any(|token| matches!(token, Token::Letter(c) if *c != 'x'));
    for at in 1..tokens.len().saturating_sub(1) {
        let after_value =
            matches!(tokens[at - 1], Token::Number(_) | Token::Letter(_) | Token::Symbol(')'));
        let before_value = matches!(
            tokens[at + 1],
            Token::Number(_) | Token::Letter('a'..='w') | Token::Symbol('(')
        );
        if tokens[at] == Token::Letter('x') && has_other_letter && after_value && before_value {
            tokens[at] = Token::Symbol('*');
        }
    }
    Some(tokens)
}

struct Parser<'a> {
    rest: &'a [Token],
    depth: usize,
}

impl Parser<'_> {
    fn take(&mut self, symbols: &str) -> Option<char> {
        let [Token::Symbol(symbol), rest @ ..] = self.rest else { return None };
        symbols.contains(*symbol).then(|| self.rest = rest).map(|()| *symbol)
    }

    fn sum(&mut self) -> Option<Expression> {
        let mut sum = self.product()?;
        while let Some(sign) = self.take("+-") {
            sum = Expression::Apply(sign, sum.into(), self.product()?.into());
        }
        Some(sum)
    }

    fn product(&mut self) -> Option<Expression> {
        let mut product = self.power()?;
        loop {
            let implied = matches!(
                self.rest,
                [Token::Letter(_) | Token::Function(_) | Token::Symbol('('), ..]
            );
            let Some(sign) = self.take("*/%").or(implied.then_some('*')) else {
                return Some(product);
            };
            product = Expression::Apply(sign, product.into(), self.power()?.into());
        }
    }

    fn power(&mut self) -> Option<Expression> {
        self.depth = Some(self.depth).filter(|&depth| depth <= Expression::MAX_DEPTH)? + 1;
        let value = if self.take("-").is_some() {
            Expression::Apply('-', Expression::Number(0.0).into(), self.power()?.into())
        } else {
            let base = self.value()?;
            match self.take("^") {
                Some(sign) => Expression::Apply(sign, base.into(), self.power()?.into()),
                None => base,
            }
        };
        self.depth -= 1;
        Some(value)
    }

    fn value(&mut self) -> Option<Expression> {
        let (first, rest) = self.rest.split_first()?;
        self.rest = rest;
        let inside = match *first {
            Token::Number(number) => return Some(Expression::Number(number)),
            Token::Letter(letter) => return Some(Expression::Letter(letter)),
            Token::Symbol('(') => self.sum()?,
            Token::Symbol(_) => return None,
            Token::Function(code) => {
                let first = self.take("(").and_then(|_| self.sum())?;
                let second = match code {
                    'f' | 'c' => Expression::Number(0.0),
                    _ => self.take(",").and_then(|_| self.sum())?,
                };
                Expression::Apply(code, first.into(), second.into())
            }
        };
        self.take(")").map(|_| inside)
    }
}

impl Expression {
    /// The longest formula that is read, in bytes.
    pub const MAX_BYTES: usize = 200;
    pub const MAX_DEPTH: usize = 20;

    pub fn read(text: &str) -> Option<Self> {
        let tokens = Some(text).filter(|text| text.len() <= Self::MAX_BYTES).and_then(tokens)?;
        let mut parser = Parser { rest: &tokens, depth: 0 };
        parser.sum().filter(|_| parser.rest.is_empty())
    }

    /// Its letters, each once, in alphabetical order.
    pub fn letters(&self) -> std::collections::BTreeSet<char> {
        match self {
            Self::Number(_) => [].into(),
            Self::Letter(letter) => [*letter].into(),
            Self::Apply(_, left, right) => &left.letters() | &right.letters(),
        }
    }

    pub fn value(&self, of_letter: &dyn Fn(char) -> f64) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::Letter(letter) => of_letter(*letter),
            Self::Apply(code, left, right) => {
                let (left, right) = (left.value(of_letter), right.value(of_letter));
                match code {
                    '+' => left + right,
                    '-' => left - right,
                    '*' => left * right,
                    '/' => left / right,
                    '%' => left.rem_euclid(right),
                    '^' => left.powf(right),
                    '<' => left.min(right),
                    '>' => left.max(right),
                    'f' => left.floor(),
                    _ => left.ceil(),
                }
            }
        }
    }
}

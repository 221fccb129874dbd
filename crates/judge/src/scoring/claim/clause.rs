//! What the words around a formula do to it. They never make a claim true: only the runs do.

use super::tokens::Token;

const UNITS: &str = "moves steps movements movimientos pasos";
const ROOMS: &str = "rooms squares cells cuartos habitaciones celdas casillas";
const VERBS: &str = "takes take needs need makes uses requires costs moves moved \
    hace da toma necesita cuesta tarda mueve";
const LABELS: &str = "cost costo coste worst peor claim complexity count";
const VISITS: &str = "visits visited visit enters walks recorre visita";
/// With the above, the words that add nothing to "the program's moves are this".
const FILLERS: &str = "the a it i my mine this its robot program solution is are be of in at \
    exactly always only total altogether overall all number case move step times most up to \
    el la los un mi este programa solución es son se de en del número caso casos veces \
    exactamente siempre como máximo lo sumo mucho";
const SUBJECTS: &str = "it i mine robot program programa";
const BOUNDARIES: &str = ", ( ) - — but so and then because since while which where thus hence \
    pero sino luego porque así y aber und mais et mas ma";
const NEGATIONS: &str = "not no never t cannot nor wrong false incorrect nunca jamás ni falso \
    incorrecto nicht nie niemals kein keine falsch pas jamais faux não non mai не никогда";
const REPLACEMENTS: &str = "instead rather vez lugar statt anstatt";
const ALTERNATIVES: &str = "or o u oder ou oppure или";
const DOUBTS: &str = "maybe perhaps possibly either guess quizá quizás acaso vielleicht";
const IMAGINED: &str = "would could might may should naive old previous haría sería serían \
    tomaría podría podrían";

/// How a formula is said to stand to the worst case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Exactly,
    AtMost,
    FewerThan,
}

/// Whether the writer says that a formula is the program's worst case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stance {
    Affirmed,
    /// What would or could be.
    Imagined,
    /// Another case than the worst, or a least number.
    Aside,
    Denied,
}

/// The tokens on each side of a formula, as far as the next formula or the sentence's end.
#[derive(Clone, Copy)]
pub(super) struct Clause<'a> {
    pub before: &'a [Token],
    pub after: &'a [Token],
    /// Whether another formula ends `after`.
    pub is_followed: bool,
}

impl<'a> Clause<'a> {
    fn lead(&self) -> &'a [Token] {
        // The bracket in "moves (best case): h" ends no clause.
        let end = match self.before {
            [.., bracket, colon] if bracket.text == ")" && colon.text == ":" => {
                self.before.len() - 2
            }
            _ => self.before.len(),
        };
        let boundary = self.before[..end].iter().rposition(|token| token.is_in(BOUNDARIES));
        &self.before[boundary.map_or(0, |at| at + 1)..]
    }

    fn trail(&self) -> &'a [Token] {
        let is_tag = |at: usize| self.after[at..].iter().take(4).any(|token| token.text == ")");
        let ends = |(at, token): (usize, &Token)| match &*token.text {
            "(" => !is_tag(at),
            "\n" | ":" | "=" => true,
            _ => token.is_in(BOUNDARIES),
        };
        &self.after[..self.after.iter().enumerate().position(ends).unwrap_or(self.after.len())]
    }

    fn has(&self, words: &str) -> bool {
        has(self.lead(), words) || has(self.trail(), words)
    }

    pub fn bound(&self) -> Bound {
        let lead = self.lead();
        let is_capped = has(lead, NEGATIONS) && says(lead, "more than|exceed|exceeds|over|más de");
        let at_most = "at most|up to|<=|bound|bounded|maximum|max|máximo|maximo|lo sumo|como mucho";
        let or_fewer = "at most|or fewer|or less|como máximo|como maximo|como mucho|o menos";
        if is_capped || says(lead, at_most) || (!self.is_joined() && says(self.trail(), or_fewer)) {
            Bound::AtMost
        } else if says(lead, "less than|fewer than|under|menos de|<") && !has(lead, NEGATIONS) {
            Bound::FewerThan
        } else {
            Bound::Exactly
        }
    }

    /// Whether the words after it run into the next formula, to which they may belong.
    fn is_joined(&self) -> bool {
        self.is_followed && self.trail().len() == self.after.len()
    }

    pub fn stance(&self) -> Stance {
        let other_case = "best case|average|mejor caso|mejor de|promedio";
        let is_other_case = says(self.trail(), other_case)
            || (says(self.before, other_case) && !self.has("worst peor"));
        let is_least = says(self.lead(), "at least|al menos|mínimo|minimo|more than|más de|>")
            || says(self.trail(), "or more|o más");
        let is_exact = self.bound() == Bound::Exactly;
        if is_exact && self.is_denied() {
            Stance::Denied
        } else if is_other_case || (is_exact && is_least) {
            Stance::Aside
        } else if has(self.lead(), IMAGINED) {
            Stance::Imagined
        } else {
            Stance::Affirmed
        }
    }

    fn is_denied(&self) -> bool {
        let lead = self.lead();
        let reaches = |at: usize| {
            let between = &lead[at + 1..];
            // In "It never turns back: 2n - 2", the colon ends what is denied.
            let colon = between.iter().position(|token| token.text == ":").unwrap_or(0);
            (is_negation(lead, at) && between[..colon].iter().all(is_filler))
                || (lead[at].is_in(REPLACEMENTS) && !has(between, SUBJECTS))
        };
        let trail = self.trail();
        let is_denied_after = (0..trail.len()).any(|at| is_negation(trail, at));
        (0..lead.len()).any(reaches) || (is_denied_after && !self.is_joined())
    }

    /// Whether it says no more than that the program's moves are this.
    pub fn is_plain(&self) -> bool {
        // In "It walks the top row, so w - 1 moves", the clause before says what they are.
        let is_whole = self.is_introduced() || self.has("total");
        let lead = if is_whole { self.lead() } else { self.before };
        let words = lead.iter().chain(self.trail()).filter(|token| token.is_word());
        let is_assignment = matches!(self.lead(), [_, sign] if sign.text == "=");
        let is_bound = |word: &Token| word.is_in("no not never more less fewer than under menos");
        let is_bare = |word| {
            is_filler(word)
                || word.is_in(BOUNDARIES)
                || (self.bound() != Bound::Exactly && is_bound(word))
        };
        !is_assignment && words.into_iter().all(is_bare)
    }

    /// Whether words lead up to it.
    pub fn is_introduced(&self) -> bool {
        self.lead().iter().any(Token::is_word)
    }

    pub fn has_unit(&self) -> bool {
        self.after.first().is_some_and(|next| next.is_in(UNITS))
    }

    /// Whether it is a number of rooms.
    pub fn is_of_rooms(&self) -> bool {
        self.after.first().is_some_and(|next| next.is_in(ROOMS))
            || says(self.lead(), "rooms visited")
    }

    /// Whether those are the rooms visited, which are one more than the moves.
    pub fn counts_visits(&self) -> bool {
        self.is_of_rooms() && (self.has(VISITS) || has(self.lead(), UNITS))
    }

    pub fn has_doubt(&self) -> bool {
        self.has(DOUBTS) || says(self.lead(), "tal vez")
    }

    /// Whether "or" stands between it and the formula before it, with little else.
    pub fn is_alternative(&self) -> bool {
        let is_link =
            |word: &Token| is_filler(word) || word.is_in(DOUBTS) || word.is_in(ALTERNATIVES);
        let mut words = self.before.iter().filter(|token| token.is_word());
        has(self.before, ALTERNATIVES) && words.all(is_link)
    }

    pub fn is_beside_or(&self) -> bool {
        self.is_alternative() || self.after.first().is_some_and(|next| next.is_in(ALTERNATIVES))
    }

    /// Whether it is for odd sizes, if it is for sizes of one parity.
    pub fn is_for_odd(&self) -> Option<bool> {
        let mut words = self.trail().iter().chain(self.lead());
        let parity = words.find(|word| word.is_in("odd even impar par impares pares"))?;
        Some(parity.is_in("odd impar impares"))
    }

    pub fn is_for_the_rest(&self) -> bool {
        self.is_for_odd().is_some() || self.has("else otherwise")
    }
}

/// Whether a sentence is about what a program costs.
pub(super) fn speaks_of_moves(sentence: &[Token]) -> bool {
    let verbs = "takes costs needs cuesta tarda mueve moved";
    [UNITS, LABELS, verbs].iter().any(|words| has(sentence, words))
        || (has(sentence, VISITS) && has(sentence, ROOMS))
        || says(sentence, "t (|at most|como máximo")
}

/// What follows a label such as `moves:`, if the sentence has one.
pub(super) fn labelled(sentence: &[Token]) -> Option<&[Token]> {
    let colon = sentence.iter().position(|token| token.text == ":")?;
    let label = &sentence[..colon];
    let is_label =
        speaks_of_moves(label) && label.iter().all(|token| is_filler(token) || !token.is_word());
    is_label.then(|| &sentence[colon + 1..])
}

/// Whether a sentence that has come to `last` at a line's end goes on in the next line.
pub(super) fn runs_on(last: &Token) -> bool {
    let is_open = is_filler(last) || last.is_in(NEGATIONS) || last.is_in(ALTERNATIVES);
    last.is_in(": = ,") || (is_open && !last.is_in(UNITS) && !last.is_in("case caso total"))
}

fn is_filler(token: &Token) -> bool {
    [FILLERS, UNITS, ROOMS, VERBS, LABELS, VISITS].iter().any(|words| token.is_in(words))
}

fn is_negation(tokens: &[Token], at: usize) -> bool {
    match &*tokens[at].text {
        // The t of "doesn't" is a token of its own, and the T of "T(n)" is no negation.
        "t" => at > 0 && tokens[at - 1].text == "'",
        // It denies a Spanish verb, but not in "with no turns".
        "no" => tokens.get(at + 1).is_none_or(is_filler) || has(&tokens[at..], "que"),
        _ => tokens[at].is_in(NEGATIONS),
    }
}

fn has(tokens: &[Token], words: &str) -> bool {
    tokens.iter().any(|token| token.is_in(words))
}

/// Whether `tokens` hold one of `phrases`, which are separated by `|`.
fn says(tokens: &[Token], phrases: &str) -> bool {
    phrases.split('|').any(|phrase| {
        let mut stretches = tokens.windows(phrase.split(' ').count());
        stretches.any(|stretch| stretch.iter().map(|token| &*token.text).eq(phrase.split(' ')))
    })
}

//! What the words around a formula say that it is, in English or Spanish.

use super::mention::Mention;

/// What a formula counts. The one that is most surely the claim comes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sense {
    /// The best case, another program's moves, or a least number.
    Other,
    /// What the moves are said not to be.
    Denied,
    /// One leg of the walk.
    Leg,
    /// A total that may be of rooms, since its sentence does not speak of moves.
    SomeTotal,
    Moves,
    /// The moves, called the total or the worst case, or labelled.
    Claim,
}

/// How a formula stands to the worst case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Exactly,
    AtMost,
    FewerThan,
}

/// The words of the same clause before the formula.
fn lead(mention: &Mention) -> &str {
    let boundary = pattern!(r"[,(]|\b(?:but|so|and|then|because|while|pero|luego|porque|y)\b");
    let before = mention.before.trim_end_matches([',', ' ']);
    boundary.find_iter(before).last().map_or(before, |found| &before[found.start()..])
}

/// The words of the same clause after the formula and its unit.
fn trail(mention: &Mention) -> &str {
    let unit = pattern!(r"^\s*(?:more\s+)?(?:moves|steps|movements|movimientos|pasos)?\s*");
    let after = &mention.after[unit.find(&mention.after).map_or(0, |found| found.end())..];
    let boundary = pattern!(r"[,:(=]|\b(?:but|so|and|then|plus|because|pero|luego|porque|y)\b");
    boundary.find(after).map_or(after, |found| &after[..found.start()])
}

fn directions(text: &str) -> usize {
    let direction = pattern!(concat!(
        r"\b(?:(?:east|west|north|south|down|up|left|right)(?:wards?)?|across|back|(?:al|el) este|oeste|norte|sur",
        r"|abajo|arriba|derecha|izquierda|bajar|subir|volver|horizontal\w*|vertical\w*)\b",
    ));
    direction
        .find_iter(&text.replace("up to", "").replace("top left", "").replace("top-left", ""))
        .count()
}

/// Whether it is said to be for each of several legs.
pub(super) fn is_repeated(mention: &Mention) -> bool {
    let each = pattern!(
        r"\b(?:each|per|cada|por) (?:leg|side|way|direction|loop|lado|tramo|direcci)|^each\b"
    );
    each.is_match(lead(mention)) || each.is_match(trail(mention))
}

fn is_leg(mention: &Mention) -> bool {
    let purpose = pattern!(
        r"^(?:more\b|más\b|(?:to|for) (?:go|get|reach|cross|walk|return|climb|find the (?:corner|wall|top)|the)|para (?:ir|llegar|cruzar)|along)"
    );
    let part = pattern!(
        r"\b(?:(?:top|first|last|second|bottom) (?:row|column|loop|leg|part|phase)|primera fila)\b"
    );
    let has_own_direction = directions(trail(mention)) == 1;
    let goes_one_way = directions(&mention.before) == 1 && directions(lead(mention)) == 1;
    has_own_direction
        || goes_one_way
        || is_repeated(mention)
        || purpose.is_match(trail(mention))
        || part.is_match(&mention.before) && !mention.before.contains(" and ")
}

fn is_total(mention: &Mention) -> bool {
    let total = pattern!(r"\b(?:total(?:es)?|altogether|overall|in all)\b");
    total.is_match(lead(mention)) || total.is_match(trail(mention))
}

/// Whether it is the result of what its sentence has counted so far.
fn concludes(mention: &Mention) -> bool {
    pattern!(r"(?:\d|moves|steps|pasos|movimientos).*(?:\b(?:so|thus|hence|that is|which is|giving|o sea|es decir|as[ií] que)\b[^,\d]*|(?:[\d)]|[a-z]{2}) *= *)$")
        .is_match(&mention.before)
        && mention.before.contains(|sign: char| sign.is_ascii_digit())
}

/// Whether a formula with no unit of its own has a place in the count of the moves.
pub(super) fn is_placed(mention: &Mention) -> bool {
    let follows_worst = pattern!(r"(?:worst case|peor caso)[,:]?\s*$").is_match(&mention.before);
    let is_leg = directions(trail(mention)) == 1
        || trail(mention).starts_with("to ")
        || trail(mention).starts_with("para ");
    is_leg || follows_worst || is_total(mention) || concludes(mention) && speaks_of_moves(mention)
}

fn speaks_of_moves(mention: &Mention) -> bool {
    let moves =
        pattern!(r"\b(?:moves|steps|movements|takes|cost\w*|worst|pasos|movimientos|peor)\b");
    moves.is_match(&mention.before) || moves.is_match(&mention.after)
}

pub(super) fn bound(mention: &Mention) -> Bound {
    let at_most = pattern!(
        r"\b(?:at most|up to|(?:no|not|never)\b.*\b(?:more than|exceeds?|over)|bound(?:ed)?|m[aá]ximo|a lo sumo|como mucho|(?:no|nunca)\b.*más de)\b|<=|≤"
    );
    let after = pattern!(r"^(?:at most|or (?:fewer|less)|como (?:m[aá]ximo|mucho)|o menos)");
    if at_most.is_match(lead(mention)) || after.is_match(trail(mention)) {
        Bound::AtMost
    } else if pattern!(r"\b(?:(?:less|fewer) than|under|menos de)\s*$").is_match(&mention.before) {
        Bound::FewerThan
    } else {
        Bound::Exactly
    }
}

/// Whether it is said to be the worst case, or another case, or neither.
fn is_worst(mention: &Mention) -> Option<bool> {
    let follows =
        pattern!(r"^(?:in|at|on|en) (?:the |el )?(worst|best|average|peor|mejor|promedio)");
    let precedes = pattern!(r"worst|peor|best|mejor|average|promedio");
    let case = follows.captures(trail(mention)).and_then(|found| found.get(1));
    let case = case.or_else(|| precedes.find_iter(&mention.before).last())?;
    Some(["worst", "peor"].contains(&case.as_str()))
}

pub(super) fn sense(mention: &Mention) -> Sense {
    let lead = lead(mention);
    let denies = pattern!(
        r"\b(?:never|not|nunca|no (?:\w+ )?(?:hace|da|son|es|toma|necesita|tarda)|instead of|rather than|en (?:vez|lugar) de)\b|n't\b"
    );
    let is_other = pattern!(
        r"\b(?:at least|al menos|como m[ií]nimo|naive|old|previous|first (?:version|try|attempt)|har[ií]a|ser[ií]an?|tomar[ií]a)\b"
    );
    let is_imagined =
        lead.contains("would") && !pattern!(r"\b(?:robot|it|i|mine|program) would").is_match(lead);
    let is_bound = bound(mention) != Bound::Exactly;
    if is_worst(mention) == Some(false) || is_imagined || is_other.is_match(lead) {
        Sense::Other
    } else if denies.is_match(lead) && !is_bound {
        Sense::Denied
    } else if is_total(mention) && !speaks_of_moves(mention) {
        Sense::SomeTotal
    } else if is_total(mention) || concludes(mention) {
        Sense::Claim
    } else if is_leg(mention) {
        Sense::Leg
    } else if mention.is_labelled || is_worst(mention) == Some(true) {
        Sense::Claim
    } else {
        Sense::Moves
    }
}

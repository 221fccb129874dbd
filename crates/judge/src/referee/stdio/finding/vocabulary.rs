//! The words by which an answer is told from other values.

/// A topic's words, in English and Spanish. One that ends in `*` is the beginning of a word.
pub(in crate::referee::stdio) struct Vocabulary {
    pub wants_square: bool,
    /// What the answer is called.
    pub answer: &'static str,
    /// What the input is called. After such a label comes either its echo or, at a prompt, the answer.
    pub input: &'static str,
    /// What else may be measured.
    pub aside: &'static str,
    /// What marks a sentence as one step of the work.
    pub step: &'static str,
}

pub(in crate::referee::stdio) const CONTROL: Vocabulary = Vocabulary {
    wants_square: false,
    answer: "control* attack* threat* cover* domina* atac* amenaz* bajo",
    input: "n piece* pieza* rooks bishops torres alfiles size tama* x y",
    aside: "not no uncontrolled safe occupied ocupada* segura* row rows column* fila*",
    step: "rook bishop torre alfil after far",
};

pub(in crate::referee::stdio) const RICOCHET: Vocabulary = Vocabulary {
    wants_square: false,
    answer: "distanc* dist travel* length path flew flies recorr* longitud",
    input: "opening width angle degree* deg d abertura apertura ancho ángulo angulo grados",
    aside: "bounces reflections ricochets rebotes trips crossings iterations horizontal* vertical* \
        rad radian* slope tan height rise x y dx dy",
    step: "bounce rebote step far",
};

pub(super) const TICTACTOE: Vocabulary = Vocabulary {
    wants_square: true,
    answer: "move play* choose* chosen win* block* jug* jueg* movimiento elijo",
    input: "",
    aside: "example ejemplo like",
    step: "try* check* consider* score* value evaluat* probando line available legal possible empty free",
};

pub(super) const FINAL: &str = "answer result final best output respuesta resultado mejor";
pub(super) const TOTAL: &str = "total count cantidad";
pub(super) const ASIDE: &str = "time elapsed took seconds second sec secs s ms milliseconds tiempo segundos times \
    exercise lab problem version case test team ejercicio problema press exit quit salir";
pub(super) const HEDGE: &str = "maybe perhaps might could possibly quizá* quiza* vez";
pub(super) const LEFT_OVER: &str = "free empty remain* left other libre* vací* restante*";
pub(super) const JOINING: &str = "or and o y";

//! What gridlab types for a program that waits at the keyboard.

/// An answer to "Press a key", to "Again?", or to "Enter 0 to quit".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keys {
    No,
    Zero,
    Enter,
}

impl Keys {
    /// The one that suits most programs first.
    pub const ALL: [Self; 3] = [Self::No, Self::Zero, Self::Enter];

    /// Standard input for so many waits.
    pub fn typed(self, times: usize) -> String {
        let line = match self {
            Self::No => "n\n",
            Self::Zero => "0\n",
            Self::Enter => "\n",
        };
        line.repeat(times)
    }
}

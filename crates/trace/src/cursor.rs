use crate::Trace;
use crate::trace::GLOBALS;

/// Goes forwards through a trace, and works out its variables.
pub struct Cursor<'a> {
    trace: &'a Trace,
    /// For each variable, how many of its changes are made, and its text after them.
    states: Vec<(usize, Option<String>)>,
}

impl<'a> Cursor<'a> {
    /// A cursor before the first step.
    pub fn new(trace: &'a Trace) -> Self {
        Self { trace, states: vec![(0, None); trace.variables.len()] }
    }

    /// The name and the text of each variable that the line of `step` can see: the globals first.
    /// No step may be asked for after a later one.
    pub fn variables(&mut self, step: usize) -> Vec<(&'a str, String)> {
        let mut visible: Vec<(&str, String)> = Vec::new();
        for call in [GLOBALS, self.trace.steps[step].call] {
            for (name, text) in self.of_call(call, step) {
                visible.retain(|(shadowed, _)| *shadowed != name);
                visible.push((name, text));
            }
        }
        visible
    }

    fn of_call(&mut self, call: usize, step: usize) -> Vec<(&'a str, String)> {
        let mut live = Vec::new();
        for &index in &self.trace.calls[call].variables {
            let variable = &self.trace.variables[index];
            let (made, text) = &mut self.states[index];
            while let Some((_, change)) = variable.changes.get(*made).filter(|(at, _)| *at <= step)
            {
                change.apply(text);
                *made += 1;
            }
            live.extend(text.clone().map(|text| (variable.position, variable.name.as_str(), text)));
        }
        live.sort();
        live.into_iter().map(|(_, name, text)| (name, text)).collect()
    }
}

//! The lines of a level that is being written.

#[derive(Default)]
pub struct LevelText {
    /// Features, in the order applied.
    pub peaks: Vec<String>,
    pub floors: Vec<String>,
    pub swells: Vec<String>,
    pub paths: Vec<String>,
    pub tunnels: Vec<String>,
    pub caves: Vec<String>,
    pub scenery: Vec<String>,
    things: Vec<String>,
    /// Each goal's fields.
    goals: Vec<String>,
    /// The next goal's `via`.
    hints: Vec<String>,
}

impl LevelText {
    pub fn thing(&mut self, thing: String) {
        self.things.push(thing);
    }

    pub fn hint(&mut self, hint: String) {
        self.hints.push(hint);
    }

    pub fn goal(&mut self, task: &str, text: &str) {
        let hints = std::mem::take(&mut self.hints);
        let via =
            if hints.is_empty() { String::new() } else { format!(", via: [{}]", hints.join(", ")) };
        self.goals.push(format!("task: {task}, text: {text:?}{via}"));
    }

    /// An optional goal, so that nobody has to turn back for the group.
    pub fn bonus(&mut self, group: &str, text: &str) {
        self.goals.push(format!("task: Destroy({group:?}), text: {text:?}, bonus: 1000"));
    }

    pub fn next_tunnel(&self) -> String {
        format!("tunnel {}", self.tunnels.len() + 1)
    }

    pub fn features(&self) -> String {
        lines(3, self.peaks.iter().chain(&self.floors).chain(&self.swells))
    }

    pub fn body(&self) -> String {
        let goals: Vec<_> = self.goals.iter().map(|fields| format!("({fields})")).collect();
        let things = [&self.things[..], &self.scenery].concat();
        let sections = [
            ("paths: {", &self.paths, '}'),
            ("tunnels: {", &self.tunnels, '}'),
            ("caves: {", &self.caves, '}'),
            ("things: [", &things, ']'),
            ("goals: [", &goals, ']'),
        ];
        let filled = sections.into_iter().filter(|(_, entries, _)| !entries.is_empty());
        lines(1, filled.map(|(open, entries, close)| block(open, entries, close)))
    }
}

/// Entries in a bracket, one to a line.
pub fn block(open: &str, entries: &[String], close: char) -> String {
    format!("{open}\n{}{close}", lines(1, entries))
}

fn lines(depth: usize, entries: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let indent = "    ".repeat(depth);
    let line = |entry: &str| format!("{indent}{},\n", entry.replace('\n', &format!("\n{indent}")));
    entries.into_iter().map(|entry| line(entry.as_ref())).collect()
}

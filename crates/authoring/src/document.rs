//! Changes a TOML file, and keeps the text of all that stays: its comments, its order and its spacing.

use toml::{Table, Value};

/// A heading or a key with its value, after the comments and blank lines above it.
struct Statement<'a> {
    text: &'a str,
    /// Where its own first line begins.
    start: usize,
    /// What it says when it is read alone.
    table: Table,
}

impl Statement<'_> {
    fn is_heading(&self) -> bool {
        self.text[self.start..].trim_start().starts_with('[')
    }

    /// The first part of its key or heading.
    fn key(&self) -> &str {
        self.table.keys().next().map_or("", String::as_str)
    }

    /// Whether it is a heading such as `[[part.ask]]`, which belongs to the table above it.
    fn is_inner_heading(&self) -> bool {
        let inner = self.table.values().next().and_then(Value::as_table);
        self.is_heading() && inner.is_some_and(|inner| !inner.is_empty())
    }
}

/// The text of `wanted`, as like `old` as it can be.
pub(crate) fn rewritten(old: &str, wanted: &Table) -> String {
    let text = patched(old, wanted);
    let is_right = text.parse::<Table>().is_ok_and(|table| table == *wanted);
    if is_right { text } else { wanted.to_string() }
}

fn patched(old: &str, wanted: &Table) -> String {
    let old = if old.is_empty() || old.ends_with('\n') { old.into() } else { format!("{old}\n") };
    let (statements, tail) = statements(&old);
    let begins_block =
        |statement: &Statement| statement.is_heading() && !statement.is_inner_heading();
    let blocks: Vec<&[Statement]> = statements.chunk_by(|_, next| !begins_block(next)).collect();
    let (top, blocks) = match blocks.split_first() {
        Some((top, blocks)) if !top[0].is_heading() => (*top, blocks),
        _ => (&[][..], &blocks[..]),
    };
    // A table stays under headings, or in a line, as it was.
    let has_headings = |key: &str, value: &Value| {
        !tables_of(value).is_empty() && top.iter().all(|statement| statement.key() != key)
    };
    let mut plain = wanted.clone();
    plain.retain(|key, value| !has_headings(key, value) || is_translated(key));
    let mut text = keys(top, &plain);

    let mut order: Vec<&str> = Vec::new();
    for key in blocks.iter().map(|block| block[0].key()).chain(wanted.keys().map(String::as_str)) {
        if wanted.contains_key(key) && !plain.contains_key(key) && !order.contains(&key) {
            order.push(key);
        }
    }
    for key in order {
        let own: Vec<_> = blocks.iter().copied().filter(|block| block[0].key() == key).collect();
        text += &tables(key, &own, &wanted[key]);
    }
    text + tail
}

fn is_translated(key: &str) -> bool {
    ["title", "about"].contains(&key)
}

/// The statements of `text`, and the comments after the last.
fn statements(text: &str) -> (Vec<Statement<'_>>, &str) {
    let mut statements = Vec::new();
    let mut rest = text;
    let mut start = 0;
    let mut end = 0;
    for line in text.split_inclusive('\n') {
        end += line.len();
        match rest[start..end].parse::<Table>() {
            Ok(table) if table.is_empty() => start = end,
            Ok(table) => {
                statements.push(Statement { text: &rest[..end], start, table });
                rest = &rest[end..];
                (start, end) = (0, 0);
            }
            // The value goes on in the next line.
            Err(_) => {}
        }
    }
    (statements, rest)
}

fn tables_of(value: &Value) -> Vec<&Table> {
    match value {
        Value::Table(table) => vec![table],
        Value::Array(items) => items.iter().filter_map(Value::as_table).collect(),
        _ => Vec::new(),
    }
}

fn joined(statements: &[Statement]) -> String {
    statements.iter().map(|statement| statement.text).collect()
}

/// The lines of `wanted`, in place of the `old` ones.
fn keys(old: &[Statement], wanted: &Table) -> String {
    let before: Table = joined(old).parse().unwrap_or_default();
    let line = |key: &str| format!("{key} = {}\n", wanted[key]);
    let mut text = String::new();
    let mut written: Vec<&str> = Vec::new();
    for statement in old.iter().filter(|statement| wanted.contains_key(statement.key())) {
        let key = statement.key();
        if before.get(key) == wanted.get(key) {
            text += statement.text;
        } else if !written.contains(&key) {
            text += &statement.text[..statement.start];
            text += &line(key);
        }
        written.push(key);
    }
    text.extend(wanted.keys().filter(|key| !written.contains(&key.as_str())).map(|key| line(key)));
    text
}

/// The table or the tables of `key`, each under its heading.
fn tables(key: &str, old: &[&[Statement]], wanted: &Value) -> String {
    let read = |block: &[Statement]| {
        let table: Table = joined(block).parse().ok()?;
        tables_of(table.get(key)?).first().copied().cloned()
    };
    let before: Vec<Option<Table>> = old.iter().map(|block| read(block)).collect();
    let all = tables_of(wanted);
    let is_gone = |table: &Option<Table>| !all.iter().any(|other| table.as_ref() == Some(other));
    let mut changed = old.iter().zip(&before).filter(|(_, table)| is_gone(table));
    let mut text = String::new();
    for &table in &all {
        if let Some(index) = before.iter().position(|old| old.as_ref() == Some(table)) {
            text += &joined(old[index]);
        } else if let Some((block, before)) = changed.next() {
            text += &block_text(key, block, before.as_ref(), table);
        } else {
            let heading = if wanted.is_array() { format!("[[{key}]]") } else { format!("[{key}]") };
            text += &format!("\n{heading}\n{}", keys(&[], table));
        }
    }
    text
}

/// The tables inside a changed table keep their headings if they are unchanged.
fn block_text(key: &str, block: &[Statement], before: Option<&Table>, wanted: &Table) -> String {
    let mut sections = block.chunk_by(|_, next| !next.is_heading());
    let own = sections.next().unwrap_or(block);
    let mut plain = wanted.clone();
    let mut inner = String::new();
    for section in sections {
        let name = section[0].table[key].as_table().and_then(|table| table.keys().next());
        if let Some(name) =
            name.filter(|&name| before.and_then(|old| old.get(name)) == wanted.get(name))
        {
            plain.remove(name);
            inner += &joined(section);
        }
    }
    format!("{}{}{inner}", own[0].text, keys(&own[1..], &plain))
}

#[cfg(test)]
mod tests {
    use toml::{Table, Value};

    use super::rewritten;

    const HEAD: &str =
        "# Mine\nformat   = 1 # yes\n\n# The title\ntitle.en = 'A'\ntitle.es = 'B'\n";
    const ONE: &str = "\n# First\n[[part]]\ntitle = 'One'\nlist = [\n  'a', # [x]\n]\n";
    const ASK: &str = "\n[[part.ask]] # why\nname = '''\n[[part]]\n'''\n";
    const TWO: &str = "\n[[part]]\ntitle = 'Two'\n";

    fn changed(change: impl FnOnce(&mut Table)) -> String {
        let old = [HEAD, ONE, ASK, TWO].concat();
        let mut table: Table = old.parse().unwrap();
        change(&mut table);
        rewritten(&old, &table)
    }

    fn parts(table: &mut Table) -> &mut Vec<Value> {
        table["part"].as_array_mut().unwrap()
    }

    #[test]
    fn what_does_not_change_keeps_its_text() {
        assert_eq!(changed(|_| {}), [HEAD, ONE, ASK, TWO].concat());
        assert_eq!(changed(|table| parts(table).swap(0, 1)), [HEAD, TWO, ONE, ASK].concat());
        assert_eq!(changed(|table| drop(parts(table).remove(0))), [HEAD, TWO].concat());
        let added = changed(|table| drop(table.insert("help".into(), "case".into())));
        assert_eq!(added, [HEAD, "help = \"case\"\n", ONE, ASK, TWO].concat());
        let renamed = changed(|table| parts(table)[0]["title"] = "1".into());
        assert_eq!(renamed, [HEAD, &ONE.replace("'One'", "\"1\""), ASK, TWO].concat());
        let plain = changed(|table| table["title"] = "C".into());
        assert!(plain.contains("# The title\ntitle = \"C\"\n\n# First"), "{plain}");
    }

    #[test]
    fn any_layout_gives_the_wanted_table() {
        for old in ["", "part = [{ title = 'a' }]", "[a.b]\nc = 1\n[a]\nd = 2", "\"a b\" = 1", "[["]
        {
            let wanted: Table = "'a b' = 2\na.b.c = 3\n[[part]]\ntitle = 'b'".parse().unwrap();
            assert_eq!(rewritten(old, &wanted).parse::<Table>().unwrap(), wanted);
        }
    }
}

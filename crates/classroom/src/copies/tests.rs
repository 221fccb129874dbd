use gridlab_judge::Source;

use super::{Census, Given, comparable};

const NAMES: [(&str, &str); 12] = [
    ("breite", "hoehe"),
    ("breite", "hoehe"),
    ("breite", "hoehe"),
    ("spalten", "zeilen"),
    ("spalten", "zeilen"),
    ("ancho", "alto"),
    ("ancho", "alto"),
    ("filas", "columnas"),
    ("rechts", "unten"),
    ("base", "altura"),
    ("x", "y"),
    ("x", "y"),
];

/// Programs that differ in little but their names, and in one number.
fn class() -> Vec<String> {
    let program = |(index, (w, h)): (usize, &(&str, &str))| {
        format!(
            "{w} = {h} = {index}\nwhile can_move('E'):\n    move_robot('E')\n    {w} += 1\n\
             # nach unten bis zur Wand\nwhile can_move('S'):\n    move_robot('S')\n    {h} += 1\n\
             display({w} * {h})\n"
        )
    };
    NAMES.iter().enumerate().map(program).collect()
}

fn links(programs: &[String]) -> Vec<(usize, usize)> {
    let given = Given::of(&[]);
    let marks = |text: &String| given.marks(&Source::new("a.py", text, None).unwrap(), None);
    let marks: Vec<_> = programs.iter().map(marks).collect();
    let marks: Vec<_> = marks.iter().map(Vec::as_slice).collect();
    Census::of(&comparable(&marks)).links().into_keys().collect()
}

#[test]
fn ordinary_names_and_comments_are_no_evidence_in_a_class_of_any_size() {
    for size in 2..=NAMES.len() {
        assert_eq!(links(&class()[..size]), [], "{size}");
    }
}

#[test]
fn a_template_is_no_evidence_however_many_keep_it() {
    let template = "# Diese Vorlage gehört zur Übung und darf nicht weitergegeben werden\n\
        # Bitte schreiben Sie Ihre eigene Lösung unter diese Zeile und testen Sie sie\n";
    for keepers in 2..=NAMES.len() {
        let mut class = class();
        for index in (0..keepers).map(|index| index * 5 % NAMES.len()) {
            class[index].insert_str(0, template);
        }
        assert_eq!(links(&class), [], "{keepers}");
    }
}

#[test]
fn the_names_of_a_pair_are_no_evidence() {
    let mut class = class();
    for index in [3, 4] {
        class[index]
            .insert_str(0, "# Esta práctica la hicieron juntos Ana Ruiz Soto y Luis Gómez Paz\n");
    }
    assert_eq!(links(&class), []);
}

#[test]
fn a_copy_is_found_by_what_its_author_did_not_change() {
    let own = "# meine Katze ist hier gerade über die ganze Tastatur gelaufen\n";
    let mut class = class();
    class[8] += own;
    class.push(class[8].replace("rechts", "a").replace("unten", "b"));
    assert_eq!(links(&class), [(8, 12)]);
    class.push(class[8].replace("rechts", "c").replace("unten +", "d +").replace("unten)", "d)"));
    assert!(links(&class).contains(&(8, 13)));

    let mut class = self::class();
    class[9] = class[9].replace("base", "pasitos_de_lado").replace("altura", "escalones_bajados");
    class.push(class[9].replace("# nach unten bis zur Wand", "").replace("    ", "\t"));
    assert_eq!(links(&class), [(9, 12)]);
}

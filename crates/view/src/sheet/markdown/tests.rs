use gridlab_judge::Exercise;

use super::{for_terminal, picture_files, render, render_in};

const SCRIPTED: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="40" onload="alert(1)"/>"#;

fn exercise(statement: &str) -> Exercise {
    let spec =
        "format = 1\ntitle = 'A'\nkind = 'queens'\n[[group]]\nname = 'a'\npoints = 1\ninputs = [4]";
    let files: [(&str, &[u8]); 5] = [
        ("exercise.toml", spec.as_bytes()),
        ("statement.md", statement.as_bytes()),
        ("my figures/a.png", b"\x89PNG"),
        ("b.svg", SCRIPTED.as_bytes()),
        ("c.png", b"<script>alert(1)</script>"),
    ];
    Exercise::from_files("a", files.map(|(path, bytes)| (path.into(), bytes.into()))).unwrap()
}

fn rendered(statement: &str) -> String {
    render_in(statement, &exercise(statement))
}

#[test]
fn markdown_is_rendered_and_html_stays_text() {
    assert_eq!(render("# A *b*"), "<h2>A <em>b</em></h2>\n");
    assert_eq!(render("a vector<int>"), "<p>a vector&lt;int&gt;</p>\n");
    assert_eq!(render("<script>x</script>"), "<p>&lt;script&gt;x&lt;/script&gt;</p>\n");
}

#[test]
fn only_links_to_the_web_are_kept() {
    assert_eq!(render("[a](javascript:x)"), "<p>a</p>\n");
    assert_eq!(
        render("[a](https://example.org)"),
        "<p><a href=\"https://example.org\">a</a></p>\n"
    );
}

#[test]
fn a_picture_is_shown_or_said_to_be_missing() {
    let shown = r#"<p><img src="data:image/png;base64,iVBORw==" alt="a &quot;b&quot;"></p>"#;
    assert_eq!(rendered("![a \"*b*\"](my%20figures/A.png)").trim(), shown);
    for (address, words) in [
        ("d.png", "d.png is missing"),
        ("c.png", "not a picture"),
        ("https://example.org/a.png", "another site"),
    ] {
        let html = rendered(&format!("![A stair]({address})"));
        assert!(
            html.contains(words) && html.contains("A stair") && !html.contains("<img"),
            "{html}"
        );
    }
}

#[test]
fn an_svg_is_only_ever_shown_by_another() {
    let statement = "![](b.svg)";
    let files = picture_files(statement, &exercise(statement));
    let frame = String::from_utf8(files[0].1.clone()).unwrap();
    assert!(frame.contains(r#"width="40"><image"#) && !frame.contains("alert"), "{frame}");
}

#[test]
fn prices_stay_text() {
    for text in [
        "$5 and $10",
        "$5-$10",
        "$1/$2/$3/$4",
        "5$,10$",
        "US$5 or US$10",
        "$a/$b",
        "'$' or '$'",
        "$$",
    ] {
        assert_eq!(render(text), format!("<p>{text}</p>\n"));
        assert_eq!(for_terminal(text), text);
    }
    assert_eq!(render("$5-*a*-$10"), "<p>$5-<em>a</em>-$10</p>\n");
    assert_eq!(render("$5-$10 for the $n$th").matches("<math").count(), 1);
}

#[test]
fn mathematics_is_mathml_and_nothing_else() {
    assert!(render("$a<b^2$").contains("<mo>&lt;</mo><msup><mi>b</mi><mn>2</mn></msup>"));
    let cases =
        r"$$\color{red} \Big( \begin{cases} \binom a b & \quad x \\ \sum_1 \not= \end{cases}$$";
    assert!(
        render(cases).contains(r#"display="block""#) && !render(cases).contains("&lt;"),
        "{}",
        render(cases)
    );
    for tex in [
        r"\operatorname{<img src=x onerror=a()>}",
        r"\text{<img>}",
        r"\wrong<img>",
        r#"\operatorname{<mi onclick="a()">}"#,
    ] {
        let html = render(&format!("${tex}$"));
        assert!(!html.contains("<img") && !html.contains("<mi onclick"), "{html}");
    }
    assert!(render(r"$\def\a{\a\a}\a$").contains("cannot be read"));
}

#[test]
fn a_terminal_gets_formulas_in_a_line() {
    for (markdown, plain) in [
        (
            r"Print $\frac{n(n+1)}{2}$, for $-1 \le n \le 10^{9}$.",
            "Print (n(n + 1))/2, for −1 ≤ n ≤ 10^9.",
        ),
        (r"$$\sum_{i=1}^n \sqrt{a_i}$$", "∑_(i = 1)^n √(a_i)"),
        ("See ![a stair](a.png).\n```\n$a$\n```", "See [Picture a.png: a stair].\n$a$"),
    ] {
        assert_eq!(for_terminal(markdown), plain);
    }
}

#[test]
fn no_formula_makes_the_renderer_panic() {
    let pieces: Vec<&str> = r"{ } ^ _ & \\ x 1 é ' # \frac \sqrt [ ] \left( \right) \middle| \not \text \color{red} \begin{matrix} \end{matrix} \begin{array}{c} \end{array} \hline \limits \sum \over \mathbf \hat \kern \char \operatorname \ ".split(' ').collect();
    let mut state = 1_usize;
    for _ in 0..3000 {
        let mut piece = |_| {
            state = state.wrapping_mul(1_103_515_245).wrapping_add(12_345);
            pieces[(state >> 16) % pieces.len()]
        };
        let tex: String = (0..5).map(&mut piece).collect();
        let markdown = format!("$${tex}$$");
        let ended = std::panic::catch_unwind(|| (render(&markdown), for_terminal(&markdown)));
        assert!(ended.is_ok(), "{tex}");
    }
}

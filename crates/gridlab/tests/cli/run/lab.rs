//! Programs written for the Qt version of the lab.

use serde_json::json;

use crate::common::{Lab, shared};

fn qt_program(constructor: &str, ending: &str) -> String {
    format!(
        "#include <QApplication>\n#include <QDebug>\n#include <QTextStream>\n#include \"maingamewindow.h\"\nusing namespace std;
        bool open[4]; int read, dup, wait;
        int main(int argc, char *argv[]) {{
            QApplication a(argc, argv);
            //MainGameWindow *w = new MainGameWindow(Mode::RECT_RANDOM);
            MainGameWindow *w = new MainGameWindow({constructor});
            w->show();
            uint n = 1;
            for (; w->canMove('E'); n++) {{ w->moveRobot('E'); delay(500); }}
            {ending}
            return a.exec();
        }}"
    )
}

#[test]
fn the_labs_samples_give_their_listed_results() {
    let Some(samples) = shared("samples/lab") else { return };
    for (file, expected) in [
        (
            "square",
            json!({"/verdict": "accepted", "/cost/formula": "h - 1", "/cost/optimal": true, "/claim/holds": true}),
        ),
        (
            "rectangle_off_by_one",
            json!({"/verdict": "wrong-answer", "/failure/h": 2, "/failure/w": 2, "/failure/expected": 4, "/failure/got": 2}),
        ),
        (
            "anywhere_corner_first",
            json!({"/cost/formula": "2*h + 2*w - 4", "/cost/best_formula": "2*h + 2*w - 6", "/claim/holds": true}),
        ),
        (
            "pyramid_base",
            json!({"/cost/formula": "4*h - 4", "/cost/best_formula": "2*h - 2", "/claim/holds": false, "/score": 80.0}),
        ),
        (
            "pyramid_into_wall",
            json!({"/verdict": "illegal-move", "/failure/line": 12, "/failure/h": 3}),
        ),
    ] {
        let path = samples.join(file).with_extension("cpp");
        let ran = Lab::new().run(&["run", path.to_str().unwrap(), "--json"]);
        let report = ran.json(expected.get("/failure/h").is_some().into());
        for (pointer, value) in expected.as_object().unwrap() {
            assert_eq!(report.pointer(pointer), Some(value), "{file}: {pointer}");
        }
    }
}

#[test]
fn the_usual_uses_of_qt_work() {
    let ending = r#"
        QString text = "Rooms"; text += ':'; text += " " + QString::number(pow(n, 2)); text.append("!");
        qDebug() << "side" << n << text << 2.5; qDebug("%d", 7);
        w->display(text); w->display("Side " + to_string(n)); w->display("Side"); w->display(0);
        QSet<QPoint> seen; seen << QPoint(1, 2); QStack<char> way; way.push('N'); QMap<int, int> map; map.insert(1, 5);
        QTextStream out(stdout); out << "seen " << seen.size() << way.pop() << map.value(1) << Qt::endl;
        qDebug() << "done" << Qt::endl;
        w->display(QString::fromStdString(to_string(n)) + QString(" by %1, %2").arg(n).arg("so"));
        w->display(QString("%2 %1").arg("a", "b") + QString().setNum(1e6) + QString::number(1.0 / 3, 'f', 2));
        w->display(pow(n, 2));"#;
    let lab = Lab::new();
    lab.write("main.cpp", qt_program("Mode::SQUARE_TOP_LEFT", ending));
    let shown =
        ["on robot-square", "3 by 3, so", "seen 1N5", "b a1e+060.33", "side 3 \"Rooms: 9!\" 2.5"];
    lab.run(&["run", "main.cpp", "--case", "3x3-a3"]).says(0, &shown);
}

#[test]
fn fixed_worlds_run_once_unscored_unless_an_exercise_is_named() {
    for (constructor, status, rooms) in [("3, 3", 0, "9 rooms"), (r#""xxx\n x\n""#, 1, "4 rooms")] {
        let lab = Lab::new();
        lab.write("main.cpp", qt_program(constructor, "w->display(n * n);"));
        assert!(
            !lab.run(&["run", "main.cpp"]).says(status, &[rooms, "unscored"]).out.contains("Score")
        );
        lab.run(&["run", "main.cpp", "-e", "robot-square"])
            .says(0, &["a fixed", "overrides", "Score: 90"]);
    }
}

#[test]
fn a_named_exercise_overrides_the_mode_with_a_note() {
    let lab = Lab::new();
    lab.write("main.cpp", qt_program("Mode::PYRAMID_RANDOM", "w->display(n * n);"));
    lab.run(&["run", "main.cpp", "-e", "robot-square"])
        .says(0, &["Mode::PYRAMID_RANDOM", "overrides"]);
}

#[test]
fn the_rarer_uses_of_qt_work_too() {
    let ending = r#"
        QString s = "  a  b,c "; QStringList parts = s.simplified().toUpper().split(',');
        foreach (QChar c, parts.takeLast()) parts << QString(c.toLower()).repeated(2);
        s = parts.join("-"); s.insert(0, '<'); s.chop(1); s.remove(1, 2);
        std::printf("%s %d%d%d\n", s.toUtf8().constData(), s.indexOf('-'), s.startsWith("<B"), s.endsWith("x"));
        QHash<QString, int> hash; hash["k"] = 1; QTextStream(stdout) << hash.keys().first() << s.right(2).rightJustified(3, '.') << endl;
        qDebug() << QVariant(7).toString() % QLocale().toString(8) << endl;
        QTimer::singleShot(10, &a, SLOT(quit()));
        int value; foreach (value, hash) n *= value;
        forever break;
        w->display(QString("Total: %L1").arg(n * n));"#;
    let program = qt_program("Mode::SQUARE_TOP_LEFT", ending);
    let with_streams =
        format!("#include <iostream>\n{program}").replace("forever", "cout << 1 << endl; forever");
    for program in [program.replace("using namespace std;", ""), with_streams] {
        let shown = ["<B-c 210", "k.-c", "\"78\"", "Total: 9"];
        Lab::new()
            .write("a.cpp", program)
            .run(&["run", "a.cpp", "--case", "3x3-a3"])
            .says(0, &shown);
    }
}

#[test]
fn what_gridlab_lacks_of_the_lab_is_said_and_is_not_graded() {
    let lab = Lab::new();
    let program = |ending| qt_program("Mode::SQUARE_TOP_LEFT", ending);
    lab.write("class/header.cpp", format!("#include <QFile>\n{}", program("")));
    lab.write("class/member.cpp", program("QString().squeeze();"));
    lab.write(
        "class/windows.cpp",
        program("w->display(n); MainGameWindow v(Mode::RECT_RANDOM); v.display(0);"),
    );
    lab.write("class/slip.cpp", program("w->dispaly(n * n);"));
    lab.write("class/node.cpp", program("struct QNode { int x; } q; q.y = 1;"));
    lab.write("class/variable.cpp", program("w->display(QTotal);"));
    lab.write("class/application.cpp", program("a.display(n * n);"));
    lab.write(
        "class/words.cpp",
        program("int forever = n, foreach = n; w->display(forever * foreach);"),
    );
    lab.write("class/other.cpp", qt_program("Mode::RECT_RANDOM", "w->display(n);"));
    lab.run(&["run", "class/member.cpp"]).says(1, &["only the usual parts of Qt"]);
    lab.run(&["run", "class/windows.cpp"]).says(1, &["a second window"]);
    let told = [
        "Graded 6 of 9",
        "header.cpp uses a part of Qt",
        "member.cpp uses a part of Qt",
        "windows.cpp makes several windows",
        "other.cpp fails robot-square, and says that it is for robot-anywhere",
        "does not have (2 students)",
        "not known where it is used (1 student)",
    ];
    lab.run(&["grade", "class", "-e", "robot-square", "-o", "out", "--no-sandbox"]).says(0, &told);
}

#[test]
fn a_right_program_is_judged_however_its_macros_hide_it_from_the_parser() {
    let program = r#"#include "robot.h"
#define BEGIN int main() {
#define END }
#define WHILE while (
#define DO ) {
#define SAY(n) display("rooms – are: " + std::to_string(n))
BEGIN // gridlab: robot-square
    int side = 1;
    WHILE canMove('E') DO moveRobot('E'); side++; END
#if 0
    Only prose stands here { (
#endif
    SAY(side * side);
END
"#;
    let lab = Lab::new();
    lab.write("main.cpp", program);
    let report = lab.run(&["run", "main.cpp", "--case", "3x3-a3", "--json"]).json(0);
    assert_eq!(report["notes"], serde_json::json!([]));
}

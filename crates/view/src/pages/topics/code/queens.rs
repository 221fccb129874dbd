//! Whether queens are at peace: pair by pair, or by the lines that are taken.

use gridlab_engine::board::{Mark, Square};

use super::run::{Marks, Run, boolean, list, pair};

const PAIRS: &str = include_str!("../../../../listings/queens_pairs.py");
const LINES: &str = include_str!("../../../../listings/queens_lines.py");

pub struct Look {
    pub marks: Marks,
    /// How many of the queens the arrays hold by now.
    pub entered: usize,
}

pub fn run(queens: &[Square], n: u32, is_plain: bool) -> Run<Look> {
    let written = list(queens.iter().map(|queen| pair((queen.x, queen.y))));
    match is_plain {
        true => pairs(Run::new(PAIRS, format!("is_peaceful({written})")), queens),
        false => lines(Run::new(LINES, format!("is_peaceful({written}, {n})")), queens, n),
    }
}

fn pairs(mut run: Run<Look>, queens: &[Square]) -> Run<Look> {
    let look = |marks: &[(Square, Mark)]| Look { marks: marks.into(), entered: queens.len() };
    for (index, &queen) in queens.iter().enumerate() {
        let Square { x, y } = queen;
        run.step("for i", &[("x", &x), ("y", &y)], look(&[(queen, Mark::Focus)]));
        for &other in &queens[..index] {
            let Square { x: u, y: v } = other;
            let both = |mark| look(&[(queen, Mark::Focus), (other, mark)]);
            run.step(
                "if x == u",
                &[("x", &x), ("y", &y), ("u", &u), ("v", &v)],
                both(Mark::Reached),
            );
            if x == u || y == v {
                return run.returning("if x == u\nreturn", boolean(false), both(Mark::Bad));
            }
            let (across, up) = (x.abs_diff(u), y.abs_diff(v));
            run.step(
                "if abs",
                &[("abs(x - u)", &across), ("abs(y - v)", &up)],
                both(Mark::Reached),
            );
            if across == up {
                return run.returning("if abs\nreturn", boolean(false), both(Mark::Bad));
            }
        }
    }
    run.returning("return True", boolean(true), look(&[]))
}

fn lines(mut run: Run<Look>, queens: &[Square], n: u32) -> Run<Look> {
    let mut taken = [(); 4].map(|()| vec![0; 2 * n as usize]);
    run.step("fall, rise", &[("len(fall)", &(2 * n - 1))], Look { marks: Vec::new(), entered: 0 });
    for (entered, &queen) in queens.iter().enumerate() {
        let Square { x, y } = queen;
        let (f, r) = (y + x, x + n - 1 - y);
        let look = |mark, entered| Look { marks: vec![(queen, mark)], entered };
        run.step("f, r", &[("x", &x), ("y", &y), ("f", &f), ("r", &r)], look(Mark::Focus, entered));
        let indexes = [x, y, f, r].map(|index| index as usize);
        let [col, row, fall, rise] = [0, 1, 2, 3].map(|array| taken[array][indexes[array]]);
        run.step(
            "if col",
            &[("cols[x]", &col), ("rows[y]", &row), ("fall[f]", &fall), ("rise[r]", &rise)],
            look(Mark::Focus, entered),
        );
        if col + row + fall + rise > 0 {
            return run.returning("return False", boolean(false), look(Mark::Bad, entered));
        }
        taken.iter_mut().zip(indexes).for_each(|(array, index)| array[index] = 1);
        run.step(
            "cols[x] =",
            &[("f", &f), ("fall[f]", &1), ("r", &r), ("rise[r]", &1)],
            look(Mark::Good, entered + 1),
        );
    }
    run.returning("return True", boolean(true), Look { marks: Vec::new(), entered: queens.len() })
}

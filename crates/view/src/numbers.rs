/// Points without needless zeros: `90`, `87.5`.
pub fn points(points: f64) -> String {
    format!("{}", (points * 100.0).round() / 100.0 + 0.0)
}

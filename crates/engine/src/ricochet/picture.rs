//! The path in the box, beside the straight line through the box's mirror images.

use std::f64::consts::PI;

use gridlab_messages::{Message, message};

use super::Flight;
use crate::board::{Ground, Path, Picture, Point, Size, Stroke};

/// Lengths closer than this are drawn as equal.
const HAIR: f64 = 1e-9;

/// A narrower opening is drawn this wide, so that it can be seen.
const LEAST_GAP: f64 = 0.04;

fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

/// A part of the unfolded line: one of the path's ends, then the bounces nearest to it.
struct Stretch(Vec<Point>);

impl Stretch {
    /// Follows the line from `x` on a floor, for at most `legs` legs and at most `length`.
    fn new(x: f64, heading: Point, length: f64, legs: usize) -> Self {
        let crossings = |from: f64, speed: f64| {
            let first = (if speed < 0.0 { from } else { -from }).rem_euclid(1.0);
            (0..=legs).map(move |wall| (first + wall as f64) / speed.abs())
        };
        let mut stops: Vec<f64> =
            crossings(x, heading.x).chain(crossings(0.0, heading.y)).collect();
        stops.retain(|&stop| stop > HAIR && stop < length - HAIR);
        stops.extend([0.0, length]);
        stops.sort_by(f64::total_cmp);
        stops.dedup_by(|a, b| *a - *b < HAIR);
        let at = |stop: f64| point(x + heading.x * stop, heading.y * stop);
        Self(stops.into_iter().take(legs + 1).map(at).collect())
    }

    fn folded(&self) -> Vec<Point> {
        let fold = |value: f64| 1.0 - (1.0 - value.rem_euclid(2.0)).abs();
        self.0.iter().map(|at| point(fold(at.x), fold(at.y))).collect()
    }

    /// Where a point of the real box lies in the image that `leg` crosses.
    fn in_image(&self, leg: usize, at: Point) -> Point {
        let mirror = |part: fn(Point) -> f64| {
            let image = ((part(self.0[leg]) + part(self.0[leg + 1])) / 2.0).floor();
            image + if image % 2.0 == 0.0 { part(at) } else { 1.0 - part(at) }
        };
        point(mirror(|at| at.x), mirror(|at| at.y))
    }

    /// The lower left and upper right corners of the images that it passes through.
    fn bounds(&self) -> [Point; 2] {
        let span = |a: f64, b: f64| {
            let low = (a.min(b) + HAIR).floor();
            (low, (a.max(b) - HAIR).ceil().max(low + 1.0))
        };
        let (first, last) = (self.0[0], self.0[self.0.len() - 1]);
        let (x, y) = (span(first.x, last.x), span(first.y, last.y));
        [point(x.0, y.0), point(x.1, y.1)]
    }

    /// The images that it passes through, and the line itself.
    fn unfolded(&self, gap: f64) -> Vec<Path> {
        let [low, high] = self.bounds();
        let steps = |from: f64, to: f64| (from as i32..=to as i32).map(f64::from);
        let columns = steps(low.x, high.x).map(|x| [point(x, low.y), point(x, high.y)]);
        let mut guides: Vec<[Point; 2]> = columns.collect();
        for y in steps(low.y, high.y) {
            // A floor has an opening in each box, and a ceiling has none.
            let openings = steps(low.x, high.x - 1.0).filter(|_| y % 2.0 == 0.0);
            let edges = openings.flat_map(|x| [x + 0.5 - gap / 2.0, x + 0.5 + gap / 2.0]);
            let ends: Vec<f64> = [low.x].into_iter().chain(edges).chain([high.x]).collect();
            guides.extend(ends.chunks(2).map(|ends| [point(ends[0], y), point(ends[1], y)]));
        }
        let guides = guides.into_iter().map(|ends| Path::new(Stroke::Guide, ends));
        guides.chain([Path::new(Stroke::Trail, self.0.clone())]).collect()
    }
}

/// The walls of the box whose floor starts at `corner`, with its ceiling `up` from there.
fn walls(corner: Point, up: f64, gap: f64) -> Path {
    let edge = (1.0 - gap) / 2.0;
    let outline = [(edge, 0.0), (0.0, 0.0), (0.0, up), (1.0, up), (1.0, 0.0), (1.0 - edge, 0.0)];
    Path::new(Stroke::Wall, outline.map(|(x, y)| point(corner.x + x, corner.y + y)))
}

fn arrowhead(tip: Point, heading: Point) -> Path {
    let barb = |side: f64| {
        point(
            tip.x - 0.05 * heading.x + side * heading.y,
            tip.y - 0.05 * heading.y - side * heading.x,
        )
    };
    Path::new(Stroke::Trail, [barb(-0.025), tip, barb(0.025)])
}

/// A broken line, which stands for a part of the path that is left out.
fn dashes(from: Point, to: Point) -> impl Iterator<Item = Path> {
    let at =
        move |part: f64| point(from.x + part * (to.x - from.x), from.y + part * (to.y - from.y));
    [0.15, 0.35, 0.55, 0.75]
        .into_iter()
        .map(move |part| Path::new(Stroke::Trail, [at(part), at(part + 0.07)]))
}

fn moved(mut paths: Vec<Path>, to: impl Fn(Point) -> Point) -> Vec<Path> {
    paths.iter_mut().flat_map(|path| &mut path.points).for_each(|at| *at = to(*at));
    paths
}

/// Scales paths to sit in the middle of a square of side 1, with a margin.
fn fitted(paths: Vec<Path>) -> Vec<Path> {
    let range = |part: fn(&Point) -> f64| {
        let values = || paths.iter().flat_map(|path| &path.points).map(part);
        let (low, high) = (values().fold(f64::MAX, f64::min), values().fold(f64::MIN, f64::max));
        ((low + high) / 2.0, high - low)
    };
    let (x, y) = (range(|at| at.x), range(|at| at.y));
    let scale = 0.96 / x.1.max(y.1);
    moved(paths, |at| point(0.5 + (at.x - x.0) * scale, 0.5 + (at.y - y.0) * scale))
}

impl Flight {
    /// The two [`Flight::panels`] side by side, with up to 40 bounces in full.
    pub fn picture(&self) -> Picture {
        let [folded, unfolded] = self.panels(40);
        let title =
            message!("ricochet-picture", folded = &folded.title, unfolded = &unfolded.title);
        let mut picture = Picture::new(const { Size::new(2, 1).unwrap() }, Ground::Plane, title);
        picture.paths =
            [folded.paths, moved(unfolded.paths, |at| point(at.x + 1.0, at.y))].concat();
        picture
    }

    /// The path in the box, and the straight line through the mirror images. A path of more than
    /// `max_bounces` (at most 1,000) has only its first and last legs drawn, as the titles say.
    ///
    /// ```
    /// use gridlab_engine::ricochet::{Aim, Gun, fire};
    ///
    /// let flight = fire(&"1e-15".parse()?, &Aim::angle("30")?, &Gun::default());
    /// assert_eq!(flight.panels(16)[0].title.to_string(), "In the box: the first and last 4 legs");
    /// # Ok::<(), gridlab_engine::ParseError>(())
    /// ```
    pub fn panels(&self, max_bounces: usize) -> [Picture; 2] {
        let max_bounces = max_bounces.min(1000);
        let whole = self.bounces.to_u64().is_some_and(|bounces| bounces <= max_bounces as u64);
        let legs = if whole { max_bounces + 1 } else { (max_bounces / 4).clamp(1, 6) };
        let rise = num_traits::ToPrimitive::to_f64(&self.rise.0).unwrap_or(f64::MAX);
        let heading = point(self.run / self.distance, rise / self.distance);
        // The last legs are the first legs of the way back.
        let exit = if self.mirrored { 2.0 - self.exit.x } else { self.exit.x };
        let stretches = |legs| {
            let ends = [(self.gun.x, heading), (exit, point(-heading.x, -heading.y))];
            let ends = ends.into_iter().take(if whole { 1 } else { 2 });
            Vec::from_iter(ends.map(|(x, heading)| Stretch::new(x, heading, self.distance, legs)))
        };
        let mut folded = self.folded(&stretches(legs), heading);
        for longer in stretches(legs + 1) {
            if let [from, to] = longer.folded().get(legs..).unwrap_or_default()
                && !whole
            {
                folded.extend(dashes(*from, *to));
            }
        }

        let panel = |name: Message, paths| {
            let title = if whole { name } else { message!("ricochet-partial-panel", name, legs) };
            let mut picture =
                Picture::new(const { Size::new(1, 1).unwrap() }, Ground::Plane, title);
            picture.paths = fitted(paths);
            picture
        };
        [
            panel(message!("ricochet-box-panel"), folded),
            panel(message!("ricochet-unfolded-panel"), self.unfolded(&stretches(legs), heading)),
        ]
    }

    /// The box part of the way through unfolding, from a `share` of 0 to 1: it turns over the wall
    /// of each bounce in order, and takes the rest of the path along. `None` for a path of more
    /// than `max_bounces` (at most 1,000).
    ///
    /// ```
    /// use gridlab_engine::ricochet::{Aim, Gun, fire};
    ///
    /// let flight = fire(&"0.01".parse()?, &Aim::slope("6/1")?, &Gun::default());
    /// let is_rising = |share| {
    ///     let path = flight.unfolding(share, 10).unwrap().paths.pop().unwrap();
    ///     path.points.is_sorted_by(|a, b| a.y < b.y)
    /// };
    /// assert_eq!([0.0, 0.5, 1.0].map(is_rising), [false, false, true]);
    /// assert_eq!(flight.unfolding(0.5, 5), None);
    /// # Ok::<(), gridlab_engine::ParseError>(())
    /// ```
    pub fn unfolding(&self, share: f64, max_bounces: usize) -> Option<Picture> {
        let bounces =
            self.bounces.to_u64().filter(|&count| count <= max_bounces.min(1000) as u64)?;
        let heading = point(self.run / self.distance, self.rise.to_u64()? as f64 / self.distance);
        let line = Stretch::new(self.gun.x, heading, self.distance, bounces as usize + 1);
        let last = line.0.len() - 2;
        let progress = share.clamp(0.0, 1.0) * last as f64;
        let (done, turn) = (progress as usize, (1.0 - (progress.fract() * PI).cos()) / 2.0);
        let place = |at: Point| {
            let [from, to] = [done, last.min(done + 1)].map(|leg| line.in_image(leg, at));
            point(from.x + turn * (to.x - from.x), from.y + turn * (to.y - from.y))
        };

        let gap = self.opening.max(4.0 * LEAST_GAP);
        let real = walls(point(0.0, 0.0), 1.0, gap);
        let rest = line.folded().into_iter().skip(done + 1).map(place);
        let trail = Path::new(Stroke::Trail, line.0[..=done].iter().copied().chain(rest));
        let mut paths = line.unfolded(gap);
        paths.retain(|path| path.stroke == Stroke::Guide);
        paths.extend(moved(vec![real.clone()], place));
        paths.extend([real, trail]);

        let title = message!("ricochet-unfolding", done, last);
        let mut picture = Picture::new(const { Size::new(1, 1).unwrap() }, Ground::Plane, title);
        picture.paths = fitted(paths);
        Some(picture)
    }

    fn folded(&self, stretches: &[Stretch], heading: Point) -> Vec<Path> {
        const TAIL: f64 = 0.1;
        let mut paths = vec![walls(point(0.0, 0.0), 1.0, self.opening.max(LEAST_GAP))];
        paths.extend(stretches.iter().map(|stretch| Path::new(Stroke::Trail, stretch.folded())));
        // Tails under the floor show the way in, and with an arrowhead the way out.
        let out = point(if self.mirrored { -heading.x } else { heading.x }, -heading.y);
        let before = point(self.gun.x - TAIL * heading.x, -TAIL * heading.y);
        let after = point(self.exit.x + TAIL * out.x, TAIL * out.y);
        paths.push(Path::new(Stroke::Trail, [before, self.gun]));
        paths.push(Path::new(Stroke::Trail, [self.exit, after]));
        paths.push(arrowhead(after, out));
        paths
    }

    /// Two stretches are drawn on one line, with dashes for all that lies between them.
    fn unfolded(&self, stretches: &[Stretch], heading: Point) -> Vec<Path> {
        let gap = self.opening.max(4.0 * LEAST_GAP);
        let first = &stretches[0];
        let (mut paths, mut end) = (first.unfolded(gap), first.0[first.0.len() - 1]);
        if let Some(last) = stretches.get(1) {
            const BREAK: f64 = 2.5;
            let resumed = point(end.x + BREAK * heading.x, end.y + BREAK * heading.y);
            let inner = last.0[last.0.len() - 1];
            let shift = |at: Point| point(at.x - inner.x + resumed.x, at.y - inner.y + resumed.y);
            paths.extend(dashes(end, resumed));
            paths.extend(moved(last.unfolded(gap), shift));
            end = shift(last.0[0]);
        }
        // The real box, and the image that the bullet leaves by, which hangs from its floor.
        let within = if self.mirrored { 1.0 - self.exit.x } else { self.exit.x };
        let ends =
            [walls(point(0.0, 0.0), 1.0, gap), walls(point(end.x - within, end.y), -1.0, gap)];
        paths.extend(ends);
        paths.sort_by_key(|path| path.stroke == Stroke::Trail);
        paths
    }
}

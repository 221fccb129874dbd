//! The worlds and starts of a group.

use std::sync::Arc;

use gridlab_engine::ParseError;
use gridlab_engine::board::{Size, Square};
use gridlab_engine::robot::{Family, World};
use gridlab_messages::{Message, message};
use oorandom::Rand32;
use toml::Spanned;

use crate::exercise::spec::{Sizes, Starts};
use crate::referee::{Case, MAX_CASES, Setup};
use crate::{Error, Exercise, Parameters};

const MAX_SQUARES: usize = 4_000_000;
const SAMPLED_STARTS: usize = 4;

/// A robot in a world.
#[derive(Clone)]
pub(crate) struct Placement {
    pub world: Arc<World>,
    pub start: Square,
    /// Whether the world is tried from every start that the exercise allows, and so counts for cost.
    pub every_start: bool,
    /// Which world of a shape it is.
    pub parameters: Parameters,
    /// What the robot must find, if that is not the number of rooms.
    pub answer: Option<i64>,
    /// Where it must end, if it need display nothing.
    pub goal: Option<Square>,
}

impl Placement {
    pub fn new(world: World, start: Square) -> Result<Self, Error> {
        if !world.is_room(start) {
            return Err(Error::request(
                message!("cases-start", start = start.to_string()),
                message!("cases-start-help"),
            ));
        }
        Ok(Self::counting(Arc::new(world), start, false))
    }

    /// In a world of no shape, whose rooms are to be counted.
    fn counting(world: Arc<World>, start: Square, every_start: bool) -> Self {
        Self { world, start, every_start, parameters: Parameters::new(), answer: None, goal: None }
    }

    /// The same with the exercise's goal, if it has one. The least moves that are known are those
    /// of counting, so a walk to a goal does not count for cost.
    pub fn with_goal_of(self, exercise: &Exercise) -> Self {
        let goal = exercise.spec.goal.as_ref().map(|goal| goal.get_ref().room(&self.world));
        Self { goal, every_start: self.every_start && goal.is_none(), ..self }
    }

    /// The world's size and the start, such as `5x3-c2`, or `n=3-c2` in a shape.
    pub fn id(&self) -> String {
        if self.parameters.is_empty() {
            return format!("{}-{}", self.world.size(), self.start);
        }
        let each = self.parameters.iter().map(|(name, value)| format!("{name}={value}-"));
        format!("{}{}", each.collect::<String>(), self.start)
    }

    /// The placement that `id` spells. Without a start it is the first room.
    pub fn named(family: Family, id: &str, seed: u64) -> Option<Self> {
        let (size, start) = id.split_once('-').map_or((id, None), |(size, at)| (size, Some(at)));
        let size: Size = size.parse().ok().filter(|_| size.contains(['x', 'X']))?;
        let world = family.world(size.height(), size.width(), seed)?;
        let start = start.map_or(Some(world.first_room()), |start| start.parse().ok())?;
        family.starts(&world).contains(&start).then(|| Self::new(world, start).ok())?
    }
}

/// The cases of the exercise's group number `index`, smallest first and hidden ones last.
pub(crate) fn cases(exercise: &Exercise, index: usize, seed: u64) -> Result<Vec<Case>, Error> {
    if let Some(shape) = exercise.shape() {
        return super::shaped::cases(exercise, shape, index, seed);
    }
    let spec = &exercise.spec;
    let group = &spec.groups[index];
    let family = spec.family.ok_or_else(|| {
        exercise.error_at(
            spec.kind.span(),
            message!("cases-no-family"),
            message!("cases-no-family-help"),
        )
    })?;
    let mut random = Rand32::new_inc(seed, index as u64);
    let mut placements: Vec<Placement> = Vec::new();
    let mut squares = 0;
    // A stored yardstick knows only the mazes that it walked.
    let cost_seed = exercise.stored_yardstick().map_or(seed, |stored| stored.seed);
    for (ranges, every_start, seed) in
        [(&group.sizes, true, cost_seed), (&group.samples, false, seed)]
    {
        for range in ranges {
            let mut sizes = sizes(exercise, family, range)?;
            if !every_start {
                sizes = vec![sizes[random.rand_range(0..sizes.len() as u32) as usize]];
            }
            for world in
                sizes.iter().filter_map(|size| family.world(size.height(), size.width(), seed))
            {
                let starts = family.starts(&world);
                let starts = if every_start { starts } else { sample(&starts, &mut random) };
                squares += world.size().area();
                if placements.len() + starts.len() > MAX_CASES || squares > MAX_SQUARES {
                    let help = message!(
                        "cases-too-many-sizes-help",
                        cases = MAX_CASES,
                        squares = MAX_SQUARES
                    );
                    return Err(exercise.error_at(range.span(), message!("cases-too-many"), help));
                }
                let world = Arc::new(world);
                let place = |start| Placement::counting(world.clone(), start, every_start);
                placements.extend(starts.into_iter().map(place));
            }
        }
    }
    let order = |Placement { world, start, .. }: &Placement| {
        let size = world.size();
        (world.room_count(), size.height(), size.width(), size.height() - start.y, start.x)
    };
    placements.sort_by_key(order);
    placements.dedup_by_key(|placement| order(placement));
    let case = |placement: Placement| Case {
        id: placement.id(),
        group: index,
        hidden: group.hidden,
        setup: Setup::Robot(placement.with_goal_of(exercise)),
    };
    let mut cases: Vec<Case> = placements.into_iter().map(case).collect();
    add_own_worlds(exercise, family, index, squares, &mut cases)?;
    cases.sort_by_key(|case| {
        (case.hidden, case.placement().map(|placement| placement.world.room_count()))
    });
    Ok(cases)
}

/// Adds the worlds in the group's files to `cases`, whose worlds have `squares` in all.
fn add_own_worlds(
    exercise: &Exercise,
    family: Family,
    index: usize,
    mut squares: usize,
    cases: &mut Vec<Case>,
) -> Result<(), Error> {
    let group = &exercise.spec.groups[index];
    let only_marked =
        group.starts.as_ref().is_some_and(|starts| *starts.get_ref() == Starts::Marked);
    for file in exercise.case_files(group)? {
        let refuse = |cause: Message, help: Message| {
            Err(exercise.error_in(&file, ParseError::new(cause).help(help)))
        };
        let (world, marked) =
            World::read(&file.text).map_err(|error| exercise.error_in(&file, error))?;
        let mut starts = family.starts(&world);
        if !family.includes(&world) || (only_marked && !starts.contains(&marked)) {
            return refuse(message!("cases-other-family"), message!("cases-other-family-help"));
        }
        starts.retain(|&start| !only_marked || start == marked);
        squares += world.size().area();
        if cases.len() + starts.len() > MAX_CASES || squares > MAX_SQUARES {
            let help =
                message!("cases-too-many-starts-help", cases = MAX_CASES, squares = MAX_SQUARES);
            return refuse(message!("cases-too-many-starts"), help);
        }
        // A proved least cost is that of the worst start, so one start cannot be set against it.
        let every_start = !only_marked || family == Family::Maze;
        let world = Arc::new(world);
        cases.extend(starts.into_iter().map(|start| Case {
            id: format!("{}-{start}", file.id),
            group: index,
            hidden: file.hidden,
            setup: Setup::Robot(
                Placement::counting(world.clone(), start, every_start).with_goal_of(exercise),
            ),
        }));
    }
    Ok(())
}

/// The family's sizes within `range`: at least one.
fn sizes(exercise: &Exercise, family: Family, range: &Spanned<Sizes>) -> Result<Vec<Size>, Error> {
    let refuse = |cause: Message, help: Message| Err(exercise.error_at(range.span(), cause, help));
    if let Some(cause) = range.get_ref().misfit(&["h"], &["w"]) {
        let help = message!("exercise-range-help", ranges = "h = [2, 10]");
        return Err(exercise.error_at(range.span(), cause, help));
    }
    let [low, high] = range.get_ref().get("h").unwrap_or_default();
    let w = range.get_ref().get("w");
    let widths =
        |rows: u32| family.columns(rows).map(|only| [only; 2]).or(w).unwrap_or([low, high]);
    if w.is_some() && family.columns(1).is_some() {
        return refuse(message!("cases-needless-w"), message!("cases-needless-w-help"));
    }
    if low == 0 || widths(low)[0] == 0 || !Size::new(widths(high)[1], high).is_some_and(World::fits)
    {
        let help =
            message!("cases-no-such-size-help", side = World::MAX_SIDE, squares = World::MAX_AREA);
        return refuse(message!("cases-no-such-size"), help);
    }
    let rows = (low..=high).filter(|rows| family != Family::Diamond || rows % 2 == 1);
    let all = rows.flat_map(|h| (widths(h)[0]..=widths(h)[1]).filter_map(move |w| Size::new(w, h)));
    let all: Vec<Size> = all.collect();
    if all.is_empty() {
        return refuse(message!("cases-no-world"), message!("cases-no-world-help"));
    }
    Ok(all)
}

/// The first and the last start, which lie at opposite ends, and some between.
pub(super) fn sample(starts: &[Square], random: &mut Rand32) -> Vec<Square> {
    let mut chosen = vec![0, starts.len() - 1];
    while chosen.len() < SAMPLED_STARTS.min(starts.len()) {
        let index = random.rand_range(0..starts.len() as u32) as usize;
        if !chosen.contains(&index) {
            chosen.push(index);
        }
    }
    chosen.into_iter().map(|index| starts[index]).collect()
}

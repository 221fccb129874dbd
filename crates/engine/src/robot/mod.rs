//! Counting squares: a robot that sees only the doors of its own room must tell how many rooms
//! there are, in the fewest moves.
//!
//! ```
//! use gridlab_engine::robot::{Family, Robot};
//!
//! let world = Family::Pyramid.world(4, 7, 0).unwrap();
//! let mut robot = Robot::new(&world, world.first_room());
//! assert_eq!(Family::Pyramid.count_rooms(&mut robot), 16);
//! assert!(Some(robot.moves().len() as u64) <= Family::Pyramid.least_moves(world.size()));
//! ```

mod family;
mod maze;
mod picture;
mod read;
pub mod shape;
mod strategy;
#[cfg(test)]
mod tests;
mod walker;
mod world;

pub use family::Family;
pub use walker::Robot;
pub use world::World;

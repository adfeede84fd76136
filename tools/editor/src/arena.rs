//! Which of an arena's starts wins, in games between the game's own rivals.

use flakehouse::bot::Trial;
use flakehouse::game::{Rule, Terms, World};
use maze::{Maze, Thing};
use serde::Serialize;

use crate::Answer;

pub struct Contest {
    maze: Maze,
    terms: Terms,
    trial: Trial,
    world: Box<World>,
}

#[derive(Serialize)]
pub struct Standings {
    games: u32,
    /// In percent, for each start in reading order.
    shares: Vec<f64>,
}

impl Contest {
    pub fn new(maze: Maze, rule: &str) -> Answer<Self> {
        let rule = Rule::from_word(rule).ok_or("there is no such rule")?;
        let trial = Trial::new(maze.census().starts as u8);
        Ok(Self { maze, terms: Terms::new(rule), trial, world: Box::new(World::empty()) })
    }

    /// Plays a game for each start, so that every rival has had each as often.
    pub fn play_on(&mut self) -> Standings {
        let starts = || self.maze.places_of(Thing::Start);
        starts().for_each(|_| self.trial.play(&self.maze, self.terms, &mut self.world));
        // Starts in one cell divide its wins.
        let share = |start| {
            let cell = self.trial.start_shares().find(|&(cell, _)| cell == start);
            cell.map_or(0.0, |(_, share)| share) / starts().filter(|&it| it == start).count() as f64
        };
        Standings {
            games: self.trial.rounds(),
            shares: starts().map(share).map(f64::round).collect(),
        }
    }
}

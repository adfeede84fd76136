//! The other players and the prize, as they were when the pilot last took them in.

use std::collections::VecDeque;

use flakehouse::game::{Angle, Objective, Point};

use crate::Me;

/// An opponent whom its camera showed.
#[derive(Clone, Copy)]
pub struct Opponent {
    pub seat: u8,
    /// Where it was seen, and where it would be by now if it had run on.
    pub seen_at: Point,
    pub position: Point,
    pub velocity: Point,
    pub facing: Angle,
    pub flakes: u8,
    pub is_safe: bool,
    pub has_fired: bool,
}

#[derive(Clone)]
pub struct News {
    pub objective: Objective,
    /// The holder of the golden flake first, then those who can be harmed, and the nearest of them first.
    pub opponents: Vec<Opponent>,
}

#[derive(Default)]
pub struct Watch(VecDeque<News>);

impl Watch {
    /// Notes what is shown now, and gives what has just sunk in.
    pub fn look(&mut self, me: &Me) -> News {
        let (teams, late) = (&me.world.field().teams, me.senses.late);
        let shown = me.world.players().iter().filter(|it| {
            teams[usize::from(it.index)] != teams[me.seat]
                && it.is_playing()
                && (it.has_gold || me.sees(it.position))
        });
        let opponents = shown.map(|it| Opponent {
            seat: it.index,
            seen_at: it.position,
            position: it.position + it.velocity * late as i32,
            velocity: it.velocity,
            facing: it.facing,
            flakes: it.flakes,
            is_safe: u32::from(it.safety) > 2 * late,
            has_fired: it.pellet_reload > 0 || it.pellet_wait > 0,
        });
        let objective = me.world.objective(me.seat);
        self.0.push_back(News { objective, opponents: opponents.collect() });
        let taken_in = if self.0.len() > late as usize { self.0.pop_front() } else { None };
        let mut news = taken_in.unwrap_or(News { objective, opponents: Vec::new() });
        // It needs no time to know what it carries, or that it has fallen.
        if !matches!(
            objective,
            Objective::Seize(_) | Objective::Chase(_) | Objective::Guard(_) | Objective::Flee
        ) {
            news.objective = objective;
        }
        let rank = |it: &Opponent| {
            (
                news.objective != Objective::Chase(it.seat),
                it.is_safe,
                (it.position - me.hero.position).length_squared(),
            )
        };
        news.opponents.sort_by_key(rank);
        news
    }
}

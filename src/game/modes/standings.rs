//! Who is ahead in a versus round. Team mates stand together.

use heapless::Vec;

use crate::game::player::Player;
use crate::game::setup::{MAX_PLAYERS, PlayerSet};

/// How a player or a side stands. The greater is ahead, by the first field that differs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Standing {
    /// Where the fallen stay out: the tick of the fall, or the most for one who is still up.
    pub lasted: u32,
    /// What the display shows.
    pub score: u16,
    pub tie_break: u32,
}

/// What settles first place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Outright,
    /// The scores are level, and the rule's tie line tells the sides apart.
    TieBroken,
    /// Not even that does, so more than one side wins.
    Draw,
}

/// Each player's side, and how that stands.
pub struct Standings(Vec<(u8, Standing), MAX_PLAYERS>);

impl Standings {
    #[inline(never)]
    pub(super) fn of(
        players: &[Player],
        teams: &[u8; MAX_PLAYERS],
        standing: fn(&Player) -> Standing,
        join_tie_breaks: fn(u32, u32) -> u32,
    ) -> Self {
        let mut sides = Vec::new();
        sides.extend(teams[..players.len()].iter().map(|&team| (team, Standing::default())));
        for (own, team) in players.iter().map(standing).zip(teams) {
            for (_, side) in sides.iter_mut().filter(|side| side.0 == *team) {
                side.lasted = side.lasted.max(own.lasted);
                side.score += own.score;
                side.tie_break = join_tie_breaks(side.tie_break, own.tie_break);
            }
        }
        Self(sides)
    }

    /// The score of that player's side.
    pub fn score_of(&self, player: usize) -> u16 {
        self.0[player].1.score
    }

    /// How many sides are ahead of that player's.
    pub fn place_of(&self, player: usize) -> u8 {
        self.sides().filter(|&side| side > self.0[player].1).count() as u8
    }

    /// Those in first place.
    pub fn winners(&self) -> PlayerSet {
        let first = (0..self.0.len()).filter(|&player| self.place_of(player) == 0);
        PlayerSet(first.map(|player| 1 << player).sum())
    }

    /// Those who wear the crown: the one side that is ahead on its score, if there is one.
    pub fn leaders(&self) -> PlayerSet {
        let is_clear = self.sides().count() > 1 && self.verdict() == Verdict::Outright;
        if is_clear { self.winners() } else { PlayerSet(0) }
    }

    pub fn verdict(&self) -> Verdict {
        let best = self.sides().max().unwrap_or_default();
        let is_level = |side: &Standing| (side.lasted, side.score) == (best.lasted, best.score);
        match self.sides().filter(is_level).count() {
            ..=1 => Verdict::Outright,
            _ if self.sides().filter(|&side| side == best).count() > 1 => Verdict::Draw,
            _ => Verdict::TieBroken,
        }
    }

    /// Each side once.
    pub fn sides(&self) -> impl Iterator<Item = Standing> {
        let is_first = |&nth: &usize| self.0[..nth].iter().all(|side| side.0 != self.0[nth].0);
        (0..self.0.len()).filter(is_first).map(|nth| self.0[nth].1)
    }
}

//! Beams. It crosses them freely, and gets out of one when it begins to sizzle. The spoon's skill turns the mirrors.

use flakehouse::game::World;
use flakehouse::game::toys::beams::{BEAM_REACH, SIZZLE_TICKS};
use maze::solver::{Deed, Move};
use maze::{Slant, Thing};

use super::Source;
use crate::{Belief, Danger, Intent, Me, Progress, Skill};

#[derive(Default)]
pub struct Beams {
    /// Whether it has felt the heat, and has yet to cool.
    is_wary: bool,
}

impl Skill for Beams {
    fn name(&self) -> &'static str {
        "beams"
    }

    /// A beam that has been seen is known to come from somewhere, and the doors that it holds are seen to be open.
    fn observe(&self, me: &Me, belief: &mut Belief) {
        let (field, maze) = (me.world.field(), me.world.maze());
        for beam in &me.world.toys().beams.all {
            let source = beam.source(field);
            let path = source.path(&field.edges, &field.mirrors.slants).map(|ray| ray.cell);
            let path: Vec<_> = [source.cell].into_iter().chain(path).collect();
            let seen = path.iter().rposition(|&cell| me.knows(cell)).unwrap_or(0);
            for &cell in path[..seen].iter().filter(|&&cell| !me.knows(cell)) {
                let thing = match field.mirrors.slants.at(cell) {
                    Some(Slant::Rising) => Some(Thing::RisingMirror),
                    Some(Slant::Falling) => Some(Thing::FallingMirror),
                    None => (cell == source.cell).then_some(Thing::Lamp(source.heading)),
                };
                let is_new = |thing: &Thing| !belief.things.contains(&(cell, *thing));
                belief.things.extend(thing.filter(is_new).map(|it| (cell, it)));
                belief.floors.push((cell, maze.cell(cell).floor));
            }
        }
    }

    fn perform(&mut self, me: &Me, step: &Move) -> Option<Progress> {
        let Deed::Shine(cell) = step.deed else { return None };
        Some(me.gun_of(cell).map_or(Progress::Done, |_| Intent::WAIT.into()))
    }

    fn react(&mut self, me: &Me) -> Option<Intent> {
        let heat = me.world.toys().beams.heat[me.seat];
        // The hero glows from the first tick, and is heard a little later.
        self.is_wary =
            heat > 0 && (self.is_wary || heat > SIZZLE_TICKS && me.has_noticed(heat.into()));
        None
    }

    fn dangers(&self, me: &Me, dangers: &mut Vec<Danger>) {
        if let Some((_, leg)) =
            me.world.toys().beams.lighting(me.hero.position).filter(|_| self.is_wary)
        {
            dangers.push(Danger {
                line: [leg.from, leg.to],
                radius: BEAM_REACH + 30,
                ticks: 9..24,
            });
        }
    }

    fn blame(&self, world: &World, seat: usize) -> Option<Source> {
        let (beams, place) = (&world.toys().beams, world.players()[seat].position);
        let is_scorched = beams.heat[seat] == 0 && beams.lighting(place).is_some();
        is_scorched.then_some(Source { place, was_signalled: true })
    }
}

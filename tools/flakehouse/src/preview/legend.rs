//! The key beside the map. It lists only what the maze has.

use maker::{Overlays, count, route_from};
use maze::{Aim, GoalRule, Kind, Maze, Thing, Traits};

use super::canvas::{Canvas, Lettering, Place, Shape, towards};
use super::symbols::{self, INK, PENCIL, ZONES};

const WIDTH: f32 = 300.0;
/// A column has this many rows, or as many as fit beside the map.
const LEAST_ROWS: usize = 12;
const GUTTER: f32 = 16.0;
const ROW: f32 = 54.0;
const SAMPLE: f32 = 46.0;

enum Sample {
    Of(Kind),
    Route,
    Lanes,
    Bounces,
    Beams,
    Zones,
}

pub struct Legend {
    /// A sample, its name, and a note.
    rows: Vec<(Sample, String, &'static str)>,
    rows_a_column: usize,
}

impl Legend {
    pub fn new(maze: &Maze, overlays: &Overlays, map_height: f32) -> Self {
        let opens = match maze.settings.goal {
            GoalRule::Open => "open from the start",
            GoalRule::Flakes => "opens when every flake is eaten",
            GoalRule::Guns => "opens when every gun is destroyed",
        };
        let mut rows = Vec::new();
        let mut kinds: Vec<_> = Kind::all().collect();
        kinds.dedup_by_key(|kind| kind.parts().0.name);
        for row in kinds.into_iter().map(|kind| kind.parts().0) {
            let found = || {
                maze.contents()
                    .map(|(.., kind)| kind)
                    .filter(|kind| kind.parts().0.name == row.name)
            };
            let Some(first) = found().next() else { continue };
            let amount = |kind| {
                if let Kind::Thing(Thing::Troopers(count)) = kind { count.into() } else { 1 }
            };
            let about = if first == Kind::Thing(Thing::Goal) { opens } else { row.about };
            match first {
                _ if about.is_empty() => {}
                Kind::Thing(_) => rows.push((
                    Sample::Of(first),
                    count(found().map(amount).sum(), row.name),
                    about,
                )),
                _ => rows.push((Sample::Of(first), row.name.into(), about)),
            }
        }
        if let Some(route) = maze.places_of(Thing::Start).next().and_then(|it| route_from(maze, it))
        {
            let is_shut = maze.validate().is_ok() && maze.starts_shut();
            let about = if is_shut {
                "opens the goal, and reaches it"
            } else {
                "the shortest way to a goal"
            };
            rows.insert(
                2,
                (Sample::Route, format!("route, {}", count(route.len() - 1, "move")), about),
            );
        }
        if !overlays.bounces.is_empty() {
            rows.push((Sample::Bounces, "bounce lines".into(), "where shots go by way of mirrors"));
        }
        if !overlays.beams.is_empty() {
            rows.push((Sample::Beams, "beams".into(), "as the mirrors lie at the start"));
        }
        if maze.settings.aim == Aim::Lanes
            && maze.things().any(|(_, it)| it.is(Traits::GUN | Traits::STOPS_WALKERS))
        {
            rows.push((Sample::Lanes, "lanes".into(), "guns fire in eight directions only"));
        }
        rows.push((Sample::Zones, "zones".into(), "a player sees 3 x 3 of them"));
        let columns = rows.len().div_ceil(LEAST_ROWS.max((map_height / ROW) as usize));
        Self { rows_a_column: rows.len().div_ceil(columns), rows }
    }

    pub fn size(&self) -> Place {
        let columns = self.rows.len().div_ceil(self.rows_a_column) as f32;
        (columns * (WIDTH + GUTTER) - GUTTER, self.rows_a_column as f32 * ROW)
    }

    pub fn draw(&self, canvas: &mut Canvas, (left, top): Place) {
        let indent = SAMPLE + 14.0;
        for (index, (sample, name, note)) in self.rows.iter().enumerate() {
            let left = left + (index / self.rows_a_column) as f32 * (WIDTH + GUTTER);
            let middle = top + (index % self.rows_a_column) as f32 * ROW + SAMPLE / 2.0;
            sample.draw(canvas, (left + SAMPLE / 2.0, middle));
            canvas.write(
                name,
                (left + indent, middle - 9.0),
                WIDTH - indent,
                Lettering { size: 16.0, bold: true, colour: INK },
            );
            canvas.write(
                note,
                (left + indent, middle + 11.0),
                WIDTH - indent,
                Lettering { size: 13.5, bold: false, colour: PENCIL },
            );
        }
    }
}

impl Sample {
    fn draw(&self, canvas: &mut Canvas, centre @ (x, y): Place) {
        let reach = SAMPLE * 0.38;
        let across = Shape::line([(x - reach, y), (x + reach, y)]);
        match *self {
            Self::Of(Kind::Thing(thing))
                if thing.is(Traits::GUN) || matches!(thing, Thing::Troopers(_)) =>
            {
                symbols::range(canvas, &Shape::circle(centre, SAMPLE / 2.0), thing);
                symbols::thing(canvas, thing, centre, SAMPLE * 0.52);
            }
            Self::Of(Kind::Thing(thing)) => symbols::thing(canvas, thing, centre, SAMPLE * 0.66),
            Self::Of(Kind::Floor(floor)) => symbols::floor(canvas, floor, centre, SAMPLE),
            Self::Of(Kind::Edge(edge)) => symbols::walls(canvas, &across, edge, SAMPLE),
            Self::Route => symbols::route(canvas, &across, SAMPLE),
            Self::Bounces => {
                let corners = [(x - reach, y + reach), (x, y - reach), (x + reach, y + reach)];
                symbols::bounces(canvas, &Shape::line(corners));
            }
            Self::Beams => symbols::beams(canvas, &across, SAMPLE),
            Self::Lanes => {
                let lane = |eighth: u8| {
                    Shape::line([centre, towards(centre, f32::from(eighth) / 8.0, reach)])
                };
                symbols::lanes(canvas, &(0..8).map(lane).collect());
            }
            Self::Zones => {
                let whole = Shape::rectangle((x - reach, y - reach), (2.0 * reach, 2.0 * reach));
                let quarters = [(x - reach, y), (x, y - reach)]
                    .map(|corner| Shape::rectangle(corner, (reach, reach)));
                canvas.fill(&whole, ZONES[0]);
                canvas.fill(&quarters.into_iter().collect(), ZONES[1]);
                canvas.stroke(&whole, PENCIL, 1.0);
            }
        }
    }
}

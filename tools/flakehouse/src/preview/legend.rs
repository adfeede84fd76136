//! The key beside the map. It lists only what the maze has.

use maze::{Aim, Edge, GoalRule, Mark, Maze};

use super::canvas::{Canvas, Lettering, Place, Shape, towards};
use super::symbols::{self, INK, PENCIL, ZONES};
use crate::words::count;

pub const WIDTH: f32 = 300.0;
const ROW: f32 = 54.0;
const SAMPLE: f32 = 46.0;

enum Sample {
    Mark(Mark),
    Enemy(Mark),
    Route,
    Mirror,
    Lanes,
    Zones,
}

pub struct Legend {
    /// A sample, its name, and a note.
    rows: Vec<(Sample, String, &'static str)>,
}

impl Legend {
    pub fn new(maze: &Maze) -> Self {
        let census = maze.census();
        let opens = match maze.settings.goal {
            GoalRule::Open => "open from the start",
            GoalRule::Flakes => "opens when every flake is eaten",
            GoalRule::Guns => "opens when every gun is destroyed",
        };
        let moves = count(maze.fewest_moves().unwrap_or(0).into(), "move");
        let mut rows = vec![
            (Sample::Mark(Mark::Start), count(census.starts, "start"), "taken in reading order"),
            (Sample::Mark(Mark::Goal), count(census.goals, "goal"), opens),
            (Sample::Route, format!("route, {moves}"), "the shortest way to a goal"),
        ];
        if census.flakes > 0 {
            rows.push((
                Sample::Mark(Mark::Flake),
                count(census.flakes, "corn flake"),
                "each gives a help",
            ));
        }
        let guns = [
            (Mark::Turret, ["turret", "turrets"], "range: walls block its sight"),
            (
                Mark::Fortress,
                ["flying fortress", "flying fortresses"],
                "range: sees over walls, and drifts",
            ),
            (
                Mark::GreatFortress,
                ["great fortress", "great fortresses"],
                "range: sees over walls, and roams",
            ),
        ];
        for (mark, names, note) in guns {
            if let number @ 1.. = maze.places_of(mark).count() {
                rows.push((
                    Sample::Enemy(mark),
                    format!("{number} {}", names[usize::from(number > 1)]),
                    note,
                ));
            }
        }
        if maze.settings.aim == Aim::Lanes && maze.places_of(Mark::Turret).next().is_some() {
            rows.push((Sample::Lanes, "lanes".into(), "guns fire in eight directions only"));
        }
        if let Some(crowd) =
            maze.positions().map(|position| maze.cell(position).troopers()).find(|&crowd| crowd > 0)
        {
            rows.push((
                Sample::Enemy(Mark::Troopers(crowd)),
                count(census.troopers, "trooper"),
                "range: they chase whom they see",
            ));
        }
        if maze.positions().any(|position| !maze.cell(position).mirrors.is_empty()) {
            rows.push((Sample::Mirror, "mirror wall".into(), "bounces pellets"));
        }
        rows.push((Sample::Zones, "zones".into(), "a player sees 3 x 3 of them"));
        Self { rows }
    }

    pub fn height(&self) -> f32 {
        self.rows.len() as f32 * ROW
    }

    pub fn draw(&self, canvas: &mut Canvas, (left, top): Place) {
        let indent = SAMPLE + 14.0;
        for (index, (sample, name, note)) in self.rows.iter().enumerate() {
            let middle = top + index as f32 * ROW + SAMPLE / 2.0;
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
            Self::Mark(mark) => symbols::mark(canvas, mark, centre, SAMPLE * 0.66),
            Self::Enemy(mark) => {
                symbols::range(canvas, &Shape::circle(centre, SAMPLE / 2.0), mark);
                symbols::mark(canvas, mark, centre, SAMPLE * 0.52);
            }
            Self::Route => symbols::route(canvas, &across, SAMPLE),
            Self::Mirror => symbols::walls(canvas, &across, Edge::Mirror, SAMPLE),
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

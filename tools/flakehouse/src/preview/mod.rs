//! `flakehouse preview`: a heading, the map, and a legend beside it.

mod canvas;
mod legend;
mod map;
mod symbols;

use std::path::PathBuf;

use anyhow::Result;
use maze::Maze;
use maze::text::minutes_and_seconds;

use self::canvas::{Canvas, Lettering};
use self::legend::Legend;
use self::map::{Map, RULER};
use self::symbols::{INK, PAPER, PENCIL};
use crate::files::read_maze;
use crate::kind::Kind;
use crate::output;
use crate::words::{say, summary};

const MARGIN: f32 = 32.0;
const LINE: f32 = 26.0;

/// Draw a maze with its route, zones and enemies' ranges.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  flakehouse preview ring.txt -o ring.png")]
pub struct Preview {
    /// The maze file.
    maze: PathBuf,
    /// The PNG picture to write.
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
}

impl Preview {
    pub fn run(self) -> Result<()> {
        let maze = read_maze(&self.maze)?;
        output::check(&self.output, &Kind::Picture)?;
        let picture = draw(&maze)?.into_png()?;
        output::write(&self.output, &picture)?;
        // Piped onwards, the picture must have standard output to itself.
        if self.output.is_file() && !self.output.starts_with("/dev") {
            say(&format!("{}: {}", self.output.display(), summary(&maze)))?;
        }
        Ok(())
    }
}

fn draw(maze: &Maze) -> Result<Canvas> {
    let notes = notes(maze);
    let top = MARGIN + 2.0 * LINE + notes.len() as f32 * LINE + RULER;
    let (map, legend) = (Map::new(maze, (MARGIN + RULER, top)), Legend::new(maze));
    let legend_left = MARGIN + RULER + map.size().0 + MARGIN;
    let width = legend_left + legend::WIDTH + MARGIN;
    let mut canvas = Canvas::new((width, top + map.size().1.max(legend.height()) + MARGIN), PAPER)?;

    let (left, room) = (MARGIN + RULER, width - 2.0 * MARGIN - RULER);
    canvas.write(
        &maze.settings.name,
        (left, MARGIN + LINE / 2.0),
        room,
        Lettering { size: 34.0, bold: true, colour: INK },
    );
    for (index, note) in notes.iter().enumerate() {
        let place = (left, MARGIN + (index as f32 + 2.0) * LINE);
        canvas.write(note, place, room, Lettering { size: 17.0, bold: false, colour: PENCIL });
    }
    map.draw(&mut canvas);
    legend.draw(&mut canvas, (legend_left, top));
    Ok(canvas)
}

/// The lines under the name.
fn notes(maze: &Maze) -> Vec<String> {
    let settings = &maze.settings;
    let facts = [
        (!settings.author.is_empty()).then(|| format!("by {}", settings.author)),
        Some(format!("{} × {}", maze.width(), maze.height())),
        Some(settings.theme.word().into()),
        Some(format!("clock {}", minutes_and_seconds(maze.seconds()))),
        settings.par.map(|par| format!("par {}", minutes_and_seconds(par))),
    ];
    let facts = facts.into_iter().flatten().collect::<Vec<_>>().join("  ·  ");
    let hint = (!settings.hint.is_empty()).then(|| format!("“{}”", settings.hint));
    [facts].into_iter().chain(hint).collect()
}

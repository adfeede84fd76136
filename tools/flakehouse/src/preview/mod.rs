//! `flakehouse preview`: a heading, the map, and a legend beside it.

mod canvas;
mod legend;
mod map;
mod symbols;

use std::path::PathBuf;

use anyhow::{Result, bail};
use maker::{Draft, FileKind, Overlays, count, summary};
use maze::Maze;
use maze::text::minutes_and_seconds;

use self::canvas::{Canvas, Lettering};
use self::legend::Legend;
use self::map::{Map, RULER};
use self::symbols::{FAULT, INK, PAPER, PENCIL};
use crate::files::{Reported, read_draft};
use crate::output;
use crate::words::say;

const MARGIN: f32 = 32.0;
const LINE: f32 = 26.0;
/// The faults that are listed under the heading.
const MOST_FAULTS: usize = 12;

/// Draw a maze with its route, zones, ranges and bounce lines, and any faults.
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
        let draft = read_draft(&self.maze)?;
        let maze = draft.maze.as_ref().ok_or(Reported)?;
        output::check(&self.output, &FileKind::Picture)?;
        output::write(&self.output, &draw(maze, &draft)?.into_png()?)?;
        if !draft.faults.is_empty() {
            bail!(
                "{} shows the maze with its {}",
                self.output.display(),
                count(draft.faults.len(), "fault")
            );
        }
        if output::is_a_file(&self.output) {
            say(&format!("{}: {}", self.output.display(), summary(maze)))?;
        }
        Ok(())
    }
}

fn draw(maze: &Maze, draft: &Draft) -> Result<Canvas> {
    let plain = notes(maze).into_iter().map(|note| (note, PENCIL));
    let notes: Vec<_> = plain.chain(faults(draft).map(|fault| (fault, FAULT))).collect();
    let top = MARGIN + 2.0 * LINE + notes.len() as f32 * LINE + RULER;
    let overlays = Overlays::of(maze);
    let map = Map::new(maze, &overlays, (MARGIN + RULER, top));
    let legend = Legend::new(maze, &overlays, map.size().1);
    let legend_left = MARGIN + RULER + map.size().0 + MARGIN;
    let width = legend_left + legend.size().0 + MARGIN;
    let mut canvas = Canvas::new((width, top + map.size().1.max(legend.size().1) + MARGIN), PAPER)?;

    let (left, room) = (MARGIN + RULER, width - 2.0 * MARGIN - RULER);
    canvas.write(
        &maze.settings.name,
        (left, MARGIN + LINE / 2.0),
        room,
        Lettering { size: 34.0, bold: true, colour: INK },
    );
    for (index, &(ref note, colour)) in notes.iter().enumerate() {
        let place = (left, MARGIN + (index as f32 + 2.0) * LINE);
        canvas.write(note, place, room, Lettering { size: 17.0, bold: false, colour });
    }
    map.draw(&mut canvas);
    map.draw_faults(&mut canvas, &draft.faults);
    legend.draw(&mut canvas, (legend_left, top));
    Ok(canvas)
}

/// A line for each fault, with the number that it has on the map. What there is to choose from is left out.
fn faults(draft: &Draft) -> impl Iterator<Item = String> {
    const LONGEST: usize = 70;
    let line = |(number, fault): (usize, &maker::Remark)| {
        let short = fault.cause.split_once(": ").filter(|_| fault.cause.len() > LONGEST);
        format!("{number}.  Line {}: {}", fault.line, short.map_or(fault.cause.as_str(), |it| it.0))
    };
    let more = draft.faults.len().saturating_sub(MOST_FAULTS);
    let more = (more > 0).then(|| format!("and {}", count(more, "more fault")));
    (1..).zip(&draft.faults).take(MOST_FAULTS).map(line).chain(more)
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
    let extra = |[code, _]: [u8; 2]| {
        let key = maze::EXTRAS[usize::from(code)].key;
        format!("{key}: {}", maker::value_of(settings, key))
    };
    let facts = facts
        .into_iter()
        .flatten()
        .chain(settings.extras().map(extra))
        .collect::<Vec<_>>()
        .join("  ·  ");
    let hint = (!settings.hint.is_empty()).then(|| format!("“{}”", settings.hint));
    let signs = (1..).zip(&settings.signs).filter(|(_, words)| !words.is_empty());
    let signs = signs.map(|(digit, words)| format!("@{digit}  “{words}”"));
    [facts].into_iter().chain(hint).chain(signs).collect()
}

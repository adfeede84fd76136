//! The panel that names a maze and gives its hint.

use crate::interface::{Canvas, Pen, SAFE_AREA, SMALL, palette, text};
use crate::session::{MazeId, Round};
use rdp::{Rectangle, SCREEN_WIDTH};

const CENTRE: i16 = SCREEN_WIDTH / 2;

/// Draws the maze's name and hint at the bottom, on a panel no higher than `room`, and returns its top.
pub fn draw_hint(round: &Round, canvas: &mut Canvas, room: i16) -> i16 {
    const WIDTH: i16 = SAFE_AREA.width() - 16;
    const RIMS: i16 = 9;
    let settings = &round.world.maze().settings;
    let name = match round.id {
        MazeId::Stage(id) => text!("{}. {}", id.stage().number(), settings.name),
        MazeId::Endless { code, level } => text!("{code}, maze {level}"),
        _ => text!("{}", settings.name),
    };
    let most_lines = ((room - RIMS) / SMALL.height() - 1) as usize;
    let lines = || SMALL.lines(&settings.hint, WIDTH).take(most_lines);
    let widest = lines().map(|line| SMALL.width(line)).fold(SMALL.width(&name), i16::max);
    let width = widest.min(WIDTH) + 16;
    let height = (1 + lines().count() as i16) * SMALL.height() + RIMS;
    let panel = Rectangle::new(CENTRE - width / 2, SAFE_AREA.bottom - height, width, height);
    let pen = Pen::SMALL.centred();
    canvas.panel(panel);
    canvas.text_within(pen.color(palette::GOLD), CENTRE, panel.top + 5, WIDTH, &name);
    for (number, line) in (1..).zip(lines()) {
        canvas.text(pen, CENTRE, panel.top + 5 + number * SMALL.height(), line);
    }
    panel.top
}

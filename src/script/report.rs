//! The self-test's findings, on one screen that can be photographed.

use super::command::Expectation;
use crate::interface::{Canvas, Icon, Pen, SAFE_AREA, palette, text};
use rdp::{DrawList, Rectangle, SCREEN_WIDTH};

/// As many as fit on the screen.
const MOST_FINDINGS: usize = 8;
const FRAME_MICROSECONDS: u32 = 16_667;

/// What a console really did at the moment of an [`Expectation`].
#[derive(Clone, Copy)]
pub struct Observation {
    pub state: u32,
    pub picture: u32,
    pub rdp_microseconds: u32,
}

#[derive(Default)]
pub struct Report(heapless::Vec<(Expectation, Observation), MOST_FINDINGS>);

/// Whether the state, the picture and the RDP's time are as they should be.
fn verdicts((expected, found): &(Expectation, Observation)) -> [bool; 3] {
    [
        expected.state == found.state,
        expected.picture == found.picture,
        found.rdp_microseconds <= FRAME_MICROSECONDS,
    ]
}

impl Report {
    pub fn add(&mut self, expected: Expectation, found: Observation) {
        assert!(
            self.0.push((expected, found)).is_ok(),
            "the report has room for {MOST_FINDINGS} rows"
        );
    }

    pub fn verdict(&self) -> &'static str {
        if !self.0.is_empty() && self.0.iter().flat_map(verdicts).all(|holds| holds) {
            "PASS"
        } else {
            "FAIL"
        }
    }

    pub fn draw(&self, list: &mut DrawList) {
        const COLUMNS: [i16; 4] = [132, 178, 228, 276];
        let mut canvas = Canvas::new(list);
        let (pen, color) = (
            Pen::SMALL.centred(),
            if self.verdict() == "PASS" { palette::GOOD } else { palette::DANGER },
        );
        canvas.fill(Rectangle::SCREEN, palette::PANEL);
        canvas.title(SAFE_AREA.top, color, &text!("Self-test: {}", self.verdict()));
        for (heading, x) in ["State", "Picture", "RDP", "Model"].into_iter().zip(COLUMNS) {
            canvas.text(pen.color(palette::GOLD), x, 48, heading);
        }
        for (finding, top) in self.0.iter().zip((66..).step_by(17)) {
            let ([state, picture, in_time], (expected, found)) = (verdicts(finding), finding);
            let milliseconds =
                |microseconds: u32| text!("{}.{}", microseconds / 1000, microseconds / 100 % 10);
            canvas.text(Pen::SMALL, SAFE_AREA.left, top + 2, &expected.name);
            for (holds, x) in [state, picture].into_iter().zip(COLUMNS) {
                canvas.icon(if holds { Icon::Tick } else { Icon::Warning }, x - 8, top);
            }
            let measured = pen.color(if in_time { palette::TEXT } else { palette::DANGER });
            canvas.text(measured, COLUMNS[2], top + 2, &milliseconds(found.rdp_microseconds));
            canvas.text(pen, COLUMNS[3], top + 2, &milliseconds(expected.modelled_microseconds));
        }
        let footnote = text!("Times in ms. Flakehouse {}", env!("CARGO_PKG_VERSION"));
        canvas.text(pen.color(palette::DIM), SCREEN_WIDTH / 2, SAFE_AREA.bottom - 15, &footnote);
    }
}

//! The self-test's findings, on one screen that can be photographed.

use super::command::Expectation;
use super::drills::DRILLS;
use crate::interface::{Canvas, Pen, SAFE_AREA, Text, palette, text};
use rdp::{DrawList, Rectangle};

/// As many as fit on the screen.
const MOST_FINDINGS: usize = 8;
const LINE_HEIGHT: i16 = 12;
const FRAME_MICROSECONDS: u32 = 16_667;

/// What a console really did at the moment of an [`Expectation`].
#[derive(Clone, Copy)]
pub struct Observation {
    pub state: u32,
    pub picture: u32,
    pub rdp_microseconds: u32,
    /// Those in which the RDP was not waiting for the RSP.
    pub busy_microseconds: u32,
}

#[derive(Default)]
pub struct Report {
    replays: heapless::Vec<(Expectation, Observation), MOST_FINDINGS>,
    /// What each drill took and what the model expects, in thousandths of its unit. They are not judged.
    pub drills: [[u32; 2]; DRILLS.len()],
}

/// The first thing that is not as it should be.
fn fault((expected, found): &(Expectation, Observation)) -> Option<&'static str> {
    if expected.state != found.state {
        Some("state")
    } else if expected.picture != found.picture {
        Some("picture")
    } else {
        (found.rdp_microseconds > FRAME_MICROSECONDS).then_some("slow")
    }
}

/// Three digits, or more if the whole part has them.
fn figure(thousandths: u32) -> Text {
    match thousandths / 1000 {
        whole @ ..10 => text!("{whole}.{:02}", thousandths / 10 % 100),
        whole @ ..100 => text!("{whole}.{}", thousandths / 100 % 10),
        whole => text!("{whole}"),
    }
}

impl Report {
    pub fn add(&mut self, expected: Expectation, found: Observation) {
        assert!(
            self.replays.push((expected, found)).is_ok(),
            "the report has room for {MOST_FINDINGS} rows"
        );
    }

    pub fn verdict(&self) -> &'static str {
        if !self.replays.is_empty() && self.replays.iter().all(|row| fault(row).is_none()) {
            "PASS"
        } else {
            "FAIL"
        }
    }

    pub fn draw(&self, list: &mut DrawList) {
        let mut canvas = Canvas::new(list);
        let color = if self.verdict() == "PASS" { palette::GOOD } else { palette::DANGER };
        let (title, top) = (text!("Self-test: {}", self.verdict()), SAFE_AREA.top);
        let version = concat!("Flakehouse ", env!("CARGO_PKG_VERSION"));
        canvas.fill(Rectangle::SCREEN, palette::PANEL);
        canvas.text(Pen::SMALL.color(color), SAFE_AREA.left, top, &title);
        canvas.text(Pen::SMALL.right().color(palette::DIM), SAFE_AREA.right, top, version);
        let bottom = self.draw_replays(top + LINE_HEIGHT + 2, &mut canvas);
        self.draw_drills(bottom + 4, &mut canvas);
    }

    /// Returns where the table ends.
    fn draw_replays(&self, mut top: i16, canvas: &mut Canvas) -> i16 {
        const RIGHT_EDGES: [i16; 4] = [178, 216, 254, SAFE_AREA.right];
        let mut line = |pen: Pen, name: &str, cells: [&str; 4]| {
            draw_line(canvas, pen, [SAFE_AREA.left, top], name, RIGHT_EDGES.into_iter().zip(cells));
            top += LINE_HEIGHT;
        };
        line(Pen::SMALL.color(palette::GOLD), "Replay", ["Check", "RDP", "Busy", "Model"]);
        for row @ (expected, found) in &self.replays {
            let [clock, busy, model] =
                [found.rdp_microseconds, found.busy_microseconds, expected.modelled_microseconds]
                    .map(figure);
            let pen = Pen::SMALL.color(fault(row).map_or(palette::TEXT, |_| palette::DANGER));
            line(pen, &expected.name, [fault(row).unwrap_or("ok"), &clock, &busy, &model]);
        }
        top
    }

    fn draw_drills(&self, top: i16, canvas: &mut Canvas) {
        const ROWS: usize = (1 + DRILLS.len()).div_ceil(2);
        let mut line = |place: usize, pen: Pen, name: &str, [found, model]: [&str; 2]| {
            let left = SAFE_AREA.left + (place / ROWS) as i16 * 146;
            let top = top + (place % ROWS) as i16 * LINE_HEIGHT;
            draw_line(canvas, pen, [left, top], name, [(left + 94, found), (left + 130, model)]);
        };
        line(0, Pen::SMALL.color(palette::GOLD), "Drill", ["", "Took, model"]);
        for (place, (drill, times)) in (1..).zip(DRILLS.iter().zip(self.drills)) {
            let [found, model] = times.map(figure);
            line(place, Pen::SMALL, drill.name, [&found, &model]);
        }
    }
}

/// A name, and cells that each end at their own edge.
fn draw_line<'text>(
    canvas: &mut Canvas,
    pen: Pen,
    [left, top]: [i16; 2],
    name: &str,
    cells: impl IntoIterator<Item = (i16, &'text str)>,
) {
    canvas.text(pen, left, top, name);
    for (right, cell) in cells {
        canvas.text(pen.right(), right, top, cell);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_fault_fails_the_test_by_itself() {
        let expected = Expectation {
            name: Default::default(),
            state: 1,
            picture: 2,
            modelled_microseconds: 0,
        };
        let good =
            Observation { state: 1, picture: 2, rdp_microseconds: 16_667, busy_microseconds: 0 };
        for (found, verdict) in [
            (good, "PASS"),
            (Observation { state: 0, ..good }, "FAIL"),
            (Observation { picture: 0, ..good }, "FAIL"),
            (Observation { rdp_microseconds: 16_668, ..good }, "FAIL"),
        ] {
            let mut report = Report::default();
            report.add(expected.clone(), found);
            assert_eq!(report.verdict(), verdict);
        }
    }

    #[test]
    fn a_figure_has_three_digits() {
        assert_eq!([50, 9_999, 10_050, 123_400].map(figure), ["0.05", "9.99", "10.0", "123"]);
    }
}

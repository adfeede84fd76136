//! Reads triangles back from RDP commands, as the RDP would walk them.

use rdp::command::opcode;
use std::array::from_fn;

pub type Point = [f64; 2];

/// Red, green, blue, alpha, S and T in texels, and depth.
pub type Sample = [f64; 7];

/// An attribute's start, and its change across, along the long edge, and down.
type Gradients = [f64; 4];

#[derive(Clone, Debug)]
pub struct Triangle {
    pub opcode: u8,
    pub long_edge_on_left: bool,
    /// Top, middle and bottom, in quarter rows.
    pub heights: [i64; 3],
    /// The lower, long and upper edges: X and its slope, in 16.16.
    edges: [[i64; 2]; 3],
    /// Red, green, blue, alpha, S, T, W and depth.
    attributes: [Gradients; 8],
}

/// A command that was passed through, and the triangles that follow it.
pub struct Section {
    pub command: u64,
    pub triangles: Vec<Triangle>,
}

pub fn sections(mut words: &[u64]) -> Vec<Section> {
    let mut sections = vec![Section { command: 0, triangles: Vec::new() }];
    while let Some(&command) = words.first() {
        if (command >> 56) as u8 & !7 == opcode::TRIANGLE {
            sections.last_mut().unwrap().triangles.push(Triangle::take(&mut words));
        } else {
            sections.push(Section { command, triangles: Vec::new() });
            words = &words[1..];
        }
    }
    sections
}

pub fn all(words: &[u64]) -> Vec<Triangle> {
    sections(words).into_iter().flat_map(|section| section.triangles).collect()
}

impl Triangle {
    fn take(words: &mut &[u64]) -> Self {
        let mut take = |count: usize| words.split_off(..count).expect("a triangle is cut short");
        let head = take(4);
        let opcode = (head[0] >> 56) as u8;
        let halves = |word: u64| [(word >> 32) as i32, word as i32].map(i64::from);
        let mut attributes = [[0.0; 4]; 8];
        attributes[6][0] = 1.0;
        for (bit, lanes) in [(4, 0..4), (2, 4..7)] {
            let Some(block) = (opcode & bit != 0).then(|| take(8)) else { continue };
            for lane in lanes {
                let part = |word: usize| (block[word] >> (48 - 16 * (lane % 4))) as u16;
                let value =
                    |word| f64::from(part(word) as i16) + f64::from(part(word + 2)) / 65536.0;
                attributes[lane] = [0, 1, 4, 5].map(value);
            }
        }
        if opcode & 1 != 0 {
            let depth = take(2);
            attributes[7] = from_fn(|index| halves(depth[index / 2])[index % 2] as f64 / 65536.0);
        }
        Self {
            opcode,
            long_edge_on_left: head[0] >> 55 & 1 != 0,
            heights: [0, 16, 32].map(|shift| i64::from((head[0] >> shift) as i16)),
            edges: [1, 2, 3].map(|word| halves(head[word])),
            attributes,
        }
    }

    /// Its left and right end on a quarter row, in 16.16, stepped as the RDP steps them.
    pub fn span(&self, quarter_row: i64) -> [i64; 2] {
        let [top, middle, _] = self.heights;
        let [lower, long, upper] = self.edges;
        let walk = |[x, slope]: [i64; 2], from: i64| x + (slope >> 2 & !1) * (quarter_row - from);
        let short = if quarter_row < middle { walk(upper, top & !3) } else { walk(lower, middle) };
        let long = walk(long, top & !3);
        if self.long_edge_on_left { [long, short] } else { [short, long] }
    }

    /// Where the long edge, carried on either way, meets the height `y`.
    fn long_edge(&self, y: f64) -> f64 {
        let [x, slope] = self.edges[1].map(|fixed| fixed as f64 / 65536.0);
        x + slope * (y - (self.heights[0] >> 2) as f64)
    }

    pub fn corners(&self) -> [Point; 3] {
        let [top, middle, bottom] = self.heights.map(|height| height as f64 / 4.0);
        let middle_x = self.edges[0][0] as f64 / 65536.0;
        [[self.long_edge(top), top], [middle_x, middle], [self.long_edge(bottom), bottom]]
    }

    /// Whether the RDP's own spans reach to within `margin` pixels of `point`.
    pub fn reaches(&self, [x, y]: Point, margin: f64) -> bool {
        let rows = ((y - margin) * 4.0).floor() as i64..=((y + margin) * 4.0).ceil() as i64;
        rows.filter(|row| (self.heights[0]..self.heights[2]).contains(row)).any(|row| {
            let [left, right] = self.span(row).map(|end| end as f64 / 65536.0);
            left <= right && left - margin <= x && x <= right + margin
        })
    }

    /// The attributes at a point, reached along the long edge as the RDP does for whole pixels.
    pub fn sample(&self, point: Point) -> Sample {
        divide(self.undivided(point))
    }

    /// What half a unit of S or T comes to at a point, in texels. They are stored times the corner's
    /// weight, so this grows with the point's distance over that of the triangle's nearest corner.
    pub fn texel_rounding(&self, point: Point) -> f64 {
        let [.., weight, _] = self.undivided(point);
        if self.opcode & 2 == 0 { 0.0 } else { 0.5 * 32768.0 / weight / 32.0 }
    }

    fn undivided(&self, [x, y]: Point) -> [f64; 8] {
        let rows = y - (self.heights[0] >> 2) as f64;
        self.attributes.map(|[start, across, along, _]| {
            start + along * rows + across * (x - self.long_edge(y))
        })
    }

    /// The same by way of the row above, as it does for parts of pixels.
    pub fn sample_from_above(&self, [x, y]: Point) -> Sample {
        const STEP: f64 = 0.75;
        let rows = y - STEP - (self.heights[0] >> 2) as f64;
        divide(self.attributes.map(|[start, across, along, down]| {
            start + along * rows + across * (x - self.long_edge(y - STEP)) + down * STEP
        }))
    }
}

fn divide([red, green, blue, alpha, s, t, w, depth]: [f64; 8]) -> Sample {
    let [s, t] = [s, t].map(|texel| texel * 32768.0 / w / 32.0);
    [red, green, blue, alpha, s, t, depth]
}

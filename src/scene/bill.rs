//! What a frame will cost, reckoned before it is drawn.
//!
//! The prices are those of the console model in `docs/performance.md`. Each kind of thing charges for
//! itself, next to the code that draws it, and a test holds the sum to that model.

use crate::assets::Effort;

/// The RDP's cycles in a millisecond, while it shares the bus.
const CYCLES_PER_MILLISECOND: f32 = 62_500.0 / 1.2;
/// The RSP's cycles for a mesh, and for a triangle that is seen, with its share of those that are not.
const RSP_PER_MESH: f32 = 300.0;
const RSP_PER_TRIANGLE: f32 = 230.0;
/// The CPU's cycles to find a mesh, sort it and list it; and to change the material.
const CPU_PER_MESH: f32 = 1200.0;
const CPU_PER_CHANGE: f32 = 2000.0;

/// Of many things in a view, most lie beyond the picture's middle or partly outside it, so they cost as
/// if they were this much of their size.
pub const SCATTERED: f32 = 0.85;

/// The RDP's cycles for a scene that takes it that long, and a HUD.
pub fn cycles_with_hud(milliseconds: f32) -> u32 {
    const HUD_MILLISECONDS: f32 = 0.8;
    ((milliseconds + HUD_MILLISECONDS) * 62_500.0) as i32 as u32
}

/// The RDP's cycles for each triangle, for each of its rows, and for each pixel.
pub struct Price([f32; 3]);

impl Price {
    pub const PLAIN: Self = Self([24.0, 12.0, 1.0]);
    pub const TEXTURED: Self = Self([32.0, 12.0, 1.0]);
    /// Memory is read eight pixels at a time, so a row pays for four that it does not have.
    pub const BLENDED: Self = Self([32.0, 21.0, 2.35]);
    pub const WITH_DEPTH: Self = Self([26.0, 22.0, 2.8]);
    pub const BLENDED_WITH_DEPTH: Self = Self([26.0, 27.0, 3.7]);

    /// The milliseconds for one mesh, drawn at `scale` pixels to the unit.
    #[inline(always)]
    pub fn of(&self, effort: &Effort, scale: f32) -> f32 {
        let [triangle, row, pixel] = self.0;
        let rows = effort.rows * scale + effort.triangles * 0.5;
        (effort.triangles * triangle + rows * row + effort.area * scale * scale * pixel)
            * (1.0 / CYCLES_PER_MILLISECOND)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bill {
    pub rdp_milliseconds: f32,
    pub rsp_cycles: f32,
    /// On a console, for all of the frame that grows with what is in it.
    pub cpu_cycles: f32,
}

impl Bill {
    pub const NOTHING: Self = Self { rdp_milliseconds: 0.0, rsp_cycles: 0.0, cpu_cycles: 0.0 };

    /// Charges for `count` meshes, drawn at `scale` pixels to the unit.
    #[inline(always)]
    pub fn add(&mut self, count: usize, effort: &Effort, scale: f32, price: &Price) {
        if count > 0 {
            self.add_some(count as i32, effort, scale, price);
        }
    }

    #[inline(never)]
    fn add_some(&mut self, count: i32, effort: &Effort, scale: f32, price: &Price) {
        self.rdp_milliseconds += count as f32 * price.of(effort, scale);
        self.rsp_cycles += count as f32 * (RSP_PER_MESH + effort.triangles * RSP_PER_TRIANGLE);
        self.cpu_cycles += count as f32 * CPU_PER_MESH;
    }

    pub fn include(&mut self, other: &Self) {
        self.rdp_milliseconds += other.rdp_milliseconds;
        self.rsp_cycles += other.rsp_cycles;
        self.cpu_cycles += other.cpu_cycles;
    }

    /// Charges for a change of material, with its syncs and the loading of its texture.
    pub fn add_changes(&mut self, count: usize) {
        self.rdp_milliseconds += count as i32 as f32 * 0.016;
        self.rsp_cycles += count as i32 as f32 * 300.0;
        self.cpu_cycles += count as i32 as f32 * CPU_PER_CHANGE;
    }

    /// Charges the CPU for work that is no mesh of its own.
    pub fn add_work(&mut self, cycles: usize) {
        self.cpu_cycles += cycles as i32 as f32;
    }
}

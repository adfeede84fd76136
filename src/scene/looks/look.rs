//! The columns of the table of looks.

use maze::Thing;
use rdp::DrawList;
use rdp::geometry::Mesh;

use crate::scene::frame::FrameViews;

/// A gun's shadow follows from its size, and mirrors and polished floors show its far model.
pub struct GunLook {
    /// Any of the maze's things of this kind.
    pub thing: Thing,
    pub near: GunParts,
    /// For small views, and for all but the nearest few.
    pub far: GunParts,
    /// What is left of it, and how many times its modelled size.
    pub wreck: (Mesh, i32),
}

pub struct GunParts {
    /// It turns with the heading.
    pub turning: Mesh,
    /// A flyer's rotor, which spins; or a foot, which keeps the way that the maze set it down.
    pub other: Option<Mesh>,
}

/// A toy draws itself, in two of the frame's layers.
pub struct ToyLook {
    /// What lies flat, over the floor and under every shadow. There is no depth yet, and no light.
    pub flat: fn(&FrameViews, &mut DrawList),
    /// What stands up, after the walls and in their light.
    pub solid: fn(&FrameViews, &mut DrawList),
}

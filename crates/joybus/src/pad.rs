//! What a pad reports.

/// Controller ports on the console.
pub const PORTS: usize = 4;

bitflags::bitflags! {
    /// A pad's buttons, with the bits that the pad itself sends.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Buttons: u16 {
        /// A.
        const A = 0x8000;
        /// B.
        const B = 0x4000;
        /// The Z trigger.
        const Z = 0x2000;
        /// Start.
        const START = 0x1000;
        /// D-pad up.
        const UP = 0x0800;
        /// D-pad down.
        const DOWN = 0x0400;
        /// D-pad left.
        const LEFT = 0x0200;
        /// D-pad right.
        const RIGHT = 0x0100;
        /// The left shoulder.
        const L = 0x0020;
        /// The right shoulder.
        const R = 0x0010;
        /// C-up.
        const C_UP = 0x0008;
        /// C-down.
        const C_DOWN = 0x0004;
        /// C-left.
        const C_LEFT = 0x0002;
        /// C-right.
        const C_RIGHT = 0x0001;
    }
}

/// One pad at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pad {
    /// The buttons held.
    pub buttons: Buttons,
    /// Right is positive. A new stick reaches about 80, a worn one 60.
    pub stick_x: i8,
    /// Up is positive.
    pub stick_y: i8,
}

/// Every port, `None` where no pad is plugged in.
pub type Pads = [Option<Pad>; PORTS];

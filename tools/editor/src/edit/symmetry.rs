//! Mirroring and turning: of places, and of what faces some way.

use maze::{Kind, Particular, Side, Thing};
use serde::Deserialize;

use crate::marks::{Spot, with_variant};

/// What else is drawn with each stroke.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Symmetry {
    None,
    LeftRight,
    TopBottom,
    FourWay,
    /// Quarter turns in a square maze, and half turns in any other.
    Turning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Flip {
    Same,
    LeftRight,
    TopBottom,
    HalfTurn,
    Clockwise,
    Anticlockwise,
}

impl Symmetry {
    pub const fn flips(self, corner: Spot) -> &'static [Flip] {
        use Flip::*;
        match self {
            Self::None => &[Same],
            Self::LeftRight => &[Same, LeftRight],
            Self::TopBottom => &[Same, TopBottom],
            Self::FourWay => &[Same, LeftRight, TopBottom, HalfTurn],
            Self::Turning if corner.x == corner.y => &[Same, Clockwise, HalfTurn, Anticlockwise],
            Self::Turning => &[Same, HalfTurn],
        }
    }
}

impl Flip {
    /// Where a spot goes, in a rectangle from (0, 0) to `corner`.
    pub const fn spot(self, Spot { x, y }: Spot, corner: Spot) -> Spot {
        let (x, y) = match self {
            Self::Same => (x, y),
            Self::LeftRight => (corner.x - x, y),
            Self::TopBottom => (x, corner.y - y),
            Self::HalfTurn => (corner.x - x, corner.y - y),
            Self::Clockwise => (corner.y - y, x),
            Self::Anticlockwise => (y, corner.x - x),
        };
        Spot { x, y }
    }

    /// That rectangle's corner afterwards.
    pub const fn corner(self, corner: Spot) -> Spot {
        match self {
            Self::Clockwise | Self::Anticlockwise => Spot { x: corner.y, y: corner.x },
            _ => corner,
        }
    }

    pub fn kind(self, kind: Kind) -> Kind {
        let way = |side: Side| Spot { x: side.offset().0.into(), y: side.offset().1.into() };
        let slants_anew = !matches!(self, Self::Same | Self::HalfTurn);
        match (kind, kind.parts().1) {
            (Kind::Thing(Thing::RisingMirror), _) if slants_anew => {
                Kind::Thing(Thing::FallingMirror)
            }
            (Kind::Thing(Thing::FallingMirror), _) if slants_anew => {
                Kind::Thing(Thing::RisingMirror)
            }
            (_, Particular::Facing(side)) => {
                let image = self.spot(way(side), Spot { x: 0, y: 0 });
                let side = Side::ALL.into_iter().find(|&side| way(side) == image).unwrap_or(side);
                with_variant(kind, Particular::Facing(side).byte()).unwrap_or(kind)
            }
            _ => kind,
        }
    }
}

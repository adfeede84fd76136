//! The toys: edges and floors that do something. Each is a file here, and a row in the list below.

pub mod beams;
pub mod checkpoints;
pub mod conveyors;
pub mod doors;
pub mod glasses;
pub mod golden_flakes;
pub mod hedges;
pub mod landmarks;
mod places;
pub mod springs;
mod toy;
pub mod wafers;

use serde::Serialize;

pub use self::places::Places;
pub use self::toy::Toy;

macro_rules! toys {
    ($($module:ident::$toy:ident,)*) => {
        #[derive(Clone, Serialize)]
        pub struct Toys {
            $(pub $module: $module::$toy,)*
        }

        impl Toys {
            pub(super) const NONE: Self = Self { $($module: $module::$toy::NONE,)* };

            /// Each in the order in which they act.
            pub(crate) fn each(&mut self) -> impl Iterator<Item = &mut dyn Toy> {
                [$(&mut self.$module as &mut dyn Toy),*].into_iter()
            }
        }
    };
}

toys! {
    checkpoints::Checkpoints,
    golden_flakes::GoldenFlakes,
    landmarks::Landmarks,
    conveyors::Conveyors,
    doors::Doors,
    hedges::Hedges,
    springs::Springs,
    wafers::Wafers,
    glasses::Glasses,
    beams::Beams,
}

//! How each theme looks: its surfaces, light, fog and props.

use maze::Theme;
use n64kit::assets::WorldAssets;
use rdp::{Color, DrawList, Material, Texture};

use super::materials;
use crate::assets::Solid;
use crate::assets::solids::{
    bowl, foundry_landmark, foundry_prop, garden_landmark, garden_prop, palace_landmark,
    palace_prop, pantry_landmark, pantry_prop, post,
};
use crate::assets::textures::*;
use crate::assets::worlds;
use crate::game::GRID;

/// A texture that repeats across the ground.
pub struct Paving {
    pub material: Material,
    pub texels: i32,
    /// World units in one repeat.
    pub period: i32,
}

pub struct Look {
    pub floor: Paving,
    /// The ground outside the maze, and the world units that it flows in 64 ticks.
    pub outside: Paving,
    pub flow: i32,
    /// Tints the ground, which the light does not reach.
    pub daylight: Color,
    pub walls: [Material; 2],
    /// The walls as the floor reflects them, if it is polished.
    pub polish: Option<[Material; 2]>,
    /// The colour of walls in the help view.
    pub plan: Color,
    pub post: Material,
    pub fine_post: Solid,
    pub props: [Solid; 3],
    /// For odd digits, and for even ones.
    pub landmarks: [Solid; 2],
    /// What every face gets, and what one turned to the light gets as well.
    pub light: (Color, Color),
    /// What things fade to, and the dark and light of the clouds beyond.
    pub fog: Color,
    pub mist: [Color; 2],
    /// What drifts in the air: flour, fireflies, embers or glitter.
    pub motes: Color,
    /// The middle and the edge of the sky behind menus.
    pub sky: [Color; 2],
}

impl Look {
    pub fn light_up(&self, list: &mut DrawList) {
        list.geometry().set_light_colors(Some(self.light));
    }
}

pub fn look(theme: Theme) -> &'static Look {
    match theme {
        Theme::Pantry => &PANTRY,
        Theme::Garden => &GARDEN,
        Theme::Foundry => &FOUNDRY,
        Theme::Palace => &PALACE,
    }
}

/// The one colour that stands for a theme's walls on a map.
pub fn wall_color(theme: Theme) -> Color {
    look(theme).plan
}

const fn paving(texture: Texture, period: i32) -> Paving {
    Paving { material: materials::ground(texture), texels: texture.width as i32, period }
}

const fn light(ambient: u32, direct: u32) -> (Color, Color) {
    (Color::hex(ambient), Color::hex(direct))
}

static PANTRY: Look = {
    const HERE: WorldAssets = worlds::PANTRY;
    Look {
        floor: paving(PANTRY_FLOOR.of(HERE), GRID),
        outside: paving(PANTRY_OUTSIDE.of(HERE), GRID / 2),
        flow: 0,
        daylight: Color::hex(0xFF_F8_EC),
        walls: [materials::solid(PANTRY_WALL_A.of(HERE)), materials::solid(PANTRY_WALL_B.of(HERE))],
        polish: None,
        plan: Color::hex(0xE8_50_30),
        post: materials::solid(PANTRY_POST.of(HERE)),
        fine_post: post::ROUND,
        props: [bowl::BOWL, pantry_prop::B.of(HERE), pantry_prop::C.of(HERE)],
        landmarks: [pantry_landmark::JAM_JAR.of(HERE), pantry_landmark::CAKE.of(HERE)],
        light: light(0xB0_A4_A4, 0x78_74_62),
        fog: Color::hex(0xF4_C8_98),
        mist: [Color::hex(0xE0_88_58), Color::hex(0xFF_FF_F0)],
        motes: Color::hex(0xFF_FF_F0),
        sky: [Color::hex(0xFF_E8_88), Color::hex(0xFF_80_30)],
    }
};

static GARDEN: Look = {
    const HERE: WorldAssets = worlds::GARDEN;
    Look {
        floor: paving(GARDEN_FLOOR.of(HERE), GRID),
        outside: paving(GARDEN_OUTSIDE.of(HERE), GRID / 2),
        flow: 0,
        daylight: Color::hex(0xF0_DC_D8),
        walls: [materials::solid(GARDEN_WALL_A.of(HERE)), materials::solid(GARDEN_WALL_B.of(HERE))],
        polish: None,
        plan: Color::hex(0x38_98_40),
        post: materials::solid(GARDEN_POST.of(HERE)),
        fine_post: post::SQUARE,
        props: [garden_prop::A.of(HERE), garden_prop::B.of(HERE), garden_prop::C.of(HERE)],
        landmarks: [garden_landmark::TOADSTOOL.of(HERE), garden_landmark::FOUNTAIN.of(HERE)],
        light: light(0x9C_9C_C8, 0x98_80_48),
        fog: Color::hex(0x60_48_90),
        mist: [Color::hex(0x20_18_58), Color::hex(0xE0_90_C8)],
        motes: Color::hex(0xF0_FF_70),
        sky: [Color::hex(0xFF_A8_80), Color::hex(0x48_30_90)],
    }
};

static FOUNDRY: Look = {
    const HERE: WorldAssets = worlds::FOUNDRY;
    Look {
        floor: paving(FOUNDRY_FLOOR.of(HERE), GRID),
        outside: paving(FOUNDRY_OUTSIDE.of(HERE), 3 * GRID / 2),
        flow: 48,
        daylight: Color::hex(0xFF_F8_FF),
        walls: [
            materials::solid(FOUNDRY_WALL_A.of(HERE)),
            materials::solid(FOUNDRY_WALL_B.of(HERE)),
        ],
        polish: None,
        plan: Color::hex(0xFF_B8_30),
        post: materials::solid(FOUNDRY_POST.of(HERE)),
        fine_post: post::ROUND,
        props: [foundry_prop::A.of(HERE), foundry_prop::B.of(HERE), foundry_prop::C.of(HERE)],
        landmarks: [foundry_landmark::FURNACE.of(HERE), foundry_landmark::GEAR.of(HERE)],
        light: light(0xC8_A4_98, 0x60_68_70),
        fog: Color::hex(0x50_20_24),
        mist: [Color::hex(0x10_04_14), Color::hex(0xE8_58_20)],
        motes: Color::hex(0xFF_A0_30),
        sky: [Color::hex(0xF8_78_20), Color::hex(0x40_14_24)],
    }
};

static PALACE: Look = {
    const HERE: WorldAssets = worlds::PALACE;
    Look {
        floor: paving(PALACE_FLOOR.of(HERE), GRID),
        outside: paving(PALACE_OUTSIDE.of(HERE), GRID / 2),
        flow: 0,
        daylight: Color::WHITE,
        walls: [materials::solid(PALACE_WALL_A.of(HERE)), materials::solid(PALACE_WALL_B.of(HERE))],
        polish: Some([
            materials::reflected(PALACE_WALL_A.of(HERE)),
            materials::reflected(PALACE_WALL_B.of(HERE)),
        ]),
        plan: Color::hex(0xFF_D8_70),
        post: materials::solid(PALACE_POST.of(HERE)),
        fine_post: post::ROUND,
        props: [palace_prop::A.of(HERE), palace_prop::B.of(HERE), palace_prop::C.of(HERE)],
        landmarks: [palace_landmark::THRONE.of(HERE), palace_landmark::EMERALD.of(HERE)],
        light: light(0xAC_A8_C4, 0x70_6C_58),
        fog: Color::hex(0x24_24_60),
        mist: [Color::hex(0x08_04_28), Color::hex(0x70_80_F0)],
        motes: Color::hex(0xFF_F0_B0),
        sky: [Color::hex(0x88_B0_FF), Color::hex(0x20_1C_68)],
    }
};

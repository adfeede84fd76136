//! The title, and the demo that plays when it is left alone.

use super::controls::{CONFIRM, Controls};
use super::main_menu::MainMenu;
use super::{Audience, Backdrop, Notice, Page, Screen};
use crate::app::{Context, Rom};
use crate::assets::interface::LOGO;
use crate::game::TICKS_PER_SECOND;
use crate::interface::{Canvas, Icon, Pen, SAFE_AREA, hud, palette, wave};
use crate::sound::{Effect, Pan, Tune};
use rdp::{Rectangle, SCREEN_WIDTH};

const TICKS_TO_DEMO: u32 = 8 * TICKS_PER_SECOND;
/// The demo stays this long on the hero's cheer.
const DEMO_CHEER_TICKS: u16 = 100;
const CENTRE: i16 = SCREEN_WIDTH / 2;

pub struct Title;

pub fn draw_logo(canvas: &mut Canvas, ticks: u32) {
    let (left, top) = (CENTRE - LOGO.width as i16 / 2, SAFE_AREA.top + wave(ticks, 180, 3));
    canvas.picture(&LOGO, left, top);
}

fn draw_invitation(canvas: &mut Canvas, ticks: u32) {
    let color = palette::GOLD.mix(palette::TEXT, wave(ticks, 60, 255) as u8);
    let plate = Rectangle::new(CENTRE - 54, SAFE_AREA.bottom - 24, 108, 24);
    canvas.panel(plate);
    canvas.labelled(
        Icon::Start,
        Pen::SMALL.centred().color(color),
        CENTRE,
        plate.top + 4,
        "Press Start",
    );
}

/// On to the main menu, by way of a warning if nothing can be saved.
fn enter(context: &mut Context) -> Screen {
    context.sound.play(Effect::MenuChoose, Pan::CENTRE);
    Notice::of_save(context).map_or(MainMenu::default().into(), Screen::from)
}

impl Page for Title {
    fn audience(&self, _: &Context) -> Audience {
        Audience::Anyone
    }

    fn tick(&mut self, context: &mut Context, controls: &Controls, _: &mut Rom) -> Option<Screen> {
        context.sound.play_music(Tune::Title);
        if controls.pressed().intersects(CONFIRM) {
            return Some(enter(context));
        }
        (context.screen_ticks >= TICKS_TO_DEMO).then(|| {
            context.round.begin_demo();
            Demo.into()
        })
    }

    fn backdrop(&self, _: &Context) -> Backdrop {
        Backdrop::Title
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        draw_logo(canvas, context.ticks);
        draw_invitation(canvas, context.ticks);
        if context.custom_mazes.fault().is_some() {
            let pen = Pen::SMALL.centred();
            canvas.labelled(Icon::Warning, pen, CENTRE, 84, "The custom mazes cannot be read");
        }
    }
}

pub struct Demo;

impl Page for Demo {
    fn audience(&self, _: &Context) -> Audience {
        Audience::Anyone
    }

    fn tick(&mut self, context: &mut Context, controls: &Controls, _: &mut Rom) -> Option<Screen> {
        context.play_tick(controls);
        // A press here counts as the title's own, so that the demo never costs the player one.
        if controls.pressed().intersects(CONFIRM) {
            return Some(enter(context));
        }
        let is_over = context.round.world.clock().over_for > DEMO_CHEER_TICKS;
        (is_over || !controls.pressed().is_empty()).then(|| Title.into())
    }

    fn backdrop(&self, _: &Context) -> Backdrop {
        Backdrop::Round
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        hud::draw(&context.round, canvas);
        draw_invitation(canvas, context.ticks);
    }
}

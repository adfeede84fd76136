//! From an intent to a pad, as clumsily as the senses say.

use flakehouse::bot::stick_toward;
use flakehouse::game::player::TOP_SPEED;
use flakehouse::game::player::control::FULL_TILT;
use flakehouse::game::{Angle, Point};
use joybus::{Buttons, Pad};

use crate::dodge::safest_run;
use crate::{Danger, Intent, Me};

/// It takes itself to face a way when it is this near. Aim assistance does the rest.
const ON_TARGET: Angle = Angle::from_degrees(7);
/// A touch of the stick at this speed turns the hero with hardly a step.
const TURNING_SPEED: i32 = 5;
/// The stick's error stays the same for this many ticks.
const ERROR_TICKS: u32 = 20;
/// A runner who stays within so many units for so many ticks is caught on something, and veers for a while.
const CAUGHT: (i32, u32) = (40, 40);
const VEERING_TICKS: u32 = 12;

#[derive(Default)]
pub struct Hands {
    held: Buttons,
    /// Where it last got on, and the ticks that it has run since.
    progress: (Point, u32),
}

impl Hands {
    pub fn pad(&mut self, me: &Me, intent: Intent, dangers: &[Danger]) -> Pad {
        let wanted = self.unstuck(me, intent.run);
        let mut run = if intent.dodges { safest_run(me, wanted, dangers) } else { wanted };
        let error = stick_error(me);
        let is_facing = |way: Angle| match intent.tolerance {
            Some(tolerance) => me.hero.facing.is_within(tolerance, way),
            None => me.hero.facing.is_within(ON_TARGET, way + error),
        };
        let mut buttons = intent.held | (intent.tapped - self.held);
        let mut error = error;
        match intent.face {
            Some(way) if is_facing(way) => buttons.set(Buttons::L, run.is_some()),
            Some(way) => {
                buttons = Buttons::empty();
                if run == wanted {
                    // The stick has few steps so near its middle, so fine aim takes a longer push.
                    let is_fine =
                        intent.tolerance.is_some() && me.hero.facing.is_within(ON_TARGET, way);
                    run = Some((way, if is_fine { 3 * TURNING_SPEED } else { TURNING_SPEED }));
                    // One who watches where the hero points takes out some of the error.
                    if intent.tolerance.is_some() {
                        error = Angle(0).turned(Angle(0).turn_to(error) / 2);
                    }
                }
            }
            None => {}
        }
        self.held = buttons;
        let dead_zone = i32::from(me.world.setup().controls[me.seat].dead_zone);
        let stick = |(way, speed): (Angle, i32)| {
            let tilt = dead_zone + 1 + speed * (FULL_TILT - dead_zone) / TOP_SPEED;
            stick_toward(
                me.world,
                me.seat,
                way + error,
                if speed < TOP_SPEED { tilt } else { FULL_TILT + 10 },
            )
        };
        Pad { buttons, ..run.map_or(Pad::default(), stick) }
    }

    fn unstuck(&mut self, me: &Me, run: Option<(Angle, i32)>) -> Option<(Angle, i32)> {
        let (place, ticks) = &mut self.progress;
        let is_veering = (CAUGHT.1..CAUGHT.1 + VEERING_TICKS).contains(ticks);
        let is_running = run.is_some_and(|(_, speed)| speed == TOP_SPEED);
        *ticks += 1;
        if !is_running || !is_veering && (*ticks > CAUGHT.1 || !me.is_within(CAUGHT.0, *place)) {
            self.progress = (me.hero.position, 0);
            return run;
        }
        let side = if me.luck(me.world.ticks() - *ticks, 2) == 0 { 80 } else { -80 };
        run.map(|(way, speed)| {
            (way + Angle::from_degrees(if is_veering { side } else { 0 }), speed)
        })
    }
}

fn stick_error(me: &Me) -> Angle {
    // An even spread reaches the root of three times its root mean square.
    let most = i32::from(Angle::from_degrees(me.senses.degrees_off).0) * 173 / 100;
    Angle(0).turned(
        me.luck(me.world.ticks() / ERROR_TICKS + (1 << 24), 2 * most as u32 + 1) as i32 - most,
    )
}

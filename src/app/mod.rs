//! The whole game as the console sees it: pads in; a draw list, sound, rumble and saves out.

mod custom_mazes;
mod ghosts;
mod party;
mod round;

pub use custom_mazes::{CustomMazes, Rom};
pub use ghosts::Ghosts;
pub use party::{Party, Seat};
pub use round::{Course, Round};

use crate::game::{MAX_PLAYERS, TICKS_PER_SECOND};
use crate::interface::gauges::Gauges;
use crate::interface::{Canvas, Icon, Pen, SAFE_AREA, palette};
use crate::rumble::Rumble;
use crate::save::{self, SaveData, Saver};
use crate::scene::{Hero, backdrop};
use crate::screens::controls::{CONFIRM, Controls};
use crate::screens::{Audience, Backdrop, Notice, Play, Screen, Title};
use crate::sound::{Effect, Pan, Sound};
use core::mem::{Discriminant, discriminant};
use joybus::{Buttons, Eeprom, PORTS, Pads};
use maze::Maze;
use rdp::{DrawList, Rectangle, SCREEN_HEIGHT, SCREEN_WIDTH};

/// Ticks that the blinds take to open on a new backdrop.
const WIPE_TICKS: u8 = 16;
/// A failed save is announced for this long.
const WARNING_TICKS: u32 = 4 * TICKS_PER_SECOND;

/// Buttons with which a pad takes over the menus.
const TAKE_OVER: Buttons = CONFIRM.union(Buttons::B);

/// What the screens share.
pub struct Context {
    pub save: SaveData,
    pub saver: Saver,
    pub warned_of_save: bool,
    pub sound: Sound,
    pub party: Party,
    pub round: Round,
    pub custom_mazes: CustomMazes,
    /// The maze under a menu's cursor.
    pub preview: Maze,
    /// Since power-on.
    pub ticks: u32,
    /// Since the last change of screen.
    pub screen_ticks: u32,
    rumble: Rumble,
    /// Whether the round has moved in this tick.
    is_playing: bool,
}

impl Context {
    /// Advances the round, and lets it be heard and felt.
    pub fn play_tick(&mut self, controls: &Controls) {
        self.round.tick(self.party.pads(&controls.in_play()));
        let world = &self.round.world;
        self.sound.play_music(self.round.tune());
        self.sound.set_hurry(world.is_running() && world.clock().is_hurrying());
        self.sound.hear(world);
        if self.round.course != Course::Demo {
            self.rumble.feel(world);
            self.is_playing = true;
        }
    }

    /// Whose records the party plays for.
    pub fn save_party(&self) -> save::Party {
        if self.party.seats.len() > 1 { save::Party::Coop } else { save::Party::Solo }
    }
}

/// The game. It is too large for a stack frame of its own; keep it in a static or a box.
pub struct App {
    pub context: Context,
    screen: Screen,
    controls: Controls,
    /// The port that steers the menus before a party has gathered.
    leader: usize,
    /// The backdrop's kind, and ticks left of the wipe that brought it in.
    wipe: (Discriminant<Backdrop>, u8),
    /// Ticks for which saving has been failing.
    failing_for: u32,
    /// The last frame's costs and the worst so far, while they are on show.
    gauges: Option<(Gauges, Gauges)>,
}

impl App {
    /// The game at power-on. Its first tick opens the title, or the maze that the ROM starts in.
    pub fn new(
        eeprom: Option<&mut impl Eeprom>,
        rom: &mut Rom,
        sample_rate: u32,
        ghosts: &'static mut Ghosts,
    ) -> Self {
        let (saver, save) =
            eeprom.map_or_else(|| (Saver::without_chip(), SaveData::default()), Saver::load);
        let mut sound = Sound::new(sample_rate);
        sound.set_volumes(save.options.music_volume, save.options.effects_volume);
        let context = Context {
            save,
            saver,
            warned_of_save: false,
            sound,
            party: Party::of(1, 0),
            round: Round::new(ghosts),
            custom_mazes: CustomMazes::open(rom),
            preview: Maze::EMPTY,
            ticks: 0,
            screen_ticks: 0,
            rumble: Rumble::default(),
            is_playing: false,
        };
        let wipe = (discriminant(&Backdrop::Title), WIPE_TICKS);
        Self {
            context,
            screen: Title.into(),
            controls: Controls::default(),
            leader: 0,
            wipe,
            failing_for: 0,
            gauges: None,
        }
    }

    /// The screen's name in the log.
    pub fn screen(&self) -> &'static str {
        self.screen.name()
    }

    /// A hash of the round, the same on the host as on a console.
    pub fn hash(&self) -> u32 {
        self.context.round.world.hash()
    }

    /// Advances by a sixtieth of a second. If the screen changed, returns the new one's name.
    pub fn tick(&mut self, pads: &Pads, rom: &mut Rom) -> Option<&'static str> {
        self.controls.update(pads);
        if self.controls.chord(Buttons::L | Buttons::Z, Buttons::C_UP) {
            self.gauges = self.gauges.is_none().then(Default::default);
        }
        self.hear_audience();
        let context = &mut self.context;
        context.is_playing = false;
        let next = if context.ticks == 0 {
            self.leader = pads.iter().position(Option::is_some).unwrap_or(0);
            context.party.seats[0].port = self.leader;
            Some(first_screen(context, rom))
        } else {
            self.screen.page_mut().tick(context, &self.controls, rom)
        };
        context.ticks = context.ticks.saturating_add(1);
        context.screen_ticks = context.screen_ticks.saturating_add(1);
        if !context.is_playing {
            context.rumble.stop();
        }
        self.failing_for = if context.saver.status() == save::Status::Failed {
            self.failing_for.saturating_add(1)
        } else {
            0
        };

        let changed = next.map(|screen| {
            self.leader = self.controls.ports_pressing(TAKE_OVER).next().unwrap_or(self.leader);
            self.controls.withhold_from_menus();
            if matches!(screen, Screen::Play(_)) {
                self.controls.withhold_from_play();
            }
            self.show(screen)
        });
        let backdrop = discriminant(&self.screen.page().backdrop(&self.context));
        self.wipe = (
            backdrop,
            if backdrop == self.wipe.0 { self.wipe.1.saturating_sub(1) } else { WIPE_TICKS },
        );
        changed
    }

    /// Leaves the screen only the presses of those whom it obeys.
    fn hear_audience(&mut self) {
        let audience = self.screen.page().audience(&self.context);
        let (controls, Context { party, sound, .. }) = (&mut self.controls, &mut self.context);
        match audience {
            Audience::Anyone => {}
            Audience::Nobody => controls.withhold_from_menus(),
            Audience::Leader => {
                let other = controls.ports_pressing(TAKE_OVER).find(|&port| port != self.leader);
                controls.hear_only(|port| port == self.leader);
                if let Some(port) = other.filter(|_| controls.pressed().is_empty()) {
                    self.leader = port;
                    controls.withhold_from_menus();
                    sound.play(Effect::Join, Pan::CENTRE);
                }
            }
            Audience::Party => {
                let spare =
                    controls.ports_pressing(CONFIRM).find(|&it| party.player_in(it).is_none());
                controls.hear_only(|port| party.player_in(port).is_some());
                if let Some((player, port)) = party.unplugged(&controls.pads).zip(spare) {
                    party.seats[player].port = port;
                    controls.withhold_from_menus();
                    sound.play(Effect::Join, Pan::CENTRE);
                }
            }
        }
    }

    /// Goes to a screen, and returns its name.
    pub fn show(&mut self, screen: Screen) -> &'static str {
        self.context.screen_ticks = 0;
        self.context.sound.set_paused(matches!(screen, Screen::Pause(_)));
        self.screen = screen;
        self.screen()
    }

    /// Builds the picture. `tick_fraction` is how far the moment is past the last tick, in 256ths.
    pub fn draw(&mut self, list: &mut DrawList, tick_fraction: u8) {
        let (context, page) = (&mut self.context, self.screen.page());
        match page.backdrop(context) {
            Backdrop::Round => {
                context.round.draw(list, if context.is_playing { tick_fraction } else { 0 })
            }
            Backdrop::Title => backdrop::title(list, context.ticks),
            Backdrop::Menu(theme) => backdrop::menu(list, context.ticks, theme),
            Backdrop::Stands(stands) => backdrop::stands(list, context.ticks, &stands),
            Backdrop::Podium => backdrop::podium(list, context.ticks, &podium(&context.round)),
            Backdrop::Ending => backdrop::ending(list, context.screen_ticks),
        }
        let mut canvas = Canvas::new(list);
        page.draw(context, &mut canvas);
        draw_blinds(self.wipe.1, &mut canvas);
        let is_paused = matches!(self.screen, Screen::Pause(_));
        let is_stranded = page.audience(context) == Audience::Party
            && context.party.seats.iter().all(|seat| self.controls.pads[seat.port].is_none());
        if self.controls.are_absent() && !is_paused {
            draw_warning("Plug in a controller", &mut canvas);
        } else if is_stranded && !is_paused {
            draw_warning("Press A to use this controller", &mut canvas);
        } else if (1..WARNING_TICKS).contains(&self.failing_for) {
            draw_warning("The game could not be saved", &mut canvas);
        }
        if let Some((now, worst)) = &self.gauges {
            now.draw(worst, &mut canvas);
        }
    }

    /// Which ports' Rumble Paks should be running.
    pub fn motors(&self) -> [bool; PORTS] {
        let Context { party, rumble, save, .. } = &self.context;
        core::array::from_fn(|port| {
            save.options.rumble
                && party.player_in(port).is_some_and(|player| rumble.motors()[player])
        })
    }

    /// Takes the next small step of saving, if anything has changed. Call it once a frame.
    pub fn save_changes(&mut self, eeprom: &mut impl Eeprom) {
        self.context.saver.step(&self.context.save, eeprom);
    }

    /// Tells the gauges what the last frame cost.
    pub fn measure(&mut self, frame: &Gauges) {
        if let Some((now, worst)) = &mut self.gauges {
            *now = *frame;
            worst.include(frame);
        }
    }
}

/// The title, or the maze that the ROM starts in. That skips the title's warning about the save, so it
/// comes first.
fn first_screen(context: &mut Context, rom: &mut Rom) -> Screen {
    if !context.custom_mazes.starts() {
        return Title.into();
    }
    match Notice::of_save(context) {
        Some(notice) => notice.before_first_maze().into(),
        None => Play::first_custom_maze(context, rom),
    }
}

/// Each player's hero and place. A team shares the top step.
fn podium(round: &Round) -> heapless::Vec<(Hero, u8), MAX_PLAYERS> {
    let place = |player| if round.course.is_versus() { round.world.place_of(player) } else { 0 };
    (0..round.world.players().len()).map(|player| (round.heroes[player], place(player))).collect()
}

/// Slats that open from the top of the screen down. Input is never held up for them.
fn draw_blinds(ticks_left: u8, canvas: &mut Canvas) {
    const SLAT: i16 = 20;
    const SLATS: i16 = SCREEN_HEIGHT / SLAT;
    for slat in (0..SLATS).filter(|_| ticks_left > 0) {
        let height = (i16::from(ticks_left) * 2 - (SLATS - slat)).min(SLAT);
        canvas.fill(
            Rectangle::new(0, (slat + 1) * SLAT - height, SCREEN_WIDTH, height),
            palette::INK,
        );
    }
}

fn draw_warning(words: &str, canvas: &mut Canvas) {
    let panel = Rectangle { top: SAFE_AREA.bottom - 30, ..SAFE_AREA }.inset(20, 0);
    canvas.rounded(panel, palette::INK, palette::DANGER);
    canvas.labelled(Icon::Warning, Pen::SMALL.centred(), SCREEN_WIDTH / 2, panel.top + 7, words);
}

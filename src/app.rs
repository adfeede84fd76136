//! The whole game as the console sees it: pads in; a draw list, sound, rumble and saves out.

use crate::assets::worlds;
use crate::game::{Rule, TICKS_PER_SECOND};
use crate::interface::gauges::FrameCosts;
use crate::interface::{Canvas, Icon, Pen, SAFE_AREA, palette};
use crate::rumble::Bursts;
use crate::save::{SaveData, Saver, Status};
use crate::scene::backdrop::{self, cup, rules, story, world_map};
use crate::screens::{
    Action, Audience, Backdrop, CONFIRM, Destination, MenuItem, OpenScreen, PadInput, Topic,
};
use crate::session::{Cup, MazeId, Party, Pool, Round, Session, Shuffled};
use crate::sound::{Effect, MusicCache, Pan, Sound};
use crate::stages::{ARENAS, HOUSE};
use archive::ReadAt;
use core::fmt::Arguments;
use core::mem::{Discriminant, discriminant};
use joybus::{Buttons, Eeprom, PORTS, Pads};
use maze::Theme;
use n64kit::assets::WorldAssets;
use rdp::{DrawList, Rectangle, SCREEN_HEIGHT, SCREEN_WIDTH};

/// Ticks that the blinds take to open on a new backdrop.
const WIPE_TICKS: u8 = 16;
/// A failed save is announced for this long.
const WARNING_TICKS: u32 = 4 * TICKS_PER_SECOND;

/// Buttons with which a pad takes over the menus.
const TAKE_OVER: Buttons = CONFIRM.union(Buttons::B);

/// What the game runs on: a ROM to read, and a log to write.
pub trait Platform: ReadAt {
    fn log(&mut self, line: Arguments);
}

/// The game.
pub struct App {
    pub session: Session,
    pub saver: Saver,
    pub sound: Sound,
    screen: OpenScreen,
    input: PadInput,
    bursts: Bursts,
    /// Whether people's round has moved in this tick.
    is_playing: bool,
    /// What the player has yet to be told about the save.
    save_warning: Option<Topic>,
    /// The maze that the ROM starts in, until it has been begun.
    first_maze: Option<MazeId>,
    /// What the screen has behind it, as of the last tick or change of screen.
    backdrop: Backdrop,
    /// The backdrop's kind, and ticks left of the wipe that brought it in.
    wipe: (Discriminant<Backdrop>, u8),
    /// Whose textures and meshes are in memory.
    loaded_theme: Option<Theme>,
    /// Whether the last tick did some of the reading of a maze for a menu to show.
    has_read_preview: bool,
    /// Ticks for which saving has been failing.
    failing_for: u32,
    /// The last frame's costs and the worst so far, while they are on show.
    gauges: Option<(FrameCosts, FrameCosts)>,
}

impl App {
    /// The game at power-on. Its first tick opens the title, or the maze that the ROM starts in.
    pub fn new(
        eeprom: Option<&mut impl Eeprom>,
        rom: &mut dyn ReadAt,
        sample_rate: u32,
        round: &'static mut Round,
    ) -> Self {
        let (saver, save) =
            eeprom.map_or_else(|| (Saver::without_chip(), SaveData::default()), Saver::load);
        let mut sound = Sound::new(sample_rate);
        sound.set_volumes(save.options.music_volume, save.options.effects_volume);
        let session = Session::new(save, rom, round);
        let save_warning = match saver.status() {
            _ if session.custom_mazes.is_trial() => None,
            Status::NoChip => Some(Topic::NoChip),
            Status::Damaged => Some(Topic::DamagedSave),
            Status::Newer => Some(Topic::NewerSave),
            Status::Saved | Status::Saving | Status::Failed => None,
        };
        Self {
            screen: OpenScreen::new(Destination::Title, &session),
            first_maze: session
                .custom_mazes
                .starts()
                .then_some(MazeId::Custom { index: 0, versus: false }),
            session,
            saver,
            sound,
            input: PadInput::default(),
            bursts: Bursts::default(),
            is_playing: false,
            save_warning,
            backdrop: Backdrop::Title,
            wipe: (discriminant(&Backdrop::Title), WIPE_TICKS),
            loaded_theme: None,
            has_read_preview: false,
            failing_for: 0,
            gauges: None,
        }
    }

    /// The screen's name in the log.
    pub fn screen(&self) -> &'static str {
        self.screen.name()
    }

    /// Whether people's round moved in the last tick.
    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    /// A hash of the round, the same on the host as on a console.
    pub fn hash(&self) -> u32 {
        self.session.round.world.hash()
    }

    /// Advances by a sixtieth of a second.
    pub fn tick(&mut self, pads: &Pads, platform: &mut dyn Platform) {
        self.has_read_preview = false;
        self.input.update(pads);
        self.session.pads = *pads;
        if self.input.chord(Buttons::L | Buttons::Z, Buttons::C_UP) {
            self.gauges = self.gauges.is_none().then(Default::default);
        }
        self.hear_audience();
        self.run_round();
        let action = if self.session.ticks == 0 {
            self.session.leader = pads.iter().position(Option::is_some).unwrap_or(0);
            self.session.party.seats[0].port = self.session.leader;
            Some(if self.first_maze.is_some() {
                Action::Proceed
            } else {
                Destination::Title.into()
            })
        } else if self.session.is_shuffling() {
            Some(Action::NextRound)
        } else {
            self.screen.get_mut().tick(&self.session, &self.input, &mut self.sound)
        };
        self.session.screen_ticks = self.session.screen_ticks.saturating_add(1);
        if action.is_some_and(|action| self.perform(action, platform)) {
            let leader = &mut self.session.leader;
            *leader = self.input.ports_pressing(TAKE_OVER).next().unwrap_or(*leader);
            self.input.withhold_from_menus();
            if matches!(self.screen, OpenScreen::Play(_)) {
                self.input.withhold_from_play();
            }
        }
        self.has_read_preview = self.has_read_preview || self.session.go_on_loading();
        self.session.ticks = self.session.ticks.saturating_add(1);

        let is_failing = self.saver.status() == Status::Failed;
        self.failing_for = if is_failing { self.failing_for.saturating_add(1) } else { 0 };
        self.backdrop = self.screen.get().backdrop(&self.session);
        let backdrop = discriminant(&self.backdrop);
        let is_same = backdrop == self.wipe.0;
        self.wipe = (backdrop, if is_same { self.wipe.1.saturating_sub(1) } else { WIPE_TICKS });
    }

    /// Does what a screen or a script has asked for, and says whether that opened a screen.
    #[inline(never)]
    pub fn perform(&mut self, action: Action, platform: &mut dyn Platform) -> bool {
        let Some(destination) = self.carry_out(action, platform) else { return false };
        // The endless mode's chooser shows no maze, and making one is slow.
        if let Destination::Chooser(id) = destination
            && !matches!(id, MazeId::Endless { .. })
        {
            self.preview(id, platform);
        }
        self.screen = OpenScreen::new(destination, &self.session);
        self.session.screen_ticks = 0;
        self.backdrop = self.screen.get().backdrop(&self.session);
        self.sound.set_paused(matches!(destination, Destination::Pause { .. }));
        platform.log(format_args!("screen: {}", self.screen()));
        true
    }

    /// Returns the screen that comes next, if any does.
    fn carry_out(&mut self, action: Action, rom: &mut dyn ReadAt) -> Option<Destination> {
        let session = &mut self.session;
        Some(match action {
            Action::Open(destination) => destination,
            Action::Proceed => self.proceed(rom),
            Action::Seat(party, id) => {
                self.seat(party, matches!(id, MazeId::Arena(_)));
                let is_new = HOUSE.first().is_some_and(|it| {
                    id == MazeId::Stage(it.id) && !self.session.save.is_cleared(it.id)
                });
                if is_new { Destination::Opening(id) } else { Destination::Chooser(id) }
            }
            Action::SeatForCup(party) => {
                self.seat(party, true);
                Destination::CupMenu
            }
            Action::StartCup(plan) => {
                (session.plan, session.cup) = (plan, Some(Cup::new(plan, session.ticks)));
                return self.next_round(rom);
            }
            Action::NextRound => return self.next_round(rom),
            Action::SetRule(rule) => {
                session.rule = rule;
                return None;
            }
            Action::Choose(id) => self.choose(id, rom),
            Action::StandIn(player) => {
                session.party.seats[player].is_away = true;
                Destination::Play
            }
            Action::RecordRound => {
                session.record_round();
                if session.cup.is_some() { Destination::Tally } else { Destination::Results }
            }
            Action::Preview(id) => {
                self.preview(id, rom);
                return None;
            }
            Action::Begin(id) => self.begin(id, rom),
            Action::Restart => match session.round.id {
                // An endless run has one try at each maze, so it starts over.
                MazeId::Endless { code, .. } => self.begin(MazeId::Endless { code, level: 1 }, rom),
                id => self.begin_loaded(id),
            },
            Action::Quit => match session.cup.take() {
                Some(_) => Destination::CupMenu,
                None => Destination::Chooser(session.round.id),
            },
            Action::RecordClear => Destination::Clear { is_record: session.record_clear() },
            Action::SetOptions(options) => {
                session.save.options = options;
                session.round.world.set_controls(Round::controls(&options));
                self.sound.set_volumes(options.music_volume, options.effects_volume);
                self.sound.play(Effect::MenuMove, Pan::CENTRE);
                return None;
            }
            Action::Erase => {
                self.erase();
                Destination::Options
            }
            Action::Overwrite => {
                self.erase();
                self.proceed(rom)
            }
        })
    }

    fn seat(&mut self, party: Party, lists_arenas: bool) {
        self.session.save.hero = party.seats[0].hero as u8;
        self.session.seat(party, lists_arenas);
    }

    fn next_round(&mut self, rom: &mut dyn ReadAt) -> Option<Destination> {
        let session = &mut self.session;
        if session.plan.pool == Pool::Picked {
            let is_first = session.cup.as_ref().is_some_and(|cup| cup.rounds == 0);
            let id = if is_first { MazeId::Arena(ARENAS[0].id) } else { session.round.id };
            session.load(id, rom);
            session.suggest_rule(id);
            return Some(Destination::Chooser(id));
        }
        match session.shuffle(rom) {
            Shuffled::Found(id) => Some(Destination::RuleCard(id)),
            Shuffled::NotYet => None,
            Shuffled::NothingFits => Some(Destination::Notice(Topic::NothingFits)),
        }
    }

    /// The list of arenas has told Classic's rule, so a single round of that needs no card.
    fn choose(&mut self, id: MazeId, rom: &mut dyn ReadAt) -> Destination {
        let session = &mut self.session;
        session.load(id, rom);
        // Its list says what is wrong with it.
        if !session.is_for_versus() {
            return Destination::Chooser(id);
        }
        session.rule = session.fitting_rule(0);
        let is_told =
            session.lists_arenas && session.rule == Rule::Classic && session.cup.is_none();
        if is_told { self.begin_loaded(id) } else { Destination::RuleCard(id) }
    }

    fn preview(&mut self, id: MazeId, rom: &mut dyn ReadAt) {
        self.session.begin_loading(id, rom);
        self.has_read_preview = true;
    }

    fn proceed(&mut self, rom: &mut dyn ReadAt) -> Destination {
        if let Some(topic) = self.save_warning.take() {
            Destination::Notice(topic)
        } else if let Some(id) = self.first_maze.take() {
            self.begin(id, rom)
        } else {
            Destination::MainMenu(MenuItem::Campaign)
        }
    }

    fn begin(&mut self, id: MazeId, rom: &mut dyn ReadAt) -> Destination {
        if id == MazeId::Demo {
            self.session.round.begin_demo();
            return Destination::Demo;
        }
        self.session.load(id, rom);
        match self.session.maze_fault {
            Some(fault) => Destination::Notice(Topic::BadMazes(fault)),
            None => self.begin_loaded(id),
        }
    }

    fn begin_loaded(&mut self, id: MazeId) -> Destination {
        self.session.begin(id);
        self.sound.stop_music();
        Destination::Play
    }

    fn erase(&mut self) {
        self.session.erase();
        self.saver.overwrite();
    }

    /// Advances the round if the screen lets it move, and has it heard and felt.
    fn run_round(&mut self) {
        let moves = self.screen.get().runs_round(&self.session, &self.input);
        let Session { round, party, .. } = &mut self.session;
        if moves {
            round.tick(party.pads(&self.input.in_play()));
            self.sound.play_music(round.tune());
            self.sound.set_hurry(round.world.is_running() && round.world.clock().is_hurrying());
            self.sound.hear(&round.world);
        }
        self.is_playing = moves && round.id != MazeId::Demo;
        if self.is_playing {
            self.bursts.feel(&round.world);
        } else {
            self.bursts.stop();
        }
    }

    /// Leaves the screen only the presses of those whom it obeys.
    fn hear_audience(&mut self) {
        let audience = self.screen.audience(&self.session);
        let (input, Session { party, leader, .. }) = (&mut self.input, &mut self.session);
        match audience {
            Audience::Anyone => return,
            Audience::Nobody => return input.withhold_from_menus(),
            Audience::Leader => {
                let other = input.ports_pressing(TAKE_OVER).find(|port| port != leader);
                input.hear_only(|port| port == *leader);
                let Some(port) = other.filter(|_| input.pressed().is_empty()) else { return };
                *leader = port;
            }
            Audience::Party | Audience::Guests => {
                let is_open = audience == Audience::Guests;
                let seat = if is_open { Party::admit } else { Party::reclaim };
                let has_come = input.ports_pressing(CONFIRM).any(|it| seat(party, it, &input.pads));
                let leaver = input.player_pressing(Buttons::L, party).filter(|_| is_open);
                let has_changed = has_come || leaver.is_some_and(|player| party.release(player));
                input.hear_only(|port| party.player_in(port).is_some());
                if !has_changed {
                    return;
                }
            }
        }
        // A pad has taken over, and its press does nothing more.
        input.withhold_from_menus();
        self.sound.play(Effect::Join, Pan::CENTRE);
    }

    /// Call it before [`Self::draw`]. It hands `load` the world that the picture needs, if that is not
    /// the last one, and reads a stage's tune ahead so that play pays nothing for it.
    #[inline(never)]
    pub fn load_assets(&mut self, music: &mut MusicCache, load: impl FnOnce(&'static WorldAssets)) {
        // One frame has no time to read both a large maze and its theme, so the theme comes afterwards.
        if let (true, Backdrop::Menu(theme), Some(loaded)) =
            (self.has_read_preview, &mut self.backdrop, self.loaded_theme)
        {
            *theme = loaded;
        }
        let round = &self.session.round;
        let theme = match self.backdrop {
            Backdrop::Round => {
                if round.world.outcome().is_none() {
                    music.preload(round.tune().music());
                }
                round.world.maze().settings.theme
            }
            Backdrop::Title => backdrop::TITLE_THEME,
            Backdrop::Menu(theme) => theme,
            Backdrop::Rule => self.session.maze.settings.theme,
            Backdrop::Stands(_) | Backdrop::Tally(_) | Backdrop::Trophy => return,
            Backdrop::Podium | Backdrop::Champions(..) => backdrop::PODIUM_THEME,
            Backdrop::Ending => backdrop::ENDING_THEME,
            Backdrop::Map(ref map) => map.theme,
            Backdrop::Opening | Backdrop::Breakfast(_) => story::THEME,
        };
        if self.loaded_theme.replace(theme) != Some(theme) {
            load(&worlds::ALL[theme as usize]);
        }
    }

    /// Builds the picture. `tick_fraction` is how far the moment is past the last tick, in 256ths.
    pub fn draw(&mut self, list: &mut DrawList, tick_fraction: u8) {
        let is_menu = matches!(self.screen, OpenScreen::Pause(_) | OpenScreen::GameOver(_));
        if let Backdrop::Round = self.backdrop {
            self.session.round.scene.set_under_menu(is_menu);
            self.session.round.draw(list, if self.is_playing { tick_fraction } else { 0 });
        } else {
            self.draw_backdrop(list);
        }
        let (session, screen) = (&self.session, self.screen.get());
        let mut canvas = Canvas::new(list);
        screen.draw(session, &mut canvas);
        draw_blinds(self.wipe.1, &mut canvas);
        let is_paused = matches!(self.screen, OpenScreen::Pause(_));
        let is_stranded =
            matches!(self.screen.audience(session), Audience::Party | Audience::Guests)
                && session.party.seats.iter().all(|seat| self.input.pads[seat.port].is_none());
        if self.input.are_absent() && !is_paused {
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

    /// Out of line, so that its large values do not spread the stack that play uses over the whole cache.
    #[inline(never)]
    fn draw_backdrop(&self, list: &mut DrawList) {
        let session = &self.session;
        match self.backdrop {
            Backdrop::Round => {}
            Backdrop::Title => backdrop::title(list, session.ticks),
            Backdrop::Menu(theme) => backdrop::menu(list, session.ticks, theme),
            Backdrop::Stands(ref stands) => {
                backdrop::stands(list, session.ticks, backdrop::MORNING, stands)
            }
            Backdrop::Tally(ref stands) => backdrop::stands(list, session.ticks, cup::SKY, stands),
            Backdrop::Trophy => cup::trophy(list, session.ticks),
            Backdrop::Rule => {
                let ([first, second, ..], theme) =
                    (session.party.heroes(), session.maze.settings.theme);
                rules::draw(list, session.screen_ticks, session.rule, theme, [first, second])
            }
            Backdrop::Champions(ref heroes, champions) => {
                cup::podium(list, session.screen_ticks, heroes, champions)
            }
            Backdrop::Podium => backdrop::podium(list, session.ticks, &session.round.podium()),
            Backdrop::Ending => backdrop::ending(list, session.screen_ticks),
            Backdrop::Map(ref map) => world_map::draw(list, session.ticks, map),
            Backdrop::Opening => story::opening(list, session.screen_ticks),
            Backdrop::Breakfast(found) => story::breakfast(list, session.screen_ticks, found),
        }
    }

    /// Makes the next picture of play depend on the game's state alone, and not on the pictures before it.
    #[cold]
    #[inline(never)]
    pub fn forget_frames(&mut self) {
        self.session.round.scene.forget_frames();
        if let OpenScreen::Play(playing) = &self.screen {
            playing.put_hint_back();
        }
    }

    /// Which ports' Rumble Paks should be running.
    pub fn motors(&self) -> [bool; PORTS] {
        let Session { party, save, .. } = &self.session;
        core::array::from_fn(|port| {
            save.options.rumble
                && party.player_in(port).is_some_and(|player| self.bursts.motors()[player])
        })
    }

    /// Takes the next small step of saving, if anything has changed. Call it once a frame.
    #[inline(never)]
    pub fn save_changes(&mut self, eeprom: &mut impl Eeprom) {
        self.saver.step(&self.session.save, eeprom);
    }

    pub const fn shows_gauges(&self) -> bool {
        self.gauges.is_some()
    }

    /// Tells the gauges what the last frame cost.
    pub fn measure(&mut self, frame: &FrameCosts) {
        if let Some((now, worst)) = &mut self.gauges {
            *now = *frame;
            worst.include(frame);
        }
    }
}

/// Slats that open from the top of the screen down. Input is never held up for them.
fn draw_blinds(ticks_left: u8, canvas: &mut Canvas) {
    const SLAT: i16 = 20;
    const SLATS: i16 = SCREEN_HEIGHT / SLAT;
    for slat in (0..SLATS).filter(|_| ticks_left > 0) {
        let height = (i16::from(ticks_left) * 2 - (SLATS - slat)).min(SLAT);
        let strip = Rectangle::new(0, (slat + 1) * SLAT - height, SCREEN_WIDTH, height);
        canvas.fill(strip, palette::INK);
    }
}

fn draw_warning(words: &str, canvas: &mut Canvas) {
    let panel = Rectangle { top: SAFE_AREA.bottom - 30, ..SAFE_AREA }.inset(20, 0);
    canvas.rounded(panel, palette::INK, palette::DANGER);
    canvas.labelled(Icon::Warning, Pen::SMALL.centred(), SCREEN_WIDTH / 2, panel.top + 7, words);
}

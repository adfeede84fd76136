//! A radish has a minute to gather lanterns, and must jump the bars that sweep its island.

#![no_std]
#![cfg_attr(not(test), no_main)]

use n64kit::prelude::*;

n64kit::main!(main);

static SPROUT: Model = include_model!("assets/sprout.glb");
static POND: Model = include_model!("assets/garden.glb", object = "Pond");
static ISLAND: Model = include_model!("assets/garden.glb", object = "Island");
static HUB: Model = include_model!("assets/garden.glb", object = "Hub");
static BAR: Model = include_model!("assets/garden.glb", object = "Bar");
static LANTERN: Model = include_model!("assets/garden.glb", object = "Lantern");
static SPOT: Model = include_model!("assets/garden.glb", object = "Spot");
static HEART: Picture = include_picture!("assets/heart.png");
static GLOW: Picture = include_picture!("assets/glow.png");
static TITLE: Font = include_font!("assets/rounded.ttf", size = 36, outline = 2);
static TUNE: Music = include_music!("assets/dusk.mid");
static DING: Sound = include_sound!("assets/ding.wav");
static JUMP: Sound = include_sound!("assets/jump.wav");
static THUD: Sound = include_sound!("assets/thud.wav");
static WIN: Sound = include_sound!("assets/win.wav");
static LOSE: Sound = include_sound!("assets/lose.wav");

const NIGHT: Color = Color::hex(0x282860);
const GOLD: Color = Color::hex(0xFFD860);
const RED: Color = Color::hex(0xFF5060);

const ROUND_TICKS: u32 = 60 * 60;
/// The tick at which each bar appears. It is a harmless ghost at first, to be fair.
const BAR_TICKS: [u32; 3] = [0, 15 * 60, 35 * 60];
const WARNING_TICKS: u32 = 120;
const SAFE_TICKS: u32 = 100;
const HEARTS: u32 = 3;
const HEART_BONUS: u32 = 10;
/// A pentatonic scale, which the chime climbs as lanterns grow in worth.
const PITCHES: [f32; 5] = [1.0, 1.125, 1.25, 1.5, 1.667];
const HOME: Vec3 = vec3(0.0, 0.0, 2.8);

fn main(mut console: Console) -> ! {
    let best = console.save.load().unwrap_or(0);
    log!("best: {best}");
    let mut game = Game::new(best);
    loop {
        while console.tick() {
            game.tick(&mut console);
        }
        let seconds = console.seconds();
        game.draw(&mut console.screen.frame(NIGHT), seconds);
    }
}

/// The level direction in which a model faces once it is turned by the angle.
fn direction(angle: f32) -> Vec3 {
    vec3(angle.sin(), 0.0, angle.cos())
}

#[derive(Default)]
struct Radish {
    /// The point of the floor that it is over.
    ground: Vec3,
    heading: f32,
    pace: f32,
    /// The seconds since it left the floor.
    jump: Option<f32>,
    safe_ticks: u32,
}

impl Radish {
    fn tick(&mut self, way: Vec3) {
        // The hub and the shore are both circles, so one clamp keeps it between them.
        self.ground = (self.ground + way * 4.2 * TICK).clamp_length(1.05, 3.9);
        if way.length() > 0.1 {
            self.turn_towards(way.x.atan2(way.z));
        }
        self.pace += (way.length() - self.pace) * 0.2;
        self.jump = self.jump.map(|time| time + TICK).filter(|time| *time < 0.8);
        self.safe_ticks = self.safe_ticks.saturating_sub(1);
    }

    fn turn_towards(&mut self, angle: f32) {
        // Wrapped, so that it takes the shorter way round.
        self.heading += ((angle - self.heading + PI).rem_euclid(TAU) - PI) * 0.25;
    }

    fn height(&self) -> f32 {
        self.jump.map_or(0.0, |time| 5.5 * time * (0.8 - time))
    }

    fn is_hit_by(&self, bar: f32) -> bool {
        // A wedge, because near the hub a bar of even width would pass too slowly to jump.
        let is_in_line = direction(bar).dot(self.ground.normalize()) > 0.996;
        is_in_line && self.height() < 0.25 && self.safe_ticks == 0
    }

    fn draw(&self, frame: &mut Frame, seconds: f32) {
        let dizzy = self.safe_ticks as f32 / SAFE_TICKS as f32;
        let place = Place::at(self.ground + Vec3::Y * self.height());
        let jump = self.jump.unwrap_or(0.0);
        frame
            .model(&SPROUT, place.turned(self.heading + dizzy.powi(4) * 2.0 * TAU))
            .animate("idle", seconds)
            .blend("run", seconds, self.pace)
            .blend_once("jump", jump, jump.min(0.8 - jump) / 0.1)
            .tint(if self.safe_ticks % 20 >= 10 { RED } else { Color::WHITE });
    }
}

/// A lantern that was gathered, on its way to the sky.
#[derive(Clone, Copy)]
struct Freed {
    from: Vec3,
    age: f32,
    worth: u32,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Title,
    Round,
    End,
}

#[derive(Default)]
struct Game {
    stage: Stage,
    /// The ticks since this stage began.
    ticks: u32,
    /// From 0, close to the radish, to 1, over the whole island.
    view: f32,
    radish: Radish,
    angle: f32,
    lanterns: [Vec3; 3],
    freed: [Option<Freed>; 4],
    /// What the last lantern gave. It grows until a bar hits.
    worth: u32,
    hearts: u32,
    score: u32,
    best: u32,
    is_record: bool,
}

impl Game {
    fn new(best: u32) -> Self {
        let radish = Radish { ground: HOME, ..Radish::default() };
        let lanterns = [0.9, 2.6, 4.7].map(|angle| direction(angle) * 3.0);
        Self { radish, lanterns, angle: 1.5, hearts: HEARTS, best, ..Self::default() }
    }

    /// The angle of each bar that has appeared, and the ticks since it did.
    fn bars(&self) -> impl Iterator<Item = (f32, u32)> {
        BAR_TICKS.into_iter().zip([0.0, 1.0, 2.0]).filter_map(|(start, third)| {
            Some((self.angle + third * TAU / 3.0, self.ticks.checked_sub(start)?))
        })
    }

    fn tick(&mut self, console: &mut Console) {
        self.ticks += 1;
        for slot in &mut self.freed {
            *slot =
                slot.map(|old| Freed { age: old.age + TICK, ..old }).filter(|new| new.age < 3.0);
        }
        if self.stage == Stage::Round {
            self.view = (self.view + 1.5 * TICK).min(1.0);
            self.steer(console);
            self.gather(console);
            self.sweep(console);
            if self.hearts == 0 || self.ticks == ROUND_TICKS {
                self.finish(console);
            }
            return;
        }
        // Between rounds the radish walks to the front, and turns to the camera.
        self.view = (self.view - TICK).max(0.0);
        self.radish.tick(((HOME - self.radish.ground) * 3.0).clamp_length_max(1.0));
        if self.radish.pace < 0.1 {
            self.radish.turn_towards(0.0);
        }
        if console.pads[0].just_pressed(Buttons::START) {
            *self = Self { stage: Stage::Round, view: self.view, ..Self::new(self.best) };
            console.mixer.play(&DING);
        }
        // The tune waits for the jingle that ends a round.
        if self.stage != Stage::End || self.ticks > 90 {
            console.mixer.play_music(&TUNE);
        }
    }

    fn steer(&mut self, console: &mut Console) {
        let stick = console.pads[0].stick();
        self.radish.tick(vec3(stick.x, 0.0, -stick.y));
        if console.pads[0].just_pressed(Buttons::A) && self.radish.jump.is_none() {
            self.radish.jump = Some(0.0);
            console.mixer.play(&JUMP).volume(0.6);
        }
    }

    fn gather(&mut self, console: &mut Console) {
        for index in 0..self.lanterns.len() {
            let from = self.lanterns[index];
            if from.distance(self.radish.ground) > 0.75 {
                continue;
            }
            self.worth = (self.worth + 1).min(PITCHES.len() as u32);
            self.score += self.worth;
            log!("score: {}", self.score);
            console.mixer.play(&DING).pitch(PITCHES[self.worth as usize - 1]).pan(from.x / 6.0);
            self.freed.rotate_right(1);
            self.freed[0] = Some(Freed { from, age: 0.0, worth: self.worth });
            // The next is clear of all three, so that each takes a run of its own.
            self.lanterns[index] = loop {
                let next =
                    direction(console.random.f32() * TAU) * (2.0 + console.random.f32() * 1.6);
                if self.lanterns.iter().all(|other| other.distance(next) > 2.0) {
                    break next;
                }
            };
        }
    }

    fn sweep(&mut self, console: &mut Console) {
        self.angle += (0.9 + 0.7 * self.ticks as f32 / ROUND_TICKS as f32) * TICK;
        if self.bars().any(|(bar, age)| age >= WARNING_TICKS && self.radish.is_hit_by(bar)) {
            self.hearts -= 1;
            self.worth = 0;
            self.radish.safe_ticks = SAFE_TICKS;
            log!("hearts: {}", self.hearts);
            console.mixer.play(&THUD);
            console.pads[0].rumble(0.3);
        }
        if self.bars().any(|(_, age)| age < WARNING_TICKS && age % 40 == 39) {
            console.mixer.play(&DING).pitch(0.5).volume(0.6);
        }
        if self.ticks >= ROUND_TICKS - 5 * 60 && self.ticks.is_multiple_of(60) {
            console.mixer.play(&DING).pitch(2.0).volume(0.5);
        }
    }

    fn finish(&mut self, console: &mut Console) {
        (self.stage, self.ticks) = (Stage::End, 0);
        self.score += self.hearts * HEART_BONUS;
        log!("final: {}", self.score);
        console.mixer.stop_music();
        console.mixer.play(if self.hearts > 0 { &WIN } else { &LOSE });
        self.is_record = self.score > self.best;
        if self.is_record {
            self.best = self.score;
            if let Err(error) = console.save.store(&self.best) {
                log!("not saved: {error}");
            }
        }
    }

    fn draw(&self, frame: &mut Frame, seconds: f32) {
        let view = self.view * self.view * (3.0 - 2.0 * self.view);
        let jolt = self.radish.safe_ticks.saturating_sub(SAFE_TICKS - 20) as f32;
        let shake = Vec3::X * jolt.sin() * jolt * 0.01;
        let eye = vec3(0.0, 1.4, 7.6).lerp(vec3(0.0, 5.2, 8.8), view);
        let target = vec3(0.0, 0.45, 0.0).lerp(vec3(0.0, 0.8, 0.0), view);
        let camera = Camera::new(eye + shake, target + shake);
        frame.camera(camera);
        let (sun, ambient) = (Color::hex(0xB0A080), Color::hex(0x9890B0));
        frame.light(Light { towards_sun: vec3(-0.4, 0.7, 0.6), sun, ambient });
        frame.model(&ISLAND, Vec3::ZERO);
        frame.model(&POND, Vec3::ZERO);
        // The hub sinks between rounds, or it would look like a hat on the radish.
        frame.model(&HUB, Place::at(Vec3::Y * (view - 1.0)).turned(self.angle));
        self.radish.draw(frame, seconds);

        let is_round = self.stage == Stage::Round;
        let lights = || self.lights(seconds);
        for place in lights() {
            frame.model(&LANTERN, place);
        }
        let spot = |ground: Vec3, size| Place::at(ground + Vec3::Y * 0.06).scaled(size);
        if is_round {
            for (bar, age) in self.bars() {
                let alpha = if age < WARNING_TICKS { 110 + (age % 40 * 2) as u8 } else { 255 };
                frame.model(&BAR, Place::ORIGIN.turned(bar)).tint(Color::WHITE.with_alpha(alpha));
            }
            for ground in self.lanterns {
                frame.model(&SPOT, spot(ground, 0.7)).tint(GOLD.with_alpha(110));
            }
        }
        frame.model(&SPOT, spot(self.radish.ground, 0.6)).tint(Color::BLACK.with_alpha(130));
        for place in lights() {
            if let Some(pixel) = camera.on_screen(place.position) {
                let size = 11.0 * place.scale.x / eye.distance(place.position);
                let glow = frame.picture(&GLOW, pixel.x, pixel.y).centred();
                glow.scaled(size).tint(GOLD.with_alpha(150));
            }
        }
        if is_round { self.draw_status(frame, camera) } else { self.draw_card(frame) }
    }

    /// Every lantern in sight: those to gather, those set free, and those behind the title.
    fn lights(&self, seconds: f32) -> impl Iterator<Item = Place> {
        let is_round = self.stage == Stage::Round;
        let waiting = self.lanterns.into_iter().filter(move |_| is_round).map(move |ground| {
            Place::at(ground + Vec3::Y * (0.85 + 0.08 * (seconds * 3.0 + ground.x).sin()))
        });
        let rising = self.freed.into_iter().flatten().map(|Freed { from, age, .. }| {
            Place::at(from + vec3(0.0, 1.5 + age.sqrt() * 2.5, -age * 2.0)).scaled(0.6 - age * 0.19)
        });
        let drifting = [-6.0, -3.6, -2.2, 2.4, 4.0, 6.2].into_iter().filter(move |_| !is_round);
        waiting.chain(rising).chain(drifting.map(move |x: f32| {
            Place::at(vec3(x, 1.6 + 0.7 * (seconds * 0.6 + x * 2.0).sin(), 1.5 - x.abs() * 1.4))
        }))
    }

    fn draw_status(&self, frame: &mut Frame, camera: Camera) {
        for freed in self.freed.iter().flatten().filter(|freed| freed.age < 0.8) {
            if let Some(pixel) = camera.on_screen(freed.from + Vec3::Y * (2.2 + freed.age)) {
                frame
                    .text(pixel.x + 18.0, pixel.y, format_args!("+{}", freed.worth))
                    .color(GOLD)
                    .centred();
            }
        }
        frame.text(20, 16, self.score).font(Font::LARGE).color(GOLD);
        let left = (ROUND_TICKS - self.ticks).div_ceil(60);
        let color = if left <= 5 { RED } else { Color::WHITE };
        let clock = format_args!("{}:{:02}", left / 60, left % 60);
        frame.text(160, 16, clock).font(Font::LARGE).color(color).centred();
        for heart in 0..HEARTS {
            let tint =
                if heart < self.hearts { Color::WHITE } else { Color::BLACK.with_alpha(110) };
            frame.picture(&HEART, 249 + 18 * heart as i16, 21).tint(tint);
        }
        if self.bars().any(|(_, age)| age < WARNING_TICKS) {
            let news = if self.ticks < WARNING_TICKS { "Jump with A!" } else { "Another bar!" };
            frame.text(160, 48, news).font(Font::LARGE).color(GOLD).centred();
        }
    }

    fn draw_card(&self, frame: &mut Frame) {
        let heading = match (self.stage, self.hearts) {
            (Stage::Title, _) => "Lantern Leap",
            (_, 0) => "Swept away!",
            _ => "Well leapt!",
        };
        frame.text(160, 16, heading).font(&TITLE).color(GOLD).centred();
        frame.rectangle(Rectangle::new(0, 174, 320, 66), NIGHT.with_alpha(200));
        if self.stage == Stage::Title {
            let rules =
                "Gather lanterns. Jump the bars with A.\nLanterns grow in worth until you trip.";
            frame.text(160, 177, rules).centred();
        } else {
            let score = format_args!("Score {}", self.score);
            frame.text(160, 178, score).font(Font::LARGE).centred();
            if self.hearts > 0 {
                let bonus = format_args!("Heart bonus +{}", self.hearts * HEART_BONUS);
                frame.text(160, 58, bonus).centred();
            }
        }
        let label = if self.is_record { "New best!" } else { "Best" };
        frame.text(20, 209, format_args!("{label} {}", self.best)).color(GOLD);
        if self.ticks % 60 < 45 {
            frame.text(300, 209, "Press Start").color(GOLD).right();
        }
    }
}

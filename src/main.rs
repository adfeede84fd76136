//! Joins the game to the console: game main, registered on the vertical retrace.
#![no_std]
#![no_main]
#![forbid(unsafe_code)]

mod console;

use console::{Hardware, Meter, Probe};
use flakehouse::app::App;
use flakehouse::scene::Scene;
use flakehouse::session::{Ghosts, Round};
use flakehouse::{assets, sound};
use n64::{AssetMemory, Console, Instant, StaticCell};

static APP: StaticCell<App> = StaticCell::new();
static ROUND: StaticCell<Round> = StaticCell::new();
static SCENE: StaticCell<Scene> = StaticCell::new();
static GHOSTS: StaticCell<Ghosts> = StaticCell::new();
static ASSETS: AssetMemory<{ assets::BLOB.len() }> = AssetMemory::new();
static MUSIC: StaticCell<sound::MusicCache> = StaticCell::new();

/// The stack is deepest as an endless maze is made. A quick build copies more large values on to it.
const STACK_KIB: usize = if option_env!("QUICK_BUILD").is_some() { 160 } else { 144 };
n64::entry!(main, stack_kib = STACK_KIB);

fn main(console: Console) -> ! {
    let Console { retrace, mut graphics, pads, mut rumble, audio, cartridge, mut eeprom, .. } =
        console;
    let (mut audio, mut hardware) = (audio.start(sound::NOMINAL_RATE), Hardware(cartridge));
    graphics.set_asset_memory(&ASSETS);
    graphics.write_assets(|memory| assets::STORED_BLOB.read(0, memory));
    let ghosts = GHOSTS.init(Ghosts::empty);
    let scene = SCENE.init(Scene::new);
    let round = ROUND.init(|| Round::new(scene, ghosts));
    let app = APP.init(|| App::new(eeprom.as_mut(), &mut hardware, audio.sample_rate(), round));
    let (mut probe, mut meter) = (Probe::find(&mut hardware), Meter::default());
    let music = MUSIC.init(sound::music_cache);

    retrace.register(|due| {
        let costs = meter.read(&graphics, due);
        app.measure(&costs);
        audio.set_timed(app.shows_gauges() || probe.is_some());
        app.session.round.scene.set_thrift(costs.thrift);
        rumble.set(app.motors());
        if let Some(eeprom) = &mut eeprom {
            app.save_changes(eeprom);
        }

        // Steps 1 to 8 of `game_main`, once for each sixtieth of a second that has passed.
        let (started, pads) = (Instant::now(), pads.read());
        match &mut probe {
            None => (0..due.ticks).for_each(|_| app.tick(&pads, &mut hardware)),
            Some(probe) => probe.run(app, due.ticks, &pads, &mut hardware, &costs),
        }

        app.load_assets(music, |world| graphics.write_assets(|memory| world.load(memory)));

        // Steps 9 to 12. The RSP and the RDP draw this while the CPU goes on.
        let mut frame =
            graphics.begin_with(|| audio.fill(|block| app.sound.next_block(music, block)));
        if !probe.as_deref().is_some_and(|probe| probe.draw_instead(&mut frame)) {
            app.draw(&mut frame, due.fraction);
        }
        meter.note_frame(app, started.elapsed_cycles());
        frame.hold_rdp(probe.as_deref().map_or(0, |probe| probe.rdp_hold(app, &mut hardware)));
        frame.submit();

        audio.fill(|block| app.sound.next_block(music, block));
        if let Some(probe) = &mut probe {
            probe.answer(app, &mut graphics, &audio);
        }
    })
}

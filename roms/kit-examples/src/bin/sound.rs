//! Start plays a tune, and R a fanfare. A and B ring a bell, and Z runs an engine.
#![no_std]
#![cfg_attr(not(test), no_main)]

use n64kit::prelude::*;

n64kit::main!(main);

static DING: Sound = include_sound!("assets/ding.wav");
static ENGINE: Sound = include_sound!("assets/engine.wav", looped = true);
static TUNE: Music = include_music!("assets/tune.mid");
static FANFARE: Music = include_music!("assets/win.wav");

fn main(mut console: Console) -> ! {
    let mut engine = SoundId::default();
    loop {
        while console.tick() {
            let (pad, mixer) = (&console.pads[0], &mut console.mixer);
            if pad.just_pressed(Buttons::A) {
                mixer.play(&DING);
            }
            if pad.just_pressed(Buttons::B) {
                mixer.play(&DING).volume(0.5).pan(1.0).pitch(2.0);
            }

            if pad.just_pressed(Buttons::Z) {
                engine = mixer.play(&ENGINE).id();
            }
            mixer.playing(engine).pitch(1.0 + pad.stick().length());
            if !pad.held(Buttons::Z) {
                mixer.playing(engine).stop();
            }

            if pad.just_pressed(Buttons::START) {
                mixer.play_music(&TUNE);
            }
            if pad.just_pressed(Buttons::R) {
                mixer.play_music_once(&FANFARE);
            }
        }

        let mut frame = console.screen.frame(Color::hex(0x305090));
        frame.text(40, 60, "A, B: bells\nZ and the stick: engine\nStart: tune\nR: fanfare");
        frame.text(40, 160, format_args!("{:.1} s", console.mixer.music_seconds()));
    }
}

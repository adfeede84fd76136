//! Pads, paks and the Reset button.

use crate::{address_of, ares, mupen64plus};
use anyhow::Result;
use emulator::{Key, Port};
use joybus::Buttons;
use std::time::Duration;

const AT_REST: &str = "Some((0, 0, 0))";

#[test]
#[ignore = "needs an emulator: make test"]
fn every_key_reaches_its_control() -> Result<()> {
    let buttons = [
        (Key::A, Buttons::A),
        (Key::B, Buttons::B),
        (Key::Z, Buttons::Z),
        (Key::L, Buttons::L),
        (Key::R, Buttons::R),
        (Key::Start, Buttons::START),
        (Key::CUp, Buttons::C_UP),
        (Key::CDown, Buttons::C_DOWN),
        (Key::CLeft, Buttons::C_LEFT),
        (Key::CRight, Buttons::C_RIGHT),
        (Key::PadUp, Buttons::UP),
        (Key::PadDown, Buttons::DOWN),
        (Key::PadLeft, Buttons::LEFT),
        (Key::PadRight, Buttons::RIGHT),
    ];
    let stick = [
        (Key::StickUp, 0, 1),
        (Key::StickDown, 0, -1),
        (Key::StickLeft, -1, 0),
        (Key::StickRight, 1, 0),
    ];
    let buttons = buttons.map(|(key, button)| (key, (button.bits(), 0i8, 0i8)));

    let mut session = ares("pads")?.deadline(Duration::from_secs(60)).start()?;
    session.wait_for("settled")?;
    for (key, pad) in buttons.into_iter().chain(stick.map(|(key, x, y)| (key, (0, x, y)))) {
        session.hold(key)?;
        let line = session.wait_for("pads: ")?;
        assert!(line.starts_with(&format!("pads: [Some({pad:x?})")), "{key:?} gave {line}");
        session.release(key)?;
        session.wait_for(&format!("pads: [{AT_REST}"))?;
    }
    let picture = session.screenshot()?;
    assert_eq!((picture.width, picture.height), (640, 480), "the shape of a television");
    Ok(())
}

#[test]
#[ignore = "needs an emulator: make test"]
fn empty_ports_read_as_no_pad() -> Result<()> {
    let last_reading = |ports| -> Result<_> {
        Ok(mupen64plus("pads")?
            .ports(ports)
            .run_until("settled")?
            .values("pads: ")
            .last()
            .map(String::from))
    };
    assert_eq!(last_reading([Port::Empty; 4])?, Some("[None, None, None, None]".into()));
    let only_port_4 = [Port::Empty, Port::Empty, Port::Empty, Port::Pad];
    assert_eq!(last_reading(only_port_4)?, Some(format!("[None, None, None, {AT_REST}]")));
    Ok(())
}

#[test]
#[ignore = "needs an emulator: make test"]
fn reset_spares_a_controller_pak_and_starts_again() -> Result<()> {
    let ports = [Port::ControllerPak, Port::ControllerPak, Port::Pad, Port::Empty];
    let mut session = mupen64plus("pads")?
        .ports(ports)
        .with_window()
        .deadline(Duration::from_secs(60))
        .start()?;
    session.wait_for("settled")?;

    session.press_reset()?;
    session.wait_for("reset")?;
    assert_eq!(
        session.so_far().values("motor").count(),
        0,
        "a Controller Pak was taken for a motor"
    );
    session.wait_for("settled")?;
    Ok(())
}

/// Only ares has Rumble Paks here and only mupen64plus a Reset, so the ROM calls the interrupt's handler itself.
#[test]
#[ignore = "needs an emulator: make test"]
fn reset_stops_every_motor() -> Result<()> {
    let mut session = ares(&format!("call {}", address_of("5reset7prepare")?))?.start()?;
    session.wait_for("reset")?;
    assert_eq!(
        session.so_far().values("motor stopped: ").collect::<Vec<_>>(),
        ["1", "2", "3", "4"]
    );
    Ok(())
}

//! Runs the motors against mock paks, among them the kinds that fool the usual test.

extern crate std;

use super::*;
use std::{vec, vec::Vec};

#[derive(Clone, Debug, PartialEq)]
enum MockPak {
    Empty,
    Rumble {
        awake: bool,
        running: bool,
    },
    /// With `mirrored`, it ignores the top address bit.
    Memory {
        bytes: Vec<u8>,
        mirrored: bool,
    },
}

const RUMBLE: MockPak = MockPak::Rumble { awake: false, running: false };

fn memory(fill: u8, saves: bool, mirrored: bool) -> MockPak {
    let byte =
        |address: usize| if saves && address >= 0x20 { (address * 7 % 251) as u8 } else { fill };
    MockPak::Memory { bytes: (0..0x8000).map(byte).collect(), mirrored }
}

struct Mock {
    devices: [MockPak; PORTS],
    exchanges: u32,
    writes: u32,
    /// Exchanges whose number is a multiple of this are garbled.
    garble_every: u32,
    unconfirmed: Vec<usize>,
}

impl Mock {
    fn new(devices: [MockPak; PORTS]) -> Self {
        Self { devices, exchanges: 0, writes: 0, garble_every: u32::MAX, unconfirmed: vec![] }
    }

    fn gets_through(&mut self) -> bool {
        self.exchanges += 1;
        !self.exchanges.is_multiple_of(self.garble_every)
    }

    fn running(&self) -> [bool; PORTS] {
        self.devices
            .each_ref()
            .map(|device| matches!(device, MockPak::Rumble { running: true, .. }))
    }

    fn play(&mut self, motors: &mut Motors, frames: u32, wanted: [bool; PORTS]) {
        for _ in 0..frames {
            self.unconfirmed.drain(..).for_each(|port| motors.doubt(port));
            let (before, present) =
                (self.exchanges, self.devices.each_ref().map(|device| *device != MockPak::Empty));
            motors.step(self, present, wanted);
            assert!(self.exchanges <= before + 1, "one exchange a frame");
        }
    }
}

impl PakBus for Mock {
    fn read(&mut self, port: usize, address: u16) -> Option<PakBlock> {
        self.gets_through().then_some(())?;
        match &self.devices[port] {
            MockPak::Empty => None,
            MockPak::Rumble { awake: true, .. } if address == IDENTITY => Some([0x80; 32]),
            MockPak::Memory { bytes, mirrored } if *mirrored || address < 0x8000 => {
                bytes[usize::from(address) % 0x8000..].first_chunk().copied()
            }
            _ => Some([0; 32]),
        }
    }

    fn write(&mut self, port: usize, address: u16, block: PakBlock) -> bool {
        if !self.gets_through() {
            return false;
        }
        self.writes += 1;
        match &mut self.devices[port] {
            MockPak::Empty => return false,
            MockPak::Rumble { awake, .. } if address == IDENTITY => *awake = block[0] == 0x80,
            MockPak::Rumble { awake: true, running } if address == MOTOR => {
                *running = block[0] == 1
            }
            MockPak::Memory { bytes, mirrored } if *mirrored || address < 0x8000 => {
                bytes[usize::from(address) % 0x8000..][..32].copy_from_slice(&block);
            }
            _ => {}
        }
        true
    }

    fn switch_motor(&mut self, port: usize, on: bool) {
        if !self.write(port, MOTOR, [on.into(); 32]) {
            self.unconfirmed.push(port);
        }
    }
}

#[test]
fn motors_follow_what_is_wanted_and_cost_nothing_in_between() {
    let (mut mock, mut motors) =
        (Mock::new([RUMBLE, MockPak::Empty, RUMBLE, RUMBLE]), Motors::new());
    mock.play(&mut motors, 24, [true, true, false, true]);
    assert_eq!(mock.running(), [true, false, false, true]);
    mock.play(&mut motors, 3, [false, true, true, false]);
    assert_eq!(mock.running(), [false, false, true, false]);
    let before = mock.exchanges;
    mock.play(&mut motors, 10, [false, true, true, false]);
    assert_eq!(mock.exchanges, before);
}

#[test]
fn a_motor_left_running_by_a_restart_is_stopped() {
    let running = MockPak::Rumble { awake: true, running: true };
    let mut mock = Mock::new([MockPak::Empty, MockPak::Empty, MockPak::Empty, running]);
    mock.play(&mut Motors::new(), 8, [false; PORTS]);
    assert_eq!(mock.running(), [false; PORTS]);
}

#[test]
fn the_mock_is_harmed_by_the_usual_test() {
    let mut mock = Mock::new([memory(0, true, true), RUMBLE, RUMBLE, RUMBLE]);
    mock.write(0, IDENTITY, [0x80; 32]);
    assert_eq!(mock.read(0, IDENTITY), Some([0x80; 32]), "it passes for a Rumble Pak");
    assert!(mock.devices[0] != memory(0, true, true));
}

#[test]
fn a_pak_with_saves_is_never_written_to() {
    let mut mock = Mock::new(
        [0, 0xFF]
            .map(|fill| [false, true].map(|mirrored| memory(fill, true, mirrored)))
            .concat()
            .try_into()
            .unwrap(),
    );
    mock.play(&mut Motors::new(), 100, [true; PORTS]);
    assert_eq!(mock.writes, 0);
}

#[test]
fn a_blank_pak_ends_as_it_began_on_any_line() {
    for garble_every in [2, 3, 5, 7, u32::MAX] {
        let paks = [
            memory(0, false, true),
            memory(0xFF, false, true),
            memory(0x80, false, true),
            memory(0, false, false),
        ];
        let (mut mock, mut motors) =
            (Mock { garble_every, ..Mock::new(paks.clone()) }, Motors::new());
        mock.play(&mut motors, 200, [true; PORTS]);
        assert!(mock.devices == paks, "with every {garble_every}th exchange garbled");
        assert!((0..PORTS).all(|port| !motors.has_motor(port)));
    }
}

#[test]
fn a_controller_pak_swapped_in_at_any_moment_is_unharmed() {
    for frames in 0..12 {
        let (mut mock, mut motors) =
            (Mock::new([RUMBLE, MockPak::Empty, MockPak::Empty, MockPak::Empty]), Motors::new());
        mock.play(&mut motors, frames, [true; PORTS]);
        mock.devices[0] = memory(0, true, true);
        motors.forget(0);
        mock.play(&mut motors, 10, [false; PORTS]);
        mock.play(&mut motors, 10, [true; PORTS]);
        assert!(mock.devices[0] == memory(0, true, true), "swapped after {frames} frames");
    }
}

#[test]
fn a_lost_stop_is_sent_again() {
    let (mut mock, mut motors) = (Mock::new([RUMBLE, RUMBLE, RUMBLE, RUMBLE]), Motors::new());
    mock.play(&mut motors, 32, [true; PORTS]);
    mock.garble_every = 1;
    mock.play(&mut motors, 50, [false; PORTS]);
    assert_eq!(mock.running(), [true; PORTS]);
    mock.garble_every = 2;
    assert!(Motors::stop_at_once(&mut mock, 0));
    assert_eq!(mock.running(), [false, true, true, true]);
    mock.garble_every = u32::MAX;
    mock.play(&mut motors, 4, [false; PORTS]);
    assert_eq!(mock.running(), [false; PORTS]);
}

#[test]
fn a_pak_that_never_answers_stops_costing_time() {
    let mut mock = Mock {
        garble_every: 1,
        ..Mock::new([RUMBLE, MockPak::Empty, MockPak::Empty, MockPak::Empty])
    };
    mock.play(&mut Motors::new(), 100, [true; PORTS]);
    assert_eq!(mock.exchanges, u32::from(MOST_FAILURES));
}

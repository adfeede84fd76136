//! The serial interface, shared between the poll of every frame and libdragon's blocking calls.
//!
//! libdragon's own poll holds the CPU for 171,000 cycles. This one is started by the timer shortly before
//! each retrace and carried on by the serial interrupt, so the callback finds fresh input and never waits.
//! Motors are switched on the way, since through libdragon each switch would take 78,000 cycles more.

use crate::alarm::Alarm;
use crate::cpu::{self, OwnLines};
use crate::interrupts::{self, Shared};
use crate::registers::si;
use crate::time::{self, Instant, milliseconds};
use crate::video::Television;
use core::mem;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};
use joybus::poll::{self, Device, Message};
use joybus::{PORTS, Pads};

/// From the start of a poll to the retrace. By published timings, status, a motor and buttons take 4.9 ms.
const LEAD_CYCLES: u32 = milliseconds(5);

const TIME_OUT: u32 = milliseconds(100);

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Status,
    Motor { port: usize, on: bool },
    Buttons,
}

#[derive(Clone, Copy, PartialEq)]
enum SerialState {
    Idle,
    Sending(Question),
    Receiving(Question),
    /// libdragon is using the interface.
    Lent,
}

/// What passes between the poll and `rumble` about one port's pak.
#[derive(Clone, Copy)]
pub(crate) struct PakNews {
    /// It has been out, however briefly, since `rumble` last cleared this.
    pub(crate) disturbed: bool,
    /// The next poll is to switch its motor.
    pub(crate) switch: Option<bool>,
    /// It did not confirm a switch.
    pub(crate) doubted: bool,
}

pub(crate) struct Serial {
    message: OwnLines<Message>,
    state: SerialState,
    /// A poll fell due while the interface was in use.
    poll_waiting: bool,
    timer_set: bool,
    timer_cycles: u32,
    pub(crate) devices: [Device; PORTS],
    pub(crate) pads: Pads,
    pub(crate) paks: [PakNews; PORTS],
}

pub(crate) static SERIAL: Shared<Serial> = Shared::new(Serial {
    message: OwnLines([0; 8]),
    state: SerialState::Idle,
    poll_waiting: false,
    timer_set: false,
    timer_cycles: 0,
    devices: [Device::NoPad; PORTS],
    pads: [None; PORTS],
    paks: [PakNews { disturbed: false, switch: None, doubted: false }; PORTS],
});

/// The ports known to hold a Rumble Pak. Kept outside `SERIAL`, which may be borrowed when a fault comes.
pub(crate) static HAS_MOTOR: [AtomicBool; PORTS] = [const { AtomicBool::new(false) }; PORTS];

impl Serial {
    fn poll(&mut self) {
        self.poll_waiting = self.state != SerialState::Idle;
        if !self.poll_waiting {
            self.send(Question::Status, poll::ASK_STATUS);
        }
    }

    fn send(&mut self, question: Question, message: Message) {
        self.message.0 = message;
        self.state = SerialState::Sending(question);
        // Nothing touches the message until the interrupt that ends the transfer.
        si::RAM_ADDRESS.write(cpu::flush(&raw mut self.message.0).0);
        si::WRITE_TO.write(si::PIF_RAM);
    }

    /// Switches the next motor that is waiting; after the last, asks for the buttons.
    fn switch_motors(&mut self) {
        match (0..PORTS).find_map(|port| Some((port, self.paks[port].switch.take()?))) {
            Some((port, on)) => {
                self.send(Question::Motor { port, on }, poll::switch_motor(port, on))
            }
            None => self.send(Question::Buttons, poll::ASK_BUTTONS),
        }
    }

    fn transfer_ended(&mut self) {
        match self.state {
            SerialState::Idle | SerialState::Lent => {}
            SerialState::Sending(question) => {
                self.state = SerialState::Receiving(question);
                si::RAM_ADDRESS.write(cpu::flush(&raw mut self.message.0).0);
                si::READ_FROM.write(si::PIF_RAM);
            }
            SerialState::Receiving(Question::Status) => {
                self.devices = poll::devices(&self.message.0);
                for (port, pak) in self.paks.iter_mut().enumerate() {
                    if self.devices[port] != Device::PadWithPak {
                        // What goes in next may be a Controller Pak.
                        (pak.disturbed, pak.switch) = (true, None);
                        HAS_MOTOR[port].store(false, Relaxed);
                    }
                }
                self.switch_motors();
            }
            SerialState::Receiving(Question::Motor { port, on }) => {
                self.paks[port].doubted |= !poll::motor_confirmed(&self.message.0, port, on);
                self.switch_motors();
            }
            SerialState::Receiving(Question::Buttons) => {
                self.pads = poll::pads(&self.message.0, self.devices);
                self.state = SerialState::Idle;
            }
        }
    }
}

/// Starts polling, with one poll at once so that the pads are known from the start.
pub(crate) fn start(television: Television) {
    // SAFETY: libdragon's list of handlers is changed with interrupts off.
    interrupts::without(|| unsafe {
        libdragon_sys::register_SI_handler(Some(on_transfer));
        libdragon_sys::set_SI_interrupt(1);
    });
    SERIAL.with(|serial| {
        serial.timer_cycles =
            time::CYCLES_PER_SECOND / television.retraces_per_second() - LEAD_CYCLES;
        serial.poll();
    });
}

extern "C" fn on_transfer() {
    SERIAL.with(Serial::transfer_ended);
}

pub(crate) fn on_retrace() {
    SERIAL.with(|serial| {
        // In an emulator whose retraces come early by the CPU's clock, the timer would never run out.
        if mem::replace(&mut serial.timer_set, true) {
            serial.poll();
        }
        Alarm::PollPads.set(Instant::now(), serial.timer_cycles, on_alarm);
    });
}

fn on_alarm() {
    SERIAL.with(|serial| {
        serial.timer_set = false;
        serial.poll();
    });
}

/// Runs one of libdragon's blocking controller calls, between polls.
pub(crate) fn exclusively<R>(call: impl FnOnce() -> R) -> R {
    let borrow = |serial: &mut Serial| {
        let idle = serial.state == SerialState::Idle;
        if idle {
            serial.state = SerialState::Lent;
        }
        idle
    };
    assert!(time::wait(TIME_OUT, || SERIAL.with(borrow)), "the serial interface stalled");
    let result = call();
    SERIAL.with(|serial| {
        // The call's last transfer must not be taken for the end of a poll's first.
        si::STATUS.write(0);
        serial.state = SerialState::Idle;
        if serial.poll_waiting {
            serial.poll();
        }
    });
    result
}

/// With interrupts off for good: lets any transfer end, and says whether libdragon's calls would now return.
pub(crate) fn settle() -> bool {
    time::wait(milliseconds(10), || si::STATUS.read() & si::BUSY == 0)
}

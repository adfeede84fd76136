//! The serial interface, shared between the poll of every frame and libdragon's blocking calls.
//!
//! libdragon's own poll holds the CPU for 171,000 cycles. This one is started by the timer shortly before
//! each retrace and carried on by the serial interrupt, so the callback finds fresh input and never waits.
//! Motors are switched on the way, since through libdragon each switch would take 78,000 cycles more.

use crate::interrupts::{self, Shared};
use crate::registers::si;
use crate::time::{self, milliseconds};
use crate::{DmaBuffer, Television, fault, rumble};
use core::mem;
use core::sync::atomic::Ordering::Relaxed;
use joybus::poll::{self, Message};
use joybus::{PORTS, Pads};

/// From the start of a poll to the retrace. Status, one motor and buttons take 4.5 ms together.
const LEAD_CYCLES: u32 = milliseconds(5);

const TIME_OUT: u32 = milliseconds(100);

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Status,
    Motor { port: usize, on: bool },
    Buttons,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Idle,
    Sending(Question),
    Receiving(Question),
    /// libdragon is using the interface.
    Lent,
}

/// What passes between the poll and `rumble` about one port's pak.
#[derive(Clone, Copy)]
pub(crate) struct Pak {
    /// It was there at the last poll.
    pub(crate) present: bool,
    /// It has been out, however briefly, since `rumble` last cleared this.
    pub(crate) disturbed: bool,
    /// The next poll is to switch its motor.
    pub(crate) switch: Option<bool>,
    /// It did not confirm a switch.
    pub(crate) doubted: bool,
}

pub(crate) struct Serial {
    message: DmaBuffer<u64, 8>,
    state: State,
    /// A poll fell due while the interface was in use.
    poll_waiting: bool,
    timer_set: bool,
    timer_cycles: u32,
    pub(crate) pads: Pads,
    pub(crate) paks: [Pak; PORTS],
}

pub(crate) static SERIAL: Shared<Serial> = Shared::new(Serial {
    message: DmaBuffer::ZERO,
    state: State::Idle,
    poll_waiting: false,
    timer_set: false,
    timer_cycles: 0,
    pads: [None; PORTS],
    paks: [Pak { present: false, disturbed: false, switch: None, doubted: false }; PORTS],
});

impl Serial {
    fn poll(&mut self) {
        self.poll_waiting = self.state != State::Idle;
        if !self.poll_waiting {
            self.send(Question::Status, poll::ASK_STATUS);
        }
    }

    fn send(&mut self, question: Question, message: Message) {
        *self.message = message;
        self.state = State::Sending(question);
        // The loan outlasts this call: nothing touches the message until the interrupt that ends the transfer.
        si::RAM_ADDRESS.write(self.message.lend().address().0);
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
            State::Idle | State::Lent => {}
            State::Sending(question) => {
                self.state = State::Receiving(question);
                si::RAM_ADDRESS.write(self.message.lend().address().0);
                si::READ_FROM.write(si::PIF_RAM);
            }
            State::Receiving(Question::Status) => {
                for (port, present) in poll::settled_paks(&self.message).into_iter().enumerate() {
                    let pak = &mut self.paks[port];
                    pak.present = present;
                    if !present {
                        // What goes in next may be a Controller Pak.
                        (pak.disturbed, pak.switch) = (true, None);
                        rumble::HAS_MOTOR[port].store(false, Relaxed);
                    }
                }
                self.switch_motors();
            }
            State::Receiving(Question::Motor { port, on }) => {
                self.paks[port].doubted |= !poll::motor_confirmed(&self.message, port, on);
                self.switch_motors();
            }
            State::Receiving(Question::Buttons) => {
                self.pads = poll::pads(&self.message);
                self.state = State::Idle;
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
        time::set_timer(serial.timer_cycles);
    });
}

pub(crate) fn on_timer() {
    time::set_timer(u32::MAX);
    SERIAL.with(|serial| {
        serial.timer_set = false;
        serial.poll();
    });
}

/// Runs one of libdragon's blocking controller calls, between polls.
pub(crate) fn exclusively<R>(call: impl FnOnce() -> R) -> R {
    let borrow = |serial: &mut Serial| {
        let idle = serial.state == State::Idle;
        if idle {
            serial.state = State::Lent;
        }
        idle
    };
    if !time::wait(TIME_OUT, || SERIAL.with(borrow)) {
        fault::stalled(format_args!("the serial interface stalled"));
    }
    let result = call();
    SERIAL.with(|serial| {
        // The call's last transfer must not be taken for the end of a poll's first.
        si::STATUS.write(0);
        serial.state = State::Idle;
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

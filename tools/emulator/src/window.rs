//! Ending a program that has a window, gently or not.
//!
//! It runs in a process group of its own, by which it is also found behind a wrapper script. ares uses
//! X11 even on a Wayland desktop. Where there is no X11, the player has to close the window.

#[cfg(not(unix))]
pub(crate) use elsewhere::*;
#[cfg(unix)]
pub(crate) use unix::*;

#[cfg(unix)]
mod unix {
    use anyhow::Result;
    use rustix::process::{self, Pid, Signal};
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::{
        AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, MapState,
    };

    pub(crate) fn keep_from_terminal_signals(command: &mut Command) {
        command.process_group(0);
    }

    pub(crate) fn kill(program: &mut Child) {
        _ = process::kill_process_group(Pid::from_child(program), Signal::KILL);
    }

    /// Sends each of its open windows what a window manager sends for the close button, but for those
    /// whose title starts with `spared`. Says whether it has any such.
    pub(crate) fn ask_to_close(program: &Child, spared: &str) -> Result<bool> {
        let (x11, screen) = x11rb::connect(None)?;
        let atom = |name: &str| anyhow::Ok(x11.intern_atom(false, name.as_bytes())?.reply()?.atom);
        let (owner, protocols, delete) =
            (atom("_NET_WM_PID")?, atom("WM_PROTOCOLS")?, atom("WM_DELETE_WINDOW")?);
        let group_of = |window| {
            let property = x11.get_property(false, window, owner, AtomEnum::CARDINAL, 0, 1);
            let id = property.ok()?.reply().ok()?.value32()?.next()?;
            process::getpgid(Some(Pid::from_raw(id.try_into().ok()?)?)).ok()
        };
        // A window manager puts each window inside others of its own. Any may go while we look.
        let mut windows = vec![x11.setup().roots[screen].root];
        let mut any_spared = false;
        while let Some(window) = windows.pop() {
            if group_of(window) != Some(Pid::from_child(program)) {
                windows.extend(
                    x11.query_tree(window)?.reply().into_iter().flat_map(|tree| tree.children),
                );
            } else if is_open(&x11, window, atom("WM_STATE")?)? {
                let title =
                    x11.get_property(false, window, AtomEnum::WM_NAME, AtomEnum::ANY, 0, 64)?;
                if title.reply()?.value.starts_with(spared.as_bytes()) {
                    any_spared = true;
                    continue;
                }
                let event = ClientMessageEvent::new(32, window, protocols, [delete, 0, 0, 0, 0]);
                x11.send_event(false, window, EventMask::NO_EVENT, event)?.check()?;
            }
        }
        Ok(any_spared)
    }

    /// A program also has windows that it has never shown. A minimised one is not on show either, but
    /// the window manager has given it a state.
    fn is_open(x11: &impl Connection, window: u32, state: u32) -> Result<bool> {
        let state = x11.get_property(false, window, state, AtomEnum::ANY, 0, 1)?.reply()?;
        let withdrawn = state.value32().and_then(|mut words| words.next()).unwrap_or(0) == 0;
        Ok(!withdrawn
            || x11.get_window_attributes(window)?.reply()?.map_state != MapState::UNMAPPED)
    }
}

#[cfg(not(unix))]
mod elsewhere {
    use std::process::{Child, Command};

    pub(crate) fn keep_from_terminal_signals(_: &mut Command) {}

    pub(crate) fn kill(program: &mut Child) {
        _ = program.kill();
    }

    pub(crate) fn ask_to_close(_: &Child, _: &str) -> anyhow::Result<bool> {
        Ok(false)
    }
}

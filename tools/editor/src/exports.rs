//! What the page calls. It fills two buffers, calls [`answer`], and reads the same two.
//!
//! `no_mangle` is unsafe only where two symbols could share a name, which the prefix rules out.

use std::cell::RefCell;

use crate::request::Desk;

thread_local! {
    /// A message in JSON, and the file that goes with it.
    static BUFFERS: RefCell<[Vec<u8>; 2]> = RefCell::default();
    static DESK: RefCell<Desk> = RefCell::default();
}

#[unsafe(export_name = "editor_resize")]
extern "C" fn resize(buffer: usize, length: usize) {
    BUFFERS.with_borrow_mut(|buffers| buffers[buffer].resize(length, 0));
}

#[unsafe(export_name = "editor_address")]
extern "C" fn address(buffer: usize) -> *mut u8 {
    BUFFERS.with_borrow_mut(|buffers| buffers[buffer].as_mut_ptr())
}

#[unsafe(export_name = "editor_length")]
extern "C" fn length(buffer: usize) -> usize {
    BUFFERS.with_borrow(|buffers| buffers[buffer].len())
}

/// Returns whether the message is now an answer in JSON, rather than a refusal in plain words.
#[unsafe(export_name = "editor_answer")]
extern "C" fn answer() -> bool {
    BUFFERS.with_borrow_mut(|[message, file]| {
        let answer = DESK.with_borrow_mut(|desk| desk.answer(message, file));
        let is_answer = answer.is_ok();
        *message = answer.unwrap_or_else(String::into_bytes);
        is_answer
    })
}

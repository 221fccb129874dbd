//! The functions that JavaScript and WebAssembly call on each other. `site/judge/core.js` is the
//! other half. JavaScript announces the length of what it has to give, and Rust then takes it.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::ffi::c_void;
use std::time::Duration;

use gridlab_engine::Watch;
use serde_json::{Value, json};

use crate::{Lab, Order, Sources, Worker};

type Hear<'a> = &'a mut dyn FnMut(&[u8]) -> i32;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    fn take(into: *mut u8, length: usize);
    safe fn answer(json: *const u8, length: usize);
    safe fn milliseconds() -> f64;
    safe fn progress(done: f64, total: f64);
    safe fn build(source: *const u8, length: usize) -> usize;
    safe fn file(request: *const u8, length: usize, bytes: *const u8, count: usize) -> usize;
    safe fn play(order: *const u8, length: usize, listener: *mut c_void) -> usize;
}

thread_local! {
    static LAB: RefCell<Lab> = RefCell::default();
}

fn receive(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    // SAFETY: JavaScript writes no more than `length` bytes.
    unsafe { take(bytes.as_mut_ptr(), length) };
    bytes
}

fn send(value: &Value) {
    let json = value.to_string();
    answer(json.as_ptr(), json.len());
}

struct JavaScript;

impl Watch for JavaScript {
    fn progress(&self, done: u64, total: u64) {
        progress(done as f64, total as f64);
    }
}

impl Worker for JavaScript {
    fn build(&self, sources: &Sources) -> Vec<u8> {
        let sources = serde_json::to_vec(sources).expect("sources are plain data");
        receive(build(sources.as_ptr(), sources.len()))
    }

    fn file(&self, request: &[u8], bytes: &[u8]) -> Vec<u8> {
        receive(file(request.as_ptr(), request.len(), bytes.as_ptr(), bytes.len()))
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(milliseconds() / 1000.0)
    }

    fn play(&self, order: &Order, mut hear: Hear) -> Vec<u8> {
        let order = serde_json::to_vec(order).expect("an order is plain data");
        receive(play(order.as_ptr(), order.len(), (&raw mut hear).cast()))
    }
}

#[unsafe(no_mangle)]
extern "C" fn dispatch(request_length: usize, bytes_length: usize) {
    std::panic::set_hook(Box::new(|panic| {
        send(&json!({ "error": { "message": panic.to_string() } }));
    }));
    let request = receive(request_length);
    let bytes = receive(bytes_length);
    send(&LAB.with_borrow_mut(|lab| lab.dispatch(&request, &bytes, &JavaScript)));
}

/// # Safety
/// `listener` is what `play` was given, and that call has not returned.
#[unsafe(no_mangle)]
unsafe extern "C" fn hear(listener: *mut c_void, length: usize) -> i32 {
    // SAFETY: The caller's promise.
    let hear = unsafe { &mut *listener.cast::<Hear>() };
    hear(&receive(length))
}

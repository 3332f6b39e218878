//! Any request to the page's API, as a route, a space and the body. Each gets a well-formed reply.

#![no_main]
#![allow(dead_code, unused_imports, reason = "only a part of the command is compiled here")]

#[path = "../../src/words"]
mod words {
    #[macro_use]
    mod language;
    pub use language::*;

    pub mod common;
    pub mod explain;
    pub mod generate;
    pub mod play;
    pub mod problems;
    pub mod reading;
    pub mod verify;
}

#[path = "../../src/serve/api/mod.rs"]
mod api;

use libfuzzer_sys::fuzz_target;

fuzz_target!(|request: &str| {
    let Some((route, body)) = request.split_once(' ') else { return };
    // The search for a long puzzle is no reader, and with the fuzzer's probes in it, it takes minutes.
    let length =
        serde_json::from_str::<serde_json::Value>(body).ok().and_then(|json| json["length"].as_u64());
    if length.is_some_and(|length| (7..=1000).contains(&length)) {
        return;
    }
    let reply = api::handle(route, body.as_bytes());
    assert!([200, 400, 404, 413].contains(&reply.status));
    if reply.content_type == "application/json" {
        serde_json::from_slice::<serde_json::Value>(&reply.body).expect("the reply is JSON");
    }
});

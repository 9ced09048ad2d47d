//! A dump's payload, behind a checksum and compression that mutation alone would never get right.
#![no_main]

use std::io::Write;

use base64::Engine;

libfuzzer_sys::fuzz_target!(|payload: &[u8]| {
    let length = Vec::from((payload.len() as u32).to_be_bytes());
    let mut zlib = flate2::write::ZlibEncoder::new(length, flate2::Compression::none());
    zlib.write_all(payload).unwrap();
    let (text, mut crc) =
        (base64::prelude::BASE64_STANDARD.encode(zlib.finish().unwrap()), flate2::Crc::new());
    crc.update(text.as_bytes());
    let dump = format!("!DriftingDroids_game!{:08X}!{text}!", crc.sum());
    assert_eq!(ricochet_solver::format::read(dump).len(), 1);
});

//! Turns bytes into text, in one encoding for the whole input.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding};

/// The bytes from which the encoding is told, counted from the first that is not ASCII.
const SAMPLE: usize = 1 << 20;

/// A byte order mark overrides it. Short Korean text fits other encodings too, hence the hint.
fn encoding(sample: &[u8], is_whole: bool) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, is_whole);
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}

/// A whole file as text.
pub fn decode(bytes: &[u8]) -> String {
    encoding(bytes, true).decode(bytes).0.into()
}

/// The same, piece by piece.
#[derive(Default)]
pub(super) struct Decoding {
    sample: Vec<u8>,
    decoder: Option<Decoder>,
}

impl Decoding {
    /// Whether all so far was ASCII, so that more of that is text as it stands.
    pub(super) fn is_idle(&self) -> bool {
        self.sample.is_empty() && self.decoder.is_none()
    }

    pub(super) fn push(&mut self, mut bytes: &[u8], is_last: bool, text: &mut String) {
        if self.is_idle() {
            let (ascii, rest) = bytes.split_at(Encoding::ascii_valid_up_to(bytes));
            text.push_str(str::from_utf8(ascii).expect("it is ASCII"));
            bytes = rest;
        }
        self.sample.extend_from_slice(bytes);
        let length = self.sample.len();
        if self.decoder.is_none() && (length > SAMPLE || is_last && length > 0) {
            let sample = &self.sample[..length.min(SAMPLE)];
            self.decoder = Some(encoding(sample, length <= SAMPLE).new_decoder());
        }
        if let Some(decoder) = &mut self.decoder {
            text.reserve(3 * length + 16);
            let _ = decoder.decode_to_string(&std::mem::take(&mut self.sample), text, is_last);
        }
    }
}

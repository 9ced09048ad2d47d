//! Options by name, as JSON and Python give them.

use ricochet_messages::fault;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::values::LIKE;
use crate::fault::Fault;

/// The most characters shown of a bad value.
const MOST_SHOWN: usize = 60;

/// Those that have not been taken yet. A null stands for an option's absence.
#[derive(Default, Deserialize)]
pub struct Options(pub Map<String, Value>);

#[derive(Deserialize)]
struct Split<T> {
    #[serde(flatten)]
    own: T,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

impl Options {
    /// Takes the options of one group.
    pub fn take<T: DeserializeOwned + Default>(&mut self) -> Result<T, Fault> {
        self.0.retain(|_, value| !value.is_null());
        let error = match Split::deserialize(&self.0) {
            Ok(Split { own, rest }) => {
                self.0 = rest;
                return Ok(own);
            }
            Err(error) => error.to_string(),
        };
        // An error does not say whose it is, so each option is tried alone.
        let is_bad = |(name, value): &(&String, &Value)| {
            Split::<T>::deserialize(&Map::from_iter([((*name).clone(), (*value).clone())])).is_err()
        };
        let (name, value) = self.0.iter().find(is_bad).expect("every option has a default");
        let value = String::from_iter(value.to_string().chars().take(MOST_SHOWN));
        let example = error.strip_prefix(LIKE).unwrap_or("true, false");
        Err(fault!(bad_argument, name, value, example).into())
    }

    /// Fails if an option has not been taken.
    pub fn finish(&self) -> Result<(), Fault> {
        self.0.keys().next().map_or(Ok(()), |name| Err(fault!(unknown_option, name).into()))
    }
}

#[test]
fn a_bad_option_is_named() {
    use crate::jobs::generate::Request;
    let read = |json: &str| {
        let mut options: Options = serde_json::from_str(json).expect("it is JSON");
        let request = options.take::<Request>().and_then(|it| options.finish().map(|()| it));
        request.map(drop).map_err(|fault| fault.summary(ricochet_messages::Language::English))
    };
    assert_eq!(read(r#"{"size": [8, 9], "moves": "3..5", "seed": null}"#), Ok(()));
    assert_eq!(read(r#"{"unique": true, "size": [8]}"#), Err("`size` cannot be [8]".into()));
    assert_eq!(read(r#"{"unique": 1}"#), Err("`unique` cannot be 1".into()));
    assert_eq!(read(r#"{"sise": 8}"#), Err("there is no option `sise` here".into()));
}

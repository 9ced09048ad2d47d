use ricochet_app::options::{Limits, Parsed, Unwrap};
use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::time::Duration;

use ricochet_app::fault::Fault;

use crate::format::{Format, formats};
use crate::http::{self, SEARCHES, SearchLimits};
use crate::limits;
use crate::output::{self, Exit};
use crate::system::trouble;
use ricochet_messages::{fault, message};

/// The same port each time keeps saved links working.
const USUAL_PORT: u16 = 7426;
const USUAL_TIME: Duration = Duration::from_secs(10);
const USUAL_MEMORY: usize = 1 << 30;

#[derive(clap::Args)]
#[command(after_help = "ricochet serve
ricochet serve --port 8000 --no-open --time-limit 60")]
pub(crate) struct Serve {
    #[arg(long, value_name = "N")]
    port: Option<Parsed<u16>>,
    #[arg(long)]
    no_open: bool,
    #[arg(long, value_parser = formats(&[]), default_value = "text")]
    format: Format,
    #[command(flatten)]
    limits: Limits,
}

impl Serve {
    pub(crate) fn run(self) -> Result<Exit, Fault> {
        let port = self.port.value().unwrap_or(USUAL_PORT);
        let failed = |error: std::io::Error| fault!(cannot_listen, port, why = trouble(&error));
        let listener = match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
            Err(error) if error.kind() == ErrorKind::AddrInUse && self.port.is_none() => {
                TcpListener::bind((Ipv4Addr::LOCALHOST, 0))
            }
            listener => listener,
        }
        .map_err(failed)?;
        let most = if self.limits.memory_limit.is_some() { usize::MAX } else { USUAL_MEMORY };
        let limits = SearchLimits {
            time: self.limits.time_limit.value().unwrap_or(USUAL_TIME),
            memory: limits::memory(&self.limits).min(most) / SEARCHES,
            threads: limits::threads(&self.limits).div_ceil(SEARCHES),
        };
        let address = format!("http://{}/", listener.local_addr().map_err(failed)?);
        let line = match self.format == Format::Json {
            false => format!("{address}\n"),
            true => format!("{}\n", serde_json::json!({"address": address})),
        };
        output::print(line.as_bytes(), Exit::Answered);
        output::tell(&message!(serve_stop));
        if !self.no_open && open::that_detached(&address).is_err() {
            output::tell(&message!(serve_no_browser));
        }
        http::run(listener, limits).map_err(failed)?;
        Ok(Exit::Answered)
    }
}

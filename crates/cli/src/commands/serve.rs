use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::time::Duration;

use anyhow::Context;

use crate::http::{self, Allowance, SEARCHES};
use crate::limits::Limits;
use crate::options::Format;
use crate::output::{self, Exit};

/// The same port each time keeps saved links working.
const USUAL_PORT: u16 = 7426;
const USUAL_TIME: Duration = Duration::from_secs(10);
const USUAL_MEMORY: usize = 1 << 30;

/// Open a page on which to edit, play and solve boards
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ricochet serve
  ricochet serve --port 8000 --no-open --time-limit 60")]
#[command(mut_args = crate::limits::defaults("10", "half of what is free, at most 1G"))]
pub(crate) struct Serve {
    /// The port on 127.0.0.1; 0 picks a free one [default: 7426, or a free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address, and start no browser
    #[arg(long)]
    no_open: bool,
    /// How to print the address
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    limits: Limits,
}

impl Serve {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        let port = self.port.unwrap_or(USUAL_PORT);
        let listener = match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
            Err(error) if error.kind() == ErrorKind::AddrInUse && self.port.is_none() => {
                TcpListener::bind((Ipv4Addr::LOCALHOST, 0))
            }
            listener => listener,
        }
        .with_context(|| format!("cannot listen on port {port} (`--port 0` picks a free one)"))?;
        let most = self.limits.memory_limit.unwrap_or(USUAL_MEMORY);
        let allowance = Allowance {
            time: self.limits.time_limit.unwrap_or(USUAL_TIME),
            memory: self.limits.memory().min(most) / SEARCHES,
            threads: self.limits.threads().div_ceil(SEARCHES),
        };
        let address = format!("http://{}/", listener.local_addr()?);
        let line = match self.format {
            Format::Text => format!("{address}\n"),
            Format::Json => format!("{}\n", serde_json::json!({"address": address})),
        };
        output::print(line.as_bytes(), Exit::Answered);
        output::complain("Press Ctrl-C to stop.\n");
        if !self.no_open && open::that_detached(&address).is_err() {
            output::complain("No browser could be started; open the address yourself.\n");
        }
        http::run(listener, allowance).context("the server failed")?;
        Ok(Exit::Answered)
    }
}

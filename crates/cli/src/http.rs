//! Carries requests to the page's [`Core`] over HTTP, and guards it.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{HeaderMap, Request, Response, header};
use hyper_util::rt::{TokioIo, TokioTimer};
use ricochet_app::page::{Answer, Core, Effort};
use ricochet_solver::Budget;
use tokio::sync::{Semaphore, oneshot};
use tokio::time::timeout;

use ricochet_messages::fault;

/// The searches that run at once.
pub(crate) const SEARCHES: usize = 2;
/// The other slow requests that are worked on at once, and the quick ones, which wait for neither.
const OTHERS: usize = 2;
const QUICK_REQUESTS: usize = 4;
/// The requests that may be under way or waiting.
const MOST_REQUESTS: usize = 64;
const LARGEST_BODY: usize = 1 << 20;
const SLOWEST_BODY: Duration = Duration::from_secs(10);

const POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// The frame that runs a person's own code. It sets a policy of its own, which lets it reach nothing.
const SANDBOX: &str = "/tester/sandbox.html";
const SANDBOX_POLICY: &str = "sandbox allow-scripts; frame-ancestors 'self'";

/// What one search may use.
#[derive(Clone, Copy)]
pub(crate) struct SearchLimits {
    pub(crate) time: Duration,
    pub(crate) memory: usize,
    pub(crate) threads: usize,
}

struct Server {
    core: Arc<Core>,
    limits: SearchLimits,
    requests: Semaphore,
    searches: Arc<Semaphore>,
    others: Arc<Semaphore>,
    quick: Arc<Semaphore>,
}

pub(crate) fn run(listener: std::net::TcpListener, limits: SearchLimits) -> std::io::Result<()> {
    listener.set_nonblocking(true)?;
    let server = Arc::new(Server {
        core: Arc::default(),
        limits,
        requests: Semaphore::new(MOST_REQUESTS),
        searches: Semaphore::new(SEARCHES).into(),
        others: Semaphore::new(OTHERS).into(),
        quick: Semaphore::new(QUICK_REQUESTS).into(),
    });
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        loop {
            let Ok((stream, _)) = listener.accept().await else {
                // The client has left, or there are no file descriptors until others do.
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            };
            let server = Arc::clone(&server);
            let service = service_fn(move |request| respond(Arc::clone(&server), request));
            // With a timer, a connection that sends no request for 30 s is closed.
            let mut http = http1::Builder::new();
            tokio::spawn(
                http.timer(TokioTimer::new()).serve_connection(TokioIo::new(stream), service),
            );
        }
    })
}

async fn respond(
    server: Arc<Server>,
    request: Request<Incoming>,
) -> hyper::http::Result<Response<Full<Bytes>>> {
    let policy = if request.uri().path() == SANDBOX { SANDBOX_POLICY } else { POLICY };
    let reply = server.reply(request).await.unwrap_or_else(|refusal| refusal);
    Response::builder()
        .status(reply.status)
        .header(header::CONTENT_TYPE, reply.media_type)
        .header(header::CONTENT_SECURITY_POLICY, policy)
        .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header(header::CACHE_CONTROL, "no-store")
        .body(reply.body.into())
}

/// Whether the request names this machine, and comes from this page if from any.
/// Any port will do, so that the page also works through a forwarded one.
fn is_own(headers: &HeaderMap) -> bool {
    let Some(host) = headers.get(header::HOST).and_then(|host| host.to_str().ok()) else {
        return false;
    };
    let (name, port) = host.split_once(':').unwrap_or((host, "80"));
    matches!(name, "127.0.0.1" | "localhost")
        && port.parse::<u16>().is_ok()
        && headers.get(header::ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"))
}

impl Server {
    async fn reply(&self, request: Request<Incoming>) -> Result<Answer, Answer> {
        let (head, body) = request.into_parts();
        if !is_own(&head.headers) {
            return Err(Answer::fault(403, fault!(foreign_site)));
        }
        let busy = || Answer::fault(503, fault!(busy));
        let _request = self.requests.try_acquire().map_err(|_| busy())?;
        let body = timeout(SLOWEST_BODY, Limited::new(body, LARGEST_BODY).collect())
            .await
            .map_err(|_| Answer::fault(408, fault!(slow_request)))?
            .map_err(|_| Answer::fault(413, fault!(long_request)))?
            .to_bytes();
        let places = match Effort::of(head.uri.path()) {
            Effort::Quick => &self.quick,
            Effort::Search => &self.searches,
            Effort::Other => &self.others,
        };
        let place = Arc::clone(places).acquire_owned().await.map_err(|_| busy())?;
        let core = Arc::clone(&self.core);
        let SearchLimits { time, memory, threads } = self.limits;
        // A client that hangs up drops this future, and with it `receiver`, which ends the search.
        let (sender, receiver) = oneshot::channel();
        tokio::task::spawn_blocking(move || {
            let (_place, began) = (place, Instant::now());
            let watch = |_| match sender.is_closed() || began.elapsed() >= time {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            };
            let budget = Budget::default().threads(threads).memory(memory).watch(&watch);
            let reply = core.handle(head.method.as_str(), head.uri.path(), &body, &budget);
            // Nobody may be listening any more.
            let _ = sender.send(reply);
        });
        receiver.await.map_err(|_| Answer::fault(500, fault!(server_failed)))
    }
}

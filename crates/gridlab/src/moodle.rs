//! The network and the token, for the crate `gridlab_moodle`.

use std::sync::Arc;
use std::time::Duration;

use gridlab_engine::Watch;
use gridlab_judge::Error;
use gridlab_messages::{Message, message};
use gridlab_moodle::{Address, Moodle, Reply, Request, Talk, Token};
use gridlab_native::MOODLE_TOKEN;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Proxy};

use crate::progress::Progress;

const TIME_TO_CONNECT: Duration = Duration::from_secs(20);

/// One Moodle, and the teacher's token for it.
pub struct Connection {
    agent: Agent,
    pub address: Address,
    token: Token,
}

impl Connection {
    pub fn to(address: &Address) -> Result<Self, Error> {
        let variable = std::env::var_os(MOODLE_TOKEN).unwrap_or_default();
        if variable.is_empty() {
            let help = message!("moodle-no-variable-help", page = address.token_page());
            return Err(Error::request(message!("moodle-no-variable"), help));
        }
        let token = Token::parse(&variable.to_string_lossy(), address)?;
        #[allow(deprecated, reason = "the other provider needs more than a C compiler to build")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let tls = TlsConfig::builder()
            .root_certs(RootCerts::PlatformVerifier)
            .unversioned_rustls_crypto_provider(provider);
        let config = Agent::config_builder()
            .tls_config(tls.build())
            // A proxy would read what goes without HTTPS.
            .proxy(Proxy::try_from_env().filter(|_| !address.is_loopback()))
            .max_redirects(0)
            .http_status_as_error(false)
            .timeout_connect(Some(TIME_TO_CONNECT))
            .user_agent(concat!("gridlab/", env!("CARGO_PKG_VERSION")));
        Ok(Self { agent: config.build().into(), address: address.clone(), token })
    }

    /// Does some `work` with it, under a bar that says what it is `doing`.
    pub fn talk<T>(&self, doing: Message, work: impl AsyncFnOnce(&Moodle) -> T) -> T {
        let progress = Progress::new(doing);
        let talk = Talk::new(async move |line| {
            work(&Moodle::new(line, self.address.clone(), self.token.clone())).await
        });
        talk.finish(|request| {
            let (done, total) = request.progress;
            progress.progress(done, total.max(1));
            self.send(request).unwrap_or_else(|error| match error {
                ureq::Error::BodyExceedsLimit(_) => Reply::TooLarge,
                ureq::Error::Timeout(ureq::Timeout::Global) => Reply::TooSlow,
                ureq::Error::Io(error) => Reply::Lost(error.to_string()),
                other => Reply::Lost(other.to_string()),
            })
        })
    }

    fn send(&self, request: Request) -> Result<Reply, ureq::Error> {
        let time = Some(Duration::from_secs(request.seconds));
        let post = self.agent.post(&request.url).config().timeout_global(time).build();
        let mut response = post.content_type(&request.content_type).send(&request.body)?;
        let body = response.body_mut().with_config().limit(request.max_bytes).read_to_vec()?;
        Ok(Reply::Answered { status: response.status().as_u16(), body })
    }
}

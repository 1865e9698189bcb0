//! Where requests go, and an HTTP client that takes them nowhere else.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use reqwest::{Client, Url, redirect};

use crate::Location;

const LONGEST_CONNECT: Duration = Duration::from_secs(10);

pub struct Address(Url);

impl Address {
    /// The errors do not repeat the text, which may hold a key.
    pub fn parse(text: &str) -> Result<Self, String> {
        let url = Url::parse(text.trim()).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.ok_or("the URL must start with http:// or https://, as in http://127.0.0.1:11434/v1")?;
        if !url.username().is_empty() || url.password().is_some() || url.query().is_some() || url.fragment().is_some() {
            return Err("the URL may hold no password or query. Keys belong in the keychain or the environment".into());
        }
        Ok(Self(url))
    }

    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }

    pub fn origin(&self) -> String {
        self.0.origin().ascii_serialization()
    }

    /// With one slash at its end. People also paste a bare host, or the whole URL of a request.
    pub fn api_base(&self) -> String {
        let path = self.0.path().trim_end_matches('/');
        let base = path.strip_suffix("/chat/completions").or_else(|| path.strip_suffix("/messages"));
        format!("{}{}/", self.origin(), base.unwrap_or(if path.is_empty() { "/v1" } else { path }))
    }

    pub fn location(&self, label: Option<Location>) -> Location {
        label.unwrap_or(if self.is_loopback() { Location::Local } else { Location::Other })
    }

    fn is_loopback(&self) -> bool {
        let host = self.0.host_str().unwrap_or_default();
        host == "localhost"
            || host.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.to_canonical().is_loopback())
    }

    /// It follows no redirect. A proxy could be anywhere, so one is used only where data may go anywhere.
    pub fn client(&self, location: Location) -> Result<Client, String> {
        let loopback = [SocketAddr::from((Ipv4Addr::LOCALHOST, 0)), SocketAddr::from((Ipv6Addr::LOCALHOST, 0))];
        let mut builder = Client::builder()
            .redirect(redirect::Policy::none())
            .connect_timeout(LONGEST_CONNECT)
            .resolve_to_addrs("localhost", &loopback);
        if location != Location::Other || self.is_loopback() {
            builder = builder.no_proxy();
        }
        if self.0.scheme() == "http" {
            // A bare CI image has no certificates to load.
            builder = builder.tls_certs_only([]);
        }
        builder.build().map_err(|error| crate::fault::root_cause(&error))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_loopback_is_local_without_a_label() {
        let location = |url| Address::parse(url).unwrap().location(None);
        for url in ["http://127.0.0.1:1", "http://LOCALHOST:1/v1", "http://[::1]:1", "http://127.8.0.1"] {
            assert_eq!(location(url), Location::Local, "{url}");
        }
        for url in ["http://localhost.example.com", "http://127.0.0.1.example.com", "http://192.0.2.1"] {
            assert_eq!(location(url), Location::Other, "{url}");
        }
    }

    #[test]
    fn a_base_is_found_however_it_was_pasted() {
        for url in [
            "http://h:1",
            " http://h:1/v1 ",
            "http://h:1/v1/",
            "http://h:1/v1/chat/completions",
            "http://h:1/v1/messages",
        ] {
            assert_eq!(Address::parse(url).unwrap().api_base(), "http://h:1/v1/", "{url}");
        }
    }
}

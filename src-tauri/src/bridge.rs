//! Carries the page's requests to the command table, and the host's events to the page.

use faultline_model::ContentId;
use tauri::State;
use tauri::ipc::{Channel, InvokeResponseBody, Response};

use crate::commands::Request;
use crate::events::HostEvent;
use crate::host::Host;

/// Turns a table of `name(arguments) -> Answer = body;` into [`Request`] and the signatures of the TypeScript side.
/// A body gives a `Result<Answer, _>`, and may block.
macro_rules! commands {
    (|$host:ident| $($name:ident($($argument:ident: $type:ty),*) -> $answer:ty = $body:expr;)*) => {
        #[derive(serde::Deserialize)]
        #[expect(non_camel_case_types, reason = "the variants are the commands' names")]
        pub enum Request {
            $($name { $($argument: $type),* },)*
        }

        impl Request {
            /// The answer, as JSON.
            pub fn run(self, $host: &crate::host::Host) -> crate::host::Result<String> {
                Ok(match self {
                    $(Self::$name { $($argument),* } => serde_json::to_string::<$answer>(&$body?)?,)*
                })
            }
        }

        #[cfg(test)]
        pub fn describe(bindings: &mut crate::bindings::Bindings) {
            $(
                let arguments = [$((stringify!($argument), bindings.name::<$type>())),*];
                bindings.command::<$answer>(stringify!($name), &arguments);
            )*
        }
    };
}
pub(crate) use commands;

#[tauri::command]
pub async fn call(host: State<'_, Host>, request: Request) -> Result<Response, String> {
    let host = host.inner().clone();
    respond(move || request.run(&host)).await
}

/// Apart from the table, so that the bytes cross as they are rather than as JSON.
#[tauri::command]
pub async fn attachment(host: State<'_, Host>, content: ContentId) -> Result<Response, String> {
    let app = host.app.clone();
    respond(move || Ok(app.attachment(content)?)).await
}

/// Runs on tokio's blocking pool, so that no command holds up the window or another command.
async fn respond<Body: Into<InvokeResponseBody> + Send + 'static>(
    work: impl FnOnce() -> crate::host::Result<Body> + Send + 'static,
) -> Result<Response, String> {
    match tokio::task::spawn_blocking(work).await {
        Ok(answer) => answer.map(Response::new).map_err(|error| error.to_string()),
        Err(panic) => Err(panic.to_string()),
    }
}

#[tauri::command]
pub fn subscribe(host: State<'_, Host>, page: Channel<HostEvent>) {
    host.events().subscribe(page);
}

use std::sync::Arc;

use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, Implementation, ListToolsResult,
    PaginatedRequestParams, ServerCapabilities, ServerConfig, Tool, ToolAnnotations,
};
use rmcp::service::{RequestContext, ServerInitializeError};
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt};

use crate::{ToolSpec, Toolbox};

struct Server {
    toolbox: Arc<dyn Toolbox + Send + Sync>,
    instructions: String,
}

/// Serves `toolbox` on standard input and output until the client closes them.
pub fn serve(toolbox: impl Toolbox + Send + Sync + 'static, instructions: String) -> Result<(), String> {
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(|error| error.to_string())?;
    let outcome = runtime.block_on(async {
        match (Server { toolbox: Arc::new(toolbox), instructions }).serve(rmcp::transport::stdio()).await {
            Ok(service) => service.waiting().await.map(drop).map_err(|error| error.to_string()),
            Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
            Err(error) => Err(error.to_string()),
        }
    });
    // A read of standard input cannot be interrupted, and dropping the runtime would wait for it.
    runtime.shutdown_background();
    outcome
}

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("faultline", env!("CARGO_PKG_VERSION")))
            .with_instructions(&self.instructions)
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        let tool = |spec: ToolSpec| {
            Tool::new(spec.name, spec.description, spec.schema)
                .with_annotations(ToolAnnotations::new().read_only(true).open_world(false))
        };
        Ok(ListToolsResult::with_all_items(self.toolbox.specs().into_iter().map(tool).collect()))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let toolbox = Arc::clone(&self.toolbox);
        let call =
            tokio::task::spawn_blocking(move || toolbox.call(&request.name, request.arguments.unwrap_or_default()));
        let result = match call.await.map_err(|error| ErrorData::internal_error(error.to_string(), None))? {
            Ok(reading) => {
                let image = reading.image.as_ref().map(|image| ContentBlock::image(image.base64(), &image.media_type));
                CallToolResult::success([ContentBlock::text(reading.text())].into_iter().chain(image).collect())
            }
            Err(error) => CallToolResult::error(vec![ContentBlock::text(error)]),
        };
        Ok(result.into())
    }
}

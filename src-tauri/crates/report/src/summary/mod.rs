//! What changed, which way things go and what comes first. Shares run from 0 to 1.

/// Declares types that cross to the window and are part of the JSON export.
macro_rules! published {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize, ts_rs::TS, schemars::JsonSchema)]
        $item
    )*};
}
pub(crate) use published;

mod brief;
mod tests;
mod trends;

pub use brief::*;
pub use tests::*;
pub use trends::*;

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use ts_rs::TS;

macro_rules! local_ids {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS, JsonSchema)]
        pub struct $name(pub i64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, ParseIntError> {
                text.trim_start_matches('#').parse().map(Self)
            }
        }
    )*};
}

local_ids! {
    ProjectId,
    RunId,
    TestId,
    /// The same from run to run, within one database.
    GroupId,
    /// One distinct fingerprint of a failure. A group is made of one or more shapes.
    ShapeId
}

macro_rules! hex_digests {
    ($($(#[$doc:meta])* $name:ident($int:ty)),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS, JsonSchema)]
        #[serde(into = "String", try_from = "String")]
        #[ts(type = "string")]
        #[schemars(with = "String")]
        pub struct $name(pub $int);

        impl $name {
            /// The leading bytes of the SHA-256 of `content`.
            pub fn of(content: &[u8]) -> Self {
                Self::finish(Sha256::new_with_prefix(content))
            }

            /// As [`Self::of`], for content that was hashed piece by piece.
            pub fn finish(hasher: Sha256) -> Self {
                let digest = hasher.finalize();
                Self(<$int>::from_be_bytes(std::array::from_fn(|at| digest[at])))
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{:0width$x}", self.0, width = size_of::<$int>() * 2)
            }
        }

        impl From<$name> for String {
            fn from(digest: $name) -> Self {
                digest.to_string()
            }
        }

        impl TryFrom<String> for $name {
            type Error = ParseIntError;

            fn try_from(text: String) -> Result<Self, ParseIntError> {
                <$int>::from_str_radix(&text, 16).map(Self)
            }
        }
    )*};
}

hex_digests! {
    /// A short name for the shape of a failure, the same on every machine: 16 hex digits.
    Signature(u64),
    /// Names a file or a long text by its content.
    ContentId(u128)
}

use std::error::Error;

/// Why a conversation gave no answer. Texts from outside are masked and shortened before they get here.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    #[error("the work was cancelled")]
    Cancelled,
    #[error("today's budget of {budget} tokens has {left} left, and the next request may need {needed}")]
    Budget { budget: u32, left: u32, needed: u32 },
    /// The settings, the key, the address or the database: trying the next group would end the same way.
    #[error("{0}")]
    Unusable(String),
    #[error("the model's server limits requests, and asks to wait {0} s")]
    RateLimited(u64),
    #[error("the model's server answered {0}")]
    Server(String),
    #[error("the connection to the model broke: {0}")]
    Broken(String),
    #[error("the model gave no answer within {0} s")]
    TimedOut(u32),
    #[error("the evidence does not fit in the model's context")]
    Overflow,
    #[error("the model's reply was cut off at the limit of {0} tokens")]
    Truncated(u32),
    #[error("the model's reply was malformed: {0}")]
    Malformed(&'static str),
    #[error("the model had not answered after {0} steps")]
    OutOfSteps(u32),
}

impl Fault {
    /// Whether it ends all the work in hand, and not one conversation alone.
    pub fn ends_all(&self) -> bool {
        matches!(self, Self::Cancelled | Self::Budget { .. } | Self::Unusable(_) | Self::RateLimited(_))
    }

    /// Whether the server is at fault, so that several in a row mean that it is down.
    pub fn is_outage(&self) -> bool {
        matches!(self, Self::Server(_) | Self::Broken(_) | Self::TimedOut(_))
    }
}

/// The outer layers of an HTTP error only say that a request failed.
pub fn root_cause(error: &(dyn Error + 'static)) -> String {
    std::iter::successors(Some(error), |&error| error.source()).last().unwrap_or(error).to_string()
}

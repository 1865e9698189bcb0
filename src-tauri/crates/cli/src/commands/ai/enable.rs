use clap::builder::{BoolishValueParser, PossibleValuesParser, TypedValueParser};
use faultline_app::ai::{AiSettings, Endpoint, Location, Provider};

/// Turn the mode on. An option that is left out keeps its value
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline ai enable --url http://127.0.0.1:11434/v1 --model qwen3:8b
  faultline ai enable --url https://llm.example.eu/v1 --model large --fast-model small \\
      --location eu --allow eu --key-env LLM_KEY")]
pub struct Args {
    /// The API's base, such as http://127.0.0.1:11434/v1. A new one drops the old one's label and key
    #[arg(long)]
    url: Option<String>,
    /// The deep model, which investigates and answers `ask`
    #[arg(long, value_name = "NAME")]
    model: Option<String>,
    /// The protocol [default: openai]
    #[arg(long, value_parser = provider(), ignore_case = true)]
    provider: Option<Provider>,
    /// Where the URL is [default: local for a loopback address, otherwise other]
    #[arg(long, value_parser = location(), ignore_case = true)]
    location: Option<Location>,
    /// The environment variable that holds the key
    #[arg(long, value_name = "VARIABLE")]
    key_env: Option<String>,
    /// Whether the deep model gets screenshots, in which nothing is masked [default: off]
    #[arg(long, value_name = "on|off", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    images: Option<bool>,
    /// Where the project's data may go [default: local]
    #[arg(long, value_name = "LIST", value_parser = location(), value_delimiter = ',', ignore_case = true)]
    allow: Option<Vec<Location>>,

    /// The model for the quick questions. Empty for the deep model
    #[arg(long, value_name = "NAME", help_heading = "The fast model")]
    fast_model: Option<String>,
    /// [default: the deep model's]
    #[arg(long, value_name = "URL", help_heading = "The fast model")]
    fast_url: Option<String>,
    #[arg(long, value_name = "PROVIDER", value_parser = provider(), ignore_case = true, help_heading = "The fast model")]
    fast_provider: Option<Provider>,
    #[arg(long, value_name = "LOCATION", value_parser = location(), ignore_case = true, help_heading = "The fast model")]
    fast_location: Option<Location>,
    #[arg(long, value_name = "VARIABLE", help_heading = "The fast model")]
    fast_key_env: Option<String>,

    /// For a day of UTC [default: 1000000]
    #[arg(long, value_name = "NUMBER", help_heading = "Limits")]
    daily_tokens: Option<u32>,
    /// Requests to the deep model for one group [default: 8]
    #[arg(long, value_name = "NUMBER", help_heading = "Limits")]
    steps: Option<u32>,
    /// Time for one group [default: 180]
    #[arg(long, value_name = "NUMBER", help_heading = "Limits")]
    seconds: Option<u32>,
    /// Length of one reply [default: 4000]
    #[arg(long, value_name = "NUMBER", help_heading = "Limits")]
    reply_tokens: Option<u32>,
}

fn provider() -> impl TypedValueParser<Value = Provider> {
    PossibleValuesParser::new(["openai", "anthropic"])
        .try_map(|word| serde_json::from_value(word.to_lowercase().into()))
}

pub fn location() -> impl TypedValueParser<Value = Location> {
    PossibleValuesParser::new(["local", "eu", "other"])
        .try_map(|word| serde_json::from_value(word.to_lowercase().into()))
}

/// The options of one model.
struct Change {
    url: Option<String>,
    model: Option<String>,
    provider: Option<Provider>,
    location: Option<Location>,
    key_env: Option<String>,
}

impl Change {
    fn apply(self, before: Endpoint) -> Endpoint {
        let mut endpoint = match self.url {
            Some(url) if url != before.url => Endpoint { url, model: before.model, ..Endpoint::default() },
            _ => before,
        };
        endpoint.model = self.model.unwrap_or(endpoint.model);
        endpoint.provider = self.provider.unwrap_or(endpoint.provider);
        endpoint.location = self.location.or(endpoint.location);
        endpoint.key.variable = self.key_env.or(endpoint.key.variable).filter(|name| !name.is_empty());
        endpoint
    }
}

impl Args {
    pub fn apply(self, before: AiSettings) -> AiSettings {
        let shared_url = before.fast.as_ref().is_some_and(|fast| fast.url == before.deep.url);
        let change = Change {
            url: self.url,
            model: self.model,
            provider: self.provider,
            location: self.location,
            key_env: self.key_env,
        };
        let mut deep = change.apply(before.deep);
        deep.images = self.images.unwrap_or(deep.images);

        // A fast model at the deep one's address moves with it, so that nothing goes on to an address that was left.
        let beside_deep = |model| Endpoint { model, images: false, ..deep.clone() };
        let fast = before.fast.map(|fast| if shared_url { beside_deep(fast.model) } else { fast });
        let named = self.fast_model.is_some() || self.fast_url.is_some();
        let fast = fast.or(named.then(|| beside_deep(deep.model.clone())));
        let change = Change {
            url: self.fast_url,
            model: self.fast_model,
            provider: self.fast_provider,
            location: self.fast_location,
            key_env: self.fast_key_env,
        };
        AiSettings {
            enabled: true,
            fast: fast.map(|fast| change.apply(fast)).filter(|fast| !fast.model.is_empty()),
            deep,
            allowed: self.allow.unwrap_or(before.allowed),
            servers: before.servers,
            daily_tokens: self.daily_tokens.unwrap_or(before.daily_tokens),
            steps: self.steps.unwrap_or(before.steps),
            seconds: self.seconds.unwrap_or(before.seconds),
            reply_tokens: self.reply_tokens.unwrap_or(before.reply_tokens),
        }
    }
}

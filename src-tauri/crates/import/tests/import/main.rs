mod dialects;
mod folders;
mod formats;
mod guards;
mod properties;
mod support;

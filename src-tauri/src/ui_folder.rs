//! With `FAULTLINE_UI=ui/dist`, a debug build reads the UI from that folder, so that a change to it needs no Rust build.

use std::borrow::Cow;
use std::path::PathBuf;
use std::{env, fs, iter};

use tauri::utils::assets::{AssetKey, AssetsIter, CspHash};
use tauri::{Assets, Context, Wry};

pub fn serve_if_asked(context: &mut Context) {
    if let Some(folder) = env::var_os("FAULTLINE_UI") {
        context.set_assets(Box::new(UiFolder(folder.into())));
    }
}

struct UiFolder(PathBuf);

impl Assets<Wry> for UiFolder {
    fn get(&self, key: &AssetKey) -> Option<Cow<'_, [u8]>> {
        fs::read(self.0.join(key.as_ref().trim_start_matches('/'))).ok().map(Cow::Owned)
    }

    fn iter(&self) -> Box<AssetsIter<'_>> {
        Box::new(iter::empty())
    }

    fn csp_hashes(&self, _: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        Box::new(iter::empty())
    }
}

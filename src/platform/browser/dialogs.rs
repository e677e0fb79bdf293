//! The browser's file dialogs. A new file needs none, since it is downloaded.

use std::path::{Path, PathBuf};

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::platform::file_facts::Wanted;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = chooseFile)]
    async fn choose_file(is_folder: bool) -> JsValue;
    #[wasm_bindgen(js_name = freshPath)]
    fn fresh_path(name: &str) -> String;
}

/// The script's answer is made when it is waited for, and cannot leave the thread that waits.
pub fn choose(_: Option<&Path>, wanted: Wanted) -> impl Future<Output = Option<PathBuf>> + Send + use<> {
    std::future::poll_fn(move |_| {
        let path = match &wanted {
            Wanted::NewFile(name) => Some(fresh_path(&name.to_string_lossy())),
            _ => super::threads::block_on(choose_file(matches!(wanted, Wanted::Folder))).as_string(),
        };
        std::task::Poll::Ready(path.map(PathBuf::from))
    })
}

/// Every browser has one.
pub fn has_failed() -> bool {
    false
}

//! What the page does for the app, beyond what eframe does.

use wasm_bindgen::prelude::wasm_bindgen;

pub use super::threads::rouse;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// Without what follows a `#`.
    #[wasm_bindgen(js_name = ownAddress)]
    pub fn own_address() -> String;
    /// A file with the link that the page has been opened by, unless this tab has opened that already.
    #[wasm_bindgen(js_name = takeLink)]
    pub fn take_link() -> Option<String>;
    /// The files of one drop or paste.
    #[wasm_bindgen(js_name = takeDropped)]
    pub fn take_dropped() -> Vec<String>;
    #[wasm_bindgen(js_name = requestPaste)]
    pub fn request_paste();
    #[wasm_bindgen(js_name = hasTouchScreen)]
    pub fn has_touch_screen() -> bool;
    #[wasm_bindgen(js_name = takePasted)]
    pub fn take_pasted() -> Option<String>;
    /// A sentence on something that the browser has refused.
    #[wasm_bindgen(js_name = takeRefusal)]
    pub fn take_refusal() -> Option<String>;
    /// Says whether the browser should ask before the page is left.
    #[wasm_bindgen(js_name = noteFrame)]
    pub fn note_frame(has_work_to_lose: bool);
    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(title: &str);
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(is_on: bool);
    #[wasm_bindgen(js_name = showFailure)]
    pub fn show_failure(reason: &str);
    pub fn canvas() -> eframe::web_sys::HtmlCanvasElement;
}

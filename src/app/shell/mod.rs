//! The frame around the features: the layout, the menus, the keyboard, and the routing of actions.

pub mod action;
pub mod commands;
pub mod forms;
pub mod frame;
pub mod keyboard;
pub mod layout;
pub mod menus;
pub mod notices;
#[cfg(target_arch = "wasm32")]
pub mod page;
pub mod pending_input;
pub mod route;
pub mod shortcuts;
pub mod top;
#[cfg(not(target_arch = "wasm32"))]
pub mod window;

/** wasm-bindgen writes this module. It starts the program. */
export default function init(options: { module_or_path: Promise<Response> }): Promise<import("./threads.js").Program>;

// The system that compiled C++ runs on. The build bundles this as `vendor/wasi.js`.

export { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

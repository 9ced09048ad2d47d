//! `ricochet-bind FOLDER MODULE.wasm...` writes each module and its JavaScript there.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let folder = arguments.next().ok_or("give a folder")?;
    for module in arguments {
        let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
        bindgen.input_path(module).web(true)?.remove_name_section(true).generate(&folder)?;
    }
    Ok(())
}

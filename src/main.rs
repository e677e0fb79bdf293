//! The `sudoscope` program.

fn main() -> std::process::ExitCode {
    sudoscope::run_program()
}

//! The `sudoscope` program.

fn main() -> impl std::process::Termination {
    sudoscope::run_program()
}

//! What to play once a puzzle is solved: the next of its list, a new one like it, or another example.

use crate::app::collection::action::CollectionAction;
use crate::app::files::examples::{EXAMPLES, Example};
use crate::app::generate;
use crate::app::session::mode::Mode;
use crate::app::session::notice::Notice;
use crate::app::session::workspace::Workspace;
use crate::document::Origin;
use crate::generate::Request;
use crate::logic::Difficulty;
use crate::timeline::Direction::Forward;

pub fn go_on(workspace: &mut Workspace) -> Result<(), Notice> {
    let open = workspace.open();
    let layout = open.givens().layout();
    if open.collection.as_ref().is_some_and(|collection| collection.neighbour(Forward).is_some()) {
        workspace.then(CollectionAction::Neighbour(Forward));
    } else if layout.variant_name().is_none_or(|name| name == "killer") {
        // A harder one may take the generator longer than it is given.
        let difficulty = open.session.analysis.grade().map_or(Difficulty::Easy, |grade| grade.rating.difficulty());
        let request = Request { ratings: difficulty.min(Difficulty::Expert).ratings(), ..generate::proposal(layout) };
        generate::submit(request, Mode::Play, workspace);
    } else {
        let is_variant = |example: &&Example| example.puzzle.givens.layout().variant_name() == Some("variant");
        let variants: Vec<&Example> = EXAMPLES.iter().filter(is_variant).collect();
        let own = variants.iter().position(|example| open.document().data().origin == Origin::BuiltIn(example.file));
        workspace.put(variants[own.map_or(0, |place| place + 1) % variants.len()].document());
        workspace.show(Mode::Play)?;
    }
    Ok(())
}

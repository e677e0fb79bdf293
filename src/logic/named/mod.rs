//! The patterns that people learn by name, beyond those of the ladder. Hints and the list of steps use them, and
//! ratings do not.

mod almost_locked;
mod als_wings;
mod colouring;
mod finned;
mod hidden_rectangle;
mod pair_chains;
mod sue_de_coq;
mod w_wing;

use super::Technique::*;
use super::ladder::{Rung, rung};

pub const NAMED: &[Rung] = &[
    rung(&[RemotePair], pair_chains::remote_pairs),
    rung(&[FinnedXWing, SashimiXWing], |board, finds| finned::find(board, finds, 2, [FinnedXWing, SashimiXWing])),
    rung(&[WWing], w_wing::find),
    rung(&[Colouring], colouring::find),
    rung(&[FinnedSwordfish, SashimiSwordfish], |board, finds| {
        finned::find(board, finds, 3, [FinnedSwordfish, SashimiSwordfish])
    }),
    rung(&[HiddenRectangle], hidden_rectangle::find),
    rung(&[FinnedJellyfish, SashimiJellyfish], |board, finds| {
        finned::find(board, finds, 4, [FinnedJellyfish, SashimiJellyfish])
    }),
    rung(&[SueDeCoq], sue_de_coq::find),
    rung(&[XyChain], pair_chains::xy_chains),
    rung(&[AlsXz], als_wings::pairs),
    rung(&[AlsXyWing], als_wings::triples),
];

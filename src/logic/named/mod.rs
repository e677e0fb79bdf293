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
use super::ladder::Rung;

pub const NAMED: &[Rung] = &[
    (RemotePair, pair_chains::remote_pairs),
    (FinnedXWing, |board, finds| finned::find(board, finds, 2, [FinnedXWing, SashimiXWing])),
    (WWing, w_wing::find),
    (Colouring, colouring::find),
    (FinnedSwordfish, |board, finds| finned::find(board, finds, 3, [FinnedSwordfish, SashimiSwordfish])),
    (HiddenRectangle, hidden_rectangle::find),
    (FinnedJellyfish, |board, finds| finned::find(board, finds, 4, [FinnedJellyfish, SashimiJellyfish])),
    (SueDeCoq, sue_de_coq::find),
    (XyChain, pair_chains::xy_chains),
    (AlsXz, als_wings::pairs),
    (AlsXyWing, als_wings::triples),
];

//! The words in the names and sentences of techniques that a learner would have to look up.

use super::Technique;

const STRONG_LINK: [&str; 2] =
    ["Strong link", "two candidates of which one must be true, such as a digit's only two places in a row"];
const WEAK_LINK: [&str; 2] = ["Weak link", "two candidates that cannot both be true"];
const SEES: [&str; 2] = ["Sees", "a cell sees another if the two must differ, as in one row, column or box"];
const GROUP: [&str; 2] = ["Group", "a row, a column or a box, or anything else that holds every digit once"];
const ALS: [&str; 2] =
    ["ALS", "an almost locked set: cells of one group with just one more digit between them than they have cells"];
const Z: [&str; 2] = ["Z", "the digit that is removed, since one of the pattern's places for it must be true"];
const FISH: [&str; 2] = ["X-wing, swordfish, jellyfish", "the same pattern on two, three and four lines"];

impl Technique {
    /// Each term with what it means.
    pub fn terms(self) -> &'static [[&'static str; 2]] {
        use Technique::*;
        match self {
            LastCell | HiddenSingle | NakedSingle => &[GROUP],
            DirectPointing | DirectClaiming | DirectHiddenPair | DirectHiddenTriple => {
                &[["Direct", "it gives a digit at once, so no pencil marks are needed"]]
            }
            NakedPair | NakedTriple | NakedQuad => &[["Naked", "the cells have no other candidates"], GROUP],
            HiddenPair | HiddenTriple | HiddenQuad => &[["Hidden", "the cells have other candidates, which go"], GROUP],
            RuleOf45 | InniesAndOuties | LongInnies => &[
                ["45", "the sum of 1 to 9, and so of every group of a 9×9"],
                ["Innie", "a cell within the groups that their cages leave out"],
                ["Outie", "a cell outside the groups into which one of their cages sticks"],
            ],
            XWing | Swordfish | Jellyfish => &[FISH],
            FinnedXWing | FinnedSwordfish | FinnedJellyfish | SashimiXWing | SashimiSwordfish | SashimiJellyfish => {
                &[FISH, ["Fin", "places outside the pattern. Either one of them is true, or the pattern holds"], SEES]
            }
            Skyscraper | Kite | TurbotFish | EmptyRectangle | GroupedLinks | ThreeLinks | FourLinks => {
                &[STRONG_LINK, SEES]
            }
            XyWing | XyzWing => {
                &[["X and Y", "the two digits between which the middle cell, the pivot, chooses"], Z, SEES]
            }
            WxyzWing | VwxyzWing | UvwxyzWing | TuvwxyzWing => {
                &[["The letters", "one for each digit of the pattern"], Z, SEES]
            }
            WWing => &[["W", "the digit that one of the two cells must be, and that is removed"], SEES],
            AlsXz => &[
                ALS,
                ["X", "a digit of both sets whose places all see each other, so only one set can have it"],
                Z,
                SEES,
            ],
            AlsXyWing => &[
                ALS,
                ["X and Y", "the digits that tie the outer sets to the middle one: only one side can have each"],
                Z,
            ],
            Grave => &[[
                "BUG",
                "a bivalue universal grave: a grid with two candidates in every blank, which never has just one solution",
            ]],
            XCycle | XChain => &[["X", "one digit throughout"], STRONG_LINK, WEAK_LINK],
            YCycle | XyChain => &[["Y, or XY", "through cells with two candidates"], STRONG_LINK, WEAK_LINK],
            MixedCycle | MixedChain | Nishio | CellChains | RegionChains | Dynamic | DynamicPlus => {
                &[STRONG_LINK, WEAK_LINK]
            }
            ConfinedDigit | PairExclusion | RemotePair | Colouring | SueDeCoq => &[SEES],
            CageCombinations | LineBounds | NeighbourPairs | CombinedClues | WhatIf | ClueChain | LongClueChain
            | Pointing | Claiming | UniqueRectangle | UniqueLoop | HiddenRectangle | CaseSplit => &[],
        }
    }
}

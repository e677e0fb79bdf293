//! The techniques by name, each with its lowest rating and its idea in a sentence.

use std::sync::LazyLock;

use super::Rating;

macro_rules! techniques {
    ($($variant:ident $tenths:literal $name:literal $idea:literal)*) => {
        /// Those of the ladder in its order, and then the named patterns, which play no part in a rating.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Technique { $($variant),* }

        impl Technique {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }

            pub fn idea(self) -> &'static str {
                match self { $(Self::$variant => $idea),* }
            }

            pub const fn lowest_rating(self) -> Rating {
                match self { $(Self::$variant => Rating($tenths)),* }
            }
        }
    };
}

techniques! {
    LastCell 10 "Last Cell" "A group has one blank left."
    HiddenSingle 12 "Hidden Single" "A digit has only one place left in a group."
    DirectPointing 17 "Direct Pointing" "A digit is held to one line of a box, which leaves it one place in another box."
    DirectClaiming 19 "Direct Claiming" "A line holds a digit to one box, which leaves it one place in another line."
    DirectHiddenPair 20 "Direct Hidden Pair" "Two digits need the same two cells, which leaves a third digit one place."
    NakedSingle 23 "Naked Single" "A cell has only one candidate left."
    CageCombinations 24 "Cage Combinations" "Only some sets of digits fit a cage, or another clue on a few cells."
    LineBounds 24 "Line Bounds" "A line, or a clue outside the grid, leaves its cells only some digits."
    NeighbourPairs 24 "Neighbour Pairs" "A digit that a clue ties to another cell needs a partner there."
    DirectHiddenTriple 25 "Direct Hidden Triple" "Three digits need the same three cells, which leaves a fourth one place."
    Pointing 26 "Pointing" "Within a box, a digit is held to one line, so it leaves the rest of that line."
    RuleOf45 27 "Rule of 45" "Whole groups have a known sum, so their cages give away the cell or two left over."
    Claiming 28 "Claiming" "Within a line, a digit is held to one box, so it leaves the rest of that box."
    ConfinedDigit 29 "Confined Digit" "A cage or a group needs a digit, and some cell sees all its places there."
    NakedPair 30 "Naked Pair" "Two cells of a group have only two digits between them."
    CombinedClues 31 "Combined Clues" "Clues that meet can be filled together in only a few ways."
    XWing 32 "X-Wing" "In two parallel lines, a digit is held to the same two crossing lines."
    HiddenPair 34 "Hidden Pair" "Two digits have only two cells between them in a group."
    NakedTriple 36 "Naked Triple" "Three cells of a group have only three digits between them."
    Swordfish 38 "Swordfish" "In three parallel lines, a digit is held to the same three crossing lines."
    InniesAndOuties 39 "Innies and Outies" "The rule of 45, with three or four cells left over."
    HiddenTriple 40 "Hidden Triple" "Three digits have only three cells between them in a group."
    WhatIf 40 "What If" "A candidate leads, in up to three steps through the clues, to something impossible."
    Skyscraper 40 "Skyscraper" "A digit has two places in each of two parallel lines, and one end of each lines up."
    Kite 41 "Two-String Kite" "A digit has two places in a row and two in a column, and they meet in a box."
    TurbotFish 41 "Turbot Fish" "A digit has two places in a box and two in another group, and two of them see each other."
    EmptyRectangle 43 "Empty Rectangle" "A digit is held to two lines of a box, and one of them meets a group with two places."
    GroupedLinks 43 "Grouped Strong Links" "Two either-ors on one digit are joined, with neighbouring cells acting as one."
    XyWing 42 "XY-Wing" "A cell with two candidates forces the same digit into one of two cells that it sees."
    XyzWing 44 "XYZ-Wing" "A cell with three candidates either holds a digit or forces it into a cell that it sees."
    UniqueRectangle 45 "Unique Rectangle" "Four cells must not be left with two digits that could swap."
    UniqueLoop 46 "Unique Loop" "A loop of cells must not be left with two digits that could swap."
    NakedQuad 50 "Naked Quad" "Four cells of a group have only four digits between them."
    Jellyfish 52 "Jellyfish" "In four parallel lines, a digit is held to the same four crossing lines."
    HiddenQuad 54 "Hidden Quad" "Four digits have only four cells between them in a group."
    ThreeLinks 54 "Three Strong Links" "Three either-ors on one digit are joined end to end."
    WxyzWing 55 "WXYZ-Wing" "Three cells with four digits are tied to a cell with two."
    Grave 56 "BUG" "The grid must not be left with two candidates in every cell, each twice in every group."
    LongInnies 57 "Long Innies and Outies" "The rule of 45, with five or more cells left over."
    FourLinks 58 "Four Strong Links" "Four either-ors on one digit are joined end to end."
    VwxyzWing 62 "VWXYZ-Wing" "Four cells with five digits are tied to a cell with two."
    PairExclusion 62 "Aligned Pair Exclusion" "Some combinations for two cells would empty a cell that sees both."
    UvwxyzWing 66 "UVWXYZ-Wing" "Five cells with six digits are tied to a cell with two."
    ClueChain 60 "Clue Chain" "A candidate leads, in up to eight steps through the clues, to something impossible."
    XCycle 65 "X-Cycle" "Implications on one digit close into a loop that works both ways."
    YCycle 65 "Y-Cycle" "Cells with two candidates close into a loop that works both ways."
    XChain 66 "X-Chain" "An assumption leads, through the places of one digit, to its own opposite."
    MixedCycle 70 "Mixed Cycle" "Implications through cells and groups close into a loop that works both ways."
    MixedChain 70 "Mixed Chain" "An assumption leads, through cells and groups, to its own opposite."
    TuvwxyzWing 75 "TUVWXYZ-Wing" "Six cells with seven digits are tied to a cell with two."
    LongClueChain 75 "Long Clue Chain" "A candidate leads, in many steps through the clues, to something impossible."
    Nishio 75 "Nishio" "An assumption makes it impossible to finish placing its own digit."
    CellChains 80 "Cell Forcing Chains" "Every candidate of a cell leads to the same result."
    RegionChains 80 "Region Forcing Chains" "Every place of a digit in a group leads to the same result."
    Dynamic 85 "Dynamic Forcing Chains" "Consequences are followed on several fronts, each building on the others."
    DynamicPlus 90 "Dynamic Forcing Chains Plus" "Dynamic chains that also use pointing, claiming, pairs and X-wings."
    CaseSplit 255 "Case Split" "No technique applies, so each case is searched to its end."
    RemotePair 39 "Remote Pair" "Cells with the same two candidates each see the next, so the two digits alternate."
    FinnedXWing 42 "Finned X-Wing" "Extra places in one box, the fin, spoil an X-wing. It still works on cells that see the fin."
    SashimiXWing 42 "Sashimi X-Wing" "A finned X-wing that lacks the corner beside its fin."
    WWing 44 "W-Wing" "Two cells have the same two candidates, and some group keeps them from both taking one of those."
    Colouring 45 "Simple Colouring" "Groups with two places for a digit split its places into two colours, of which one is true."
    FinnedSwordfish 47 "Finned Swordfish" "Extra places in one box, the fin, spoil a swordfish. It still works on cells that see the fin."
    SashimiSwordfish 47 "Sashimi Swordfish" "A finned swordfish with a line that has only one place besides the fin."
    HiddenRectangle 48 "Hidden Rectangle" "A digit in one corner of a rectangle would force the others into a pattern that could swap."
    FinnedJellyfish 56 "Finned Jellyfish" "Extra places in one box, the fin, spoil a jellyfish. It still works on cells that see the fin."
    SashimiJellyfish 56 "Sashimi Jellyfish" "A finned jellyfish with a line that has only one place besides the fin."
    SueDeCoq 58 "Sue de Coq" "Some cells of a line and a box that meet have as many digits as cells, and must use them all."
    XyChain 60 "XY-Chain" "Cells with two candidates force each other in turn, so one end or the other has a digit."
    AlsXz 63 "ALS-XZ" "Two sets of cells each have one digit to spare, and there is a digit that only one of them can take."
    AlsXyWing 64 "ALS-XY-Wing" "Three sets of cells each have one digit to spare, and the middle one is tied to both others."
}

impl Technique {
    pub fn is_on_ladder(self) -> bool {
        self <= Self::CaseSplit
    }

    /// Whether it follows an assumption wherever that leads, and has no shape to learn.
    pub fn is_chain(self) -> bool {
        (Self::ClueChain..=Self::CaseSplit).contains(&self) && self != Self::TuvwxyzWing
    }

    /// Whether it holds only in a puzzle with one solution.
    pub fn needs_uniqueness(self) -> bool {
        matches!(self, Self::UniqueRectangle | Self::UniqueLoop | Self::Grave | Self::HiddenRectangle)
    }

    /// All of them, as a learner would meet them.
    pub fn simplest_first() -> Vec<Self> {
        let mut all = Self::ALL.to_vec();
        all.sort_by_key(|technique| technique.lowest_rating());
        all
    }

    /// The rating up to which its longer and rarer forms usually go.
    pub fn highest_rating(self) -> Rating {
        match self {
            Self::CaseSplit => Rating::BEYOND,
            _ if self >= Self::UniqueRectangle => self.lowest_rating() + 8,
            _ => self.lowest_rating() + 3,
        }
    }

    /// On the command line.
    pub fn keyword(self) -> &'static str {
        static KEYWORDS: LazyLock<Vec<String>> =
            LazyLock::new(|| Technique::ALL.iter().map(|one| one.name().to_lowercase().replace(' ', "-")).collect());
        &KEYWORDS[self as usize]
    }

    pub fn named(keyword: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|technique| technique.keyword() == keyword)
    }
}

//! The shape of a puzzle: which cells exist, and which groups of them must hold different digits.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError, Weak};

use super::clues::{CAGE, CANDIDATES, Clue, ClueConstraint, ClueError, CluePart, ClueSet, Implied};
use super::houses::{Houses, box_shape, boxes, rows};
use super::{Cell, CellSet, Rules};

/// The cells of a square grid, and the groups of them that each hold every digit once.
///
/// Cloning is cheap, and equal layouts share their memory.
#[derive(Clone)]
pub struct Layout(Arc<Parts>);

struct Parts {
    houses: Houses,
    /// Present if it has clues.
    with_clues: Option<WithClues>,
}

struct WithClues {
    /// The same layout without them.
    base: Layout,
    clues: ClueSet,
}

#[doc(hidden)]
impl Deref for Layout {
    type Target = Houses;

    fn deref(&self) -> &Houses {
        &self.0.houses
    }
}

/// Why there is no such layout.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// The size is not one of 4, 6, 8, 9, 12 and 16.
    #[error("a {0}×{0} grid is not supported: the sizes are 4, 6, 8, 9, 12 and 16")]
    Size(usize),
    /// Windoku was asked of a size whose boxes are not square.
    #[error("windoku needs square boxes, so its sizes are 4, 9 and 16")]
    Windows,
    /// The regions do not divide the grid into parts of one cell for each digit.
    #[error("jigsaw regions need {size} cells each, but region {region} has {cells}")]
    #[non_exhaustive]
    Region {
        /// The first such region, counted from 1.
        region: usize,
        /// How many cells it has.
        cells: usize,
        /// How many it needs.
        size: usize,
    },
}

/// The layouts with boxes, by size and rules. Each is built when it is first asked for.
static BOXED: [[OnceLock<Layout>; Rules::ALL.len()]; Layout::SIZES.len()] =
    [const { [const { OnceLock::new() }; Rules::ALL.len()] }; Layout::SIZES.len()];
static CLASSIC: LazyLock<Layout> = LazyLock::new(|| Layout::new(9, Rules::Classic).expect("9 is a size"));

/// The jigsaws in use, by the name of their rules and their regions. A layout takes some 20 kB, which a long list
/// must not spend on each puzzle.
type Jigsaws = BTreeMap<(&'static str, Vec<u8>), Weak<Parts>>;
static JIGSAWS: Mutex<Jigsaws> = Mutex::new(Jigsaws::new());

impl Layout {
    pub(crate) const SIZES: [usize; 6] = [4, 6, 8, 9, 12, 16];

    /// The classic 9×9 layout: nine rows, nine columns and nine boxes.
    pub fn classic() -> Self {
        CLASSIC.clone()
    }

    /// A layout of size 4, 6, 8, 9, 12 or 16, with boxes of 2×2, 2×3, 2×4, 3×3, 3×4 or 4×4 rows by columns.
    ///
    /// # Errors
    /// On another size, and on windoku where the boxes are not square.
    pub fn new(size: usize, rules: Rules) -> Result<Self, LayoutError> {
        let row = Self::SIZES.iter().position(|&other| other == size).ok_or(LayoutError::Size(size))?;
        let (height, width) = box_shape(size);
        if rules.has_windows() && height != width {
            return Err(LayoutError::Windows);
        }
        let column = Rules::ALL.iter().position(|&other| other == rules).expect("all rules are listed");
        Ok(BOXED[row][column].get_or_init(|| Self::build(size, rules, &boxes(size))).clone())
    }

    /// A layout with regions in place of boxes. `regions` gives each cell's region in reading order,
    /// counted from 0.
    ///
    /// # Errors
    /// As [`Layout::new`], and unless there are `size` regions of `size` cells each.
    pub fn jigsaw(size: usize, rules: Rules, regions: &[u8]) -> Result<Self, LayoutError> {
        let boxed = Self::new(size, rules)?;
        for region in (0..size).chain(regions.iter().map(|&region| region.into()).filter(|&region| region >= size)) {
            let cells = regions.iter().filter(|&&other| usize::from(other) == region).count();
            if cells != size || region >= size {
                return Err(LayoutError::Region { region: region + 1, cells, size });
            }
        }
        // Numbered in reading order, so that one shape is one layout however it was labelled.
        let mut order: Vec<u8> = (0..size as u8).collect();
        order.sort_by_key(|region| regions.iter().position(|other| other == region));
        let rank = |region: &u8| order.iter().take_while(|&other| other != region).count() as u8;
        let mut regions: Vec<u8> = regions.iter().map(rank).collect();
        // Columns add as little as rows do.
        if regions.iter().enumerate().all(|(place, &region)| usize::from(region) == place % size) {
            regions = rows(size);
        }
        Ok(if regions == boxes(size) { boxed } else { Self::shared_jigsaw(size, rules, regions) })
    }

    /// With rows and columns alone, beside what the rules add.
    pub(crate) fn without_boxes(size: usize, rules: Rules) -> Result<Self, LayoutError> {
        Self::new(size, rules)?;
        Self::jigsaw(size, rules, &rows(size))
    }

    fn shared_jigsaw(size: usize, rules: Rules, regions: Vec<u8>) -> Self {
        let mut jigsaws = JIGSAWS.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (rules.name(), regions);
        if let Some(parts) = jigsaws.get(&key).and_then(Weak::upgrade) {
            return Self(parts);
        }
        // Sweeping only now and then keeps a stream of different jigsaws both quick and small.
        if jigsaws.len().is_multiple_of(1_024) {
            jigsaws.retain(|_, parts| parts.strong_count() > 0);
        }
        let layout = Self::build(size, rules, &key.1);
        jigsaws.insert(key, Arc::downgrade(&layout.0));
        layout
    }

    fn build(size: usize, rules: Rules, regions: &[u8]) -> Self {
        Self(Arc::new(Parts { houses: Houses::new(size, rules, regions), with_clues: None }))
    }

    /// The same houses with these clues in place of its own. An error says which does not fit.
    pub(crate) fn with_clues(&self, clues: Vec<Clue>) -> Result<Self, ClueError> {
        let base = self.without_clues().clone();
        if clues.is_empty() {
            return Ok(base);
        }
        let (clues, houses) = ClueSet::new(clues, &base)?;
        Ok(Self(Arc::new(Parts { houses, with_clues: Some(WithClues { base, clues }) })))
    }

    /// The groups that it has beyond rows, columns and boxes or regions.
    pub fn rules(&self) -> Rules {
        self.0.houses.rules()
    }

    pub(crate) fn is_classic(&self) -> bool {
        self.size() == 9 && self.rules() == Rules::Classic && !self.is_jigsaw() && self.clues().is_empty()
    }

    /// The number of rows, of columns and of digits.
    pub fn size(&self) -> usize {
        self.0.houses.size()
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        self.0.houses.cells()
    }

    fn clue_set(&self) -> Option<&ClueSet> {
        self.0.with_clues.as_ref().map(|with_clues| &with_clues.clues)
    }

    pub(crate) fn without_clues(&self) -> &Self {
        self.0.with_clues.as_ref().map_or(self, |with_clues| &with_clues.base)
    }

    pub(crate) fn clues(&self) -> &[Clue] {
        self.clue_set().map_or(&[], |set| &set.clues)
    }

    pub(crate) fn cages(&self) -> impl Iterator<Item = &Clue> + Clone {
        self.clues().iter().filter(|clue| *clue.kind == CAGE)
    }

    pub(crate) fn constraints(&self) -> &[ClueConstraint] {
        self.clue_set().map_or(&[], |set| &set.constraints)
    }

    pub(crate) fn constraints_of(&self, cell: Cell) -> impl Iterator<Item = &ClueConstraint> {
        self.clue_set()
            .into_iter()
            .flat_map(move |set| set.constraints_of[cell].iter().map(|&place| &set.constraints[place]))
    }

    /// The cells that can lose a candidate to a digit in this one.
    pub(crate) fn within_reach(&self, cell: Cell) -> CellSet {
        let bound = self.constraints_of(cell).flat_map(|bound| bound.constraint.cells().iter().copied());
        (self.peers(cell) | bound.collect()) - cell.into()
    }

    /// What there is to reason about besides cells that differ.
    pub(crate) fn clue_parts(&self) -> &[CluePart] {
        self.clue_set().map_or(&[], ClueSet::parts)
    }

    /// What the rule of 45 gives.
    pub(crate) fn implied_sums(&self) -> &[Implied] {
        self.clue_set().map_or(&[], |set| set.implied_sums(self))
    }

    /// The clue that makes two cells differ, if they share no group.
    pub(crate) fn clue_between(&self, one: Cell, other: Cell) -> Option<&Clue> {
        let shares_group = self.groups_of(one).iter().any(|&id| self.group(id).set.contains(other));
        if shares_group {
            return None;
        }
        let set = self.clue_set()?;
        let &(_, place) = set.apart.iter().find(|(cells, _)| cells.contains(one) && cells.contains(other))?;
        Some(&set.clues[place])
    }

    /// Whether nothing but its groups bears on a cell.
    pub(crate) fn has_only_groups_at(&self, cell: Cell) -> bool {
        let groups = || self.groups_of(cell).iter().fold(CellSet::EMPTY, |cells, &id| cells | self.group(id).set);
        self.clue_set().is_none()
            || self.constraints_of(cell).next().is_none() && (self.peers(cell) - groups()).is_empty()
    }

    /// One word for its clues.
    pub(crate) fn variant_name(&self) -> Option<&'static str> {
        match self.clues() {
            [] => None,
            clues if clues.iter().all(|clue| *clue.kind == CAGE) => Some("killer"),
            clues if clues.iter().all(|clue| *clue.kind == CANDIDATES) => Some("sukaku"),
            _ => Some("variant"),
        }
    }
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || self.clues() == other.clues()
                && self.groups().iter().map(|group| group.set).eq(other.groups().iter().map(|group| group.set))
    }
}

impl Eq for Layout {}

/// A short name, such as "9×9" or "9×9 jigsaw X".
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{0}×{0}", self.size())?;
        if self.is_jigsaw() {
            f.write_str(if self.has_no_boxes() { " boxless" } else { " jigsaw" })?;
        }
        if self.rules() != Rules::Classic {
            write!(f, " {}", self.rules().title())?;
        }
        self.variant_name().map_or(Ok(()), |name| write!(f, " {name}"))
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn classic_groups_are_rows_then_columns_then_boxes() {
        let layout = Layout::classic();
        let cell = Cell::at(3, 7);
        let names: Vec<String> = layout.groups_of(cell).iter().map(|&id| layout.group(id).to_string()).collect();
        assert_eq!(names, ["row 4", "column 8", "box 6"]);
        assert_eq!(layout.groups_of(cell).iter().map(|id| id.index()).collect::<Vec<_>>(), [3, 16, 23]);
        assert_eq!(layout.groups().len(), 27);
        assert!(layout.cells().all(|cell| layout.peers(cell).len() == 20));
    }

    #[test]
    fn every_layout_has_groups_of_one_cell_for_each_digit() {
        for (size, rules, groups) in
            [(4, Rules::XWindoku, 15), (6, Rules::X, 20), (9, Rules::Windoku, 31), (16, Rules::Windoku, 57)]
        {
            let layout = Layout::new(size, rules).unwrap();
            assert_eq!(layout.groups().len(), groups);
            assert!(layout.groups().iter().all(|group| group.cells.len() == size));
        }
        let shapes = Layout::SIZES.map(|size| Layout::new(size, Rules::Classic).unwrap().box_shape());
        assert_eq!(shapes, [(2, 2), (2, 3), (2, 4), (3, 3), (3, 4), (4, 4)]);
        let last_window = Layout::new(9, Rules::Windoku).unwrap().groups()[30].cells.clone();
        assert_eq!((last_window[0], last_window[8]), (Cell::at(5, 5), Cell::at(7, 7)));
    }

    #[test]
    fn equal_layouts_share_their_memory() {
        let regions = [0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 2, 3, 2, 3, 3, 3];
        let jigsaw = |regions: [u8; 16]| Layout::jigsaw(4, Rules::X, &regions).unwrap();
        assert!(Arc::ptr_eq(&jigsaw(regions).0, &jigsaw(regions.map(|region| 3 - region)).0));
        let diagonals = || Layout::new(9, Rules::X).unwrap();
        assert!(Arc::ptr_eq(&diagonals().0, &diagonals().0));
    }

    #[test]
    fn regions_must_divide_the_grid_evenly() {
        let mut regions = [3, 3, 2, 2, 3, 3, 2, 2, 1, 1, 0, 0, 1, 1, 0, 0];
        assert_eq!(Layout::jigsaw(4, Rules::Classic, &regions), Layout::new(4, Rules::Classic));
        regions[0] = 2;
        let refusal = Layout::jigsaw(4, Rules::Classic, &regions).unwrap_err();
        assert_eq!(refusal.to_string(), "jigsaw regions need 4 cells each, but region 3 has 5");
        assert_eq!(Layout::new(5, Rules::Classic), Err(LayoutError::Size(5)));
    }
}

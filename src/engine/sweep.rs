//! Many classic grids at once, one in each 16-bit lane of a vector, and what can be done to all of them
//! without a branch: propagate, and choose a cell to guess in.
//!
//! Everything is inlined, so that it is compiled for the instruction set of its caller.

use fearless_simd::prelude::*;

/// The candidates of a cell in which anything can go.
pub const ALL: u16 = 0x1ff;

/// The candidates of each lane's grid, in reading order.
pub type Cells<S> = [<S as Simd>::u16s; 81];

/// A triad is the three cells where a line crosses a box. These are the digits that each can still hold,
/// by band or stack, then box, then line.
type Triads<S> = [[[<S as Simd>::u16s; 3]; 3]; 3];

/// The boxes of a sweep, by band and stack. Neighbours in it mostly share no line, so the processor can overlap them.
static ORDER: [[u8; 2]; 9] = [[0, 0], [1, 1], [2, 2], [0, 1], [1, 2], [2, 0], [0, 2], [1, 0], [2, 1]];

pub struct Grids<S: Simd> {
    simd: S,
    pub cells: Cells<S>,
    across: Triads<S>,
    down: Triads<S>,
}

/// What a sweep saw, lane by lane.
pub struct Signs<S: Simd> {
    /// [`ALL`] unless some box has no place left for a digit, or two digits that need the same cell.
    placeable: S::u16s,
    /// Zero if some cell has no candidate.
    least: S::u16s,
    /// The sum of each box's settled digits, which grows with every cell that is settled.
    settled: S::u16s,
    /// The sum of the settled cells, which is more than that if a box has a digit twice.
    singles: S::u16s,
}

impl<S: Simd> Signs<S> {
    #[inline(always)]
    pub fn failed(&self) -> u64 {
        (self.placeable.simd_ne(ALL) | self.least.simd_eq(0) | self.singles.simd_ne(self.settled)).to_bitmask()
    }

    /// Among lanes that have not failed.
    #[inline(always)]
    pub fn solved(&self) -> u64 {
        self.settled.simd_eq(9 * ALL).to_bitmask()
    }

    #[inline(always)]
    pub fn stuck_since(&self, earlier: &Self) -> u64 {
        self.settled.simd_eq(earlier.settled).to_bitmask()
    }
}

/// The digits that the other two lines can still place in the other two boxes, for each line of a box.
#[inline(always)]
fn viable<S: Simd>(triads: &[[S::u16s; 3]; 3], own_box: usize) -> [S::u16s; 3] {
    let ([a0, a1, a2], [b0, b1, b2]) = (triads[usize::from(own_box == 0)], triads[2 - usize::from(own_box == 2)]);
    [a1 & b2 | a2 & b1, a0 & b2 | a2 & b0, a0 & b1 | a1 & b0]
}

#[inline(always)]
fn place(band: usize, stack: usize, index: usize) -> usize {
    band * 27 + stack * 3 + index / 3 * 9 + index % 3
}

#[inline(always)]
fn load_box<S: Simd>(grid: &Cells<S>, band: usize, stack: usize) -> [S::u16s; 9] {
    let mut cells = [grid[0]; 9];
    for (index, cell) in cells.iter_mut().enumerate() {
        *cell = grid[place(band, stack, index)];
    }
    cells
}

impl<S: Simd> Grids<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let all = S::u16s::splat(simd, ALL);
        Self { simd, cells: [all; 81], across: [[[all; 3]; 3]; 3], down: [[[all; 3]; 3]; 3] }
    }

    /// Takes some lanes from snapshots, and summarises the cells of all lanes afresh.
    #[inline(always)]
    pub fn restore(&mut self, snapshots: &[Cells<S>], lanes: &[(usize, S::mask16s)]) {
        for band in 0..3 {
            for stack in 0..3 {
                let mut cells = load_box::<S>(&self.cells, band, stack);
                for &(snapshot, lane) in lanes {
                    for (cell, saved) in cells.iter_mut().zip(load_box::<S>(&snapshots[snapshot], band, stack)) {
                        *cell = lane.select(saved, *cell);
                    }
                }
                self.store_box(band, stack, &cells);
            }
        }
    }

    #[inline(always)]
    fn store_box(&mut self, band: usize, stack: usize, cells: &[S::u16s; 9]) {
        for (index, &cell) in cells.iter().enumerate() {
            self.cells[place(band, stack, index)] = cell;
        }
        for line in 0..3 {
            self.across[band][stack][line] = cells[3 * line] | cells[3 * line + 1] | cells[3 * line + 2];
            self.down[stack][band][line] = cells[line] | cells[line + 3] | cells[line + 6];
        }
    }

    /// Applies the triad rule, naked singles and hidden singles to each box in turn. Singles in rows and
    /// columns need no rule of their own: the triad rule turns them into singles of a box.
    #[inline(always)]
    pub fn sweep(&mut self) -> Signs<S> {
        let (zero, all) = (S::u16s::splat(self.simd, 0), S::u16s::splat(self.simd, ALL));
        let mut signs = Signs { placeable: all, least: all, settled: zero, singles: zero };
        // Hiding the table keeps the loop from being unrolled, which would overflow the cache of decoded instructions.
        for &[band, stack] in std::hint::black_box(&ORDER) {
            self.sweep_box(usize::from(band.min(2)), usize::from(stack.min(2)), &mut signs);
        }
        signs
    }

    #[inline(always)]
    fn sweep_box(&mut self, band: usize, stack: usize, signs: &mut Signs<S>) {
        let zero = S::u16s::splat(self.simd, 0);
        let (rows, columns) = (viable::<S>(&self.across[band], stack), viable::<S>(&self.down[stack], band));
        let mut cells = load_box::<S>(&self.cells, band, stack);
        let (mut once, mut twice) = (zero, zero);
        for (index, cell) in cells.iter_mut().enumerate() {
            *cell &= rows[index / 3] & columns[index % 3];
            twice |= once & *cell;
            once |= *cell;
        }

        let (mut singles, mut settled) = ([zero; 9], zero);
        for (cell, single) in cells.iter_mut().zip(&mut singles) {
            let hidden = *cell & !twice;
            *cell = hidden | *cell & hidden.simd_eq(zero).to_vector().cast_unsigned();
            *single = *cell & (*cell & (*cell - 1)).simd_eq(zero).to_vector().cast_unsigned();
            settled |= *single;
            signs.singles += *single;
        }
        signs.settled += settled;
        signs.placeable &= twice | settled;

        for (index, cell) in cells.iter_mut().enumerate() {
            *cell = *cell & !settled | singles[index];
            signs.least = signs.least.min(*cell);
        }
        self.store_box(band, stack, &cells);
    }

    /// For each lane, one more than the place of the two-candidate cell whose groups are most open, or zero
    /// if it has no such cell. A guess there has the most to act on. The cells are written to `copy` on the way.
    #[inline(always)]
    pub fn best_pairs(&self, copy: &mut Cells<S>) -> S::u16s {
        let zero = S::u16s::splat(self.simd, 0);
        let (mut rows, mut columns, mut boxes, mut pairs) = ([zero; 9], [zero; 9], [zero; 9], [zero; 81]);
        for row in 0..9 {
            for column in 0..9 {
                let cell = self.cells[row * 9 + column];
                copy[row * 9 + column] = cell;
                let rest = cell & (cell - 1);
                let single = rest.simd_eq(zero).to_vector().cast_unsigned();
                pairs[row * 9 + column] = (rest & (rest - 1)).simd_eq(zero).to_vector().cast_unsigned() & !single;
                // All ones is minus one, so these count settled cells downward.
                rows[row] += single;
                columns[column] += single;
                boxes[row / 3 * 3 + column / 3] += single;
            }
        }
        let (mut best, mut place) = (zero, S::u16s::splat(self.simd, 27 << 7));
        for column in &mut columns {
            *column <<= 7;
        }
        for row in 0..9 {
            for stack in 0..3 {
                let shared = (rows[row] + boxes[row / 3 * 3 + stack]) << 7;
                for column in stack * 3..stack * 3 + 3 {
                    place += 1;
                    best = best.max((place + shared + columns[column]) & pairs[row * 9 + column]);
                }
            }
        }
        best & 127
    }
}

//! Many classic grids at once, one in each 16-bit lane of a vector, and what can be done to all of them
//! without a branch: propagate, and choose a cell to guess in.
//!
//! Everything is inlined, so that it is compiled for the instruction set of its caller.

use fearless_simd::prelude::*;

/// The candidates of a cell in which anything can go.
pub const ALL: u16 = 0x1ff;

/// The candidates of one grid, in reading order.
pub type Candidates = [u16; 81];

/// A triad is the three cells where a line crosses a box. These are the digits that each can still hold,
/// by band or stack, then box, then line.
type Triads<S> = [[[<S as Simd>::u16s; 3]; 3]; 3];

pub struct Grids<S: Simd> {
    simd: S,
    pub cells: [S::u16s; 81],
    across: Triads<S>,
    down: Triads<S>,
}

/// What a sweep saw, lane by lane.
pub struct Signs<S: Simd> {
    /// [`ALL`] unless some box has no place left for a digit.
    placeable: S::u16s,
    /// Zero if some cell has no candidate.
    least: S::u16s,
    /// The sum of each box's settled digits, which grows with every cell that is settled.
    settled: S::u16s,
}

impl<S: Simd> Signs<S> {
    #[inline(always)]
    pub fn failed(&self) -> u64 {
        (self.placeable.simd_ne(ALL) | self.least.simd_eq(0)).to_bitmask()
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
    let ([a0, a1, a2], [b0, b1, b2]) = (triads[(own_box + 1) % 3], triads[(own_box + 2) % 3]);
    [a1 & b2 | a2 & b1, a0 & b2 | a2 & b0, a0 & b1 | a1 & b0]
}

impl<S: Simd> Grids<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let all = S::u16s::splat(simd, ALL);
        Self { simd, cells: [all; 81], across: [[[all; 3]; 3]; 3], down: [[[all; 3]; 3]; 3] }
    }

    /// Summarises the cells again, after some lanes have been given other grids.
    #[inline(always)]
    pub fn refresh(&mut self) {
        for band in 0..3 {
            for stack in 0..3 {
                self.note_triads(band, stack, &self.load_box(band, stack));
            }
        }
    }

    #[inline(always)]
    fn load_box(&self, band: usize, stack: usize) -> [S::u16s; 9] {
        let mut cells = [self.cells[0]; 9];
        for (index, cell) in cells.iter_mut().enumerate() {
            *cell = self.cells[band * 27 + stack * 3 + index / 3 * 9 + index % 3];
        }
        cells
    }

    #[inline(always)]
    fn note_triads(&mut self, band: usize, stack: usize, cells: &[S::u16s; 9]) {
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
        let mut signs = Signs { placeable: all, least: all, settled: zero };
        // Consecutive boxes share no line, so the processor can overlap them.
        self.sweep_box::<0, 0>(&mut signs);
        self.sweep_box::<1, 1>(&mut signs);
        self.sweep_box::<2, 2>(&mut signs);
        self.sweep_box::<0, 1>(&mut signs);
        self.sweep_box::<1, 2>(&mut signs);
        self.sweep_box::<2, 0>(&mut signs);
        self.sweep_box::<0, 2>(&mut signs);
        self.sweep_box::<1, 0>(&mut signs);
        self.sweep_box::<2, 1>(&mut signs);
        signs
    }

    #[inline(always)]
    fn sweep_box<const BAND: usize, const STACK: usize>(&mut self, signs: &mut Signs<S>) {
        let zero = S::u16s::splat(self.simd, 0);
        let (rows, columns) = (viable::<S>(&self.across[BAND], STACK), viable::<S>(&self.down[STACK], BAND));
        let mut cells = self.load_box(BAND, STACK);
        let (mut once, mut twice) = (zero, zero);
        for (index, cell) in cells.iter_mut().enumerate() {
            *cell &= rows[index / 3] & columns[index % 3];
            twice |= once & *cell;
            once |= *cell;
        }
        signs.placeable &= once;

        let (mut singles, mut settled) = ([zero; 9], zero);
        for (cell, single) in cells.iter_mut().zip(&mut singles) {
            let hidden = *cell & !twice;
            *cell = hidden | *cell & hidden.simd_eq(zero).to_vector().cast_unsigned();
            *single = *cell & (*cell & (*cell - 1)).simd_eq(zero).to_vector().cast_unsigned();
            settled |= *single;
        }
        signs.settled += settled;

        for (index, cell) in cells.iter_mut().enumerate() {
            *cell = *cell & !settled | singles[index];
            signs.least = signs.least.min(*cell);
            self.cells[BAND * 27 + STACK * 3 + index / 3 * 9 + index % 3] = *cell;
        }
        self.note_triads(BAND, STACK, &cells);
    }

    /// For each lane, one more than the place of the two-candidate cell whose groups are most open, or zero
    /// if it has no such cell. A guess there has the most to act on.
    #[inline(always)]
    pub fn best_pairs(&self) -> S::u16s {
        let zero = S::u16s::splat(self.simd, 0);
        let (mut rows, mut columns, mut boxes, mut pairs) = ([zero; 9], [zero; 9], [zero; 9], [zero; 81]);
        for row in 0..9 {
            for column in 0..9 {
                let cell = self.cells[row * 9 + column];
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

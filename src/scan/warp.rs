//! The way from a grid to its photo: a polynomial, which follows perspective and curved paper alike.
//!
//! A place on the grid is counted in cells from the middle of one of them.

use emath::{Pos2, Vec2, pos2, vec2};
use imageproc::geometric_transformations::Projection;
use nalgebra::{DMatrix, DVector};

const DEGREE: i32 = 4;
const TERMS: usize = 15;
/// How large a term of each degree is expected to be, in cells. So a fit to a few lines stays nearly straight.
const SPREADS: [f64; 5] = [1e6, 1e6, 0.015, 0.001_2, 0.000_15];

#[derive(Clone)]
pub struct Warp {
    coefficients: [Vec2; TERMS],
}

/// What is known of one place on the grid: that it lies on a line of the photo.
#[derive(Clone, Copy)]
pub struct LineMatch {
    pub on_grid: Pos2,
    pub in_photo: Pos2,
    /// At right angles to that line, and of length 1.
    pub normal: Vec2,
    /// How far off it may be, in cells.
    pub error: f32,
}

impl LineMatch {
    pub fn of_point(on_grid: Pos2, in_photo: Pos2, error: f32) -> [Self; 2] {
        [Vec2::X, Vec2::Y].map(|normal| Self { on_grid, in_photo, normal, error })
    }
}

/// The powers of x and y in each term.
fn powers() -> impl Iterator<Item = (i32, i32)> {
    (0..=DEGREE).flat_map(|degree| (0..=degree).map(move |of_y| (degree - of_y, of_y)))
}

fn terms(place: Pos2) -> impl Iterator<Item = f32> {
    powers().map(move |(of_x, of_y)| place.x.powi(of_x) * place.y.powi(of_y))
}

/// Clockwise from the top left, around a square of this many cells.
pub fn corners_of(cells: f32) -> [Pos2; 4] {
    [pos2(-0.5, -0.5), pos2(0.5, -0.5), pos2(0.5, 0.5), pos2(-0.5, 0.5)].map(|corner| corner * cells)
}

/// Pins a grid of so many cells a side loosely to where `place` puts it.
pub fn outline(size: usize, place: impl Fn(Pos2) -> Pos2) -> Vec<LineMatch> {
    let lines = [-3.0, -2.0, -1.0, 0.0, 1.0, 2.0, 3.0].map(|sixths| sixths * size as f32 / 6.0);
    let points = lines.into_iter().flat_map(|y| lines.map(|x| pos2(x, y)));
    points.flat_map(|point| LineMatch::of_point(point, place(point), 0.25)).collect()
}

/// That of a flat grid, unless these cannot be its corners.
pub fn outline_within(size: usize, corners: [Pos2; 4]) -> Option<Vec<LineMatch>> {
    let side = |index: usize| corners[(index + 1) % 4] - corners[index % 4];
    if (0..4).any(|index| side(index).rot90().dot(side(index + 1)) > -1.0) {
        return None;
    }
    let projection = Projection::from_control_points(corners_of(size as f32).map(Into::into), corners.map(Into::into))?;
    Some(outline(size, |point| (projection * (point.x, point.y)).into()))
}

impl Warp {
    /// By least squares. `pitch` is roughly the side of a cell in the photo.
    pub fn fit<'a>(line_matches: impl IntoIterator<Item = &'a LineMatch>, pitch: f32) -> Option<Self> {
        let stiffness = powers().flat_map(|(of_x, of_y)| [(SPREADS[(of_x + of_y) as usize]).powi(-2); 2]);
        let mut squares = DMatrix::from_diagonal(&DVector::from_iterator(2 * TERMS, stiffness));
        let mut targets = DVector::zeros(2 * TERMS);
        for line_match in line_matches {
            let normal = line_match.normal / line_match.error;
            let row = terms(line_match.on_grid).flat_map(|term| [term * normal.x, term * normal.y]);
            let row = DVector::from_iterator(2 * TERMS, row.map(f64::from));
            squares.syger(1.0, &row, &row, 1.0);
            targets.axpy(f64::from(line_match.in_photo.to_vec2().dot(normal) / pitch), &row, 1.0);
        }
        let solution = squares.cholesky()?.solve(&targets);
        let coefficient = |term: usize| vec2(solution[2 * term] as f32, solution[2 * term + 1] as f32) * pitch;
        Some(Self { coefficients: std::array::from_fn(coefficient) })
    }

    pub fn place(&self, on_grid: Pos2) -> Pos2 {
        terms(on_grid).zip(self.coefficients).fold(Pos2::ZERO, |sum, (term, coefficient)| sum + term * coefficient)
    }

    /// The side of a cell in the photo.
    pub fn pitch(&self) -> f32 {
        (self.coefficients[1].length() * self.coefficients[2].length()).sqrt()
    }

    /// The same grid, read with the photo turned a quarter clockwise.
    pub fn turned(&self) -> Self {
        let mut coefficients = self.coefficients;
        // x becomes y and y becomes −x, so each term changes places with its mirror image in its degree.
        for (term, (of_x, of_y)) in powers().enumerate() {
            let mirror = term - of_y as usize + of_x as usize;
            coefficients[mirror] = self.coefficients[term] * (-1.0_f32).powi(of_y);
        }
        Self { coefficients }
    }
}

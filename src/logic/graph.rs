//! The candidates of a board as a graph. A *house* is a set of candidates of which exactly one is true: those
//! of a cell, or those of a digit in a group.
//!
//! Nodes and houses are numbered by the shape of their surroundings, not by position or digit. Any search
//! that goes by those numbers behaves alike on a puzzle that has been turned, shuffled or relabelled.

use super::{Board, Candidate};
use crate::puzzle::{Cell, CellMap, Digit, GroupId, GroupKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node(pub u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HouseId(pub u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum House {
    Cell(Cell),
    Places(GroupId, Digit),
}

/// Lists stored end to end.
struct Lists<T> {
    items: Vec<T>,
    /// List `i` is from `bounds[i]` to `bounds[i + 1]`.
    bounds: Vec<usize>,
}

impl<T> Lists<T> {
    fn new<List: IntoIterator<Item = T>>(lists: impl Iterator<Item = List>) -> Self {
        let (mut items, mut bounds) = (Vec::new(), vec![0]);
        for list in lists {
            items.extend(list);
            bounds.push(items.len());
        }
        Self { items, bounds }
    }

    fn get(&self, index: usize) -> &[T] {
        &self.items[self.bounds[index]..self.bounds[index + 1]]
    }
}

pub struct Graph {
    candidates: Vec<Candidate>,
    nodes: CellMap<[Option<Node>; 16]>,
    houses: Vec<House>,
    members: Lists<Node>,
    homes: Lists<HouseId>,
}

fn mix(value: u64) -> u64 {
    let value = (value ^ value >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    value ^ value >> 29
}

impl Graph {
    pub fn new(board: &Board) -> Self {
        let layout = board.layout();
        let houses_of = |Candidate { cell, digit }: Candidate| {
            let places = layout.groups_of(cell).iter().map(move |&group| House::Places(group, digit));
            [House::Cell(cell)].into_iter().chain(places)
        };
        let slot = |house: House| match house {
            House::Cell(cell) => layout.position(cell),
            House::Places(group, digit) => (layout.size() + group.index()) * layout.size() + digit.index(),
        };
        // Cells come first, then boxes, then lines, so that chains use the plainest reason they can.
        let rank = |house: House| match house {
            House::Cell(_) => 1,
            House::Places(group, _) if matches!(layout.group(group).kind, GroupKind::Row | GroupKind::Column) => 3,
            House::Places(..) => 2,
        };

        let mut shapes: Vec<(u64, Candidate)> =
            board.within(board.blanks(), layout.digits()).map(|one| (1, one)).collect();
        let slots = Lists::new(shapes.iter().map(|&(_, one)| houses_of(one).map(|house| (slot(house), rank(house)))));
        let mut sums = vec![0u64; (layout.size() + layout.groups().len()) * layout.size()];
        for _ in 0..4 {
            sums.fill(0);
            for (index, &(shape, _)) in shapes.iter().enumerate() {
                slots
                    .get(index)
                    .iter()
                    .for_each(|&(slot, rank)| sums[slot] = sums[slot].wrapping_add(mix(shape ^ rank)));
            }
            for (index, (shape, _)) in shapes.iter_mut().enumerate() {
                *shape = slots.get(index).iter().fold(0, |sum: u64, &(slot, _)| sum.wrapping_add(mix(sums[slot])));
            }
        }
        shapes.sort_unstable();

        let candidates: Vec<Candidate> = shapes.into_iter().map(|(_, one)| one).collect();
        let mut nodes = CellMap::<[Option<Node>; 16]>::default();
        let mut entries = Vec::new();
        for (node, &one) in (0..).map(Node).zip(&candidates) {
            nodes[one.cell][one.digit.index()] = Some(node);
            entries.extend(houses_of(one).map(|house| ((rank(house), sums[slot(house)], slot(house), node), house)));
        }
        entries.sort_unstable_by_key(|&(key, _)| key);
        let by_house = || entries.chunk_by(|one, other| one.1 == other.1);
        let mut homes: Vec<(Node, HouseId)> = Vec::new();
        for (id, members) in (0..).map(HouseId).zip(by_house()) {
            homes.extend(members.iter().map(|&((.., node), _)| (node, id)));
        }
        homes.sort_by_key(|&(node, _)| node);
        Self {
            candidates,
            nodes,
            houses: by_house().map(|members| members[0].1).collect(),
            members: Lists::new(by_house().map(|members| members.iter().map(|&((.., node), _)| node))),
            homes: Lists::new(
                homes.chunk_by(|one, other| one.0 == other.0).map(|homes| homes.iter().map(|home| home.1)),
            ),
        }
    }

    pub fn nodes(&self) -> impl ExactSizeIterator<Item = Node> + use<> {
        (0..self.candidates.len() as u16).map(Node)
    }

    pub fn house_ids(&self) -> impl ExactSizeIterator<Item = HouseId> + use<> {
        (0..self.houses.len() as u16).map(HouseId)
    }

    pub fn node(&self, candidate: Candidate) -> Option<Node> {
        self.nodes[candidate.cell][candidate.digit.index()]
    }

    pub fn candidate(&self, node: Node) -> Candidate {
        self.candidates[usize::from(node.0)]
    }

    pub fn house(&self, id: HouseId) -> House {
        self.houses[usize::from(id.0)]
    }

    pub fn members(&self, id: HouseId) -> &[Node] {
        self.members.get(id.0.into())
    }

    /// The houses that hold a node. The first is its cell.
    pub fn homes(&self, node: Node) -> &[HouseId] {
        self.homes.get(node.0.into())
    }
}

//! Simple colouring. Where a group has two places for a digit, exactly one is true. Places joined so take two colours
//! in turn, and the digit is in all of one colour and none of the other.

use crate::logic::deduction::{Effect, Evidence};
use crate::logic::finds::Finds;
use crate::logic::{Board, Candidate, Role, Story, Technique};
use crate::puzzle::{Cell, CellSet, Digit};

#[derive(Clone, Debug)]
struct Colouring {
    digit: Digit,
    colours: [CellSet; 2],
    ties: Vec<[Cell; 2]>,
    /// Two cells of the first colour that see each other, if that is the point.
    clash: Option<[Cell; 2]>,
}

pub fn find(board: &Board, finds: &mut Finds) {
    for digit in board.layout().digits().iter() {
        let mut uncoloured = board.places(digit);
        while let Some(start) = uncoloured.first() {
            let colouring = Colouring::new(board, digit, start);
            uncoloured = uncoloured - colouring.cells();
            if colouring.cells().len() > 2 {
                colouring.offer(board, finds);
            }
        }
    }
}

impl Colouring {
    fn new(board: &Board, digit: Digit, start: Cell) -> Self {
        let mut colouring = Self { digit, colours: [start.into(), CellSet::EMPTY], ties: Vec::new(), clash: None };
        let mut pending = vec![(start, 0)];
        while let Some((cell, colour)) = pending.pop() {
            for &group in board.layout().groups_of(cell) {
                let places = board.places_in(group, digit);
                if let (2, Some(partner)) = (places.len(), (places - colouring.cells()).first()) {
                    colouring.colours[1 - colour].insert(partner);
                    colouring.ties.push([cell, partner]);
                    pending.push((partner, 1 - colour));
                }
            }
        }
        colouring
    }

    fn cells(&self) -> CellSet {
        self.colours[0] | self.colours[1]
    }

    fn offer(self, board: &Board, finds: &mut Finds) {
        let peers = |cell: Cell| board.layout().peers(cell);
        let removing = |cells: CellSet| Effect::removing(Candidate::each(cells, self.digit));
        let [one, other] = self.colours;
        for colours in [[one, other], [other, one]] {
            let clash = colours[0].iter().find_map(|cell| Some([cell, (peers(cell) & colours[0]).first()?]));
            if clash.is_some() {
                finds.offer(Technique::Colouring, 0, removing(colours[0]), Self { colours, clash, ..self.clone() });
            }
        }
        let seeing = |colour: CellSet| colour.iter().fold(CellSet::EMPTY, |cells, cell| cells | peers(cell));
        let trapped = seeing(one) & seeing(other) & (board.places(self.digit) - self.cells());
        finds.offer(Technique::Colouring, 0, removing(trapped), self.clone());
    }
}

impl Evidence for Colouring {
    fn form(&self) -> Option<&'static str> {
        Some(if self.clash.is_some() { "one colour sees itself" } else { "a cell sees both colours" })
    }

    fn bulk(&self) -> usize {
        self.cells().len()
    }

    fn tell(&self, _: &Board, story: &mut Story) {
        let digit = self.digit;
        let first = story.cells(Role::Key, self.colours[0], "and");
        let second = story.cells(Role::Aid, self.colours[1], "and");
        story.mark(Role::Key, Candidate::each(self.colours[0], digit));
        story.mark(Role::Aid, Candidate::each(self.colours[1], digit));
        story.ties.extend(self.ties.iter().map(|tie| tie.map(|cell| Candidate { cell, digit })));
        story.say(format!(
            "Where a group has just two places for {digit}, exactly one is true, so give them opposite colours."
        ));
        story.say(format!("One colour is then {first}, and the other is {second}."));
        story.say(format!("{digit} goes in every cell of one colour, and in none of the other."));
        story.say(match self.clash {
            Some([one, other]) => {
                format!(
                    "{} see each other, so it cannot be their colour.",
                    Role::Key.tint(format!("{one} and {other}"))
                )
            }
            None => format!("Whichever it is, a cell that sees both colours cannot be {digit}."),
        });
    }
}

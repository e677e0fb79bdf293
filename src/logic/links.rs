//! Strong links on one digit, joined end to end: skyscraper, kite, turbot fish, empty rectangle, and longer.
//!
//! A strong link is a group whose places for the digit fall into two ends, so one end must hold it.

use super::deduction::{Effect, Evidence, Finds};
use super::story::Link;
use super::{Board, Candidate, Prose, Role, Story, Technique};
use crate::puzzle::{CellSet, Digit, GroupId, GroupKind};
use crate::words;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Strong {
    group: GroupId,
    /// Each is one cell, or several that lie together in another group.
    ends: [CellSet; 2],
    /// The places of the digit that see all of each end.
    seen_by: [CellSet; 2],
}

#[derive(Debug)]
struct Chain {
    digit: Digit,
    links: Vec<Strong>,
}

/// Each strong link on a digit, once in each direction.
fn strong_links(board: &Board, digit: Digit) -> Vec<Strong> {
    let mut links = Vec::new();
    for group in board.layout().group_ids() {
        let places = board.places_in(group, digit);
        let (start, crossing) = (links.len(), places.iter().flat_map(|cell| board.layout().groups_of(cell)));
        let parts = crossing.map(|&other| places & board.layout().group(other).set);
        for (part, rest) in parts.map(|part| (part, places - part)) {
            if board.groups_holding(rest).any(|other| other != group) {
                for ends in [[part, rest], [rest, part]] {
                    if links[start..].iter().all(|link: &Strong| link.ends != ends) {
                        links.push(Strong {
                            group,
                            ends,
                            seen_by: ends.map(|end| board.seeing_all(end) & board.places(digit)),
                        });
                    }
                }
            }
        }
    }
    links
}

pub fn find(board: &Board, finds: &mut Finds, length: usize) {
    for digit in board.layout().digits().iter() {
        let links = strong_links(board, digit);
        let follows = |link: &Strong| -> Vec<usize> {
            (0..links.len()).filter(|&next| (links[next].ends[0] - link.seen_by[1]).is_empty()).collect()
        };
        let successors: Vec<Vec<usize>> = links.iter().map(follows).collect();
        // Each entry is a link to try, and the length of the chain before it.
        let mut pending: Vec<(usize, usize)> = (0..links.len()).map(|link| (link, 0)).collect();
        let mut chain: Vec<Strong> = Vec::new();
        while let Some((next, before)) = pending.pop() {
            chain.truncate(before);
            let (link, cells) = (links[next], links[next].ends[0] | links[next].ends[1]);
            if link.seen_by[0].is_empty()
                || chain.iter().any(|used| !((used.ends[0] | used.ends[1]) & cells).is_empty())
            {
                continue;
            }
            chain.push(link);
            let victims = chain[0].seen_by[0] & link.seen_by[1];
            if chain.len() < length {
                pending.extend(successors[next].iter().map(|&after| (after, chain.len())));
            } else if !victims.is_empty() {
                let (technique, extra) = classify(board, &chain);
                let effect = Effect::removing(Candidate::each(victims, digit));
                finds.offer(technique, extra, effect, Chain { digit, links: chain.clone() });
            }
        }
    }
}

/// Links in parallel lines are easiest to see, and each further kind of group makes it harder.
fn classify(board: &Board, chain: &[Strong]) -> (Technique, usize) {
    let kind = |link: &Strong| board.layout().group(link.group).kind;
    let is_line = |link: &Strong| matches!(kind(link), GroupKind::Row | GroupKind::Column);
    let is_grouped = |link: &Strong| link.ends.iter().any(|end| end.len() > 1);
    let crossing = [GroupKind::Row, GroupKind::Column].iter().all(|&line| chain.iter().any(|link| kind(link) == line));
    let (grouped, boxed) = (chain.iter().any(is_grouped), !chain.iter().all(is_line));
    let extra = if grouped { 3 } else { usize::from(boxed) + usize::from(crossing) };
    match chain.len() {
        2 if chain.iter().any(|link| is_grouped(link) && !is_line(link)) => (Technique::EmptyRectangle, 0),
        2 if grouped => (Technique::GroupedLinks, 0),
        2 if boxed => (Technique::TurbotFish, 0),
        2 if crossing => (Technique::Kite, 0),
        2 => (Technique::Skyscraper, 0),
        3 => (Technique::ThreeLinks, extra),
        _ => (Technique::FourLinks, extra),
    }
}

impl Evidence for Chain {
    fn tell(&self, board: &Board, story: &mut Story) {
        let digit = self.digit;
        let each = |end: CellSet| Candidate::each(end, digit).collect::<Vec<Candidate>>();
        let name = |role: Role, end: CellSet| role.tint(words::list(end.iter(), "or"));
        let groups = story.groups(Role::Key, self.links.iter().map(|link| link.group));
        let (first, last) = (self.links[0].ends[0], self.links[self.links.len() - 1].ends[1]);
        let (start, end) = (name(Role::Aid, first), name(Role::Key, last));
        story.say(format!("{groups} each have just two ways to place {digit}."));
        story.say(format!("If {digit} is not in {start}, it is in {end}, so no cell that sees both ends can hold it."));
        let mut from = Vec::new();
        for Strong { group, ends: [off, on], .. } in self.links.iter().copied() {
            let opening = if from.is_empty() { "Suppose that" } else { "So" };
            let text = Prose::new(format!("{opening} {digit} is not in {}.", name(Role::Aid, off)));
            story.links.push(Link { from, to: each(off), strong: false, text });
            let text = format!("Then {} has its {digit} in {}.", board.layout().group(group), name(Role::Key, on));
            story.links.push(Link { from: each(off), to: each(on), strong: true, text: Prose::new(text) });
            from = each(on);
        }
    }
}

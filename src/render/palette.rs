//! Every colour of the product, in light and dark.

use ecolor::Color32;

use crate::logic::Role;
use crate::sheet::Colour;

#[derive(Debug, PartialEq)]
pub struct Palette {
    pub dark: bool,
    /// Behind the board.
    pub backdrop: Color32,
    /// Panels and cells.
    pub surface: Color32,
    /// Buttons and wells.
    pub control: Color32,
    pub hairline: Color32,
    /// Between cells.
    pub rule: Color32,
    /// Around boxes.
    pub frame: Color32,
    pub ink: Color32,
    pub muted: Color32,
    pub accent: Color32,
    /// Failure: clashes, dead ends, removals and errors.
    pub red: Color32,
    pub green: Color32,
    pub amber: Color32,
    pub violet: Color32,
    /// With ink and red, the colours of a hint. A player has none of them.
    teal: Color32,
    olive: Color32,
    magenta: Color32,
    /// What amber and olive become in a wash. One dark enough to read would thin to mud.
    gold: Color32,
    yellow: Color32,
    /// The hot end of the heat map. It lies behind text and is never text itself.
    pub heat: Color32,
}

const fn rgb(value: u32) -> Color32 {
    Color32::from_rgb((value >> 16) as u8, (value >> 8) as u8, value as u8)
}

impl Palette {
    pub const LIGHT: &'static Self = &Self {
        dark: false,
        backdrop: rgb(0xf3f5f9),
        surface: rgb(0xffffff),
        control: rgb(0xf0f2f7),
        hairline: rgb(0xdfe3ec),
        rule: rgb(0xcbd1de),
        frame: rgb(0x1c2333),
        ink: rgb(0x1c2333),
        muted: rgb(0x5d667a),
        accent: rgb(0x2b5dd4),
        red: rgb(0xc22d26),
        green: rgb(0x14713a),
        amber: rgb(0x965400),
        violet: rgb(0x8036b8),
        teal: rgb(0x00707a),
        olive: rgb(0x6b6400),
        magenta: rgb(0xb01870),
        gold: rgb(0xf5a000),
        yellow: rgb(0xdcd000),
        heat: rgb(0xf97316),
    };

    pub const DARK: &'static Self = &Self {
        dark: true,
        backdrop: rgb(0x11141c),
        surface: rgb(0x1a1f2b),
        control: rgb(0x272e3e),
        hairline: rgb(0x2f3749),
        rule: rgb(0x384156),
        frame: rgb(0x8994ad),
        ink: rgb(0xe9ecf4),
        muted: rgb(0x9ca6bb),
        accent: rgb(0x7ea5ff),
        red: rgb(0xff8378),
        green: rgb(0x62d28f),
        amber: rgb(0xf0b356),
        violet: rgb(0xd0a2f7),
        teal: rgb(0x4fd8e0),
        olive: rgb(0xdcd85a),
        magenta: rgb(0xff8fcf),
        gold: rgb(0xf5a524),
        yellow: rgb(0xdcd85a),
        heat: rgb(0xc2550c),
    };

    /// A colour thinned with the surface, to lie behind text.
    pub fn wash(&self, colour: Color32, strength: f32) -> Color32 {
        let colour = match colour {
            _ if colour == self.amber => self.gold,
            _ if colour == self.olive => self.yellow,
            _ => colour,
        };
        self.surface.lerp_to_gamma(colour, strength * if self.dark { 1.25 } else { 1.0 })
    }

    pub fn role(&self, role: Role) -> Color32 {
        match role {
            Role::Key => self.teal,
            Role::Aid => self.olive,
            Role::Hinge => self.magenta,
            Role::Place => self.ink,
            Role::Remove => self.red,
        }
    }

    pub fn colour(&self, colour: Colour) -> Color32 {
        match colour {
            Colour::Blue => self.accent,
            Colour::Orange => self.amber,
            Colour::Green => self.green,
            Colour::Violet => self.violet,
        }
    }

    pub const LANES: usize = 6;

    /// The colour of one of several solvers side by side.
    pub fn lane(&self, lane: usize) -> Color32 {
        let colours: [_; Self::LANES] = [self.accent, self.amber, self.green, self.violet, self.ink, self.muted];
        colours[lane % colours.len()]
    }

    /// One of a row of tints that tell regions apart.
    pub fn region(&self, index: usize) -> Color32 {
        let hue = (index as f32 * 0.382).fract();
        self.wash(ecolor::Hsva::new(hue, 0.85, 0.75, 1.0).into(), 0.3)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG 2 defines it.
    fn contrast(one: Color32, other: Color32) -> f32 {
        let light = |colour| {
            let linear = ecolor::Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        light(one).max(light(other)) / light(one).min(light(other))
    }

    #[test]
    fn every_text_colour_is_readable_on_every_ground_and_no_hint_has_a_players() {
        for palette in [Palette::LIGHT, Palette::DARK] {
            let hints = [Role::Key, Role::Aid, Role::Hinge, Role::Place, Role::Remove].map(|role| palette.role(role));
            let players = Colour::ALL.map(|colour| palette.colour(colour));
            assert!(hints.iter().all(|colour| !players.contains(colour)));
            for text in hints.into_iter().chain(players).chain([palette.muted]) {
                for ground in [palette.surface, palette.backdrop, palette.control, palette.wash(text, 0.12)] {
                    assert!(contrast(text, ground) >= 4.5, "{text:?} on {ground:?}");
                }
            }
        }
    }
}

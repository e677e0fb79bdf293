//! The modes of the window.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Edit,
    Watch,
    Compare,
    Play,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Edit, Self::Play, Self::Watch, Self::Compare];
}

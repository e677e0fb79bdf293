//! Numbers, times and lists as people write them.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

/// A number with commas between its thousands.
pub fn number(value: u64) -> String {
    let digits = value.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A number in at most six characters, such as `9,999`, `49.6k` or `138M`.
pub fn compact(value: u64) -> String {
    let value_f = value as f64;
    match value {
        0..10_000 => number(value),
        10_000..999_500 => format!("{}k", three_figures(value_f / 1e3)),
        999_500..999_500_000 => format!("{}M", three_figures(value_f / 1e6)),
        _ => format!("{}B", three_figures(value_f / 1e9)),
    }
}

/// A number in at most four characters, such as `999`, `1.2k` or `138M`.
pub fn terse(value: u64) -> String {
    let units = [(1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k")];
    units.into_iter().find(|(unit, _)| value as f64 >= unit * 0.999_5).map_or(value.to_string(), |(unit, suffix)| {
        let scaled = value as f64 / unit;
        format!("{scaled:.*}{suffix}", usize::from(scaled < 9.95))
    })
}

/// A number and its noun, as in "1 step" and "1,200 steps".
pub fn counted(value: u64, noun: &str) -> String {
    with_noun(&number(value), noun)
}

/// A number already in words and its noun, as in "1 step" and "138M steps".
pub fn with_noun(figure: &str, noun: &str) -> String {
    format!("{figure} {noun}{}", if figure == "1" { "" } else { "s" })
}

/// A time to three figures, in the unit that suits it.
pub fn duration(time: Duration) -> String {
    match time.as_secs_f64() {
        0.0 => "0 s".to_owned(),
        seconds @ ..0.000_999_5 => format!("{} µs", three_figures(seconds * 1e6)),
        seconds @ ..0.999_5 => format!("{} ms", three_figures(seconds * 1e3)),
        seconds => format!("{} s", three_figures(seconds)),
    }
}

/// A share from 0 to 1, with a decimal only near either end.
pub fn percent(share: f32) -> String {
    let is_near_an_end = share > 0.0 && share < 1.0 && !(0.1..0.99).contains(&share);
    format!("{:.*}%", usize::from(is_near_an_end), share * 100.0)
}

/// How long ago something was, as in "just now" and "3 hours ago".
pub fn ago(time: Duration) -> String {
    const MINUTE: u64 = 60;
    const HOUR: u64 = 60 * MINUTE;
    const DAY: u64 = 24 * HOUR;
    let (count, unit) = match time.as_secs() {
        0..MINUTE => return "just now".to_owned(),
        seconds @ MINUTE..HOUR => (seconds / MINUTE, "minute"),
        seconds @ HOUR..DAY => (seconds / HOUR, "hour"),
        seconds => (seconds / DAY, "day"),
    };
    format!("{} ago", counted(count, unit))
}

fn three_figures(value: f64) -> String {
    let decimals = usize::from(value < 99.95) + usize::from(value < 9.995);
    format!("{value:.decimals$}")
}

/// Items with commas between them and `last`, such as "and", before the final one.
pub fn list(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((tail, head)) if !head.is_empty() => format!("{} {last} {tail}", head.join(", ")),
        _ => items.concat(),
    }
}

/// As a stopwatch shows it: "4:07" or "1:04:07".
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3_600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// A small number as a word, where a digit would be taken for one of the grid's.
pub fn spelled(count: usize) -> String {
    let names = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    names.get(count).map_or_else(|| count.to_string(), |name| (*name).to_owned())
}

/// Items with a sign between them, as in "1+2+6".
pub fn joined(items: impl IntoIterator<Item = impl Display>, sign: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<String>>().join(sign)
}

/// Each with a capital and a full stop.
pub fn sentences(clauses: impl IntoIterator<Item = impl Display>) -> String {
    clauses.into_iter().map(|clause| capitalised(clause) + ".").collect::<Vec<String>>().join(" ")
}

/// The text with its first letter in upper case.
pub fn capitalised(text: impl Display) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Reads one value, or two with `..` between them. An end that is left out is that of `whole`.
pub fn range<T: FromStr>(text: &str, whole: RangeInclusive<T>) -> Result<RangeInclusive<T>, T::Err> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let (lowest, highest) = whole.into_inner();
    let end = |text: &str, open: T| if text.is_empty() { Ok(open) } else { text.parse() };
    Ok(end(low, lowest)?..=end(high, highest)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_read_as_people_write_them() {
        assert_eq!(number(138_350_568), "138,350,568");
        assert_eq!([9_999, 49_558, 999_999, 138_350_568].map(compact), ["9,999", "49.6k", "1.00M", "138M"]);
        assert_eq!([999, 1_240, 99_600, 999_999].map(terse), ["999", "1.2k", "100k", "1.0M"]);
        assert_eq!([1, 2].map(|value| counted(value, "step")), ["1 step", "2 steps"]);
        let times = [2_340, 999_999, 1_500_000_000].map(|nanos| duration(Duration::from_nanos(nanos)));
        assert_eq!(times, ["2.34 µs", "1.00 ms", "1.50 s"]);
        assert_eq!([7, 247, 3_847].map(|seconds| clock(Duration::from_secs(seconds))), ["0:07", "4:07", "1:04:07"]);
        let ages = [59, 60, 7_300, 900_000].map(|seconds| ago(Duration::from_secs(seconds)));
        assert_eq!(ages, ["just now", "1 minute ago", "2 hours ago", "10 days ago"]);
        assert_eq!([list([1], "or"), list([1, 2, 3], "or")], ["1", "1, 2 or 3"]);
    }
}

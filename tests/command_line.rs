//! The piped output and exit statuses that other programs rely on.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "the command line never runs in a browser")]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const PUZZLE: &str = "258.....37..52........63.27..9..73......81..28.....71..84.9...5.6.7.2.4..2.41.6..";
const SOLUTION: &str = "258174963736529184491863527619247358375681492842935716184396275963752841527418639";

fn start(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoscope"));
    command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().expect("the program starts")
}

/// The exit status, the output and the complaints.
fn run(arguments: &str, input: &str) -> (i32, String, String) {
    let mut child = start(arguments);
    // A command that is refused may end before it reads.
    _ = child.stdin.take().expect("it is piped").write_all(input.as_bytes());
    let output = child.wait_with_output().expect("the program ends");
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).expect("it writes UTF-8");
    (output.status.code().expect("no signal ends it"), text(output.stdout), text(output.stderr))
}

/// One of each kind: unique, ambiguous, unsolvable, clashing and damaged.
fn assorted() -> String {
    let ambiguous = SOLUTION.replace(['1', '3'], ".");
    [PUZZLE, &ambiguous, &PUZZLE.replacen('.', "9", 1), &PUZZLE.replacen('.', "2", 1), &PUZZLE[1..]].join("\n")
}

fn first_columns(output: &str) -> Vec<&str> {
    output.lines().filter_map(|line| line.split('\t').next()).collect()
}

#[test]
fn each_puzzle_gets_one_line_in_its_place() {
    let (status, output, complaints) = run("check", &assorted());
    assert_eq!((status, first_columns(&output)), (1, vec!["unique", "multiple", "none", "invalid", "invalid"]));
    assert!(
        output.starts_with(&format!("unique\t{SOLUTION}\n"))
            && output.contains("invalid\tr1c1 and r1c4 both hold 2 in row 1\n")
    );
    assert_eq!(complaints, "sudoscope: standard input: line 5: expected 81 cells, found 80\n");
    assert_eq!(first_columns(&run("count --limit 2", &assorted()).1), ["1", "2", "0", "0", "invalid"]);
    assert_eq!(first_columns(&run("rate", &assorted()).1), ["1.2", "multiple", "none", "invalid", "invalid"]);
    assert_eq!(run("convert --to line", &assorted()).1.lines().count(), 4);
    for algorithm in ["fast", "counted", "group --recall 81", "fewest", "dlx", "cdcl", "csp --backjump"] {
        let output = run(&format!("solve --algorithm {algorithm}"), &assorted()).1;
        let lines = first_columns(&output);
        assert_eq!((lines[0], &lines[2..]), (SOLUTION, &["none", "invalid", "invalid"][..]), "{algorithm}");
    }
}

#[test]
fn steps_and_hints_are_about_the_players_own_position() {
    let json =
        |arguments: &str, input: &str| serde_json::from_str::<serde_json::Value>(&run(arguments, input).1).unwrap();
    let in_play = |digit: char| format!("258+{digit}{}", &PUZZLE[4..]);
    let steps = json("steps --json --without hidden-single,last-cell", &in_play('1'));
    let steps = steps["steps"].as_array().unwrap();
    assert!(
        steps.iter().any(|step| step["technique"] == "Naked Single")
            && steps.iter().all(|step| step["technique"] != "Hidden Single")
    );
    assert!(steps.iter().all(|step| step["place"][0] != serde_json::json!([1, 4, 1])));
    assert_eq!(json("steps --json", &in_play('9'))["outcome"], "mistake");
    assert_eq!(json("steps --json --removing r1c4=9", PUZZLE)["steps"].as_array().unwrap().len(), 1);
    assert_eq!(run("steps --removing r1c4=1", PUZZLE).1, "No step is on offer.\n\n");

    let hint = |stage: &str, input: &str| run(&format!("explain --hint {stage}"), input).1;
    assert!(hint("where", PUZZLE).starts_with("Look at box") && !hint("where", PUZZLE).contains("Single"));
    assert!(hint("technique", PUZZLE).contains("Hidden Single (1.2)") && !hint("technique", PUZZLE).contains("So r"));
    assert_eq!(hint("step", &in_play('9')), "Your 9 in r1c4 is not in the solution.\n");
    assert_eq!(run("rate --deep", &assorted()).1, run("rate", &assorted()).1);
}

#[test]
fn dedupe_and_filter_pass_puzzles_on_as_they_came() {
    let turned: String = PUZZLE.chars().rev().collect::<String>().replace('1', "x").replace('2', "1").replace('x', "2");
    let input = format!("{turned}\n{SOLUTION}\n{PUZZLE}\n");
    assert_eq!(run("dedupe", &input), (0, format!("{turned}\n{SOLUTION}\n"), "Kept 2 of 3 puzzles.\n".to_owned()));
    assert!(run("dedupe --rules x", &input).2.contains("turns and mirrors that keep their layout"));
    assert_eq!(
        run("filter --rating 1..2 --technique hidden-single --not-minimal", &assorted()).1,
        format!("{PUZZLE}\n")
    );
    assert_eq!(run("filter --givens 40.. --verdict unique", &input).1, format!("{SOLUTION}\n"));
}

#[test]
fn json_carries_the_effort_and_the_steps() {
    let json = |arguments: &str| serde_json::from_str::<serde_json::Value>(&run(arguments, PUZZLE).1).unwrap();
    let solved = json("solve --json --algorithm counted");
    assert_eq!([&solved["outcome"], &solved["solution"]], ["solved", SOLUTION]);
    assert_eq!([&solved["placements"], &solved["undos"]], [106, 57]);
    assert_eq!(json("solve --json --algorithm csp --cell-order MRV --inference ac3")["guesses"], 0);
    assert_eq!(json("solve --json --algorithm ac3 --recall 3")["candidates"], 81);
    assert_eq!(json("solve --json --algorithm group --recall 0 --attempts 1 --seed 1")["outcome"], "gave-up");
    assert_eq!(json("explain --json")["steps"].as_array().unwrap().len(), 49);
}

#[test]
fn a_trace_can_start_and_stop_anywhere() {
    assert_eq!(run(&format!("trace {PUZZLE} --from 3 --limit 2"), "").1, "3\tplace\tr1c6\t9\n4\tundo\tr1c6\t9\n");
}

#[test]
fn wrong_usage_and_unreadable_input_have_status_2() {
    for (arguments, input) in [
        ("solve --algorithm none", PUZZLE),
        ("solve --algorithm fewest --inference ac3", PUZZLE),
        ("solve --backjump", PUZZLE),
        ("trace --algorithm csp --inference forward --backjump", PUZZLE),
        ("solve --algorithm min-conflicts --noise 101", PUZZLE),
        ("solve", "hello"),
        ("solve missing.txt", ""),
        ("generate --size 6 --rules windoku", ""),
    ] {
        let (status, output, complaints) = run(arguments, input);
        assert!(status == 2 && output.is_empty() && !complaints.is_empty(), "{arguments}");
    }
}

#[test]
fn an_answer_comes_before_the_input_ends_and_a_closed_pipe_ends_it_quietly() {
    let mut child = start("solve");
    let mut input = child.stdin.take().unwrap();
    let mut answer = String::new();
    writeln!(input, "{PUZZLE}").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    while writeln!(input, "{PUZZLE}").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((answer.trim_end(), output.status.code(), output.stderr.len()), (SOLUTION, Some(0), 0));
}

#[test]
fn generated_puzzles_print_with_their_answers() {
    let (status, puzzles, seed) = run("generate --count 5 --seed 9 --size 6 --difficulty easy", "");
    assert_eq!((status, seed.as_str(), run("check --size 6", &puzzles).0), (0, "seed 9\n", 0));
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("list.txt");
    let sheet = folder.path().join("sheet.pdf");
    std::fs::write(&list, puzzles).unwrap();
    let mut print = Command::new(env!("CARGO_BIN_EXE_sudoscope"));
    assert!(
        print.args(["print", "--size", "6", "--answers", "--output"]).args([&sheet, &list]).status().unwrap().success()
    );
    assert!(String::from_utf8_lossy(&std::fs::read(sheet).unwrap()).contains("/Count 3"));
}

#[test]
fn a_generated_jigsaw_keeps_its_regions_or_says_that_it_lost_them() {
    let model = "assets/examples/3-other-rules/4-jigsaw-easy.ron";
    let (status, document, notes) = run(&format!("generate --seed 1 --layout-of {model} --to ron"), "");
    assert_eq!((status, notes.as_str()), (0, "seed 1\n"));
    assert!(document.contains("111122233") && run("check", &document).1.starts_with("unique"), "{document}");
    assert!(run(&format!("generate --layout-of {model} --to line"), "").2.contains("jigsaw regions"));
}

#[test]
fn no_command_writes_over_its_own_input() {
    let folder = tempfile::tempdir().unwrap();
    let mine = folder.path().join("mine.txt");
    let twin = folder.path().join("twin.txt");
    std::fs::write(&mine, PUZZLE).unwrap();
    std::fs::hard_link(&mine, &twin).unwrap();
    let opened = || std::fs::File::options().read(true).write(true).open(&mine).unwrap();
    for (arguments, stdin, stdout) in [
        ("print mine.txt --output mine.txt", Stdio::null(), Stdio::null()),
        ("print mine.txt --output ./twin.txt", Stdio::null(), Stdio::null()),
        ("print --output mine.txt", opened().into(), Stdio::null()),
        ("convert mine.txt --to ron", Stdio::null(), opened().into()),
        ("solve twin.txt", Stdio::null(), opened().into()),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sudoscope"));
        command.args(arguments.split(' ')).current_dir(&folder).stdin(stdin).stdout(stdout);
        let output = command.output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("is both the input and the output"), "{arguments}");
        assert_eq!(std::fs::read_to_string(&mine).unwrap(), PUZZLE, "{arguments}");
    }
}

#[test]
fn a_review_is_one_line_and_its_status_tells_sound_from_faulty_from_unreadable() {
    let steps = run(&format!("trace {PUZZLE}"), "").1;
    let review = |trace: &str| run(&format!("review {PUZZLE}"), trace);
    assert_eq!(review(&steps), (0, "solved\t163\n".to_owned(), String::new()));
    assert_eq!(review(SOLUTION), (0, "solved\t49\tanswer only\n".to_owned(), String::new()));
    let (status, output, _) = review("place r1c4 1");
    assert!(status == 1 && output.starts_with("unfinished\t1\tIt stops on line 1"), "{output}");
    let (status, output, _) = review("thinking\nplace r1c1 9");
    assert!(status == 1 && output.starts_with("fault\t2\tgiven\tIt changed the given 2 in r1c1."), "{output}");
    let (status, output, complaint) = review("nothing");
    assert!(status == 2 && output.starts_with("invalid\tno board") && complaint.contains("no board or step found"));
    let json = run(&format!("review --json {PUZZLE} -"), &SOLUTION.replacen("174", "714", 1)).1;
    assert!(json.contains(r#""kind":"clash""#) && json.contains(r#""wrong":[[1,4],[1,5]]"#), "{json}");
}

#[test]
fn a_folder_gets_a_line_for_each_trace_and_none_for_its_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("puzzle", PUZZLE), ("b", "place r1c1 9"), ("a", SOLUTION), ("c", "oops")] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let (status, output, _) = run(&format!("review {0}/puzzle {0}", folder.path().display()), "");
    let starts: Vec<Vec<&str>> = output.lines().map(|line| line.split('\t').take(2).collect()).collect();
    assert_eq!((status, starts), (1, vec![vec!["a", "solved"], vec!["b", "fault"], vec!["c", "invalid"]]));
}

#[test]
fn a_rule_that_we_do_not_play_gives_no_answer_until_the_user_says_that_there_is_none() {
    let puzzle = format!(r#"{{"puzzle": "{}", "fences": [[1, 2]]}}"#, SOLUTION.replace(['1', '3'], "."));
    for command in
        ["check", "solve", "solve --algorithm counted", "count", "rate", "explain", "explain --hint step", "steps"]
    {
        let (status, output, _) = run(command, &puzzle);
        assert_eq!(
            (status, output.trim()),
            (1, "unknown\tit has data under \"fences\" that Sudoscope does not play"),
            "{command}"
        );
    }
    for command in ["solve --json", "explain --json", "steps --json"] {
        assert!(run(command, &puzzle).1.contains(r#""outcome":"unknown""#), "{command}");
    }
    assert_eq!(first_columns(&run("check --as-read", &puzzle).1), ["multiple"]);
    assert_eq!(first_columns(&run("check", &run("filter --verdict unknown", &puzzle).1).1), ["unknown"]);
}

#[test]
fn a_puzzle_that_outlasts_its_seconds_gets_gave_up_and_the_next_its_answer() {
    let input = format!("{}\n{}\n", ".".repeat(81), "1".repeat(81));
    let (status, output, _) = run("count --limit 1000000000000 --seconds 0.05", &input);
    assert_eq!((status, first_columns(&output)), (1, vec!["gave-up", "0"]));
    assert_eq!(run("check --seconds 0", &input).0, 2);
}

#[test]
fn drawn_rules_are_guessed_only_when_asked_and_the_guess_is_told() {
    let given = |digit: u8| format!(r#"{{"value": {digit}, "given": true}}"#);
    let grid = format!(
        "[[{{}},{{}},{{}},{{}}],[{},{{}},{{}},{{}}],[{{}},{},{{}},{{}}],[{{}},{{}},{},{{}}]]",
        given(3),
        given(1),
        given(2)
    );
    let drawn = r#""line": [{"lines": [["R1C1", "R1C4"]]}], "circle": [{"cells": ["R1C1"]}], "title": "Thermo""#;
    let input = format!(r#"{{"size": 4, "grid": {grid}, {drawn}}}"#);
    assert_eq!(first_columns(&run("check", &input).1), ["unknown"]);
    let (status, output, remarks) = run("check --guess-rules", &input);
    assert_eq!((status, output.as_str()), (0, "unique\t1234341221434321\n"));
    assert!(remarks.contains("read 1 grey line as Thermometer"), "{remarks}");
}

#[test]
fn a_pipe_keeps_the_rules_and_a_players_work_unless_a_format_is_named() {
    let made = run("generate --rules x --size 6 --count 2 --seed 1", "").1;
    let killers = run("generate --rules killer --size 6 --count 2 --seed 1", "").1;
    for list in [&made, &run("dedupe", &killers).1, &run("filter --verdict unique", &killers).1] {
        assert_eq!((list.lines().count(), first_columns(&run("check", list).1)), (2, vec!["unique"; 2]));
    }
    assert!(run("convert --to line", &made).1.lines().all(|line| line.len() == 36));

    let played = PUZZLE.replacen('.', "+1", 1);
    let kept = run("dedupe", &[PUZZLE, &played, PUZZLE].join("\n")).1;
    assert!(kept.lines().count() == 2 && kept.contains("digits:"), "{kept}");
    assert_eq!(run("dedupe --to ron", include_str!("formats/v2/lesson.ron")).1.matches("stop:").count(), 2);
    assert!(run("convert --to ron", include_str!("formats/v1/document.ron")).1.contains("algorithm: \"group\""));
}

#[test]
fn an_export_that_its_program_cannot_open_is_refused() {
    let (status, output, complaints) = run("convert --to opensudoku", "1..2....3......4");
    assert!(status == 2 && output.is_empty() && complaints.contains("only 9×9"), "{complaints}");
}

#[test]
fn print_replaces_its_own_pdf_and_never_a_file_of_puzzles() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("out");
    let print = || run(&format!("print --output {}", output.display()), PUZZLE).0;
    assert_eq!([print(), print()], [0, 0]);
    std::fs::write(&output, SOLUTION).unwrap();
    assert_eq!((print(), std::fs::read_to_string(&output).unwrap().as_str()), (2, SOLUTION));
}

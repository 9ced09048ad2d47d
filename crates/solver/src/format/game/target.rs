//! Reads a choice of target: `red circle`, `rc`, `vortex`, `3,4` or `blue 3,4`.

use crate::fault::{BoardError, ErrorKind};
use crate::geometry::Cell;
use crate::multi::tiles;
use crate::multi::{COLOURS, Letters, Setup, Shape, Target};

/// Finds the printed targets, and makes sure that the target is one whose robot is in play.
pub(in crate::format) fn choose_any_printed(setup: &mut Setup) -> Result<(), BoardError> {
    if setup.printed.is_empty() {
        setup.printed = tiles::printed_targets(setup);
    }
    let is_in_play = |target: &&Target| {
        let is_its = |name: &String| {
            setup.robots.iter().any(|it| it.0.to_lowercase() == name.to_lowercase())
        };
        target.shape.is_some()
            && target.robot.as_ref().is_none_or(is_its)
            && setup.barriers.iter().all(|barrier| barrier.at != target.at)
    };
    let in_play = setup.printed.iter().filter(is_in_play);
    let chosen = in_play.min_by_key(|printed| printed.at != setup.target.at);
    setup.target = chosen.ok_or(ErrorKind::NoPrintedTargets)?.clone();
    Ok(())
}

pub(in crate::format) fn choose(setup: &mut Setup, choice: &str) -> Result<(), BoardError> {
    let text = choice.to_lowercase();
    let (mut robot, mut shape, mut numbers) = (None, None, Vec::new());
    let unreadable = || ErrorKind::BadTarget { text: choice.into() }.into();
    let mut words: Vec<&str> = text
        .split(|c: char| c.is_whitespace() || ",:@()[]".contains(c))
        .filter(|word| !word.is_empty())
        .collect();
    while numbers.len() < 2
        && let Some(number) = words.last().and_then(|word| word.parse::<u32>().ok())
    {
        numbers.push(number);
        words.pop();
    }
    let is_robot = |word: &str| setup.robots.iter().any(|robot| robot.0.to_lowercase() == word);
    // A picture prints `rc` for the red circle, and `@` for the vortex.
    let spelt = |word: &str| {
        let &[colour, shape] = word.as_bytes() else { return None };
        let letters = Letters::new(setup);
        let is_drawn = |name: &&str| letters.of(name).to_ascii_lowercase() == char::from(colour);
        let usual = || COLOURS.into_iter().find(|name| name.as_bytes()[0] == colour);
        let name = setup.names().into_iter().find(is_drawn).or_else(usual)?;
        let shape = Shape::ALL[..4].iter().find(|it| it.name().as_bytes()[0] == shape)?;
        (!is_robot(word)).then(|| [name.to_lowercase(), shape.name().into()])
    };
    let spelt = words.first().filter(|_| words.len() == 1).and_then(|word| spelt(word));
    match &spelt {
        Some(spelt) => words = spelt.iter().map(String::as_str).collect(),
        None if text.trim() == "@" => words.push("vortex"),
        None => {}
    }
    for word in words {
        let joined = word
            .rsplit_once(['-', '_'])
            .filter(|(_, end)| !is_robot(word) && Shape::named(end).is_some());
        for part in joined.map_or([word, ""], Into::into) {
            match Shape::named(part) {
                _ if robot.is_none() && is_robot(part) => robot = Some(part),
                Some(named) if shape.is_none() => shape = Some(named),
                None if matches!(part, "" | "at") => {}
                None if robot.is_none() => robot = Some(part),
                _ => return Err(unreadable()),
            }
        }
    }
    if setup.printed.is_empty() && (shape.is_none() || numbers.is_empty()) {
        setup.printed = tiles::printed_targets(setup);
    }
    let robot = robot.map(|name| Some(name.to_owned()).filter(|name| name != "any"));
    let printed = match (&numbers[..], shape) {
        (&[column, row], _) => {
            let at = Cell::new(row, column);
            let there =
                setup.printed.iter().find(|printed| printed.at == at).filter(|_| shape.is_none());
            let default = if shape == Some(Shape::Vortex) {
                None
            } else {
                there.unwrap_or(&setup.target).robot.clone()
            };
            setup.target = Target { at, robot: robot.unwrap_or(default), shape };
            setup.printed.extend(shape.map(|_| setup.target.clone()));
            return Ok(());
        }
        ([], _) if shape.is_some() || robot == Some(None) => {
            let robot = robot.unwrap_or_default();
            setup.printed.iter().find(|printed| {
                printed.robot == robot && (printed.shape == shape || shape.is_none())
            })
        }
        _ => return Err(unreadable()),
    };
    setup.target = printed.cloned().ok_or_else(|| {
        let printed = setup.printed.iter().map(Target::name).collect();
        ErrorKind::TargetNotPrinted { text: choice.into(), printed }
    })?;
    Ok(())
}

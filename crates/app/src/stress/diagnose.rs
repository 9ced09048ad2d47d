//! Names a mistake. One board can expose six of them, so it takes many boards that all agree.

use ricochet_solver::Kind;

use super::boards::MOST_SEARCHED;
use super::case::Case;
use super::mistakes::{Mistake, Mistakes};
use super::model::Model;
use super::prober::{Observation, Prober};
use super::response::Response;
use super::runner::Runner;

/// A model must give the program's answer on this many boards, and on all that were asked.
const LEAST_BOARDS: usize = 20;
/// On so many of them, each of its mistakes must make the difference.
const LEAST_WRONG: usize = 5;

/// The one modelled mistake, or else the one pair, that explains all of the program's answers.
pub(super) async fn likely_mistakes<R: Runner>(
    prober: &mut Prober<'_, R>,
    failed: &Case,
) -> Result<Option<Mistakes>, R::Error> {
    let all = Mistake::all(failed.problem);
    let mut pairs = Vec::new();
    // With several robots or walls that break, a plain search is too slow to be run for every pair.
    for (at, &first) in all
        .iter()
        .enumerate()
        .filter(|_| failed.problem.kind() != Kind::Multi && !failed.has_brittle_walls())
    {
        pairs.extend(all[at + 1..].iter().map(|&second| Mistakes(first, Some(second))));
    }
    for candidates in [Vec::from_iter(all.iter().map(|&it| Mistakes(it, None))), pairs] {
        let mut models = fitting(&candidates, &prober.notes);
        let wrong = narrow(prober, &mut models).await?;
        if let Some(model) = models.first() {
            let asked = prober.notes.iter().filter(|note| Model::can_answer(&note.case)).count();
            let is_to_blame = !Model::can_answer(failed)
                || model.answer(failed) != Model::key(failed, &failed.expected);
            let is_sure = is_alone(&models) && wrong >= LEAST_WRONG && asked >= LEAST_BOARDS;
            return Ok((is_sure && is_to_blame).then_some(model.mistakes));
        }
    }
    Ok(None)
}

/// The models of `candidates` that agree with all of `notes`.
fn fitting(candidates: &[Mistakes], notes: &[Observation]) -> Vec<Model> {
    let mut notes = Vec::from_iter(notes.iter().filter(|note| Model::can_answer(&note.case)));
    notes.sort_by_key(|note| (note.is_right, note.case.area()));
    let mut models = Vec::from_iter(candidates.iter().copied().flat_map(Model::variants));
    models.retain(|model| {
        // What refutes one model is likely to refute the next.
        let refuter = notes
            .iter()
            .position(|note| !agrees(model.answer(&note.case), &note.case, &note.reply));
        refuter.map(|at| notes[..=at].rotate_right(1)).is_none()
    });
    models
}

fn agrees(answer: Option<i64>, case: &Case, reply: &Response) -> bool {
    answer.is_none() || reply.output().and_then(|it| Model::key(case, it)) == answer
}

fn is_alone(models: &[Model]) -> bool {
    let sentence = |model: &Model| model.mistakes.sentence();
    models.windows(2).all(|pair| {
        pair[0].mistakes == pair[1].mistakes || sentence(&pair[0]) == sentence(&pair[1])
    })
}

/// Asks about boards that tell `models` apart or that they get wrong, and drops those that differ
/// from the program. Returns how many wrong answers bear out the least attested mistake.
async fn narrow<R: Runner>(
    prober: &mut Prober<'_, R>,
    models: &mut Vec<Model>,
) -> Result<usize, R::Error> {
    let enough = if prober.program.is_quick() { 4 * LEAST_WRONG } else { 2 * LEAST_WRONG };
    let (mut shown, mut counted, mut cases) = ([0; 2], None, Vec::new());
    for number in 0..MOST_SEARCHED {
        let Some(&leader) = models.first() else { return Ok(0) };
        if counted != Some(leader) {
            counted = Some(leader);
            shown =
                [0, 1].map(|which| cases.iter().filter(|case| leader.shows(case)[which]).count());
        }
        let is_alone = is_alone(models);
        if (is_alone && shown[0].min(shown[1]) >= enough) || prober.is_closed() {
            break;
        }
        let Some(case) = prober.boards.small(number).filter(Model::can_answer) else { continue };
        let (answer, shows) = (leader.answer(&case), leader.shows(&case));
        let splits = !is_alone
            && models.iter().any(|it| it.mistakes != leader.mistakes && it.answer(&case) != answer);
        if (splits || (0..2).any(|which| shows[which] && shown[which] < enough))
            && let Some(reply) = prober.vary(&case).await?
        {
            models.retain(|model| agrees(model.answer(&case), &case, &reply));
            shown = [0, 1].map(|which| shown[which] + usize::from(shows[which]));
            cases.push(case);
        }
    }
    let attested =
        |model: &Model, which: usize| cases.iter().filter(|case| model.shows(case)[which]).count();
    Ok(models.first().map_or(0, |model| attested(model, 0).min(attested(model, 1))))
}

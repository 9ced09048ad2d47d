//! The faults that a front end's request can have, beyond the library's.

use ricochet_solver::Language::{English, Korean};
use ricochet_solver::{ErrorKind, Illegal, Kind, Size, faults};

fn families() -> String {
    Vec::from_iter(Kind::ALL.iter().map(|kind| kind.name())).join(", ")
}

faults! {
    pub enum RequestFault {
        FlagNeedsGame { flag: &'static str } = "flag-needs-board-game" {
            ["`{flag}` is for the board game, and this board is not"], ["`{flag}` 옵션은 보드게임에만 쓸 수 있습니다"];
            ["leave it out"], ["그 옵션을 빼세요"]
        }
        FlagNeedsLevel { flag: &'static str } = "flag-needs-level" {
            ["`{flag}` is for levels, and this puzzle is not written as one"],
            ["`{flag}` 옵션은 범례대로 쓴 퍼즐에만 쓸 수 있습니다"];
            ["leave it out, or give the level's rows alone"], ["그 옵션을 빼거나 퍼즐의 행만 주세요"]
        }
        NoGameId = "no-game-id" {
            ["this puzzle has no game ID"], ["이 퍼즐에는 게임 ID가 없습니다"];
            ["only the physical game's tiles, robots and printed targets have one; write text or JSON"],
            ["게임 ID는 실물 게임의 타일, 로봇, 인쇄된 목표로 된 퍼즐에만 있습니다. 텍스트나 JSON으로 쓰세요"]
        }
        NoLegendForm = "no-legend-form" {
            ["only a one-robot board or a level on ice can be written with a legend"],
            ["리코쳇 로봇 보드와 얼음 퍼즐만 범례로 쓸 수 있습니다"];
            ["write it as text or JSON, with no legend"], ["범례 없이 텍스트나 JSON으로 쓰세요"]
        }
        EditNeedsIce = "edit-needs-ice" {
            ["this is no change to a level on ice"], ["얼음 퍼즐에 할 수 있는 편집이 아닙니다"];
            ["open a level on ice, and use one of its tools"], ["얼음 퍼즐을 열고 그 도구를 쓰세요"]
        }
        NoDistances = "no-distances" {
            ["only a one-robot board or a level on ice has a distance map, or a search that can be drawn on its cells"],
            ["거리 지도와 탐색 과정은 리코쳇 로봇 보드와 얼음 퍼즐에서만 그릴 수 있습니다"];
            ["show the route or the bare puzzle"], ["경로나 퍼즐만 그리세요"]
        }
        SheetGif = "sheet-gif" {
            ["a sheet is a still picture"], ["여러 퍼즐을 모은 학습지는 움직이는 그림으로 만들 수 없습니다"];
            ["write .svg or .png"], [".svg나 .png로 저장하세요"]
        }
        IllegalMove { number: usize, spelt: String, why: Illegal } = "illegal" {
            ["move {number} ({spelt}) is illegal, since {}", why.message(English)],
            ["{number}번째 이동({spelt})은 할 수 없습니다. {}", why.message(Korean)];
            ["play another move, or end the moves before it"], ["다르게 움직이거나 그 앞에서 끝내세요"]
        }
        DrawingStopped = "drawing-stopped" {
            ["the drawing was stopped at a limit"], ["제한에 걸려 그리기를 멈췄습니다"];
            ["choose a simpler picture, or allow more time"], ["더 간단한 그림을 고르거나 시간 제한을 늘리세요"]
        }
        UnknownFamily = "unknown-family" {
            ["no such family"], ["그런 퍼즐 종류는 없습니다"];
            ["use one of {}", families()], ["{} 중 하나를 쓰세요", families()]
        }
        NoLevel { why: ErrorKind } = "no-level" {
            ["no such level was found: {}", why.message(English)],
            ["조건에 맞는 퍼즐을 만들지 못했습니다. {}", why.message(Korean)];
            ["try again, or ask for less"], ["다시 시도하거나 조건을 줄여 보세요"]
        }

        // The page and its links.
        TooLargeForPage { size: Size, longest: u32 } = "too-large" {
            ["the board is {size}, and the page holds up to {longest} rows and columns"],
            ["보드의 크기가 {size}인데, 이 페이지에서는 {longest}×{longest}까지 다룹니다"];
            ["use `ricochet solve` or `ricochet render`"], ["더 큰 보드에는 `ricochet solve`나 `ricochet render`를 쓰세요"]
        }
        TooManyMoves { most: usize } = "too-many-moves" {
            ["the page holds {most} moves"], ["이 페이지에서는 {most}번까지 움직일 수 있습니다"];
            ["start again"], ["처음부터 다시 하세요"]
        }
        PlayIsOver = "play-is-over" {
            ["play is over"], ["이미 게임이 끝났습니다"];
            ["take back a move"], ["한 번 되돌리세요"]
        }
        BadLink = "bad-link" {
            ["the link is damaged"], ["링크가 올바르지 않습니다"];
            ["check that all of it was copied"], ["끝까지 복사했는지 확인하세요"]
        }
        BadLinkMoves = "bad-link-moves" {
            ["the link's moves are damaged, so its puzzle was opened without them"],
            ["링크에 담긴 이동 기록이 올바르지 않아 퍼즐만 열었습니다"];
            ["check that all of it was copied"], ["끝까지 복사했는지 확인하세요"]
        }
        NewerLink = "newer-link" {
            ["the link comes from another version of ricochet"], ["다른 버전의 ricochet에서 만든 링크입니다"];
            ["open it with the latest one"], ["최신 버전에서 여세요"]
        }

        // The editor.
        CellTaken = "taken" {
            ["that cell is not free"], ["빈칸에만 놓을 수 있습니다"];
            ["choose another"], ["다른 칸을 고르세요"]
        }
        NoRoom = "no-room" {
            ["the pieces do not fit on a board that small"], ["보드가 너무 작아 말을 모두 놓을 수 없습니다"];
            ["make it larger"], ["보드를 더 크게 하세요"]
        }
        NoSuchTile = "no-such-tile" {
            ["there is no such tile"], ["그런 타일은 없습니다"];
            ["use 0 to 15"], ["0부터 15까지의 번호를 쓰세요"]
        }
        EditNeedsGame = "edit-needs-game" {
            ["that edit is for the board game"], ["보드게임에서만 할 수 있는 편집입니다"];
            ["open such a board"], ["보드게임 퍼즐을 여세요"]
        }

        // Testing a solution in the page.
        ChooseLanguage = "choose-language" {
            ["the code does not show its language"], ["코드만으로는 어느 언어인지 알 수 없습니다"];
            ["choose it from the list"], ["목록에서 언어를 고르세요"]
        }
        ChooseProblem = "choose-problem" {
            ["the code does not show which problem it solves, and the marble problems look alike"],
            ["코드만으로는 어느 문제의 풀이인지 알 수 없습니다. 구슬 탈출 시리즈는 코드가 서로 비슷합니다"];
            ["choose it from the list"], ["목록에서 문제를 고르세요"]
        }
        HuntIsOver = "hunt-is-over" {
            ["this test was given up for newer ones"], ["나중에 시작한 테스트에 밀려 이 테스트는 중단되었습니다"];
            ["start it again"], ["다시 시작하세요"]
        }

        // A faulty client.
        BadRequest { detail: String } = "bad-request" {
            ["{detail}"], ["요청의 형식이 올바르지 않습니다"];
            ["reload the page"], ["페이지를 새로 고치세요"]
        }
        NoSuchPage = "no-such-page" {
            ["there is no such page"], ["그런 페이지는 없습니다"];
            ["open the address that was printed"], ["출력된 주소를 여세요"]
        }
    }
}
